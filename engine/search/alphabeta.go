package search

import "oddboard/engine/rules"

// node holds what the heuristics ask about the position being searched.
type node struct {
	*frame
	ply, depth  int
	alpha, beta int
	known       record // from the table
	onPV        bool   // the window is open, so this node may be on the principal variation
	expectCut   bool   // the parent expects this node to refute its move
	inCheck     bool
	improving   bool // the evaluation has risen since this side's last move
}

// search returns the score of the position at a ply, failing soft outside the window.
func (w *worker) search(ply, depth, alpha, beta int, expectCut bool) int {
	if score, over := w.ruledOver(ply); over {
		return score
	}
	if depth <= 0 || ply >= maxPly {
		return w.quiesce(ply, 0, alpha, beta)
	}
	f := &w.frames[ply]
	n := node{frame: f, ply: ply, depth: depth, onPV: beta-alpha > 1, expectCut: expectCut, inCheck: f.state.Is(rules.InCheck)}

	// Mate distance: nothing here can beat a mate already found nearer the root.
	n.alpha, n.beta = max(alpha, ply-mate), min(beta, mate-ply-1)
	if n.alpha >= n.beta {
		return n.alpha
	}

	if f.excluded == rules.NoMove {
		// The evaluation is nearly free while the table's memory is on its way.
		prefetch(w.table.bucket(f.state.Key))
		if f.eval = noEval; !n.inCheck {
			f.eval = w.evaluate()
		}
		n.known = w.table.probe(f.state.Key)
		if score := n.known.score(ply); !n.onPV && n.known.depth() >= depth && n.known.bound().settles(score, n.beta) {
			return score
		}
	}
	if !n.inCheck {
		n.improving = ply < 2 || f.eval > w.frames[ply-2].eval
		if !n.onPV && f.excluded == rules.NoMove {
			if score, pruned := w.pruneNode(&n); pruned {
				return score
			}
		}
	}

	// Internal iterative reduction: without a move from the table, the node is badly ordered and
	// probably unimportant.
	if n.depth >= 4 && n.known.move() == rules.NoMove && (n.onPV || expectCut) && f.excluded == rules.NoMove {
		n.depth--
	}
	return w.searchMoves(&n)
}

func (w *worker) searchMoves(n *node) int {
	w.frames[n.ply+2].killers = [2]rules.Move{}
	moves := picker{hashMove: n.known.move(), depth: n.depth}
	best := finding{score: -infinity, depth: n.depth, bound: AtMost}
	var tried [24]rules.Move
	count, searched := 0, 0
	for m := moves.next(w, n.frame); m != rules.NoMove; m = moves.next(w, n.frame) {
		if m == n.excluded {
			continue
		}
		count++
		if n.depth > 1 && w.forecaster != nil { // any lower, quiescence comes next, with no table
			prefetch(w.table.bucket(w.forecaster.LikelyKey(m)))
		}
		history := 0
		if !m.IsNoisy() {
			history = w.quietMerit(n.frame, m)
		}
		// Nothing is pruned until a move has escaped mate, so a mate score is always a proof.
		if best.score > -decisive && moves.phase != pickProspects && w.pruneMove(n, &moves, m, count, history) {
			moves.noisyOnly = moves.noisyOnly || w.quietsAreFutile(n, count)
			continue
		}

		extension := 0
		if m == n.known.move() && n.worthTestingSingular() && n.ply < 2*w.rootDepth {
			var multiCut int
			if extension, multiCut = w.singularExtension(n, m); multiCut >= n.beta {
				return multiCut
			}
		}
		if w.stopped {
			return 0
		}

		score := w.searchMove(n, m, count, history, extension)
		if w.stopped {
			return 0
		}
		best.score = max(best.score, score)
		if score > n.alpha {
			n.alpha, best.move, best.bound = score, m, Exact
			if n.onPV {
				w.extendLine(n.ply, m)
			}
			if score >= n.beta {
				best.bound = AtLeast
				w.learn(n.frame, m, tried[:searched], n.depth)
				break
			}
		}
		if searched < len(tried) {
			tried[searched] = m
			searched++
		}
		moves.noisyOnly = moves.noisyOnly || best.score > -decisive && w.quietsAreFutile(n, count)
	}

	switch {
	case n.excluded != rules.NoMove:
		return max(best.score, -maxEval)
	case count == 0:
		return w.scoreWithoutMoves(n.ply)
	}
	w.table.store(n.state.Key, n.ply, best)
	return best.score
}

// searchMove is principal-variation search: after the first move, each must first beat alpha
// with a closed window, and a late one at a reduced depth before that.
func (w *worker) searchMove(n *node, m rules.Move, count, history, extension int) (score int) {
	givesCheck := w.descend(n.ply, m).state.Is(rules.InCheck)
	child, depth := n.ply+1, n.depth-1+extension
	if givesCheck && extension == 0 && n.depth <= checkExtensionDepth && n.ply < 2*w.rootDepth {
		depth++
	}
	if count == 1 {
		score = -w.search(child, depth, -n.beta, -n.alpha, !n.onPV && !n.expectCut)
	} else {
		reduced := max(min(depth, 1), depth-w.reduction(n, m, count, history, givesCheck))
		score = -w.search(child, reduced, -n.alpha-1, -n.alpha, reduced < depth || !n.expectCut)
		if score > n.alpha && reduced < depth && !w.stopped {
			score = -w.search(child, depth, -n.alpha-1, -n.alpha, !n.expectCut)
		}
		if score > n.alpha && n.onPV && !w.stopped {
			score = -w.search(child, depth, -n.beta, -n.alpha, false)
		}
	}
	w.ascend()
	return score
}
