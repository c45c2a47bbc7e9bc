// Package proof proves forced wins in any game that meets the rules contract, for both the solver of
// problems and "go mate". It serves the oddboard binary and is not part of the Go library.
package proof

import (
	"slices"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// Never is the length of a win that cannot be forced at all.
const Never = 255

// Task is what all the provers of one problem share.
type Task struct {
	Variant   *rules.Variant
	Attackers rules.Armies // those of one player, who must win against all the others together
	Table     Table        // of this task alone
	// Stop is asked every few hundred nodes, with a prover's nodes so far. Once it says yes, no result means anything.
	Stop func(nodes uint64) bool
}

// Prover is a depth-first AND/OR search that leaves out no move. Lengths count the attacker's moves,
// so a defender whose every move loses at once has lost in none.
type Prover struct {
	Task
	Nodes uint64

	pos      rules.Position
	melee    rules.Melee   // pos, if it has more than two armies
	checker  rules.Checker // pos, if it is one
	frames   []*frame
	ply      int
	stopped  bool
	nextPoll uint64
	escapes  [1 << escapeBits]rules.Move // by a hash of the move before: the last that showed a side to have one
	room     []rules.Move

	onlyMates bool // a game of two that is won only by leaving the loser no move
	history
}

const escapeBits = 11

// frame is the state of one ply.
type frame struct {
	state  rules.State
	killer rules.Move // that last settled a position at this ply
	moves  []rules.Move
	ranked []uint64
}

// New returns a prover with its own copy of a position, and of the trail that ends with it.
func New(t Task, start rules.Position, trail *rules.Trail) *Prover {
	p := &Prover{Task: t, pos: start.Clone(), room: make([]rules.Move, t.Variant.MaxMoves)}
	p.melee, _ = p.pos.(rules.Melee)
	p.checker, _ = p.pos.(rules.Checker)
	p.onlyMates = p.melee == nil && !t.Variant.MovesCanLose && !rules.HasGoals(start)
	p.frames = []*frame{{state: start.State(), moves: make([]rules.Move, t.Variant.MaxMoves)}}
	p.recall(trail)
	return p
}

// Stopped reports whether Stop has said yes.
func (p *Prover) Stopped() bool { return p.stopped }

// Position returns the current position, which the caller must leave as it finds it.
func (p *Prover) Position() rules.Position { return p.pos }

// Make plays a legal move.
func (p *Prover) Make(m rules.Move) { p.enter(p.pos.Make(m)) }

// Pass skips the turn of a position that is a rules.Passer.
func (p *Prover) Pass() { p.enter(p.pos.(rules.Passer).Pass()) }

func (p *Prover) enter(state rules.State) {
	p.Nodes++
	p.ply++
	if p.ply == len(p.frames) {
		p.frames = append(p.frames, &frame{moves: make([]rules.Move, p.Variant.MaxMoves)})
	}
	p.frames[p.ply].state = state
	if p.tracking {
		p.trail.Push(state)
	}
}

// Unmake takes back the last Make or Pass.
func (p *Prover) Unmake() {
	p.pos.Unmake()
	p.ply--
	if p.tracking {
		p.trail.Pop()
	}
}

// Attacking reports whether the attacker is to move.
func (p *Prover) Attacking() bool { return p.Attackers.Has(p.frames[p.ply].state.Turn) }

// Legal returns the legal moves, in a list that the next proof of this position reorders.
func (p *Prover) Legal() []rules.Move {
	room := p.frames[p.ply].moves
	return room[:p.pos.Generate(rules.AllMoves, room)]
}

func (p *Prover) poll() (stopped bool) {
	const interval = 256
	if p.stopped = p.stopped || p.Stop(p.Nodes); !p.stopped {
		p.nextPoll = p.Nodes + interval
	}
	return p.stopped
}

// prove tells whether the attacker can force a win within n moves. If so it returns a length, at most
// n, that is enough. If not it returns one, above n, that is needed.
func (p *Prover) prove(n int) int {
	state := p.frames[p.ply].state
	if p.mayBeOver(state) {
		if won, over := p.judge(state); over {
			return Never * boolean.Int(!won)
		}
	}
	attacking := p.Attackers.Has(state.Turn)
	switch {
	case n == 0 && (attacking || p.needsMate()):
		return boolean.Int(!p.isWonWithoutMoves(state))
	case p.Nodes >= p.nextPoll && p.poll():
		return Never
	case n == 1 && attacking && p.needsMate():
		return p.mateInOne()
	case n <= 1 && !attacking && p.hasKiller():
		// So near the end almost any move refutes, and to try one is quicker than a look at the table.
		if length := p.ProveAfter(p.frames[p.ply].killer, n); length > n {
			return length
		}
	}
	if n == 0 {
		return p.defend(0, rules.NoMove)
	}
	return p.proveByTable(n, attacking)
}

// ProveAfter is prove of the position after a legal move, which n does not count.
func (p *Prover) ProveAfter(m rules.Move, n int) int {
	p.enter(p.pos.Make(m))
	length := p.prove(n)
	p.Unmake()
	return length
}

// ShortestAfter returns the exact length of the win after a legal move if that is at most n, and otherwise more.
func (p *Prover) ShortestAfter(m rules.Move, n int) int {
	p.Make(m)
	defer p.Unmake()
	return p.Shortest(n)
}

// Shortest returns the exact length of the win if that is at most n, and otherwise more.
func (p *Prover) Shortest(n int) int {
	for tried := 0; ; {
		length := p.prove(tried)
		if length <= tried || length > n {
			return length
		}
		tried = length
	}
}

// lastMoves returns those that may win at once.
func (p *Prover) lastMoves() []rules.Move {
	if p.checker == nil {
		return p.Legal()
	}
	room := p.frames[p.ply].moves
	return room[:p.checker.GenerateMates(room)]
}

// mateInOne is where most of the time goes, so it does without frames and the table.
func (p *Prover) mateInOne() int {
	moves := p.lastMoves()
	p.Nodes += uint64(len(moves))
	pos, v := p.pos, p.Variant
	for _, m := range moves {
		mated := v.WithoutMoves(pos.Make(m)) == rules.Loss && !p.canEscape(m)
		pos.Unmake()
		if mated {
			return 1
		}
	}
	return 2
}

// attack tries the shorter lengths first, which costs little and keeps most proofs small.
func (p *Prover) attack(n, most int) int {
	for n <= most {
		length := p.attackWithin(n)
		if length <= n {
			return length
		}
		n = length
	}
	return n
}

func (p *Prover) attackWithin(n int) int {
	if n == 1 && p.needsMate() {
		return p.mateInOne()
	}
	if n == 1 && p.melee != nil && !p.Variant.Conference {
		return 2 - boolean.Int(slices.ContainsFunc(p.lastMoves(), func(m rules.Move) bool { return p.ProveAfter(m, 0) == 0 }))
	}
	moves := p.Legal()
	if len(moves) == 0 {
		return p.withoutMoves()
	}
	wanted := p.Wanted(len(moves))
	p.orderAttacks(moves, n)
	enough, needed := 0, Never
	for _, m := range moves {
		length := p.ProveAfter(m, n-1) + 1
		if length > n {
			needed = min(needed, length)
			continue
		}
		enough = max(enough, length)
		wanted--
		if wanted == 0 {
			p.frames[p.ply].killer = m
			return enough
		}
	}
	return needed
}

func (p *Prover) defend(n int, hint rules.Move) int {
	f := p.frames[p.ply]
	// A killer that leaves few replies costs less to try than putting all the moves in order.
	const fewReplies = 4
	if n == 2 && p.melee == nil && p.hasKiller() && p.replies(f.killer) <= fewReplies {
		if length := p.ProveAfter(f.killer, n); length > n {
			return length
		}
	}
	moves := p.Legal()
	if len(moves) == 0 {
		return p.withoutMoves()
	}
	wanted, enough, needed := p.Wanted(len(moves)), 0, Never
	p.orderDefences(moves, n, hint)
	for _, m := range moves {
		length := p.ProveAfter(m, n)
		if length <= n {
			enough = max(enough, length)
			continue
		}
		needed = min(needed, length)
		wanted--
		if wanted == 0 {
			f.killer = m
			return needed
		}
	}
	return enough
}

// Wanted returns how many good moves the mover needs. In a Conference it needs two if the other
// side has the deciding vote: the attacker always does, and the last defender left.
func (p *Prover) Wanted(legalMoves int) int {
	if !rules.IsDebated(p.Variant, p.pos, legalMoves) {
		return 1
	}
	if p.Attacking() || p.Variant.Rivals(p.frames[p.ply].state.Turn, p.melee.Survey().Living).Count() == 1 {
		return 2
	}
	return 1
}
