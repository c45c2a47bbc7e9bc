package search

import (
	"math/bits"
	"slices"

	"oddboard/engine/proof"
	"oddboard/engine/rules"
)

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

// proveMates looks at full width for the root moves with which an army's player mates soonest, until
// it has as many as are wanted. It puts them first, and returns their number.
func (w *worker) proveMates(army rules.Army, wanted int) (found int) {
	p, before := w.newProver(army), w.nodes
	within := min(w.job.limits.Mate, (w.job.lastDepth()+1)/2)
	for moves := 1; moves <= within; moves++ {
		found = w.countMates(moves)
		for i := 0; i < len(w.roots) && found < wanted && !w.stopped; i++ {
			root := &w.roots[i]
			if matesWithin(root.Score, moves) || p.ProveAfter(root.move, moves-1) >= moves || w.stopped {
				continue
			}
			line, _ := p.Line(root.move, moves-1)
			plies := 2*moves - 1
			root.Line = Line{Depth: plies, SelDepth: max(plies, len(line)), Score: mate - plies, Bound: Exact, Moves: line}
			found++
		}
	}
	w.nodes = before + p.Nodes
	// The other moves keep their order, since some of their scores are old.
	slices.SortStableFunc(w.roots, func(a, b rootMove) int { return max(b.Score, decisive-1) - max(a.Score, decisive-1) })
	return w.countMates(w.job.limits.Mate)
}

// newProver returns a prover of the root, whose nodes count toward the job's limits.
func (w *worker) newProver(army rules.Army) *proof.Prover {
	before, salt := w.nodes, rules.KeySource(w.trail.PathKey(0)+uint64(army))
	stop := func(nodes uint64) bool {
		if w.nodes = before + nodes; w.nodes >= w.nextPoll {
			w.poll()
		}
		return w.stopped
	}
	task := proof.Task{Variant: w.variant, Attackers: w.variant.Side(army), Table: proofTable{w.tt, salt.Next()}, Stop: stop}
	return proof.New(task, w.pos, &w.trail)
}

// proofTable lends the transposition table to a prover. Its records hold two lengths in place of a
// score, so a salt keeps them apart from the search's, and from those of another game or attacker.
type proofTable struct {
	tt   *transpositionTable
	salt uint64
}

func (t proofTable) Load(key uint64) (proof.Fact, bool) {
	r := t.tt.probe(key ^ t.salt)
	return proof.Fact{Move: r.move(), Least: uint8(r.score(0)), Most: uint8(r.score(0) >> 8)}, r != 0
}

func (t proofTable) Store(key uint64, f proof.Fact, work uint64) {
	t.tt.store(key^t.salt, 0, finding{move: f.Move, score: int(f.Most)<<8 | int(f.Least), depth: bits.Len64(work), bound: Exact})
}

// mateStands reports whether a stored mate is still a proof. It may have been found with more plies
// left before the move-count draw, or before a position on its way had been repeated in the game.
func (w *worker) mateStands(r record, state rules.State) bool {
	plies, _ := MatePlies(r.score(0))
	return (plies/2+1)*len(w.variant.Seats) <= state.PliesLeft() && w.tt.age(r) <= w.tt.sinceBrink
}

// endsFirst reports whether the move count or a repetition ends the game at a position of quiescence.
// That is worth asking only when a mate lies beyond it.
func (w *worker) endsFirst(state rules.State) bool {
	w.trail.Push(state)
	_, repeated := w.trail.Occurs(w.variant.Repetition.Times())
	w.trail.Pop()
	return (repeated || state.Is(rules.Exhausted|rules.Declared)) && w.hasMoves()
}
