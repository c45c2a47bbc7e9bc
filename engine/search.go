package engine

import (
	"sync"

	"oddboard/engine/rules"
	"oddboard/engine/search"
)

// Search is a search that has been started. Its methods may be called from any goroutine, and at
// any time: after the end they do no harm.
type Search struct {
	job    *search.Job
	root   rules.Position // for writing lines
	report func(Progress)
	// forecast converts the search's scores.
	forecast Forecast
	// conference cuts each line to one move, since what follows depends on the votes.
	conference bool

	stopped, ponderHit signal
	done               chan struct{}
	result             Result

	mu   sync.Mutex
	best Progress
}

// signal is a channel that any number of callers may close.
type signal struct {
	once   sync.Once
	raised chan struct{}
}

func (s *signal) raise() { s.once.Do(func() { close(s.raised) }) }

func newSearch(root rules.Position, report func(Progress)) *Search {
	return &Search{
		root: root, report: report, done: make(chan struct{}),
		stopped: signal{raised: make(chan struct{})}, ponderHit: signal{raised: make(chan struct{})},
	}
}

// Stop ends the search as soon as it can.
func (s *Search) Stop() {
	s.job.Stop()
	s.stopped.raise()
}

// PonderHit turns pondering into a search on the clock.
func (s *Search) PonderHit() {
	s.job.PonderHit()
	s.ponderHit.raise()
}

// Done is closed when the result is ready.
func (s *Search) Done() <-chan struct{} { return s.done }

// Wait returns the result, once it is ready.
func (s *Search) Wait() Result {
	<-s.done
	return s.result
}

// Snapshot returns the best line so far, with the nodes and time as they are now.
func (s *Search) Snapshot() Progress {
	select {
	case <-s.done:
		return s.result.Progress
	default:
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	progress := s.best
	progress.Nodes, progress.Elapsed = s.job.Nodes(), s.job.Elapsed()
	return progress
}

func (s *Search) run(limits Limits) {
	defer close(s.done)
	s.result.Progress = s.progress(s.job.Run())
	if line := s.result.Line; len(line) > 0 {
		s.result.Best = line[0]
		if len(line) > 1 {
			s.result.Ponder = line[1]
		}
	}
	switch {
	case limits.Infinite:
		<-s.stopped.raised
	case limits.Ponder:
		select {
		case <-s.stopped.raised:
		case <-s.ponderHit.raised:
		}
	}
}

func (s *Search) onReport(r search.Report) {
	progress := s.progress(r)
	if progress.Rank == 1 {
		s.mu.Lock()
		s.best = progress
		s.mu.Unlock()
	}
	if s.report != nil {
		s.report(progress)
	}
}

var bounds = map[search.Bound]Bound{search.Exact: Exact, search.AtLeast: AtLeast, search.AtMost: AtMost}

func (s *Search) progress(r search.Report) Progress {
	if s.conference {
		r.Moves = r.Moves[:min(len(r.Moves), 1)]
	}
	line := make([]Move, len(r.Moves))
	for i, m := range r.Moves {
		line[i] = write(s.root, m)
		s.root.Make(m)
	}
	for range r.Moves {
		s.root.Unmake()
	}
	if r.Second != rules.NoMove {
		line[0] = proposal(line[0], write(s.root, r.Second))
	}
	return Progress{
		Depth: r.Depth, SelDepth: r.SelDepth, Rank: r.Rank, Score: s.forecast.score(r.Score), Bound: bounds[r.Bound],
		Line: line, Nodes: r.Nodes, Elapsed: r.Elapsed, HashFull: r.HashFull,
	}
}
