package search

import (
	"fmt"
	"time"

	"oddboard/engine/rules"
	"oddboard/internal/memory"
)

// Searcher holds what lasts from search to search: the table and each thread's history. The zero
// Searcher is ready for Reserve. None of its methods may be called while a Job runs.
type Searcher struct {
	table   *table
	variant *rules.Variant
	workers []*worker
	used    bool // since the last Reset

	megabytes, threads int // reserved
}

// Reserve sizes the table, and checks that there is memory for so many threads. An error changes nothing.
func (s *Searcher) Reserve(megabytes, threads int) error {
	const threadBytes = 3 * memory.MB
	resized := megabytes != s.megabytes
	if !resized && threads <= s.threads {
		return nil
	}
	wanted := one(resized)*megabytes*memory.MB + max(threads-len(s.workers), 0)*threadBytes
	err := memory.Check(wanted, one(resized)*s.megabytes*memory.MB)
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
	if s.table != nil {
		s.table.free()
	}
	// Touch the pages now, so that no search pays for them on the clock.
	t.clear()
	s.table = t
	return nil
}

// Reset forgets all that was learnt, so that a search with one thread repeats exactly.
func (s *Searcher) Reset() {
	if !s.used {
		return
	}
	s.used = false
	s.table.clear()
	for _, w := range s.workers {
		w.forget()
	}
}

// Request describes a search. Prepare copies what it needs of it.
type Request struct {
	Variant      *rules.Variant
	Position     rules.Position
	Trail        *rules.Trail // ends with Position
	NewEvaluator func(rules.Position) rules.Evaluator
	Moves        []rules.Move    // to choose from; empty for all
	Army         rules.Army      // whose player searches: the mover's, or in a Conference a voter's
	Propose      bool            // the answer is a pair of moves, for a Conference
	Proposals    [][2]rules.Move // the pairs to choose from; empty for all
	Limits       Limits
	Threads      int
	MultiPV      int
	Noise        Noise
	OnReport     func(Report)
}

// Prepare starts the clock and returns the search, ready to Run.
func (s *Searcher) Prepare(r Request) *Job {
	job := &Job{
		started: time.Now(), limits: r.Limits, budget: newBudget(r.Limits),
		multiPV: r.MultiPV, onReport: r.OnReport, table: s.table,
	}
	if r.Limits.Ponder {
		job.clockFrom.Store(int64(unlimited))
	}
	if s.variant != r.Variant {
		s.Reset()
		s.variant, s.workers = r.Variant, nil
	}
	s.used = true
	for len(s.workers) < r.Threads {
		s.workers = append(s.workers, newWorker(r.Variant))
	}
	job.workers = s.workers[:r.Threads]
	s.table.nextGeneration()
	for _, w := range job.workers {
		w.prepare(job, s.table, &r)
		if w.prepareMelee(&r); w.melee != nil {
			w.melee.listRoots(&r)
		} else {
			w.listRoots(&r)
		}
	}
	return job
}
