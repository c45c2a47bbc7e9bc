package alphabeta

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
	"oddboard/internal/boolean"
)

// pruneNode ends a node off the principal variation before any move is tried.
func (s *duel) pruneNode(n *node) (score int, pruned bool) {
	p := &s.Params
	if search.IsDecisive(n.beta) {
		return 0, false
	}
	// A stored score is a better guess than the static one, where its bound allows.
	guess := n.Eval
	if stored := n.known.Score(n.ply); n.known.Bound().Settles(stored, guess) && !search.IsDecisive(stored) {
		guess = stored
	}

	// Reverse futility pruning (RFP): so far ahead that a few plies will not change it.
	if n.depth <= p.RFPDepth && guess-p.RFPMargin*(n.depth-boolean.Int(n.improving)) >= n.beta {
		return (guess + n.beta) / 2, true
	}

	// Razoring: so far behind that only a capture could help. A drop could too, by mating.
	if n.depth <= p.RazorDepth && guess+p.RazorMargin*n.depth <= n.alpha && !s.Variant.HasDrops {
		if score := s.quiesce(n.ply, 0, n.alpha, n.beta); score <= n.alpha {
			return score, true
		}
	}

	if n.depth >= p.NullDepth && guess >= n.beta && n.Arrival != rules.NoMove && n.ply >= s.nullFrom {
		if score, pruned := s.pruneByNullMove(n, guess); pruned {
			return score, true
		}
	}
	if n.depth >= p.ProbCutDepth && !s.Stopped {
		if score, pruned := s.probCut(n); pruned {
			return score, true
		}
	}
	return 0, s.Stopped
}

// pruneByNullMove ends a node that is ahead even after passing. In zugzwang that proves nothing, so a
// deep node is verified by a shallow search in which its side may not pass.
func (s *duel) pruneByNullMove(n *node, guess int) (score int, pruned bool) {
	p := &s.Params
	depth := n.depth - p.NullReduction - n.depth/p.NullDivisor - min((guess-n.beta)/p.NullMargin, 3)
	score, passed := s.searchNull(n, depth)
	if !passed || score < n.beta {
		return 0, false
	}
	if n.depth >= p.NullVerifyDepth && s.nullFrom == 0 && !s.Stopped {
		s.nullFrom = n.ply + 1 + max(depth, 0)*3/4
		verified := s.search(n.ply, max(depth, 1), n.alpha, n.beta, false) >= n.beta
		s.nullFrom = 0
		if !verified {
			return 0, false
		}
	}
	return min(score, search.MaxEval), true
}

// probCut ends a node where a capture beats beta by a wide margin in a shallow search.
func (s *duel) probCut(n *node) (score int, pruned bool) {
	const reduction = 4
	target := n.beta + s.Params.ProbCutMargin
	if target > search.MaxEval || n.known.Depth() > n.depth-reduction && n.known.Score(n.ply) < target {
		return 0, false
	}
	captures := depthfirst.Picker{HashMove: n.known.Move(), NoisyOnly: true, GoodOnly: true}
	for m := captures.Next(&s.Worker, n.Frame); m != rules.NoMove && !s.Stopped; m = captures.Next(&s.Worker, n.Frame) {
		if !s.Pos.Exchange(m, target-n.Eval) {
			continue
		}
		s.Descend(n.ply, m).Doubles = n.Doubles
		score = -s.search(n.ply+1, 0, -target, 1-target, false)
		if score >= target && n.depth > reduction {
			score = -s.search(n.ply+1, n.depth-reduction, -target, 1-target, !n.expectCut)
		}
		s.Ascend()
		if score >= target && score <= search.MaxEval && !s.Stopped {
			s.Table.Store(n.State.Key, n.ply, search.Finding{Move: m, Score: score, Depth: n.depth - reduction + 1, Bound: search.AtLeast, WasPV: n.wasPV})
			return score - s.Params.ProbCutMargin, true
		}
	}
	return 0, false
}

func (s *duel) searchNull(n *node, depth int) (score int, passed bool) {
	next := &s.Frames[n.ply+1]
	next.State, passed = s.Pos.MakeNull()
	if !passed {
		return 0, false
	}
	next.Arrival, next.Continuations = rules.NoMove, [2]*depthfirst.Continuation{&s.History.Unprompted, n.Continuations[0]}
	next.Doubles = n.Doubles
	fence := s.Trail.Fence()
	s.Trail.Push(next.State)
	score = -s.search(n.ply+1, depth, -n.beta, 1-n.beta, !n.expectCut)
	s.Ascend()
	s.Trail.Unfence(fence)
	return score, true
}

// quietsAreFutile reports whether to give up on quiet moves once count moves have been tried.
func (s *duel) quietsAreFutile(n *node, count int) bool {
	p := &s.Params
	// Late-move pruning (LMP): the ordering is rarely this wrong.
	if count >= p.LateMoves(n.depth)>>boolean.Int(!n.improving) {
		return true
	}
	// Futility pruning: the side is so far behind that no quiet move will do.
	return !n.forced && n.depth <= p.FutilityDepth && n.Eval+p.FutilityBase+p.FutilityMargin*p.ReducedDepth(n.depth, count+1) <= n.alpha
}

// pruneMove reports whether to skip a move.
func (s *duel) pruneMove(n *node, moves *depthfirst.Picker, m rules.Move, count, history int) bool {
	p := &s.Params
	if m.IsNoisy() {
		// SEE pruning: a capture that loses more than the depth left could win back.
		return moves.Phase == depthfirst.PickBadNoisy && n.depth <= p.SEEDepth && !s.Pos.Exchange(m, -p.SEECaptureMargin*n.depth) && !s.IsSprint(m)
	}
	// History pruning: a move that has kept failing.
	if n.depth <= p.HistoryPruneDepth && history < -p.HistoryPruneMargin*n.depth {
		return true
	}
	// SEE pruning: a move that puts the piece where it is lost.
	depth := p.ReducedDepth(n.depth, count)
	return depth <= p.SEEDepth && !s.Pos.Exchange(m, -p.QuietSacrifice(depth))
}

func (s *duel) worthTestingSingular(n *node) bool {
	return n.depth >= s.Params.SingularDepth && n.known.Depth() >= n.depth-3 && n.known.Bound()&search.AtLeast != 0 && !search.IsDecisive(n.known.Score(n.ply))
}

// singularExtension searches the node without the table's move. If nothing else comes near, that
// move is extended, and doubly if all are far off. If something else beats beta as well, multiCut is the score to return.
func (s *duel) singularExtension(n *node, m rules.Move) (extension, multiCut int) {
	stored := n.known.Score(n.ply)
	target := stored - s.Params.SingularMargin*n.depth/16
	n.Excluded = m
	score := s.search(n.ply, (n.depth-1)/2, target-1, target, n.expectCut)
	n.Excluded = rules.NoMove
	switch {
	case s.Stopped:
	case score < target:
		const mostDoubles = 6 // or a line could grow without end
		extension = 1 + boolean.Int(!n.onPV && score < target-s.Params.DoubleMargin && n.Doubles < mostDoubles)
	case target >= n.beta && !n.onPV && !search.IsDecisive(n.beta):
		return 0, target
	case stored >= n.beta:
		extension = -1
	}
	return extension, -search.Infinity
}

// reduction is late-move reduction (LMR): the plies by which a late move is first searched less deeply.
func (s *duel) reduction(n *node, m rules.Move, count, history int, givesCheck bool) int {
	if n.depth < 3 || count <= 1+boolean.Int(n.onPV) {
		return 0
	}
	p := &s.Params
	r := p.BaseReduction(n.depth, count) - history/p.LMRHistory
	r += p.LMRCutNode*boolean.Int(n.expectCut) + p.LMRNotImproving*boolean.Int(!n.improving) + p.LMRNoisyHashMove*boolean.Int(n.known.Move().IsNoisy())
	r -= p.LMRPV*boolean.Int(n.onPV) + p.LMRWasPV*boolean.Int(n.wasPV) + p.LMRCheck*boolean.Int(givesCheck) + p.LMRNoisy*boolean.Int(m.IsNoisy()) + p.LMRKiller*boolean.Int(m == n.Killers[0])
	return max(r/search.WholePly, 0)
}
