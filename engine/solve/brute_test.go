package solve

import (
	"slices"

	"oddboard/engine"
	"oddboard/engine/rules"
)

// brute is the definition of a forced win, with no table, no order and no short cut. It knows only
// what a Game tells, and plays a Conference out in full, with every proposal and every vote.
type brute struct {
	*engine.Game
	side   rules.Armies // the attacker's
	budget int          // the moves that it may still try; once that is spent its answers mean nothing
}

func newBrute(g *engine.Game, attacker int) *brute {
	budget := *bruteBudget
	if g.Variant().Rules().Conference {
		budget *= 5
	}
	return &brute{Game: g.Clone(), side: g.Variant().Rules().Side(rules.Army(attacker)), budget: budget}
}

func (b *brute) attacking() bool { return b.side.Has(rules.Army(b.Turn())) }

// cost is what the next act adds to the length of a win.
func (b *brute) cost() int {
	if b.attacking() && b.Decision() != engine.ToVote {
		return 1
	}
	return 0
}

func (b *brute) isWon(outcome engine.Outcome) bool {
	for army, place := range outcome.Places {
		if (place == 1) != b.side.Has(rules.Army(army)) {
			return false
		}
	}
	return outcome.Over()
}

func (b *brute) after(m engine.Move, look func()) {
	b.budget--
	if err := b.Play(m); err != nil {
		panic(err)
	}
	look()
	_ = b.Undo() // there is a move to take back
}

func (b *brute) wins(n int) bool {
	if outcome := b.Outcome(); outcome.Over() {
		return b.isWon(outcome)
	}
	if n < b.cost() || b.budget < 0 || b.side.Count() < len(b.Variant().Seats())-1 && b.side&^b.Scene().Fallen == 0 {
		return false
	}
	attacking := b.attacking()
	return attacking == slices.ContainsFunc(b.LegalMoves(), func(m engine.Move) bool { return b.winsAfter(m, n) == attacking })
}

func (b *brute) winsAfter(m engine.Move, n int) (wins bool) {
	n -= b.cost()
	b.after(m, func() { wins = n >= 0 && b.wins(n) })
	return wins
}

// lengths returns each move after which the attacker wins within n, with the least n that will do.
func (b *brute) lengths(n int) map[engine.Move]int {
	lengths := map[engine.Move]int{}
	for _, m := range b.LegalMoves() {
		for length := n; length >= 0 && b.budget >= 0 && b.winsAfter(m, length); length-- {
			lengths[m] = length
		}
	}
	return lengths
}

// deepest returns the lengths of the longest stipulation that the budget allows, which may be none.
func (b *brute) deepest() (n int, lengths map[engine.Move]int) {
	const longest, growth = 6, 6 // a move more costs at least so many times as much
	for budget := b.budget; n < longest && (budget-b.budget)*growth < budget; n++ {
		deeper := b.lengths(n + 1)
		if b.budget < 0 {
			break
		}
		lengths = deeper
	}
	return n, lengths
}
