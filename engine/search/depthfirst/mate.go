package depthfirst

import (
	"math"
	"math/bits"
	"slices"

	"oddboard/engine/proof"
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/internal/boolean"
)

// countMates returns how many root moves are known to mate within so many moves.
func (w *Worker) countMates(moves int) (count int) {
	for _, root := range w.Roots {
		count += boolean.Int(search.MatesWithin(root.Score, moves))
	}
	return count
}

// LacksMates reports whether mates are sought, and the ordinary search has found fewer than are wanted.
func (w *Worker) LacksMates(wanted int) bool {
	return w.job.Limits.Mate > 0 && !w.Stopped && w.countMates(w.job.Limits.Mate) < wanted
}

// ProveMates looks at full width for the root moves with which an army's player mates soonest, until
// it has as many as are wanted. It puts them first, and returns their number.
func (w *Worker) ProveMates(army rules.Army, wanted int) (found int) {
	p, before := w.newProver(army, math.MaxUint64), w.nodes
	within := min(w.job.Limits.Mate, (w.job.LastDepth()+1)/2)
	for moves := 1; moves <= within; moves++ {
		found = w.countMates(moves)
		for i := 0; i < len(w.Roots) && found < wanted && !w.Stopped; i++ {
			found += boolean.Int(!search.MatesWithin(w.Roots[i].Score, moves) && w.Roots[i].prove(p, moves))
		}
	}
	w.nodes = before + p.Nodes
	// The other moves keep their order, since some of their scores are old.
	slices.SortStableFunc(w.Roots, func(a, b RootMove) int { return max(b.Score, search.Decisive-1) - max(a.Score, search.Decisive-1) })
	return w.countMates(w.job.Limits.Mate)
}

// ProveMove looks for the soonest mate after one root move, with no more nodes than the search has had so far.
func (w *Worker) ProveMove(army rules.Army, root *RootMove, within int) {
	const least = 10_000
	p, before := w.newProver(army, max(w.nodes, least)), w.nodes
	for moves := 1; moves <= within && !p.Stopped(); moves++ {
		if root.prove(p, moves) {
			break
		}
	}
	w.nodes = before + p.Nodes
}

// prove gives a root move the score and line of a mate in so many moves, if it has one.
func (r *RootMove) prove(p *proof.Prover, moves int) bool {
	if p.ProveAfter(r.Move, moves-1) >= moves || p.Stopped() {
		return false
	}
	line, _ := p.Line(r.Move, moves-1)
	plies := 2*moves - 1
	r.Line = search.Line{Depth: plies, SelDepth: max(plies, len(line)), Score: search.Mate - plies, Bound: search.Exact, Moves: line}
	return true
}

// newProver returns a prover of the root, whose nodes count toward a budget and the job's limits.
func (w *Worker) newProver(army rules.Army, budget uint64) *proof.Prover {
	before, salt := w.nodes, rules.KeySource(w.Trail.PathKey(0)+uint64(army))
	stop := func(nodes uint64) bool {
		if w.nodes = before + nodes; w.nodes >= w.NextPoll {
			w.Poll()
		}
		return w.Stopped || nodes >= budget
	}
	task := proof.Task{Variant: w.Variant, Attackers: w.Variant.Side(army), Table: proofTable{w.Table, salt.Next()}, Stop: stop}
	return proof.New(task, w.Pos, &w.Trail)
}

// proofTable lends the transposition table to a prover. Its records hold two lengths in place of a
// score, so a salt keeps them apart from the search's, and from those of another game or attacker.
type proofTable struct {
	tt   *search.Table
	salt uint64
}

func (t proofTable) Load(key uint64) (proof.Fact, bool) {
	r := t.tt.Probe(key ^ t.salt)
	return proof.Fact{Move: r.Move(), Least: uint8(r.Score(0)), Most: uint8(r.Score(0) >> 8)}, r != 0
}

func (t proofTable) Store(key uint64, f proof.Fact, work uint64) {
	t.tt.Store(key^t.salt, 0, search.Finding{Move: f.Move, Score: int(f.Most)<<8 | int(f.Least), Depth: bits.Len64(work), Bound: search.Exact})
}

// MateStands reports whether a stored mate is still a proof. It may have been found with more plies
// left before the move-count draw, or before a position on its way had been repeated in the game.
func (w *Worker) MateStands(r search.Record, state rules.State) bool {
	plies, _ := search.MatePlies(r.Score(0))
	return (plies/2+1)*len(w.Variant.Seats) <= state.PliesLeft() && w.Table.HasSameBrink(r)
}

// EndsFirst reports whether the move count or a repetition ends the game at a position of quiescence.
// That is worth asking only when a mate lies beyond it.
func (w *Worker) EndsFirst(state rules.State) bool {
	w.Trail.Push(state)
	_, repeated := w.Trail.Occurs(w.Variant.Repetition.Times())
	w.Trail.Pop()
	return (repeated || state.Is(rules.Exhausted|rules.Declared)) && w.HasMoves()
}
