package nnue

import "oddboard/engine/rules"

// Evaluator follows one position. It keeps an accumulator, the sums of the hidden units, for each
// ply, and brings that up to date only when asked for a score, so a move that is never evaluated
// costs it nothing. It is a rules.MeleeEvaluator.
type Evaluator struct {
	net          Network
	follower     Follower
	asked        rules.Army
	keys         []uint64 // by ply: of the position that has been summed
	accumulators []int16  // lanes for each ply

	last, earlier Step
	active        []Input
}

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
	if s.Ply >= len(e.keys) {
		e.grow(2*s.Ply + 16)
	}
	var from *int16
	if e.follows(s) || e.catchUp(s.Ply) {
		from = &e.accumulators[(s.Ply-1)*n.lanes]
	} else {
		from = &n.start[0]
		e.refresh()
	}
	e.keys[s.Ply] = s.After
	to, head := &e.accumulators[s.Ply*n.lanes], &n.heads[(s.Phase*n.armies+int(army))*n.lanes]
	output := int64(n.biases[s.Phase])
	if vectorised { // advance is too large to be inlined, and the call would show
		output += advanceVector(to, from, &n.rows[0], head, n.lanes, s.Swaps)
	} else {
		output += advancePortable(to, from, &n.rows[0], head, n.lanes, s.Swaps)
	}
	return int(output * n.scale >> scaleBits)
}

func (e *Evaluator) grow(plies int) {
	keys, accumulators := make([]uint64, plies), make([]int16, plies*e.net.lanes)
	copy(keys, e.keys)
	copy(accumulators, e.accumulators)
	e.keys, e.accumulators = keys, accumulators
}

// follows reports whether the position before a step has been summed.
func (e *Evaluator) follows(s *Step) bool { return s.Ply > 0 && e.keys[s.Ply-1] == s.Before }

// catchUp sums the position before the one at a ply, working forward from the nearest that is known.
func (e *Evaluator) catchUp(ply int) (found bool) {
	const furthest = 8 // plies, beyond which it is quicker to start afresh
	s, n, back := &e.earlier, &e.net, 0
	for !found {
		back++
		if back >= min(ply, furthest) {
			return false
		}
		e.follower.Step(back, s)
		found = e.follows(s)
	}
	for {
		e.keys[s.Ply] = s.After
		advance(&e.accumulators[s.Ply*n.lanes], &e.accumulators[(s.Ply-1)*n.lanes], &n.rows[0], &n.heads[0], n.lanes, s.Swaps)
		back--
		if back == 0 {
			return true
		}
		e.follower.Step(back, s)
	}
}

// refresh sums the accumulator anew: it makes the last step one that leads here from an empty board.
func (e *Evaluator) refresh() {
	e.active, e.last.Swaps = e.follower.Active(e.active[:0]), e.last.Swaps[:0]
	for _, input := range e.active {
		e.last.Swaps = append(e.last.Swaps, Swap{On: input})
	}
}
