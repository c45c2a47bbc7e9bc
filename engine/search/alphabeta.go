package search

import "oddboard/engine/rules"

// node holds what the heuristics ask about the position being searched.
type node struct {
	*frame
	ply, depth  int
	alpha, beta int
	known       record // from the table
	onPV        bool   // the window is open, so this node may be on the principal variation
	wasPV       bool   // it is open now, or was in an earlier search of this position
	expectCut   bool   // the parent expects this node to refute its move
	inCheck     bool
	improving   bool // the evaluation has risen since this side's last move
}

// search returns the score of the position at a ply, failing soft outside the window.
func (s *duel) search(ply, depth, alpha, beta int, expectCut bool) int {
	f := &s.frames[ply]
	f.cutoff = rules.NoMove
	if score, over := s.ruledOver(ply); over {
		return score
	}
	if depth <= 0 || ply >= maxPly {
		return s.quiesce(ply, 0, alpha, beta)
	}
	n := node{frame: f, ply: ply, depth: depth, onPV: beta-alpha > 1, expectCut: expectCut, inCheck: f.state.Is(rules.InCheck)}

	// Mate distance: nothing here can beat a mate already found nearer the root.
	n.alpha, n.beta = max(alpha, ply-mate), min(beta, mate-ply-1)
	if n.alpha >= n.beta {
		return n.alpha
	}

	if f.excluded == rules.NoMove {
		// The evaluation is nearly free while the table's memory is on its way.
		prefetch(s.tt.bucket(f.state.Key))
		f.eval = noEval
		if !n.inCheck {
			f.eval = s.correctedEval(ply)
		}
		n.known = s.tt.probe(f.state.Key)
		if score := n.known.score(ply); s.settles(&n, score) {
			f.cutoff = n.known.move()
			return score
		}
		f.threat = rules.NoMove
	}
	n.wasPV = n.onPV || n.known.wasPV()
	if !n.inCheck {
		n.improving = ply < 2 || f.eval > s.frames[ply-2].eval
		if !n.onPV && f.excluded == rules.NoMove {
			if score, pruned := s.pruneNode(&n); pruned {
				return score
			}
		}
	}

	// Internal iterative reduction (IIR): without a move from the table, the node is badly ordered and
	// probably unimportant.
	if n.depth >= s.params.IIRDepth && n.known.move() == rules.NoMove && (n.onPV || expectCut) && f.excluded == rules.NoMove {
		n.depth--
	}
	return s.searchMoves(&n)
}

// settles reports a transposition-table cutoff. A key leaves the move count out, so near that
// limit a stored score may be of a position with more time left. Nor does it tell of a pass.
func (s *duel) settles(n *node, stored int) bool {
	const nearPlies = 16
	if n.onPV || n.known.depth() < n.depth || !n.known.bound().settles(stored, n.beta) || n.state.Is(rules.Passed) {
		return false
	}
	return n.state.PliesLeft() > nearPlies && (!isDecisive(stored) || s.mateStands(n.known, n.state))
}

func (s *duel) searchMoves(n *node) int {
	s.frames[n.ply+2].killers = [2]rules.Move{}
	moves := picker{hashMove: n.known.move(), depth: n.depth}
	best := finding{score: -infinity, depth: n.depth, bound: AtMost, wasPV: n.wasPV}
	var tried [24]rules.Move
	count, searched := 0, 0
	for m := moves.next(&s.worker, n.frame); m != rules.NoMove; m = moves.next(&s.worker, n.frame) {
		if m == n.excluded {
			continue
		}
		count++
		if n.depth > 1 && s.forecaster != nil { // any lower, quiescence comes next, with no table
			prefetch(s.tt.bucket(s.forecaster.LikelyKey(m)))
		}
		history := 0
		if !m.IsNoisy() {
			history = s.quietHistory(n.frame, m)
		}
		// Nothing is pruned until a move has escaped mate, so a mate score is always a proof.
		if best.score > -decisive && moves.phase != pickProspects && s.pruneMove(n, &moves, m, count, history) {
			moves.noisyOnly = moves.noisyOnly || s.quietsAreFutile(n, count)
			continue
		}

		extension := 0
		if m == n.known.move() && s.worthTestingSingular(n) && n.ply < 2*s.rootDepth {
			var multiCut int
			extension, multiCut = s.singularExtension(n, m)
			if multiCut >= n.beta {
				return multiCut
			}
		}
		if s.stopped {
			return 0
		}

		score := s.searchMove(n, m, count, history, extension)
		if s.stopped {
			return 0
		}
		if n.threat == rules.NoMove {
			n.threat = s.frames[n.ply+1].cutoff
		}
		best.score = max(best.score, score)
		if score > n.alpha {
			n.alpha, best.move, best.bound = score, m, Exact
			if n.onPV {
				s.extendLine(n.ply, m)
			}
			if score >= n.beta {
				best.bound, n.cutoff = AtLeast, m
				s.updateHistory(n.frame, m, tried[:searched], n.depth)
				break
			}
		}
		if searched < len(tried) {
			tried[searched] = m
			searched++
		}
		moves.noisyOnly = moves.noisyOnly || best.score > -decisive && s.quietsAreFutile(n, count)
	}

	switch {
	case n.excluded != rules.NoMove:
		return max(best.score, -maxEval)
	case count == 0:
		return s.scoreWithoutMoves(n.ply)
	}
	s.remember(n, best)
	return best.score
}

// remember keeps what a finished node has shown.
func (s *duel) remember(n *node, best finding) {
	// Nothing here was good enough, so the quiet move that led here was.
	if best.bound == AtMost && n.arrival != rules.NoMove && !n.arrival.IsNoisy() {
		s.addQuietHistory(&s.frames[n.ply-1], n.arrival, s.params.historyBonus(n.depth)*s.params.FailLowBonus/16)
	}
	s.updateCorrections(n, best)
	// A perpetual check depends on the path, as does the answer to a pass, so only the move is of use elsewhere.
	if max(best.score, -best.score) == perpetualWin || n.state.Is(rules.Passed) {
		best.bound = 0
	}
	s.tt.store(n.state.Key, n.ply, best)
}

// searchMove is principal-variation search (PVS): after the first move, each must first beat alpha
// with a closed window, and a late one at a reduced depth before that.
func (s *duel) searchMove(n *node, m rules.Move, count, history, extension int) (score int) {
	givesCheck := s.descend(n.ply, m).state.Is(rules.InCheck)
	child, depth := n.ply+1, n.depth-1+extension
	s.frames[child].doubles = n.doubles + one(extension > 1)
	if givesCheck && extension == 0 && n.depth <= s.params.CheckExtensionDepth && n.ply < 2*s.rootDepth {
		depth++
	}
	if count == 1 {
		score = -s.search(child, depth, -n.beta, -n.alpha, !n.onPV && !n.expectCut)
	} else {
		reduced := max(min(depth, 1), depth-s.reduction(n, m, count, history, givesCheck))
		score = -s.search(child, reduced, -n.alpha-1, -n.alpha, reduced < depth || !n.expectCut)
		if score > n.alpha && reduced < depth && !s.stopped {
			// The re-search goes deeper after a great surprise, and less deep after a slight one.
			depth += one(score > n.alpha+s.params.DeeperMargin+2*depth) - one(score < n.alpha+s.params.ShallowerMargin)
			if reduced < depth {
				score = -s.search(child, depth, -n.alpha-1, -n.alpha, !n.expectCut)
			}
		}
		if score > n.alpha && n.onPV && !s.stopped {
			score = -s.search(child, depth, -n.beta, -n.alpha, false)
		}
	}
	s.ascend()
	return score
}
