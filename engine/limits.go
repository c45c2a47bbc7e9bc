package engine

import (
	"time"

	"oddboard/engine/search"
	"oddboard/internal/rate"
)

// Clock is one player's time: what is Remaining (zero or less asks for a move at once), the
// Increment added after the move, and the MovesToGo until more is added (zero if none will be).
type Clock = search.Clock

// Limits says when a search ends: at the first limit it meets. Zero leaves a limit out, and a
// search with no limit at all runs until it is stopped.
type Limits struct {
	Clock    *Clock // of the player to act
	MoveTime time.Duration
	Depth    int // in plies
	Nodes    uint64
	// Mate asks for a mate within this many of the searching player's moves, and misses none.
	Mate int
	// Infinite holds the result back until Stop, even if the search has nothing left to do.
	Infinite bool
	// Ponder holds the result back, and the time limits too, until PonderHit or Stop.
	Ponder bool
	// Moves restricts the choice. Empty allows every legal move.
	Moves []Move
	// Variety, unless zero, seeds a little noise on the scores of a game's first moves, so that games differ.
	Variety uint64
}

// Score is the worth of a position to the player to act.
type Score struct {
	// Centipawns means the same in every game: 0 is an even share, and each 100 triples the odds, so
	// +100 expects 75% against one rival. It means nothing if IsMate.
	Centipawns int
	// Mate counts the winner's moves to the end: above zero if the player to act wins, below if
	// that player loses, and zero if that player has lost already.
	Mate   int
	IsMate bool
}

// Bound tells how a reported score relates to the true one.
type Bound uint8

// The kinds of Bound.
const (
	Exact   Bound = iota
	AtLeast       // the search is looking again with a wider window
	AtMost
)

// Progress is one line of a search's findings.
type Progress struct {
	Depth    int
	SelDepth int // the deepest ply reached
	Rank     int // 1 for the best line, and so on up to Options.MultiPV
	Score    Score
	Bound    Bound
	Line     []Move // legal, and stops at the game's end; empty only when there is no move to make
	Nodes    uint64 // legal moves made, by all threads
	Elapsed  time.Duration
	HashFull int // in thousandths
}

// NodesPerSecond returns the speed so far, or zero if no time that the clock can measure has passed.
func (p Progress) NodesPerSecond() uint64 { return rate.PerSecond(p.Nodes, p.Elapsed) }

// Result is what a search found: its best line, with the nodes and time up to the stop.
type Result struct {
	Progress
	Best   Move // empty if there is no move to make
	Ponder Move // the expected reply; empty if there is none
}
