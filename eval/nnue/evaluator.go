package nnue

import "oddboard/engine/rules"

// Evaluator follows one position. It keeps an accumulator, the sums of the hidden units, for each
// ply, and brings that up to date only when asked for a score, so a move that is never evaluated
// costs it nothing. It is a rules.MeleeEvaluator.
type Evaluator struct {
	net          Network
	follower     Follower
	asked        rules.Army
	summed       []summed // by ply
	accumulators []int16  // lanes for each ply

	last, earlier Step
	active        []Input
	recalled      []Swap
	cache         [CacheSlots]cached
}

// summed says what an accumulator holds: which position, and as seen how.
type summed struct {
	key          uint64
	perspectives perspectives
}

// perspectives holds those of the first two armies. Unlike an array, it stays in registers.
type perspectives struct{ white, black Perspective }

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
	if s.Ply >= len(e.summed) {
		e.grow(2*s.Ply + 16)
	}
	seen := perspectives{n.perspectives[rules.White][s.Kings[rules.White]], n.perspectives[rules.Black][s.Kings[rules.Black]]}
	var from *int16
	if s.Ply > 0 && e.summed[s.Ply-1] == (summed{s.Before, seen}) || e.catchUp(seen) {
		from = &e.accumulators[(s.Ply-1)*n.lanes]
	} else {
		from = e.refresh(seen)
	}
	e.summed[s.Ply] = summed{s.After, seen}
	to, head := &e.accumulators[s.Ply*n.lanes], &n.heads[(s.Phase*n.armies+int(army))*n.lanes]
	even, odd := n.tables[seen.white], n.tables[seen.black]
	output := int64(n.biases[s.Phase])
	if vectorised { // advance is too large to be inlined, and the call would show
		output += advanceVector(to, from, even, odd, head, n.lanes, s.Swaps)
	} else {
		output += advancePortable(to, from, even, odd, head, n.lanes, s.Swaps)
	}
	return int(output * n.scale >> scaleBits)
}

func (e *Evaluator) grow(plies int) {
	summed, accumulators := make([]summed, plies), make([]int16, plies*e.net.lanes)
	copy(summed, e.summed)
	copy(accumulators, e.accumulators)
	e.summed, e.accumulators = summed, accumulators
}

// catchUp sums the position before the last, working forward from the nearest that is known. It
// fails if there is none near, or a King has since moved to another Perspective.
func (e *Evaluator) catchUp(seen perspectives) bool {
	const furthest = 8 // plies, beyond which it is quicker to start afresh
	s, n, back := &e.last, &e.net, 0
	for s.Ply == 0 || e.summed[s.Ply-1].key != s.Before {
		back++
		if back >= min(e.last.Ply, furthest) {
			return false
		}
		s = &e.earlier
		e.follower.Step(back, s)
	}
	if e.summed[s.Ply-1].perspectives != seen {
		return false
	}
	for {
		e.summed[s.Ply] = summed{s.After, seen}
		to, from := &e.accumulators[s.Ply*n.lanes], &e.accumulators[(s.Ply-1)*n.lanes]
		advance(to, from, n.tables[seen.white], n.tables[seen.black], &n.heads[0], n.lanes, s.Swaps)
		back--
		if back == 0 {
			return true
		}
		e.follower.Step(back, s)
	}
}
