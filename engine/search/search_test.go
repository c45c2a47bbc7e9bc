package search

import (
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"oddboard/engine/rules"
)

func smallTable(t *testing.T) *Table {
	t.Helper()
	tt, err := newTable(1)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(tt.free)
	return tt
}

func TestTableKeepsMatesRelativeToThePosition(t *testing.T) {
	tt := smallTable(t)
	for key, c := range map[uint64]struct{ stored, want int }{1: {-250, -250}, 2: {Mate - 9, Mate - 12}, 3: {9 - Mate, 12 - Mate}} {
		tt.Store(key, 4, Finding{Move: 1<<31 | 77, Score: c.stored, Depth: maxDepth, Bound: AtMost})
		r := tt.Probe(key)
		if r.Score(7) != c.want || r.Move() != 1<<31|77 || r.Depth() != maxDepth || r.Bound() != AtMost {
			t.Errorf("score %d came back as %d in %#x", c.stored, r.Score(7), r)
		}
	}
}

func TestTableReplacesTheShallowestAndOldest(t *testing.T) {
	tt := smallTable(t)
	put := func(i uint64, depth int) { tt.Store(i<<32, 0, Finding{Depth: depth, Bound: Exact}) }
	for i, depth := range []int{9, 2, 8, 7, 5} {
		put(uint64(i+1), depth)
	}
	if tt.Probe(2<<32) != 0 || tt.Probe(5<<32) == 0 {
		t.Error("the shallowest record was not the one replaced")
	}
	tt.nextGeneration(0)
	put(6, 4)
	put(7, 4)
	if tt.Probe(6<<32) == 0 || tt.Probe(4<<32) != 0 {
		t.Error("a new record was replaced before an old one of little more depth")
	}
}

func TestTableNeverMixesRecords(t *testing.T) {
	tt := smallTable(t)
	var threads sync.WaitGroup
	for thread := range uint64(4) {
		threads.Go(func() {
			for i := range uint64(50_000) {
				id := (i*7+thread)%16 + 1 // sixteen keys, all in one bucket
				tt.Store(id<<40, 0, Finding{Move: rules.Move(id), Depth: 1, Bound: Exact})
				if r := tt.Probe(id << 40); r != 0 && r.Move() != rules.Move(id) {
					t.Errorf("key %d has the record of %d", id, r.Move())
				}
			}
		})
	}
	threads.Wait()
}

func TestBudgetStaysWithinTheClock(t *testing.T) {
	check := rapid.Custom(func(t *rapid.T) Limits {
		clock := Clock{
			Remaining: time.Duration(rapid.Int64().Draw(t, "remaining")),
			Increment: time.Duration(rapid.Int64().Draw(t, "increment")),
			MovesToGo: rapid.Int().Draw(t, "moves"),
		}
		return Limits{Clock: &clock, Overhead: time.Duration(rapid.IntRange(0, 1e10).Draw(t, "overhead"))}
	})
	for seed := range 2000 {
		limits := check.Example(seed)
		available := max(limits.Clock.Remaining, limits.Overhead) - limits.Overhead
		if b := newBudget(limits, 4+seed%157); b.target < 0 || b.target > b.limit || b.limit > available || b.limit == unlimited {
			t.Fatalf("%+v with overhead %v: %+v", *limits.Clock, limits.Overhead, b)
		}
	}
}

func TestExpectingALongGameSpendsTheClockEvenly(t *testing.T) {
	const base, increment, movesLeft = time.Minute, 600 * time.Millisecond, 100
	clock := Clock{Remaining: base, Increment: increment}
	for round := 1; round <= 3*movesLeft; round++ {
		target := newBudget(Limits{Clock: &clock, Round: round}, movesLeft).target
		if target > 2*increment || round <= movesLeft && target < increment*4/3 {
			t.Fatalf("move %d gets %v of %v", round, target, clock.Remaining)
		}
		clock.Remaining += increment - target
	}
	if clock.Remaining < 10*increment || clock.Remaining > base/4 {
		t.Errorf("%v is left", clock.Remaining)
	}
}

func TestExpectingAShortGameLeavesTimeForALongOne(t *testing.T) {
	const base, movesLeft = time.Minute, 6
	clock := Clock{Remaining: base}
	for round := 1; round <= 60; round++ {
		target := newBudget(Limits{Clock: &clock, Round: round}, movesLeft).target
		if round == 1 && target < base/(movesLeft+1) || target < base/2000 {
			t.Fatalf("move %d gets %v of %v", round, target, clock.Remaining)
		}
		clock.Remaining -= target
	}
}
