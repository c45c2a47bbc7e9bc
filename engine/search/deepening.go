package search

import (
	"slices"

	"oddboard/engine/rules"
)

// tree is a depth-first search below the root, which iterative deepening drives.
type tree interface {
	// searchRootMove returns the score of the count'th move tried, and leaves its line in the next frame.
	searchRootMove(m rules.Move, count, depth, alpha, beta int) int
	// reportLines tells of the first root moves, which are in order.
	reportLines(count int)
}

// deepen is iterative deepening, of the best root move or with MultiPV of several.
func (w *worker) deepen(t tree, leads bool) {
	lines := min(w.lines, len(w.roots))
	var finished []rootMove // as the last whole iteration left them
	for w.rootDepth = 1; w.rootDepth <= w.job.lastDepth(); w.rootDepth++ {
		for index := range lines {
			w.selDepth = 0
			w.aspire(t, index, leads)
			if w.stopped {
				// Part of an iteration would disagree with the lines already reported.
				copy(w.roots, finished)
				return
			}
			slices.SortStableFunc(w.roots[:index+1], func(a, b rootMove) int { return b.Score - a.Score })
		}
		if lines > 1 {
			finished = append(finished[:0], w.roots...)
		}
		if leads {
			t.reportLines(lines)
			if w.job.satisfied(w) {
				return
			}
		}
	}
}

// aspire finds the best of the root moves from an index on, with an aspiration window: it tries a
// narrow one around the last score first, and widens the side that fails.
func (w *worker) aspire(t tree, index int, leads bool) {
	alpha, beta, margin := -infinity, infinity, w.params.AspirationWindow
	if last := w.roots[index].Score; w.rootDepth >= 5 && !isDecisive(last) {
		alpha, beta = last-margin, last+margin
	}
	for {
		score := w.searchRoot(t, index, alpha, beta)
		bound := boundOf(score, alpha, beta)
		if w.stopped || bound == Exact {
			return
		}
		if leads && w.lines == 1 && w.job.isWatched() {
			root := w.roots[index]
			root.Depth, root.Score, root.Bound = w.rootDepth, score, bound
			w.report(index, root.honestLine())
		}
		margin += margin/2 + 4
		if isDecisive(score) {
			margin = 2 * infinity
		}
		if bound == AtMost {
			alpha, beta = max(score-margin, -infinity), (alpha+beta+1)/2
		} else {
			beta = min(score+margin, infinity)
		}
	}
}

// searchRoot moves each new best move to the index at once, so a stop at any time loses nothing.
func (w *worker) searchRoot(t tree, index, alpha, beta int) int {
	best := -infinity
	for i := index; i < len(w.roots) && best < beta; i++ {
		root := &w.roots[i]
		before := w.nodes
		score := t.searchRootMove(root.move, i-index+1, w.rootDepth, biased(alpha, -root.bias), biased(beta, -root.bias))
		score = biased(score, root.bias)
		root.nodes += w.nodes - before
		if w.stopped {
			return 0
		}
		best = max(best, score)
		if score <= alpha {
			continue
		}
		root.Depth, root.SelDepth, root.Score, root.Bound = w.rootDepth, w.selDepth, score, boundOf(score, alpha, beta)
		// A move that fails high comes with no line, and its last one is better than none.
		if root.Bound == Exact {
			root.Moves = append([]rules.Move{root.move}, w.frames[1].line...)
		}
		root.SelDepth = max(root.SelDepth, len(root.Moves)) // a mate ends its line before quiescence counts it
		w.promote(i, index)
		alpha = score
	}
	return best
}
