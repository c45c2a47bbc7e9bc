package search

import (
	"slices"

	"oddboard/engine/rules"
)

// rootMove is a move of the position searched, with the last that was learnt of it.
type rootMove struct {
	Line
	move  rules.Move
	bias  int    // added to its score, to vary, weaken or enliven the play
	nodes uint64 // spent on it so far
}

// honestLine returns the move's line, with a score that leaves the bias out.
func (r rootMove) honestLine() Line {
	if r.Depth > 0 {
		r.Score = biased(r.Score, -r.bias)
	}
	return r.Line
}

// rootMoves lists the moves that a request allows, in the picker's order. Until it is searched, each
// has the static score and a line of one move.
func (w *worker) rootMoves(r *Request, hashMove rules.Move, eval int) []rootMove {
	roots, root := w.roots[:0], &w.frames[0]
	moves := picker{hashMove: hashMove}
	for m := moves.next(w, root); m != rules.NoMove; m = moves.next(w, root) {
		if len(r.Moves) == 0 || slices.Contains(r.Moves, m) {
			roots = append(roots, rootMove{Line: Line{Score: eval, Bound: Exact}, move: m, bias: r.Noise.of(m)})
		}
	}
	firsts := make([]rules.Move, len(roots))
	for i := range roots {
		firsts[i] = roots[i].move
		roots[i].Moves = firsts[i : i+1]
	}
	return roots
}

// promote moves a root move forward in the list, keeping the order of the others.
func (w *worker) promote(from, to int) {
	root := w.roots[from]
	copy(w.roots[to+1:], w.roots[to:from])
	w.roots[to] = root
}

func (w *worker) report(index int, line Line) {
	w.published.Store(w.nodes)
	w.job.report(index+1, line)
}

// reportLines reports the first root moves.
func (w *worker) reportLines(count int) {
	for index, root := range w.roots[:count] {
		w.report(index, root.honestLine())
	}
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

func (n Noise) of(m rules.Move) int {
	source := rules.KeySource(n.Seed ^ uint64(m))
	return int(source.Next()%uint64(2*n.Amplitude+1)) - n.Amplitude
}
