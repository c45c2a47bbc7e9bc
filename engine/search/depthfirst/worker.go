// Package depthfirst holds what the depth-first algorithms share: the line being searched, move ordering,
// iterative deepening and the search for mates. It serves the oddboard binary.
package depthfirst

import (
	"sync/atomic"

	"oddboard/engine/rules"
	"oddboard/engine/search"
)

// pollInterval is how many nodes a thread searches between looks at the clock.
const pollInterval = 512

// On a crowded board captures branch almost without end, and with drops so do checks and blocks.
// So quiescence soon prunes a sprint like any other capture, then narrows to recaptures, and later stops.
const (
	SprintsPrunedFrom  = 2
	RecapturesOnlyFrom = 5
	QuiescencePlies    = 16
)

// Frame is what a thread keeps for one ply of its current line.
type Frame struct {
	State         rules.State
	Arrival       rules.Move       // the move that led here; NoMove at the root and after a null move
	Continuations [2]*Continuation // of the last move, and of the one before
	Eval          int              // static; NoEval where the position is rules.Forced
	Killers       [2]rules.Move
	Cutoff        rules.Move   // that ended the last search of a node at this ply, if one did
	Threat        rules.Move   // the opponent's, that refuted the first try here
	Doubles       int          // the double extensions on the line up to here
	Excluded      rules.Move   // left out, while testing whether it is singular
	list          []Ranked     // the picker's; it grows to the widest node seen at this ply
	spared        []rules.Move // the sprints, or the prospects so far, which the picker hands out apart from their stage
	Line          []rules.Move
}

// Worker is one thread of a depth-first search. It lasts from search to search, for the sake of its history.
type Worker struct {
	job        *search.Job
	Variant    *rules.Variant
	Params     search.Parameters
	Table      *search.Table
	Pos        rules.Position
	Evaluator  rules.Evaluator
	dropRanker rules.DropRanker // Pos, if it is one
	Forecaster rules.Forecaster // likewise
	sprinter   rules.Sprinter   // likewise, in a game that has sprints
	prospects  []rules.Prospect
	Room       []rules.Move // where moves are generated, before they are ranked

	nodes, NextPoll uint64
	Stopped         bool // the scores now being returned mean nothing
	SelDepth        int
	RootDepth       int
	RootPlies       int // the length of the trail at the root
	Roots           []RootMove
	Lines           int // how many root moves are scored exactly
	Assured         int // the index of the best root move that the player can be sure of making
	Offer           Offer

	Frames    [search.MaxPly + 2]Frame
	History   History
	Trail     rules.Trail
	published atomic.Uint64 // nodes as of the last poll, for other threads to read
}

// NewWorker returns one for a game.
func NewWorker(v *rules.Variant) Worker {
	var frames [search.MaxPly + 2]Frame
	for i := range frames {
		frames[i].Line = make([]rules.Move, 0, len(frames)-i)
	}
	return Worker{Variant: v, Frames: frames, History: newHistory(v), Room: make([]rules.Move, v.MaxMoves)}
}

// Searched implements search.Algorithm.
func (w *Worker) Searched() uint64 { return w.published.Load() }

// Nodes returns the moves that this thread has made. Only it may ask.
func (w *Worker) Nodes() uint64 { return w.nodes }

// Publish lets other threads see the node count.
func (w *Worker) Publish() { w.published.Store(w.nodes) }

// Forget implements search.Algorithm.
func (w *Worker) Forget() {
	w.History.clear()
	for i := range w.Frames {
		w.Frames[i].Killers, w.Frames[i].Eval = [2]rules.Move{}, 0
	}
}

// TakeUp gives the worker its own copy of the position to search.
func (w *Worker) TakeUp(job *search.Job, r *search.Request) {
	w.job, w.Table, w.Params = job, job.Table, *r.Parameters
	w.Lines, w.Assured = r.MultiPV, 0
	if last, recycles := w.Pos.(rules.Recycler); recycles {
		last.Become(r.Position)
	} else {
		w.Pos = r.Position.Clone()
	}
	w.dropRanker, _ = w.Pos.(rules.DropRanker)
	w.Forecaster, _ = w.Pos.(rules.Forecaster)
	if w.sprinter, _ = w.Pos.(rules.Sprinter); w.sprinter != nil && !w.sprinter.HasSprints() {
		w.sprinter = nil
	}
	w.Evaluator = r.NewEvaluator(w.Pos)
	w.Trail.CopyFrom(r.Trail)
	w.RootPlies = w.Trail.Len()
	if w.Variant.Repetition.Leeway < 0 { // to repeat the game once ends it, just as to repeat the search does
		w.RootPlies = 0
	}
	w.nodes, w.Stopped, w.SelDepth, w.RootDepth = 0, false, 0, 0
	w.published.Store(0)
	w.schedulePoll()
	w.SetRoot()
}

// SetRoot makes the current position the first frame.
func (w *Worker) SetRoot() {
	root := &w.Frames[0]
	root.State = w.Pos.State()
	root.Continuations = [2]*Continuation{&w.History.Unprompted, &w.History.Unprompted}
	root.Killers, w.Frames[1].Killers = [2]rules.Move{}, [2]rules.Move{}
}

// Play makes a move at a ply, counts the node and sets up the next frame. The caller unmakes it.
func (w *Worker) Play(ply int, m rules.Move) *Frame {
	f, next := &w.Frames[ply], &w.Frames[ply+1]
	next.State = w.Pos.Make(m)
	next.Arrival = m
	next.Continuations[0], next.Continuations[1] = w.History.after(m), f.Continuations[0]
	next.Line = next.Line[:0]
	w.nodes++
	if w.nodes >= w.NextPoll {
		w.Poll()
	}
	return next
}

// Descend is Play for moves that can repeat a position.
func (w *Worker) Descend(ply int, m rules.Move) *Frame {
	next := w.Play(ply, m)
	w.Trail.Push(next.State)
	return next
}

// Ascend takes back a Descend.
func (w *Worker) Ascend() {
	w.Trail.Pop()
	w.Pos.Unmake()
}

// HasMoves reports whether the side to move has any.
func (w *Worker) HasMoves() bool { return w.Pos.Generate(rules.AllMoves, w.Room) > 0 }

// Poll looks at the limits.
func (w *Worker) Poll() {
	w.Publish()
	if l := &w.job.Limits; l.Effort > 0 && w.RootDepth > l.LeastDepth && w.job.Nodes() >= l.Effort {
		w.job.Stop()
	}
	if w.job.MustStop() {
		w.Stopped = true
	}
	w.schedulePoll()
}

// schedulePoll comes early for a node limit, so that one thread stops on it exactly.
func (w *Worker) schedulePoll() {
	w.NextPoll = w.nodes + pollInterval
	for _, limit := range [...]uint64{w.job.Limits.Nodes, w.job.Limits.Effort} {
		if limit > w.nodes {
			w.NextPoll = min(w.NextPoll, limit)
		}
	}
}

// ExtendLine records m, and the line found after it, as the best line from a ply.
func (w *Worker) ExtendLine(ply int, m rules.Move) {
	f := &w.Frames[ply]
	f.Line = append(append(f.Line[:0], m), w.Frames[ply+1].Line...)
}
