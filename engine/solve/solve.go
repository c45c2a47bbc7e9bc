// Package solve proves mate problems in any game that meets the rules contract.
// It serves the oddboard binary and is not part of the Go library.
package solve

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"oddboard/engine/proof"
	"oddboard/engine/rules"
	"oddboard/internal/memory"
)

// MaxMate is the longest stipulation.
const MaxMate = 100

// Problem asks for a player to force a win within Mate moves, against all the others together.
type Problem struct {
	Variant  *rules.Variant
	Position rules.Position
	Mate     int // from 1 to MaxMate
	// Defending says that the attacker is not the player to move, but that player's only rival.
	Defending bool
	ID        string // its name in a collection
}

// rivals returns an army of each player who is still in the game, but for the one to move.
func (p Problem) rivals() []rules.Army {
	turn := p.Position.State().Turn
	if melee, isMelee := p.Position.(rules.Melee); isMelee {
		return p.Variant.Voters(turn, melee.Survey().Living)
	}
	return []rules.Army{turn.Other()}
}

func (p Problem) attackers() rules.Armies {
	if p.Defending {
		return p.Variant.Side(p.rivals()[0])
	}
	return p.Variant.Side(p.Position.State().Turn)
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

// solver shares out the first moves among its analysts.
type solver struct {
	Options
	Problem
	ctx      context.Context
	analysts []analyst
	table    table
}

// Solve proves a problem. If the context ends first, it returns its error together with the keys
// that were found by then.
func Solve(ctx context.Context, problem Problem, o Options) (Solution, error) {
	s := solver{Options: o, Problem: problem, ctx: ctx}
	if err := s.table.grow(leastTable); err != nil {
		return Solution{}, fmt.Errorf("cannot get the memory for a table: %w", err)
	}
	defer func() { s.table.release() }()
	task := proof.Task{Variant: problem.Variant, Attackers: problem.attackers(), Table: &s.table, Stop: func(uint64) bool { return s.stopped() }}
	var trail rules.Trail
	trail.Push(problem.Position.State())
	for range o.Threads {
		s.analysts = append(s.analysts, analyst{proof.New(task, problem.Position, &trail)})
	}
	solution := s.solve()
	for _, p := range s.analysts {
		solution.Nodes += p.Nodes
	}
	if solution.Complete {
		return solution, nil
	}
	return solution, ctx.Err()
}

const leastTable = 64 << 10 // bytes

// makeRoom sizes the table for the next stage, which may take many times the nodes of all before it.
func (s *solver) makeRoom() {
	const bytesPerNode = 4
	var nodes uint64
	for _, p := range s.analysts {
		nodes += p.Nodes
	}
	_ = s.table.grow(int(min(bytesPerNode<<bits.Len64(nodes), uint64(s.Hash)*memory.MB))) // a smaller table is only slower
}

// stopped reports whether the work has been called off. From then on no result means anything.
func (s *solver) stopped() bool { return s.ctx.Err() != nil }

// each does one piece of work for every index, on whichever analyst is free.
func (s *solver) each(stage string, count int, work func(p analyst, i int)) {
	s.makeRoom()
	var next, done atomic.Int64
	var all sync.WaitGroup
	for _, p := range s.analysts {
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

func (s *solver) solve() Solution {
	root := s.analysts[0]
	solution := Solution{Mate: s.Mate, Defending: s.Defending, armies: len(s.Variant.Seats)}
	var firsts []Play
	if root.Over() {
		solution.Over = root.Reason()
	} else {
		firsts = root.choices()
	}
	solution.Wanted = root.Wanted(len(firsts))
	won, others, searched := s.measure(firsts)
	solution.Searched, solution.ByGoal = searched, s.byGoal(won)
	if !s.Defending {
		solution.Keys = won
	}
	switch {
	case searched < s.Mate:
		solution.Verdict = Unfinished
		return solution
	case s.Defending:
		slices.SortStableFunc(won, func(a, b Play) int { return b.Mate - a.Mate })
		solution.Defences, solution.Escapes = won, others
		solution.judgeDefences()
	default:
		solution.judgeKeys()
	}
	solution.Complete = s.KeysOnly || s.elaborate(&solution, others)
	return solution
}

// measure returns the first moves after which the attacker wins, the quickest first and each with its
// Mate, and the others. It has tried them all up to the length searched.
func (s *solver) measure(firsts []Play) (won, others []Play, searched int) {
	spent := 1 // by the attacker, on the first move
	if s.Defending {
		spent = 0
	}
	for n := spent; n <= s.Mate; n++ {
		wins := make([]bool, len(firsts))
		s.each("mate in "+strconv.Itoa(n), len(firsts), func(p analyst, i int) {
			wins[i] = p.ProveAfter(firsts[i].move, n-spent) <= n-spent && !s.stopped()
		})
		others = nil
		for i, first := range firsts {
			if wins[i] {
				first.Mate = n
				won = append(won, first)
			} else {
				others = append(others, first)
			}
		}
		if s.stopped() {
			return won, others, max(n-1, 0)
		}
		firsts = others
	}
	return won, others, s.Mate
}

// byGoal finds Solution.ByGoal from the main line of each first move that is won.
func (s *solver) byGoal(won []Play) bool {
	goals := s.Variant.MovesCanLose || rules.HasGoals(s.Position)
	if len(won) == 0 || !goals && !s.Variant.RepetitionCanLose(s.attackers().First().Other()) {
		return goals
	}
	return slices.ContainsFunc(won, func(first Play) bool {
		_, checkmate := s.analysts[0].Line(first.move, first.left())
		return !checkmate
	})
}

// elaborate adds the variations, and the tries among some first moves. If it is stopped it adds nothing.
func (s *solver) elaborate(solution *Solution, failures []Play) (complete bool) {
	depth := 1
	if solution.Verdict == Sound && solution.armies == 2 {
		depth = 2
	}
	depth = cmp.Or(s.Depth, depth)
	firsts := &solution.Keys
	if s.Defending {
		firsts, failures, depth = &solution.Defences, nil, depth-1
	}
	followed := slices.Clone(*firsts)
	s.each("variations", len(followed), func(p analyst, i int) { p.follow(&followed[i], depth) })
	s.each("tries", len(failures), func(p analyst, i int) { p.refute(&failures[i], s.Mate-1) })
	if s.stopped() {
		return false
	}
	*firsts, solution.Tries = followed, slices.DeleteFunc(failures, func(first Play) bool { return first.Replies == nil })
	return true
}
