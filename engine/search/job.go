package search

import (
	"sync"
	"sync/atomic"
	"time"

	"oddboard/engine/rules"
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
	limits   Limits
	budget   budget
	onReport func(Report)
	threads  []algorithm // the first leads
	tt       *transpositionTable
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
		nodes += thread.base().published.Load()
	}
	return nodes
}

// Run searches until a limit is met, and returns the best line. That has no moves only if the
// position has none. The threads share nothing but the table (Lazy SMP).
func (j *Job) Run() Report {
	leader := j.threads[0]
	if line := leader.best(); len(line.Moves) == 0 {
		return j.describe(1, line)
	}
	var helpers sync.WaitGroup
	for _, helper := range j.threads[1:] {
		helpers.Go(func() { helper.run(false) })
	}
	leader.run(true)
	j.Stop()
	helpers.Wait()
	for _, thread := range j.threads {
		w := thread.base()
		w.published.Store(w.nodes)
	}
	return j.describe(1, j.bestLine())
}

// bestLine prefers a helper's line only if it is both deeper and better than the leader's. Where the
// leader has reported several lines, its first must stay the best.
func (j *Job) bestLine() Line {
	leader := j.threads[0]
	best := leader.best()
	for _, helper := range j.threads[1:] {
		if line := helper.best(); leader.base().lines == 1 && line.Depth > best.Depth && line.Score > best.Score {
			best = line
		}
	}
	return best
}

func (j *Job) describe(rank int, line Line) Report {
	return Report{Line: line, Rank: rank, Nodes: j.Nodes(), Elapsed: j.Elapsed(), HashFull: j.tt.permille()}
}

func (j *Job) report(rank int, line Line) {
	if j.onReport != nil {
		j.onReport(j.describe(rank, line))
	}
}

// isWatched reports whether the search is long enough for someone to want news of failed windows.
func (j *Job) isWatched() bool { return j.Elapsed() > 3*time.Second }

// lastDepth returns the last iteration. When a mate is sought, the ordinary search gets some
// depth to spare, because it finds most mates far sooner than the full-width proof after it.
func (j *Job) lastDepth() int {
	depth := maxDepth
	if j.limits.Depth > 0 {
		depth = min(depth, j.limits.Depth)
	}
	if j.limits.Mate > 0 {
		depth = min(depth, 3*min(j.limits.Mate, maxDepth))
	}
	return depth
}

// mustStop is polled by every thread, so the limits hold even if the leader is not scheduled.
func (j *Job) mustStop() bool {
	if j.limits.Nodes > 0 && j.Nodes() >= j.limits.Nodes {
		j.Stop()
	}
	if from := time.Duration(j.clockFrom.Load()); from != unlimited && j.budget.limit != unlimited {
		if j.overdue.Load() || j.Elapsed()-from >= j.budget.limit {
			j.Stop()
		}
	}
	return j.stop.Load()
}

// satisfied decides, after an iteration, that another is not worth its time. Time spent pondering counts.
func (j *Job) satisfied(leader *worker) bool {
	best := leader.roots[leader.assured]
	if matesWithin(best.Score, j.limits.Mate) || j.limits.Enough > 0 && leader.nodes >= j.limits.Enough {
		return true
	}
	if j.budget.target != unlimited {
		plies, proved := MatePlies(best.Score)
		settled := len(leader.roots) == 1 && leader.rootDepth >= 4 || proved && leader.rootDepth >= 2*plies+4
		share := j.pace.share(best, leader.nodes)
		j.overdue.Store(settled || float64(j.Elapsed()) >= share*float64(j.budget.target))
	}
	return j.mustStop()
}
