package search

import (
	"slices"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"oddboard/engine/rules"
)

func smallTable(t *testing.T) *transpositionTable {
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
	for key, c := range map[uint64]struct{ stored, want int }{1: {-250, -250}, 2: {mate - 9, mate - 12}, 3: {9 - mate, 12 - mate}} {
		tt.store(key, 4, finding{move: 1<<31 | 77, score: c.stored, depth: maxDepth, bound: AtMost})
		r := tt.probe(key)
		if r.score(7) != c.want || r.move() != 1<<31|77 || r.depth() != maxDepth || r.bound() != AtMost {
			t.Errorf("score %d came back as %d in %#x", c.stored, r.score(7), r)
		}
	}
}

func TestTableReplacesTheShallowestAndOldest(t *testing.T) {
	tt := smallTable(t)
	put := func(i uint64, depth int) { tt.store(i<<32, 0, finding{depth: depth, bound: Exact}) }
	for i, depth := range []int{9, 2, 8, 7, 5} {
		put(uint64(i+1), depth)
	}
	if tt.probe(2<<32) != 0 || tt.probe(5<<32) == 0 {
		t.Error("the shallowest record was not the one replaced")
	}
	tt.nextGeneration(0)
	put(6, 4)
	put(7, 4)
	if tt.probe(6<<32) == 0 || tt.probe(4<<32) != 0 {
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
				tt.store(id<<40, 0, finding{move: rules.Move(id), depth: 1, bound: Exact})
				if r := tt.probe(id << 40); r != 0 && r.move() != rules.Move(id) {
					t.Errorf("key %d has the record of %d", id, r.move())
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
		if b := newBudget(limits, 4+seed%77); b.target < 0 || b.target > b.limit || b.limit > available || b.limit == unlimited {
			t.Fatalf("%+v with overhead %v: %+v", *limits.Clock, limits.Overhead, b)
		}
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

func TestListsComeOutInOrder(t *testing.T) {
	var source rules.KeySource
	for _, length := range []int{1, 2, 3, 4, 5, 7, 8, 9, 30, 150, 1000} {
		list := make([]ranked, length)
		for i := range list {
			list[i] = rank(rules.Move(i+1), (int(source.Next()%100)-50)<<(source.Next()%20))
		}
		p := picker{last: aboveAll}
		for _, want := range slices.Backward(slices.Sorted(slices.Values(list))) {
			if portable := bestBelowPortable(list, want+1); portable != want {
				t.Fatalf("of %d: the portable kernel gives %x, not %x", length, portable, want)
			}
			if got := p.best(list); got != want.move() {
				t.Fatalf("of %d: got move %d, want %d", length, got, want.move())
			}
		}
	}
}
