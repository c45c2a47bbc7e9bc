// Package solve proves mate problems in any game that meets the rules contract.
// It serves the oddboard binary and is not part of the Go library.
package solve

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"oddboard/engine/rules"
)

// MaxMate is the longest stipulation.
const MaxMate = 100

// Problem asks for the player to move to force a win within Mate moves, against all the others together.
type Problem struct {
	Variant  *rules.Variant
	Position rules.Position
	Mate     int    // from 1 to MaxMate
	ID       string // its name in a collection
}

// Options say how a problem is solved. Only KeysOnly and Depth change the answer.
type Options struct {
	Threads  int
	Hash     int  // the most memory for the table, in MB
	KeysOnly bool // leaves out the play after the keys, and the tries
	// Depth is how many of the defenders' moves are listed in full; one longest line goes on from there.
	// Zero means 2 for a sound problem of two armies, and otherwise 1.
	Depth int
	// Progress, if not nil, is told now and then how a stage is going, from any goroutine.
	Progress func(stage string, done, total int)
}

// solver shares out the first moves among its provers.
type solver struct {
	Options
	*task
	provers []*prover
}

// Solve proves a problem. If the context ends first, it returns its error together with the keys
// that were found by then.
func Solve(ctx context.Context, problem Problem, o Options) (Solution, error) {
	size := tableSize(problem.Mate, o.Hash)
	table, release, err := newTable(size)
	if err != nil {
		return Solution{}, fmt.Errorf("cannot get a table of %d MB: %w", size>>20, err)
	}
	defer release()
	v, pos := problem.Variant, problem.Position
	s := solver{Options: o, task: &task{done: ctx.Done(), variant: v, attackers: v.Side(pos.State().Turn), table: table, byPath: mayExhaust(problem)}}
	for range o.Threads {
		s.provers = append(s.provers, newProver(s.task, pos))
	}
	solution := s.solve(problem.Mate)
	for _, p := range s.provers {
		solution.Nodes += p.nodes
	}
	if solution.Complete {
		return solution, nil
	}
	return solution, ctx.Err()
}

// tableSize gives a short problem a small table, which is quicker to get.
func tableSize(mate, megabytes int) (bytes int) {
	enough := 16 << min(3*mate, 24) // in kilobytes; each move more multiplies the positions
	return min(enough, megabytes<<10) << 10
}

// mayExhaust reports whether a line of the problem could reach a draw by the count of quiet moves.
func mayExhaust(problem Problem) bool {
	const leastLimit = 100 // of any game
	fields := strings.Fields(problem.Position.FEN())
	quiet, _ := strconv.Atoi(fields[len(fields)-2]) // every game's FEN has it there
	return quiet+problem.Mate*len(problem.Variant.Seats) > leastLimit
}

// each does one piece of work for every index, on whichever prover is free.
func (s *solver) each(stage string, count int, work func(p *prover, i int)) {
	var next, done atomic.Int64
	var all sync.WaitGroup
	for _, p := range s.provers {
		all.Go(func() {
			for i := int(next.Add(1)) - 1; i < count && !s.stopped(); i = int(next.Add(1)) - 1 {
				work(p, i)
				if s.Progress != nil {
					s.Progress(stage, int(done.Add(1)), count)
				}
			}
		})
	}
	all.Wait()
}

func (s *solver) solve(mate int) Solution {
	root := s.provers[0]
	var firsts []Play
	if _, over := root.ending(root.pos.State()); !over {
		firsts = root.choices()
	}
	solution := Solution{Mate: mate, Wanted: root.wanted(len(firsts)), armies: len(s.variant.Seats)}
	solution.Searched = s.findKeys(firsts, mate)
	solution.Keys = slices.DeleteFunc(slices.Clone(firsts), func(first Play) bool { return first.Mate == 0 })
	slices.SortStableFunc(solution.Keys, func(a, b Play) int { return a.Mate - b.Mate })
	if solution.Searched < mate {
		solution.Verdict = Unfinished
		return solution
	}
	solution.judge()
	if s.KeysOnly {
		solution.Complete = true
		return solution
	}

	depth := 1
	if solution.Verdict == Sound && root.melee == nil {
		depth = 2
	}
	keys := slices.Clone(solution.Keys)
	s.each("variations", len(keys), func(p *prover, i int) { p.follow(&keys[i], cmp.Or(s.Depth, depth)) })
	tries := s.findTries(firsts, mate)
	if !s.stopped() {
		solution.Keys, solution.Tries, solution.Complete = keys, tries, true
	}
	return solution
}

// findKeys sets the Mate of each first move that is a key. It returns the length up to which it has tried them all.
func (s *solver) findKeys(firsts []Play, mate int) (searched int) {
	for n := 1; n <= mate; n++ {
		s.each("mate in "+strconv.Itoa(n), len(firsts), func(p *prover, i int) {
			if firsts[i].Mate == 0 && p.proveAfter(firsts[i].move, n-1) < n && !s.stopped() {
				firsts[i].Mate = n
			}
		})
		if s.stopped() {
			return n - 1
		}
	}
	return mate
}

func (s *solver) findTries(firsts []Play, mate int) []Play {
	s.each("tries", len(firsts), func(p *prover, i int) {
		if firsts[i].Mate == 0 {
			p.refute(&firsts[i], mate-1)
		}
	})
	return slices.DeleteFunc(firsts, func(first Play) bool { return first.Replies == nil })
}
