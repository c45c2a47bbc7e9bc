package search

import (
	"sync/atomic"

	"oddboard/engine/rules"
)

// pollInterval is how many nodes a thread searches between looks at the clock.
const pollInterval = 512

// frame is what a thread keeps for one ply of its current line.
type frame struct {
	state    rules.State
	arrival  rules.Move    // the move that led here; NoMove at the root and after a null move
	sequels  [2]*followUps // of the last move, and of the one before
	eval     int           // static; noEval in check
	killers  [2]rules.Move
	excluded rules.Move   // left out, while testing whether it is singular
	list     []ranked     // the picker's; it grows to the widest node seen at this ply
	sifted   []rules.Move // the prospects that the picker has handed out
	line     []rules.Move
}

// worker is one thread of a search. It lasts from search to search, for the sake of its history.
type worker struct {
	job        *Job
	variant    *rules.Variant
	table      *table
	pos        rules.Position
	evaluator  rules.Evaluator
	sifter     rules.Sifter     // pos, if it is one
	forecaster rules.Forecaster // likewise
	prospects  []rules.Prospect
	room       []rules.Move // where moves are generated, before they are ranked

	nodes, nextPoll uint64
	stopped         bool // the scores now being returned mean nothing
	selDepth        int
	rootDepth       int
	rootPlies       int // the length of the trail at the root
	roots           []rootMove
	melee           *melee // nil in a game of two armies

	frames    [maxPly + 2]frame
	history   history
	trail     rules.Trail
	published atomic.Uint64 // nodes as of the last poll, for other threads to read
}

func newWorker(v *rules.Variant) *worker {
	w := &worker{variant: v, history: newHistory(v), room: make([]rules.Move, v.MaxMoves)}
	for i := range w.frames {
		w.frames[i].line = make([]rules.Move, 0, len(w.frames)-i)
	}
	return w
}

// forget clears the memory in place, so that the next game's first move does not pay for new.
func (w *worker) forget() {
	h := &w.history
	clear(h.quiet)
	clear(h.noisy)
	clear(h.drops)
	clear(h.continuation[:])
	clear(h.unprompted[:])
	for i := range w.frames {
		w.frames[i].killers, w.frames[i].eval = [2]rules.Move{}, 0
	}
}

// prepare gives the worker its own copy of the position to search.
func (w *worker) prepare(job *Job, t *table, r *Request) {
	w.job, w.table = job, t
	w.pos = r.Position.Clone()
	w.sifter, _ = w.pos.(rules.Sifter)
	w.forecaster, _ = w.pos.(rules.Forecaster)
	w.evaluator = r.NewEvaluator(w.pos)
	w.trail.CopyFrom(r.Trail)
	w.rootPlies = w.trail.Len()
	w.nodes, w.stopped, w.selDepth = 0, false, 0
	w.published.Store(0)
	w.schedulePoll()
	root := &w.frames[0]
	root.state = w.pos.State()
	root.sequels = [2]*followUps{&w.history.unprompted, &w.history.unprompted}
	root.killers, w.frames[1].killers = [2]rules.Move{}, [2]rules.Move{}
}

// play makes a move at a ply, counts the node and sets up the next frame. The caller unmakes it.
func (w *worker) play(ply int, m rules.Move) *frame {
	f, next := &w.frames[ply], &w.frames[ply+1]
	next.state = w.pos.Make(m)
	next.arrival = m
	next.sequels[0], next.sequels[1] = w.history.after(m), f.sequels[0]
	next.line = next.line[:0]
	if w.nodes++; w.nodes >= w.nextPoll {
		w.poll()
	}
	return next
}

// descend is play for moves that can repeat a position. ascend takes it back.
func (w *worker) descend(ply int, m rules.Move) *frame {
	next := w.play(ply, m)
	w.trail.Push(next.state)
	return next
}

func (w *worker) ascend() {
	w.trail.Pop()
	w.pos.Unmake()
}

func (w *worker) poll() {
	w.published.Store(w.nodes)
	if w.job.mustStop() {
		w.stopped = true
	}
	w.schedulePoll()
}

// schedulePoll comes early for a node limit, so that one thread stops on it exactly.
func (w *worker) schedulePoll() {
	w.nextPoll = w.nodes + pollInterval
	if limit := w.job.limits.Nodes; limit > w.nodes {
		w.nextPoll = min(w.nextPoll, limit)
	}
}

func (w *worker) evaluate() int { return max(-maxEval, min(w.evaluator.Evaluate(), maxEval)) }

// extendLine records m, and the line found after it, as the best line from a ply.
func (w *worker) extendLine(ply int, m rules.Move) {
	f := &w.frames[ply]
	f.line = append(append(f.line[:0], m), w.frames[ply+1].line...)
}

// scoreWithoutMoves is for a side that cannot move.
func (w *worker) scoreWithoutMoves(ply int) int {
	if w.frames[ply].state.Is(rules.InCheck) || w.variant.NoMovesLoses {
		return ply - mate
	}
	return 0
}

func (w *worker) hasMoves() bool { return w.pos.Generate(rules.AllMoves, w.room) > 0 }

// ruledOver scores a position that ends the game although there may be moves.
func (w *worker) ruledOver(ply int) (score int, over bool) {
	state := w.frames[ply].state
	if state.Is(rules.Exhausted | rules.Barren) {
		if !w.hasMoves() {
			return w.scoreWithoutMoves(ply), true
		}
		return 0, true
	}
	first, repeated := w.trail.Repeats(w.rootPlies)
	if repeated && w.variant.PerpetualCheckLoses {
		if checker, found := w.trail.PerpetualChecker(first); found {
			return perpetualWin * (1 - 2*one(checker == state.Turn)), true
		}
	}
	return 0, repeated
}
