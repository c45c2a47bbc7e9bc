package proof

import (
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// The ends of a game are those of rules.Result, in its order, but found without listing the moves.

// ruled holds the facts that end a game without a look at its moves.
const ruled = rules.Decided | rules.Barren | rules.Exhausted | rules.Declared

// history is what the prover knows of the way to the current position.
type history struct {
	trail    rules.Trail
	defender rules.Army // in a game of two
	// tracking keeps the line being searched on the trail, where a repetition can win for the attacker.
	// Elsewhere the trail ends at the root, since a quickest win never repeats itself.
	tracking bool
	repeats  bool // a repetition can matter: it is tracking, or the game before is on the brink of one
	cycles   int  // how many lines it has tracked to a repetition
	lapses   int  // and how often the move count has had a part in a result
}

func (p *Prover) recall(trail *rules.Trail) {
	p.trail.CopyFrom(trail)
	p.defender = p.Attackers.First().Other()
	p.tracking = p.melee == nil && p.Variant.RepetitionCanLose(p.defender)
	p.repeats = p.tracking || p.Variant.Repetition.Brink(trail) != 0
}

// mayBeOver spares most positions the judge.
func (p *Prover) mayBeOver(state rules.State) bool {
	return state.Is(ruled) || p.repeats || p.melee != nil
}

// judge tells whether the game is over by anything but a lack of moves, and whether the attacker has won it.
func (p *Prover) judge(state rules.State) (won, over bool) {
	switch {
	case p.melee != nil && state.Is(rules.Decided):
		return p.melee.Outcome("").Places[p.Attackers.First()] == 1, true
	case p.melee != nil && p.melee.Survey().Living&p.Attackers == 0:
		return false, true
	case state.Is(ruled) && p.isWonWithoutMoves(state):
		return true, true
	case state.Is(rules.Decided):
		return false, true
	case state.Is(rules.Declared):
		return p.Attackers.Has(state.Turn) && p.hasMoves(), true
	}
	if p.repeats {
		if won, over := p.repetition(state); over {
			return won, true
		}
	}
	p.lapses += boolean.Int(state.Is(rules.Exhausted))
	return false, state.Is(rules.Barren | rules.Exhausted)
}

func (p *Prover) repetition(state rules.State) (won, over bool) {
	if !p.tracking && p.ply > 0 {
		p.trail.Push(state)
		defer p.trail.Pop()
	}
	first, repeated := p.trail.Occurs(p.Variant.Repetition.Times())
	if !repeated || !p.tracking {
		return false, repeated
	}
	p.cycles++
	verdict, _ := p.Variant.OnRepetition(p.pos, &p.trail, first)
	return p.isWin(verdict, state), true
}

// isWin reports whether the verdict on the army to move is a win for the attacker.
func (p *Prover) isWin(verdict rules.Verdict, state rules.State) bool {
	return verdict != rules.Draw && (verdict == rules.Win) == p.Attackers.Has(state.Turn)
}

func (p *Prover) isWonWithoutMoves(state rules.State) bool {
	return p.melee == nil && p.isWin(p.Variant.WithoutMoves(state), state) && !p.hasMoves()
}

// withoutMoves returns the length, 0 or Never, of a position that has no move.
func (p *Prover) withoutMoves() int {
	state := p.frames[p.ply].state
	return Never * boolean.Int(!p.isWin(p.Variant.WithoutMoves(state), state))
}

func (p *Prover) hasMoves() bool { return p.canEscape(rules.NoMove) }

// canEscape reports whether there is a legal move. It first tries the one that there last was after the same move.
func (p *Prover) canEscape(after rules.Move) bool {
	escape := &p.escapes[after*0x9e3779b1>>(32-escapeBits)]
	if *escape != rules.NoMove && p.pos.Legal(*escape) {
		return true
	}
	for _, stage := range [...]rules.Stages{rules.NoisyMoves | rules.QuietMoves, rules.Drops} {
		if (stage != rules.Drops || p.Variant.HasDrops) && p.pos.Generate(stage, p.room) > 0 {
			*escape = p.room[0]
			return true
		}
	}
	return false
}

// needsMate reports whether a win in the next two plies can only come by leaving the defender no move.
func (p *Prover) needsMate() bool { return p.onlyMates && (!p.tracking || !p.mayRepeatSoon()) }

// mayRepeatSoon reports whether the defender might lose by a repetition within two plies, which with
// passes is as long as a cycle takes.
func (p *Prover) mayRepeatSoon() bool {
	plies := p.trail.Len() - 1 - p.Variant.LosingCycleStart(p.pos, &p.trail, p.defender)
	return plies/2+1 >= p.Variant.Repetition.Times()-1
}

// Over reports whether the game has ended for the attacker.
func (p *Prover) Over() bool {
	_, over := p.judge(p.frames[p.ply].state)
	return over || !p.hasMoves()
}

// Reason says why the game is Over, if the attacker has won it or it is the root.
func (p *Prover) Reason() rules.Reason { return rules.Result(p.Variant, p.pos, &p.trail).Reason }
