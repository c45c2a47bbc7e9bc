package depthfirst

import (
	"slices"

	"oddboard/engine/rules"
	"oddboard/engine/search"
)

// RootMove is a move of the position searched, with the last that was learnt of it.
type RootMove struct {
	search.Line
	Move  rules.Move
	Bias  int    // added to its score, to vary, weaken or enliven the play
	nodes uint64 // spent on it so far
}

// HonestLine returns the move's line, with a score that leaves the bias out.
func (r RootMove) HonestLine() search.Line {
	if r.Depth > 0 {
		r.Score = Biased(r.Score, -r.Bias)
	}
	return r.Line
}

// RootMoves lists the moves that a request allows, in the picker's order. Until it is searched, each
// has the static score and a line of one move.
func (w *Worker) RootMoves(r *search.Request, hashMove rules.Move, eval int) []RootMove {
	roots, root := w.Roots[:0], &w.Frames[0]
	moves := Picker{HashMove: hashMove}
	for m := moves.Next(w, root); m != rules.NoMove; m = moves.Next(w, root) {
		if len(r.Moves) == 0 || slices.Contains(r.Moves, m) {
			roots = append(roots, RootMove{Line: search.Line{Score: eval, Bound: search.Exact}, Move: m, Bias: r.Noise.Of(m)})
		}
	}
	firsts := make([]rules.Move, len(roots))
	for i := range roots {
		firsts[i] = roots[i].Move
		roots[i].Moves = firsts[i : i+1]
	}
	return roots
}

// promote moves a root move forward in the list, keeping the order of the others.
func (w *Worker) promote(from, to int) {
	root := w.Roots[from]
	copy(w.Roots[to+1:], w.Roots[to:from])
	w.Roots[to] = root
}

// Report tells of the line of the root move at an index.
func (w *Worker) Report(index int, line search.Line) {
	w.Publish()
	w.job.Report(index+1, line)
}

// ReportLines reports the first root moves.
func (w *Worker) ReportLines(count int) {
	for index, root := range w.Roots[:count] {
		w.Report(index, root.HonestLine())
	}
}

// Biased leaves mates as they are.
func Biased(score, bias int) int {
	if search.IsDecisive(score) {
		return score
	}
	return max(1-search.Decisive, min(score+bias, search.Decisive-1))
}
