package search

import (
	"fmt"
	"time"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
	"oddboard/internal/memory"
)

// Searcher holds what lasts from search to search: the table and each thread's history. Its first
// call is Reserve. None of its methods may be called while a Job runs.
type Searcher struct {
	// Choose decides how to search a game, given a position of it. What it returns makes each thread's Algorithm.
	Choose func(*rules.Variant, rules.Position) func() Algorithm

	tt         *Table
	variant    *rules.Variant
	newThread  func() Algorithm
	algorithms []Algorithm // one for each thread
	tensions   tensions
	used       bool // since the last Reset

	megabytes, threads int // reserved
}

// Reserve sizes the table, and checks that there is memory for so many threads. An error changes nothing.
func (s *Searcher) Reserve(megabytes, threads int) error {
	const threadBytes = 3 * memory.MB
	resized := megabytes != s.megabytes
	if !resized && threads <= s.threads {
		return nil
	}
	wanted := boolean.Int(resized)*megabytes*memory.MB + max(threads-len(s.algorithms), 0)*threadBytes
	err := memory.Check(wanted, boolean.Int(resized)*s.megabytes*memory.MB)
	if err == nil && resized {
		err = s.replaceTable(megabytes)
	}
	if err != nil {
		return fmt.Errorf("cannot get the memory for Hash %d and Threads %d: %w", megabytes, threads, err)
	}
	s.megabytes, s.threads = megabytes, threads
	return nil
}

func (s *Searcher) replaceTable(megabytes int) error {
	t, err := newTable(megabytes)
	if err != nil {
		return err
	}
	if s.tt != nil {
		s.tt.free()
	}
	// Touch the pages now, so that no search pays for them on the clock.
	t.clear()
	s.tt = t
	return nil
}

// Reset forgets all that was learnt, so that a search with one thread repeats exactly.
func (s *Searcher) Reset() {
	if !s.used {
		return
	}
	s.used, s.tensions = false, tensions{}
	s.tt.clear()
	for _, a := range s.algorithms {
		a.Forget()
	}
}

// Request describes a search. Prepare copies what it needs of it.
type Request struct {
	Variant      *rules.Variant
	Position     rules.Position
	Trail        *rules.Trail // ends with Position
	NewEvaluator func(rules.Position) rules.Evaluator
	Parameters   *Parameters
	Decided      int             // the evaluation from which a game is as good as won
	Scale        int             // the evaluation that multiplies a player's odds by e
	Moves        []rules.Move    // to choose from; empty for all
	Army         rules.Army      // whose player searches: the mover's, or in a Conference a voter's
	Propose      bool            // the answer is a pair of moves, for a Conference
	Proposals    [][2]rules.Move // the pairs to choose from; empty for all
	Enterprising bool            // among several rivals, seek a fight
	Limits       Limits
	Threads      int
	MultiPV      int
	Noise        Noise
	OnReport     func(Report)
}

// Prepare starts the clock and returns the search, ready to Run.
func (s *Searcher) Prepare(r Request) *Job {
	job := &Job{
		started: time.Now(), Limits: r.Limits, budget: newBudget(r.Limits, r.Parameters.MovesLeft),
		onReport: r.OnReport, oneLine: r.MultiPV == 1 && !r.Propose, Table: s.tt,
	}
	if r.Limits.Ponder {
		job.clockFrom.Store(int64(unlimited))
	}
	if s.variant != r.Variant {
		s.Reset()
		s.variant, s.newThread, s.algorithms = r.Variant, s.Choose(r.Variant, r.Position), nil
	}
	s.used = true
	if r.Limits.Clock != nil {
		job.pace = newPace(&r, &s.tensions)
	}
	for len(s.algorithms) < r.Threads {
		s.algorithms = append(s.algorithms, s.newThread())
	}
	job.threads = s.algorithms[:r.Threads]
	s.tt.nextGeneration(r.Variant.Repetition.Brink(r.Trail))
	for _, thread := range job.threads {
		thread.Prepare(job, &r)
	}
	return job
}
