package search

import (
	"math/bits"

	"oddboard/engine/rules"
)

// checkExtensionDepth is the most depth left at which a check is extended. Higher up, checks are
// only reduced less.
const checkExtensionDepth = 3

// futilityDepth is the most depth left at which quiet moves are futile. It is low because a
// sacrifice is followed by just such a move.
const futilityDepth = 4

// futilityMargin is added to the game's Swing for the side that gets to choose its move.
const futilityMargin = 20

// pruneNode ends a node off the principal variation before any move is tried.
func (w *worker) pruneNode(n *node) (score int, pruned bool) {
	if isDecisive(n.beta) {
		return 0, false
	}
	// A stored score is a better guess than the static one, where its bound allows.
	guess := n.eval
	if stored := n.known.score(n.ply); n.known.bound().settles(stored, guess) && !isDecisive(stored) {
		guess = stored
	}

	// Reverse futility: so far ahead that a few plies will not change it.
	if n.depth <= 7 && guess-w.variant.Swing*(n.depth-one(n.improving)) >= n.beta {
		return (guess + n.beta) / 2, true
	}

	// Null move: ahead even after passing.
	if n.depth >= 3 && guess >= n.beta && n.arrival != rules.NoMove {
		depth := n.depth - 4 - n.depth/4 - min((guess-n.beta)/200, 3)
		if score, passed := w.searchNull(n, depth); passed && score >= n.beta {
			return min(score, maxEval), true
		}
	}
	return 0, w.stopped
}

func (w *worker) searchNull(n *node, depth int) (score int, passed bool) {
	next := &w.frames[n.ply+1]
	if next.state, passed = w.pos.MakeNull(); !passed {
		return 0, false
	}
	next.arrival, next.sequels = rules.NoMove, [2]*followUps{&w.history.unprompted, n.sequels[0]}
	fence := w.trail.Fence()
	w.trail.Push(next.state)
	score = -w.search(n.ply+1, depth, -n.beta, 1-n.beta, !n.expectCut)
	w.ascend()
	w.trail.Unfence(fence)
	return score, true
}

// quietsAreFutile reports whether to give up on quiet moves once count moves have been tried:
// the ordering is rarely that wrong, or the side is so far behind that none will do.
func (w *worker) quietsAreFutile(n *node, count int) bool {
	if count >= (4+n.depth*n.depth)>>one(!n.improving) {
		return true
	}
	depth := max(n.depth-w.baseReduction(n.depth, count+1)/wholePly, 0)
	return !n.inCheck && n.depth <= futilityDepth && n.eval+(w.variant.Swing+futilityMargin)*(1+depth) <= n.alpha
}

// pruneMove reports whether to skip a move.
func (w *worker) pruneMove(n *node, moves *picker, m rules.Move, count, history int) bool {
	if m.IsNoisy() {
		// A capture that loses more than the depth left could win back.
		return moves.phase == pickBadNoisy && n.depth <= 7 && !w.pos.Exchange(m, -100*n.depth)
	}
	depth := max(n.depth-w.baseReduction(n.depth, count)/wholePly, 0)
	// A move that has kept failing, or that puts the piece where it is lost.
	return n.depth <= 4 && history < -2500*n.depth || depth <= 7 && !w.pos.Exchange(m, -25*depth*depth-20)
}

func (n *node) worthTestingSingular() bool {
	return n.depth >= 7 && n.known.depth() >= n.depth-3 && n.known.bound()&AtLeast != 0 && !isDecisive(n.known.score(n.ply))
}

// singularExtension searches the node without the table's move. If nothing else comes near, that
// move is extended. If something else beats beta as well, multiCut is the score to return.
func (w *worker) singularExtension(n *node, m rules.Move) (extension, multiCut int) {
	stored := n.known.score(n.ply)
	target := stored - 2*n.depth
	n.excluded = m
	score := w.search(n.ply, (n.depth-1)/2, target-1, target, n.expectCut)
	n.excluded = rules.NoMove
	switch {
	case w.stopped:
	case score < target:
		extension = 1
	case target >= n.beta && !n.onPV && !isDecisive(n.beta):
		return 0, target
	case stored >= n.beta:
		extension = -1
	}
	return extension, -infinity
}

// wholePly is the unit of reductions, which are integers so that every platform agrees on them.
const wholePly = 1024

// log2s holds 32 times the binary logarithm, interpolated between powers of two.
var log2s = func() (logs [128]int) {
	for i := 1; i < len(logs); i++ {
		whole := bits.Len(uint(i)) - 1
		logs[i] = 32*whole + 32*i>>whole - 32
	}
	return logs
}()

func (w *worker) baseReduction(depth, count int) int {
	return 3*wholePly/4 + log2s[min(uint(depth), 127)]*log2s[min(uint(count), 127)]*w.variant.Reduction/32
}

// reduction returns the plies by which a late move is first searched less deeply.
func (w *worker) reduction(n *node, m rules.Move, count, history int, givesCheck bool) int {
	if n.depth < 3 || count <= 1+one(n.onPV) {
		return 0
	}
	r := w.baseReduction(n.depth, count) - history/6
	r += wholePly * (one(n.expectCut) - one(n.onPV) - one(givesCheck) - one(m.IsNoisy()))
	r += wholePly / 2 * (one(!n.improving) - one(m == n.killers[0]))
	return max(r/wholePly, 0)
}
