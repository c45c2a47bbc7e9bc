package nnue

import (
	"slices"

	"oddboard/engine/rules"
)

// Evaluator follows one position. It keeps an accumulator, the sums of the hidden units, for each
// ply, and brings that up to date only when asked for a score, so a move that is never evaluated
// costs it nothing. It is a rules.MeleeEvaluator.
type Evaluator struct {
	net      Network
	follower Follower
	asked    rules.Army
	plies    []accumulator // from the one before the first, which stays blank

	last, earlier Step
	active        []Input
	recalled      []Swap
	cache         [CacheSlots]cached
}

// accumulator holds the sums of the position with a key, as seen in some way.
type accumulator struct {
	key          uint64
	perspectives perspectives
	sums         *int16 // the first of lanes
}

// perspectives holds those of the first two armies. Unlike an array, it stays in registers.
type perspectives struct{ white, black Perspective }

// unseen is no way of seeing a position, so it marks a blank accumulator.
var unseen = perspectives{0xff, 0xff}

// NewEvaluator returns the evaluator of what a follower follows, which is of the network's game.
func (n *Network) NewEvaluator(follower Follower) *Evaluator {
	return &Evaluator{net: *n, follower: follower, asked: mover, last: NewStep(), earlier: NewStep()}
}

// mover stands for the army to move, whichever that is.
const mover rules.Army = 0xff

// EvaluateFor implements rules.MeleeEvaluator. It goes by way of Evaluate, and not the reverse, to
// spare the games of two armies a call.
func (e *Evaluator) EvaluateFor(army rules.Army) int {
	e.asked = army
	score := e.Evaluate()
	e.asked = mover
	return score
}

// Evaluate implements rules.Evaluator.
func (e *Evaluator) Evaluate() int {
	s, n := &e.last, &e.net
	e.follower.Step(0, s)
	army := e.asked
	if army == mover {
		army = s.Turn
	}
	if s.Ply+1 >= len(e.plies) {
		e.grow(s.Ply + 16)
	}
	seen := perspectives{n.perspectives[rules.White][s.Kings[rules.White]], n.perspectives[rules.Black][s.Kings[rules.Black]]}
	before, now := &e.plies[s.Ply], &e.plies[s.Ply+1]
	from := before.sums
	if (before.key != s.Before || before.perspectives != seen) && !e.catchUp(seen) {
		from = e.refresh(seen)
	}
	now.key, now.perspectives = s.After, seen
	head, even, odd := &n.heads[s.Phase*n.armies+int(army)], n.tables[seen.white], n.tables[seen.black]
	var output int64
	if vectorised { // advance is too large to be inlined, and the call would show
		output = advanceVector(now.sums, from, even, odd, head.weights, n.lanes, s.Swaps)
	} else {
		output = advancePortable(now.sums, from, even, odd, head.weights, n.lanes, s.Swaps)
	}
	return int((output + head.bias) * n.scale >> scaleBits)
}

// grow adds so many accumulators.
func (e *Evaluator) grow(more int) {
	e.plies = slices.Grow(e.plies, more)
	for sums := range slices.Chunk(make([]int16, more*e.net.lanes), e.net.lanes) {
		e.plies = append(e.plies, accumulator{perspectives: unseen, sums: &sums[0]})
	}
}

// catchUp sums the position before the last, working forward from the nearest that is known. It
// fails if there is none near, or a King has since moved to another Perspective.
func (e *Evaluator) catchUp(seen perspectives) bool {
	const furthest = 8 // plies, beyond which it is quicker to start afresh
	s, n, back := &e.last, &e.net, 0
	for e.plies[s.Ply].key != s.Before {
		back++
		if back >= min(e.last.Ply, furthest) {
			return false
		}
		s = &e.earlier
		e.follower.Step(back, s)
	}
	if e.plies[s.Ply].perspectives != seen {
		return false
	}
	for {
		before, now := &e.plies[s.Ply], &e.plies[s.Ply+1]
		now.key, now.perspectives = s.After, seen
		advance(now.sums, before.sums, n.tables[seen.white], n.tables[seen.black], n.heads[0].weights, n.lanes, s.Swaps)
		back--
		if back == 0 {
			return true
		}
		e.follower.Step(back, s)
	}
}
