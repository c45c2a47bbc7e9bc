package search

import (
	"sync/atomic"

	"oddboard/engine/rules"
)

// pollInterval is how many nodes a thread searches between looks at the clock.
const pollInterval = 512

// frame is what a thread keeps for one ply of its current line.
type frame struct {
	state         rules.State
	arrival       rules.Move       // the move that led here; NoMove at the root and after a null move
	continuations [2]*continuation // of the last move, and of the one before
	eval          int              // static; noEval in check
	killers       [2]rules.Move
	cutoff        rules.Move   // that ended the last search of a node at this ply, if one did
	threat        rules.Move   // the opponent's, that refuted the first try here
	doubles       int          // the double extensions on the line up to here
	excluded      rules.Move   // left out, while testing whether it is singular
	list          []ranked     // the picker's; it grows to the widest node seen at this ply
	sifted        []rules.Move // the prospects that the picker has handed out
	line          []rules.Move
}

// worker is what every algorithm needs for one thread. It lasts from search to search, for the sake of its history.
type worker struct {
	job        *Job
	variant    *rules.Variant
	params     Parameters
	tt         *transpositionTable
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
	lines           int // how many root moves are scored exactly
	assured         int // the index of the best root move that the player can be sure of making

	frames    [maxPly + 2]frame
	history   history
	trail     rules.Trail
	published atomic.Uint64 // nodes as of the last poll, for other threads to read
}

func newWorker(v *rules.Variant) worker {
	var frames [maxPly + 2]frame
	for i := range frames {
		frames[i].line = make([]rules.Move, 0, len(frames)-i)
	}
	return worker{variant: v, frames: frames, history: newHistory(v), room: make([]rules.Move, v.MaxMoves)}
}

func (w *worker) base() *worker { return w }

func (w *worker) forget() {
	w.history.clear()
	for i := range w.frames {
		w.frames[i].killers, w.frames[i].eval = [2]rules.Move{}, 0
	}
}

// prepare gives the worker its own copy of the position to search.
func (w *worker) prepare(job *Job, r *Request) {
	w.job, w.tt, w.params = job, job.tt, *r.Parameters
	w.lines, w.assured = r.MultiPV, 0
	w.pos = r.Position.Clone()
	w.sifter, _ = w.pos.(rules.Sifter)
	w.forecaster, _ = w.pos.(rules.Forecaster)
	w.evaluator = r.NewEvaluator(w.pos)
	w.trail.CopyFrom(r.Trail)
	w.rootPlies = w.trail.Len()
	if w.variant.Repetition.Leeway < 0 { // to repeat the game once ends it, just as to repeat the search does
		w.rootPlies = 0
	}
	w.nodes, w.stopped, w.selDepth, w.rootDepth = 0, false, 0, 0
	w.published.Store(0)
	w.schedulePoll()
	w.setRoot()
}

func (w *worker) setRoot() {
	root := &w.frames[0]
	root.state = w.pos.State()
	root.continuations = [2]*continuation{&w.history.unprompted, &w.history.unprompted}
	root.killers, w.frames[1].killers = [2]rules.Move{}, [2]rules.Move{}
}

// play makes a move at a ply, counts the node and sets up the next frame. The caller unmakes it.
func (w *worker) play(ply int, m rules.Move) *frame {
	f, next := &w.frames[ply], &w.frames[ply+1]
	next.state = w.pos.Make(m)
	next.arrival = m
	next.continuations[0], next.continuations[1] = w.history.after(m), f.continuations[0]
	next.line = next.line[:0]
	w.nodes++
	if w.nodes >= w.nextPoll {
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

func (w *worker) hasMoves() bool { return w.pos.Generate(rules.AllMoves, w.room) > 0 }

func (w *worker) poll() {
	w.published.Store(w.nodes)
	if l := &w.job.limits; l.Effort > 0 && w.rootDepth > l.LeastDepth && w.job.Nodes() >= l.Effort {
		w.job.Stop()
	}
	if w.job.mustStop() {
		w.stopped = true
	}
	w.schedulePoll()
}

// schedulePoll comes early for a node limit, so that one thread stops on it exactly.
func (w *worker) schedulePoll() {
	w.nextPoll = w.nodes + pollInterval
	for _, limit := range [...]uint64{w.job.limits.Nodes, w.job.limits.Effort} {
		if limit > w.nodes {
			w.nextPoll = min(w.nextPoll, limit)
		}
	}
}

// extendLine records m, and the line found after it, as the best line from a ply.
func (w *worker) extendLine(ply int, m rules.Move) {
	f := &w.frames[ply]
	f.line = append(append(f.line[:0], m), w.frames[ply+1].line...)
}
