package alphabeta

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
	"oddboard/internal/boolean"
)

// node holds what the heuristics ask about the position being searched.
type node struct {
	*depthfirst.Frame
	ply, depth  int
	alpha, beta int
	known       search.Record // from the table
	onPV        bool          // the window is open, so this node may be on the principal variation
	wasPV       bool          // it is open now, or was in an earlier search of this position
	expectCut   bool          // the parent expects this node to refute its move
	forced      bool          // as rules.Forced
	improving   bool          // the evaluation has risen since this side's last move
}

// search returns the score of the position at a ply, failing soft outside the window.
func (s *duel) search(ply, depth, alpha, beta int, expectCut bool) int {
	f := &s.Frames[ply]
	f.Cutoff = rules.NoMove
	if score, over := s.ruledOver(ply); over {
		return score
	}
	if depth <= 0 || ply >= search.MaxPly {
		return s.quiesce(ply, 0, alpha, beta)
	}
	var n node // a literal would be built aside and copied, which stalls the processor
	n.Frame, n.ply, n.depth = f, ply, depth
	n.onPV, n.expectCut, n.forced = beta-alpha > 1, expectCut, f.State.Is(rules.Forced)

	// Mate distance: nothing here can beat a mate already found nearer the root.
	n.alpha, n.beta = max(alpha, ply-search.Mate), min(beta, search.Mate-ply-1)
	if n.alpha >= n.beta {
		return n.alpha
	}

	if f.Excluded == rules.NoMove {
		// The evaluation is nearly free while the table's memory is on its way.
		s.Table.Prefetch(f.State.Key)
		f.Eval = search.NoEval
		if !n.forced {
			f.Eval = s.correctedEval(ply, depth, alpha, beta)
		}
		n.known = s.Table.Probe(f.State.Key)
		if score := n.known.Score(ply); s.settles(&n, score) {
			f.Cutoff = n.known.Move()
			return score
		}
		f.Threat = rules.NoMove
	}
	n.wasPV = n.onPV || n.known.WasPV()
	if !n.forced {
		n.improving = ply < 2 || f.Eval > s.Frames[ply-2].Eval
		if !n.onPV && f.Excluded == rules.NoMove {
			if score, pruned := s.pruneNode(&n); pruned {
				return score
			}
		}
	}

	// Internal iterative reduction (IIR): without a move from the table, the node is badly ordered and
	// probably unimportant.
	if n.depth >= s.Params.IIRDepth && n.known.Move() == rules.NoMove && (n.onPV || expectCut) && f.Excluded == rules.NoMove {
		n.depth--
	}
	return s.searchMoves(&n)
}

// settles reports a transposition-table cutoff. A key leaves the move count out, so near that
// limit a stored score may be of a position with more time left. Nor does it tell of a pass.
func (s *duel) settles(n *node, stored int) bool {
	const nearPlies = 16
	if n.onPV || n.known.Depth() < n.depth || !n.known.Bound().Settles(stored, n.beta) || n.State.Is(rules.Passed) {
		return false
	}
	return n.State.PliesLeft() > nearPlies && (!search.IsDecisive(stored) || s.MateStands(n.known, n.State))
}

func (s *duel) searchMoves(n *node) int {
	s.Frames[n.ply+2].Killers = [2]rules.Move{}
	moves := depthfirst.Picker{HashMove: n.known.Move(), Depth: n.depth}
	best := search.Finding{Score: -search.Infinity, Depth: n.depth, Bound: search.AtMost, WasPV: n.wasPV}
	var tried [24]rules.Move
	count, searched, foreseen := 0, 0, rules.NoMove
	for m := moves.Next(&s.Worker, n.Frame); m != rules.NoMove; m = moves.Next(&s.Worker, n.Frame) {
		if m == n.Excluded {
			continue
		}
		count++
		if n.depth > 1 && s.Forecaster != nil { // any lower, quiescence comes next, with no table
			foreseen = s.prefetch(m, foreseen, moves.Upcoming())
		}
		history := 0
		if !m.IsNoisy() {
			history = s.QuietHistory(n.Frame, m)
		}
		// Nothing is pruned until a move has escaped mate, so a mate score is always a proof.
		if best.Score > -search.Decisive && !moves.IsSpared() && s.pruneMove(n, &moves, m, count, history) {
			moves.NoisyOnly = moves.NoisyOnly || s.quietsAreFutile(n, count)
			continue
		}

		extension := 0
		if m == n.known.Move() && s.worthTestingSingular(n) && n.ply < 2*s.RootDepth {
			var multiCut int
			extension, multiCut = s.singularExtension(n, m)
			if multiCut >= n.beta {
				return multiCut
			}
		}
		if s.Stopped {
			return 0
		}

		score := s.searchMove(n, m, count, history, extension)
		if s.Stopped {
			return 0
		}
		if n.Threat == rules.NoMove {
			n.Threat = s.Frames[n.ply+1].Cutoff
		}
		best.Score = max(best.Score, score)
		if score > n.alpha {
			n.alpha, best.Move, best.Bound = score, m, search.Exact
			if n.onPV {
				s.ExtendLine(n.ply, m)
			}
			if score >= n.beta {
				best.Bound, n.Cutoff = search.AtLeast, m
				s.UpdateHistory(n.Frame, m, tried[:searched], n.depth)
				break
			}
		}
		if searched < len(tried) {
			tried[searched] = m
			searched++
		}
		moves.NoisyOnly = moves.NoisyOnly || best.Score > -search.Decisive && s.quietsAreFutile(n, count)
	}

	switch {
	case n.Excluded != rules.NoMove:
		return max(best.Score, -search.MaxEval)
	case count == 0:
		return s.scoreWithoutMoves(n.ply)
	}
	s.remember(n, best)
	return best.Score
}

// prefetch asks for the table's memory a move ahead where it can, since that takes longer to come than a node takes.
func (s *duel) prefetch(m, foreseen, upcoming rules.Move) rules.Move {
	if m != foreseen {
		s.Table.Prefetch(s.Forecaster.LikelyKey(m))
	}
	if upcoming != rules.NoMove {
		s.Table.Prefetch(s.Forecaster.LikelyKey(upcoming))
	}
	return upcoming
}

// remember keeps what a finished node has shown.
func (s *duel) remember(n *node, best search.Finding) {
	// Nothing here was good enough, so the quiet move that led here was.
	if best.Bound == search.AtMost && n.Arrival != rules.NoMove && !n.Arrival.IsNoisy() {
		s.AddQuietHistory(&s.Frames[n.ply-1], n.Arrival, s.Params.Bonus(n.depth)*s.Params.FailLowBonus/16)
	}
	s.updateCorrections(n, best)
	// A perpetual check depends on the path, as does the answer to a pass, so only the move is of use elsewhere.
	if max(best.Score, -best.Score) == search.PerpetualWin || n.State.Is(rules.Passed) {
		best.Bound = 0
	}
	s.Table.Store(n.State.Key, n.ply, best)
}

// searchMove is principal-variation search (PVS): after the first move, each must first beat alpha
// with a closed window, and a late one at a reduced depth before that.
func (s *duel) searchMove(n *node, m rules.Move, count, history, extension int) (score int) {
	givesCheck := s.Descend(n.ply, m).State.Is(rules.Threatened)
	child, depth := n.ply+1, n.depth-1+extension
	s.Frames[child].Doubles = n.Doubles + boolean.Int(extension > 1)
	if givesCheck && extension == 0 && n.depth <= s.Params.CheckExtensionDepth && n.ply < 2*s.RootDepth {
		depth++
	}
	if count == 1 {
		score = -s.search(child, depth, -n.beta, -n.alpha, !n.onPV && !n.expectCut)
	} else {
		reduced := max(min(depth, 1), depth-s.reduction(n, m, count, history, givesCheck))
		score = -s.search(child, reduced, -n.alpha-1, -n.alpha, reduced < depth || !n.expectCut)
		if score > n.alpha && reduced < depth && !s.Stopped {
			// The re-search goes deeper after a great surprise, and less deep after a slight one.
			depth += boolean.Int(score > n.alpha+s.Params.DeeperMargin+2*depth) - boolean.Int(score < n.alpha+s.Params.ShallowerMargin)
			if reduced < depth {
				score = -s.search(child, depth, -n.alpha-1, -n.alpha, !n.expectCut)
			}
		}
		if score > n.alpha && n.onPV && !s.Stopped {
			score = -s.search(child, depth, -n.beta, -n.alpha, false)
		}
	}
	s.Ascend()
	return score
}
