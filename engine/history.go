package engine

import (
	"slices"

	"oddboard/engine/notation"
	"oddboard/engine/rules"
)

// Round returns the number of the next move, as in PGN. It rises once every army has had its turn.
func (g *Game) Round() int { return g.position.Round() }

// Step is one Move of a game, as people follow it.
type Step struct {
	Move     Move
	SAN      string
	Native   string // in the notation of the game's own players, where that is not SAN
	Round    int
	Army     int // that moved, proposed, voted or left
	Decision Decision
	Made     *Made // nil for a proposal, and for every vote but the last
	// Departure is nil unless a player left, which counts as a decision ToMove.
	Departure *Departure
}

// Made is what a Step did on the board.
type Made struct {
	Description
	SAN     string
	Army    int   // whose piece it was
	Left    []int // the armies that a Departure removed
	Mated   []int // the armies that were mated after it, in a game of more than two
	MatedBy int   // the army that mated them
}

// History returns a Step for each of the game's Moves, from a given one on. Its time does not grow with those before.
func (g *Game) History(from int) []Step {
	var steps []Step
	again := slices.Clone(g.played[max(0, min(from, len(g.played))):])
	for range again {
		_ = g.Undo() // it was played
	}
	for _, a := range again {
		steps = append(steps, g.step(a))
	}
	return steps
}

// Falls yields each Step after which an army left the board, with its ply. It is far quicker than History.
func (g *Game) Falls(yield func(ply int, step Step) bool) {
	replay := g.restarted()
	for ply, a := range g.played {
		before := replay.living()
		if replay.perform(a); replay.living() != before || a.departure != nil {
			_ = replay.Undo() // it has just moved
			if !yield(ply, replay.step(a)) {
				return
			}
		}
	}
}

// step performs an act and describes it.
func (g *Game) step(a act) Step {
	s := Step{Move: a.text, SAN: g.san(a), Native: g.Native(a.text), Round: g.Round(), Army: g.Turn(), Decision: g.Decision()}
	if !a.changesBoard() {
		g.perform(a)
		return s
	}
	s.Made = &Made{Description: Description{Word: string(a.text)}, SAN: s.SAN, Army: g.Mover()}
	staying := g.living()
	if d := a.departure; d != nil {
		s.Departure, s.Decision, s.Army = new(d.Departure), ToMove, d.Army
		s.Made.Army, s.Made.Left = d.Army, listArmies(d.armies)
		staying &^= d.armies
	}
	if a.made != rules.NoMove {
		s.Made.Description = g.position.Describe(a.made)
	}
	if a.made != a.named[0] {
		s.Made.SAN = g.san(act{named: [2]rules.Move{a.made}})
	}
	g.perform(a)
	if mated := staying &^ g.living(); mated != 0 {
		s.Made.Mated, s.Made.MatedBy = listArmies(mated), g.Mover()
	}
	return s
}

func listArmies(armies rules.Armies) (list []int) {
	for ; armies != 0; armies = armies.Rest() {
		list = append(list, int(armies.First()))
	}
	return list
}

func (g *Game) san(a act) string {
	if a.isPass() || a.departure != nil {
		return string(a.text)
	}
	legal := slices.Clone(g.legal())
	text := notation.SAN(g.variant, g.position, legal, a.named[0])
	if a.isProposal() {
		text = proposal(text, notation.SAN(g.variant, g.position, legal, a.named[1]))
	}
	return text
}

// living returns the armies on the board. Only a Melee ever loses one.
func (g *Game) living() rules.Armies {
	if melee, ok := g.position.(rules.Melee); ok {
		return melee.Survey().Living
	}
	return rules.White.Set() | rules.Black.Set()
}

// Standing returns each army's place if the game is drawn now. Armies that have fallen keep theirs.
func (g *Game) Standing() []int {
	if judge, ok := g.position.(rules.Judge); ok {
		return judge.Outcome("").Places
	}
	return []int{1, 1}
}

// Forfeit returns each army's place if a player gives up and the game stops now, as it does in a
// match. That player comes last, and the others rank as they would after a draw. For the others to
// play on, see Departure.
func (g *Game) Forfeit(player int) []int {
	standing := g.Standing()
	seats := g.variant.Seats
	lost := standing[slices.IndexFunc(seats, func(s Seat) bool { return s.Player == player })]
	for army, seat := range seats {
		if seat.Player == player {
			standing[army] = g.variant.Players()
		} else if standing[army] > lost {
			standing[army]--
		}
	}
	return standing
}
