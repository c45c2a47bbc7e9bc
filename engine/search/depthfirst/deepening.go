package depthfirst

import (
	"slices"

	"oddboard/engine/rules"
	"oddboard/engine/search"
)

// Tree is a depth-first search below the root, which iterative deepening drives.
type Tree interface {
	// SearchRootMove returns the score of the count'th move tried, and leaves its line in the next frame.
	SearchRootMove(m rules.Move, count, depth, alpha, beta int) int
	// ReportLines tells of the first root moves, which are in order.
	ReportLines(count int)
}

// Deepen is iterative deepening, of the best root move or with MultiPV of several.
func (w *Worker) Deepen(t Tree, leads bool) {
	lines := min(w.Lines, len(w.Roots))
	var finished []RootMove // as the last whole iteration left them
	for w.RootDepth = 1; w.RootDepth <= w.job.LastDepth(); w.RootDepth++ {
		for index := range lines {
			w.SelDepth = 0
			w.aspire(t, index, leads)
			if w.Stopped {
				// Part of an iteration would disagree with the lines already reported.
				copy(w.Roots, finished)
				return
			}
			slices.SortStableFunc(w.Roots[:index+1], func(a, b RootMove) int { return b.Score - a.Score })
		}
		if lines > 1 {
			finished = append(finished[:0], w.Roots...)
		}
		if leads {
			t.ReportLines(lines)
			best := &w.Roots[w.Assured]
			if w.job.Satisfied(search.Iteration{Depth: w.RootDepth, Choices: len(w.Roots), Move: best.Move, Score: best.Score, Nodes: w.nodes, MoveNodes: best.nodes}) {
				return
			}
		}
	}
}

// aspire finds the best of the root moves from an index on, with an aspiration window: it tries a
// narrow one around the last score first, and widens the side that fails.
func (w *Worker) aspire(t Tree, index int, leads bool) {
	alpha, beta, margin := -search.Infinity, search.Infinity, w.Params.AspirationWindow
	if last := w.Roots[index].Score; w.RootDepth >= 5 && !search.IsDecisive(last) {
		alpha, beta = last-margin, last+margin
	}
	for {
		score := w.searchRoot(t, index, alpha, beta)
		bound := search.BoundOf(score, alpha, beta)
		if w.Stopped || bound == search.Exact {
			return
		}
		if leads && w.Lines == 1 && w.job.IsWatched() {
			root := w.Roots[index]
			root.Depth, root.Score, root.Bound = w.RootDepth, score, bound
			w.Report(index, root.HonestLine())
		}
		margin += margin/2 + 4
		if search.IsDecisive(score) {
			margin = 2 * search.Infinity
		}
		if bound == search.AtMost {
			alpha, beta = max(score-margin, -search.Infinity), (alpha+beta+1)/2
		} else {
			beta = min(score+margin, search.Infinity)
		}
	}
}

// searchRoot moves each new best move to the index at once, so a stop at any time loses nothing.
func (w *Worker) searchRoot(t Tree, index, alpha, beta int) int {
	best := -search.Infinity
	for i := index; i < len(w.Roots) && best < beta; i++ {
		root := &w.Roots[i]
		before := w.nodes
		score := t.SearchRootMove(root.Move, i-index+1, w.RootDepth, Biased(alpha, -root.Bias), Biased(beta, -root.Bias))
		score = Biased(score, root.Bias)
		root.nodes += w.nodes - before
		if w.Stopped {
			return 0
		}
		best = max(best, score)
		if score <= alpha {
			continue
		}
		root.Depth, root.SelDepth, root.Score, root.Bound = w.RootDepth, w.SelDepth, score, search.BoundOf(score, alpha, beta)
		// A move that fails high comes with no line, and its last one is better than none.
		if root.Bound == search.Exact {
			root.Moves = append([]rules.Move{root.Move}, w.Frames[1].Line...)
		}
		root.SelDepth = max(root.SelDepth, len(root.Moves)) // a mate ends its line before quiescence counts it
		w.promote(i, index)
		alpha = score
	}
	return best
}
