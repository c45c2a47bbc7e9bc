package search

import (
	"slices"

	"oddboard/engine/rules"
)

// mateProver searches at full width, where the ordinary search may prune a mate away.
type mateProver interface {
	// proveMate returns the line of a root move if that forces mate within so many moves.
	proveMate(m rules.Move, moves int) (line Line, proved bool)
}

// matesWithin reports whether a score is a proved win in so many of the player's moves.
func matesWithin(score, moves int) bool { return score >= decisive && (mate-score+1)/2 <= moves }

// countMates returns how many root moves are known to mate within so many moves.
func (w *worker) countMates(moves int) (count int) {
	for _, root := range w.roots {
		count += one(matesWithin(root.Score, moves))
	}
	return count
}

// lacksMates reports whether mates are sought, and the ordinary search has found fewer than are wanted.
func (w *worker) lacksMates(wanted int) bool {
	return w.job.limits.Mate > 0 && !w.stopped && w.countMates(w.job.limits.Mate) < wanted
}

// proveMates looks for the root moves that mate soonest, until it has as many as are wanted. It
// puts them first, and returns their number.
func (w *worker) proveMates(p mateProver, wanted int) (found int) {
	within := min(w.job.limits.Mate, (w.job.lastDepth()+1)/2)
	for moves := 1; moves <= within; moves++ {
		found = w.countMates(moves)
		for i := 0; i < len(w.roots) && found < wanted && !w.stopped; i++ {
			root := &w.roots[i]
			if matesWithin(root.Score, moves) {
				continue
			}
			if line, proved := p.proveMate(root.move, moves); proved && !w.stopped {
				root.Line = line
				found++
			}
		}
	}
	// The other moves keep their order, since some of their scores are old.
	slices.SortStableFunc(w.roots, func(a, b rootMove) int { return max(b.Score, decisive-1) - max(a.Score, decisive-1) })
	return w.countMates(w.job.limits.Mate)
}
