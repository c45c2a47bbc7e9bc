package search

import (
	"math"
	"time"
)

// Clock is one player's time.
type Clock struct {
	Remaining time.Duration // zero or less asks for a move at once
	Increment time.Duration // added after the move, so not yet there to spend
	MovesToGo int           // until more time is added; zero if none will be
}

const (
	unlimited = time.Duration(math.MaxInt64)
	horizon   = 24 // the moves that a game of ordinary length is always taken to have left
)

// budget is the time for one move.
type budget struct {
	target time.Duration // what an average move gets; unlimited without a clock
	limit  time.Duration // never exceeded
}

func newBudget(l Limits, movesLeft int) budget {
	b := budget{target: unlimited, limit: unlimited}
	if l.Clock != nil {
		// A game that has lasted longer than expected may well last as long again.
		b = l.Clock.budget(l.Overhead, max(movesLeft, min(l.Round, horizon)))
	}
	if l.MoveTime != 0 {
		b.limit = min(b.limit, max(l.MoveTime-l.Overhead, l.MoveTime/2))
	}
	return b
}

func (c Clock) budget(overhead time.Duration, movesLeft int) budget {
	const (
		reserve = 250 * time.Millisecond // kept back for the pauses of a busy machine
		longest = 100 * 24 * time.Hour   // keeps the sums below from overflowing
	)
	moves := time.Duration(movesLeft)
	if c.MovesToGo > 0 {
		moves = min(moves, time.Duration(c.MovesToGo))
	}
	available := max(overhead, min(c.Remaining, longest)) - overhead
	available -= min(available/2, reserve)
	// Counting on every increment to come would run the clock down to almost nothing. So those within
	// the horizon count for no more than is in hand.
	income := min((moves-1)*(max(0, min(c.Increment, longest))-overhead), available*max(moves, horizon)/horizon)
	target := max(available+income, available/4) / moves
	ceiling := available / 3
	if moves <= 2 {
		ceiling = available * 3 / 2 / (moves + 1)
	}
	return budget{target: min(target, ceiling), limit: min(4*target, ceiling)}
}
