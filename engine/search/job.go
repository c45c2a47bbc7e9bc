package search

import (
	"sync"
	"sync/atomic"
	"time"

	"oddboard/engine/rules"
	"oddboard/internal/yield"
)

// Limits says when a search ends. Zero leaves a limit out.
type Limits struct {
	Clock    *Clock
	Round    int // the number of the move, for the Clock
	MoveTime time.Duration
	Overhead time.Duration // lost on each move, outside the search
	Depth    int
	Nodes    uint64
	Mate     int  // in moves
	Ponder   bool // the time limits wait for PonderHit
	// Enough is the nodes after which no iteration starts. Unlike Nodes it wastes no part of one.
	Enough uint64
	// Effort is like Nodes, but lets the iterations up to LeastDepth finish.
	Effort     uint64
	LeastDepth int
}

// Line is a root move's score, with the play that it expects.
type Line struct {
	Depth, SelDepth int
	Score           int
	Bound           Bound
	Moves           []rules.Move // never changed once it is set
	Second          rules.Move   // proposed together with the first of Moves, in a Conference
}

// Report is a Line with the state of the search at the time.
type Report struct {
	Line
	Rank     int // from 1
	Nodes    uint64
	Elapsed  time.Duration
	HashFull int // in thousandths
}

// Job is one search. Run is called once; the other methods may be called from any goroutine.
type Job struct {
	Limits   Limits
	budget   budget
	onReport func(Report)
	threads  []Algorithm // the first leads
	oneLine  bool        // only the best line is reported
	Table    *Table
	started  time.Time
	pace     pace

	stop atomic.Bool
	// clockFrom is how long after the start the player's clock began to run: unlimited while pondering.
	clockFrom atomic.Int64
	// overdue records that only pondering keeps the search going.
	overdue atomic.Bool
}

// Stop ends the search as soon as it can.
func (j *Job) Stop() { j.stop.Store(true) }

// PonderHit starts the clock of a search that is pondering.
func (j *Job) PonderHit() { j.clockFrom.CompareAndSwap(int64(unlimited), int64(j.Elapsed())) }

// Elapsed returns the time since the search was prepared.
func (j *Job) Elapsed() time.Duration { return time.Since(j.started) }

// Nodes returns the moves made by all threads, which is exact once Run has returned.
func (j *Job) Nodes() (nodes uint64) {
	for _, thread := range j.threads {
		nodes += thread.Searched()
	}
	return nodes
}

// Run searches until a limit is met, and returns the best line. That has no moves only if the
// position has none. The threads share the table, and whatever their algorithm does.
func (j *Job) Run() Report {
	leader := j.threads[0]
	if line := leader.Best(); len(line.Moves) == 0 {
		return j.describe(1, line)
	}
	var helpers sync.WaitGroup
	for _, helper := range j.threads[1:] {
		helpers.Go(func() { helper.Run(false) })
	}
	leader.Run(true)
	j.Stop()
	helpers.Wait()
	return j.describe(1, j.bestLine())
}

// bestLine prefers a helper's line only if it is both deeper and better than the leader's. Where the
// leader has reported several lines, its first must stay the best.
func (j *Job) bestLine() Line {
	best := j.threads[0].Best()
	for _, helper := range j.threads[1:] {
		if line := helper.Best(); j.oneLine && line.Depth > best.Depth && line.Score > best.Score {
			best = line
		}
	}
	return best
}

func (j *Job) describe(rank int, line Line) Report {
	return Report{Line: line, Rank: rank, Nodes: j.Nodes(), Elapsed: j.Elapsed(), HashFull: j.Table.permille()}
}

// Report tells of the line of a rank, from 1.
func (j *Job) Report(rank int, line Line) {
	if j.onReport != nil {
		j.onReport(j.describe(rank, line))
	}
}

// IsWatched reports whether the search is long enough for someone to want news of failed windows.
func (j *Job) IsWatched() bool { return j.Elapsed() > 3*time.Second }

// LastDepth returns the last iteration. When a mate is sought, the ordinary search gets some
// depth to spare, because it finds most mates far sooner than the full-width proof after it.
func (j *Job) LastDepth() int {
	depth := maxDepth
	if j.Limits.Depth > 0 {
		depth = min(depth, j.Limits.Depth)
	}
	if j.Limits.Mate > 0 {
		depth = min(depth, 3*min(j.Limits.Mate, maxDepth))
	}
	return depth
}

// MustStop is polled by every thread, so the limits hold even if the leader is not scheduled.
func (j *Job) MustStop() bool {
	yield.IfDue()
	if j.Limits.Nodes > 0 && j.Nodes() >= j.Limits.Nodes {
		j.Stop()
	}
	if from := time.Duration(j.clockFrom.Load()); from != unlimited && j.budget.limit != unlimited {
		if j.overdue.Load() || j.Elapsed()-from >= j.budget.limit {
			j.Stop()
		}
	}
	return j.stop.Load()
}

// Iteration is how the leading thread's search stands at the end of one.
type Iteration struct {
	Depth, Choices   int
	Move             rules.Move // the best
	Score            int
	Nodes, MoveNodes uint64 // so far: in all, and on that move
}

// Satisfied decides, after an iteration, that another is not worth its time. Time spent pondering counts.
func (j *Job) Satisfied(done Iteration) bool {
	if MatesWithin(done.Score, j.Limits.Mate) || j.Limits.Enough > 0 && done.Nodes >= j.Limits.Enough {
		return true
	}
	if j.budget.target != unlimited {
		plies, proved := MatePlies(done.Score)
		settled := done.Choices == 1 && done.Depth >= 4 || proved && done.Depth >= 2*plies+4
		share := j.pace.share(done)
		j.overdue.Store(settled || float64(j.Elapsed()) >= share*float64(j.budget.target))
	}
	return j.MustStop()
}
