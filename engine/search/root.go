package search

import (
	"slices"

	"oddboard/engine/rules"
)

// rootMove is a move of the position searched, with the last that was learnt of it.
type rootMove struct {
	Line
	move  rules.Move
	bias  int    // added to its score, to vary or weaken the play
	nodes uint64 // spent on it so far
}

// listRoots lists the moves to choose from, in the picker's order. Until it is searched, each has
// the static score and a line of one move, so there is an answer however soon the search stops.
func (w *worker) listRoots(r *Request) {
	f := &w.frames[0]
	known := w.table.probe(f.state.Key)
	eval := w.evaluate()
	if f.eval = eval; f.state.Is(rules.InCheck) {
		f.eval = noEval
	}
	w.roots = w.roots[:0]
	moves := picker{hashMove: known.move()}
	for m := moves.next(w, f); m != rules.NoMove; m = moves.next(w, f) {
		if len(r.Moves) == 0 || slices.Contains(r.Moves, m) {
			w.roots = append(w.roots, rootMove{Line: Line{Score: eval, Bound: Exact}, move: m, bias: r.Noise.bias(m)})
		}
	}
	if len(w.roots) > 0 {
		w.roots[0].Moves = []rules.Move{w.roots[0].move}
	}
}

// deepen is iterative deepening. Only the leading thread reports, and decides when to finish.
func (w *worker) deepen(leads bool) {
	if w.melee != nil {
		w.melee.markDownSacrifices()
	}
	lines := min(w.job.multiPV, len(w.roots))
	for w.rootDepth = 1; w.rootDepth <= w.job.lastDepth(); w.rootDepth++ {
		for index := range lines {
			w.selDepth = 0
			if w.aspire(index, leads); w.stopped {
				return
			}
			slices.SortStableFunc(w.roots[:index+1], func(a, b rootMove) int { return b.Score - a.Score })
		}
		if leads {
			if w.conclude(lines); w.job.satisfied(w) {
				return
			}
		}
	}
}

// conclude reports the first root moves, or in a Conference the proposals made from them.
func (w *worker) conclude(lines int) {
	if w.proposes() {
		w.melee.confer(lines)
		return
	}
	for index := range lines {
		w.report(index, w.roots[index].Line)
	}
}

func (w *worker) report(index int, line Line) {
	w.published.Store(w.nodes)
	w.job.report(index+1, line)
}

// aspire finds the best of the root moves from an index on. It tries a narrow window around the
// last score first, and widens the side that fails.
func (w *worker) aspire(index int, leads bool) {
	alpha, beta, margin := -infinity, infinity, 16
	if w.melee != nil {
		margin = meleeAspiration
	}
	if last := w.roots[index].Score; w.rootDepth >= 5 && !isDecisive(last) {
		alpha, beta = last-margin, last+margin
	}
	for {
		score := w.searchRoot(index, alpha, beta)
		bound := boundOf(score, alpha, beta)
		if w.stopped || bound == Exact {
			return
		}
		if line := w.roots[index].Line; leads && w.job.reportsBounds() {
			line.Depth, line.Score, line.Bound = w.rootDepth, score, bound
			w.report(index, line)
		}
		if margin += margin/2 + 4; isDecisive(score) {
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
func (w *worker) searchRoot(index, alpha, beta int) int {
	best := -infinity
	for i := index; i < len(w.roots) && best < beta; i++ {
		root := &w.roots[i]
		before := w.nodes
		score := w.searchRootMove(root, i-index+1, alpha, beta)
		root.nodes += w.nodes - before
		if w.stopped {
			return 0
		}
		if best = max(best, score); score <= alpha {
			continue
		}
		root.Depth, root.SelDepth, root.Score, root.Bound = w.rootDepth, w.selDepth, score, boundOf(score, alpha, beta)
		// A move that fails high comes with no line, and its last one is better than none.
		if root.Bound == Exact || root.Moves == nil {
			root.Moves = append([]rules.Move{root.move}, w.frames[1].line...)
		}
		w.promote(i, index)
		alpha = score
	}
	return best
}

// promote moves a root move forward in the list, keeping the order of the others.
func (w *worker) promote(from, to int) {
	root := w.roots[from]
	copy(w.roots[to+1:], w.roots[to:from])
	w.roots[to] = root
}

// searchRootMove returns the score, bias included, of the count'th move tried.
func (w *worker) searchRootMove(root *rootMove, count, alpha, beta int) int {
	if w.melee != nil {
		return biased(w.melee.searchRootMove(root.move, count, w.rootDepth, biased(alpha, -root.bias), biased(beta, -root.bias)), root.bias)
	}
	f := &w.frames[0]
	n := node{frame: f, depth: w.rootDepth, onPV: true, improving: true,
		alpha: biased(alpha, -root.bias), beta: biased(beta, -root.bias)}
	history := 0
	if !root.move.IsNoisy() {
		history = w.quietMerit(f, root.move)
	}
	return biased(w.searchMove(&n, root.move, count, history, 0), root.bias)
}

// biased leaves mates as they are.
func biased(score, bias int) int {
	if isDecisive(score) {
		return score
	}
	return max(1-decisive, min(score+bias, decisive-1))
}

// Noise moves the score of each root move by a random amount of up to Amplitude either way.
type Noise struct {
	Seed      uint64
	Amplitude int
}

func (n Noise) bias(m rules.Move) int {
	source := rules.KeySource(n.Seed ^ uint64(m))
	return int(source.Next()%uint64(2*n.Amplitude+1)) - n.Amplitude
}
