package nnue

import "oddboard/engine/rules"

// Evaluator follows one position. It keeps the sums of the hidden units for each ply, and brings
// them up to date only when asked for a score, so a move that is never evaluated costs it nothing.
// It is a rules.MeleeEvaluator.
type Evaluator struct {
	net      Network
	follower Follower
	keys     []uint64 // by ply: of the position that has been summed
	sums     []int16  // lanes for each ply

	last, earlier Step
	active        []Input
}

// NewEvaluator returns the evaluator of what a follower follows, which is of the network's game.
func (n *Network) NewEvaluator(follower Follower) *Evaluator {
	return &Evaluator{net: *n, follower: follower, last: NewStep(), earlier: NewStep()}
}

// Evaluate implements rules.Evaluator.
func (e *Evaluator) Evaluate() int {
	e.follower.Step(0, &e.last)
	return e.score(e.last.Turn)
}

// EvaluateFor implements rules.MeleeEvaluator.
func (e *Evaluator) EvaluateFor(army rules.Army) int {
	e.follower.Step(0, &e.last)
	return e.score(army)
}

func (e *Evaluator) score(army rules.Army) int {
	s, n := &e.last, &e.net
	if s.Ply >= len(e.keys) {
		e.grow(2*s.Ply + 16)
	}
	from := n.start
	if e.follows(s) || e.catchUp(s.Ply) {
		from = e.sums[(s.Ply-1)*n.lanes:]
	} else {
		e.startAfresh()
	}
	e.keys[s.Ply] = s.After
	head := n.heads[(s.Phase*n.armies+int(army))*n.lanes:]
	output := advance(&e.sums[s.Ply*n.lanes], &from[0], &n.rows[0], &head[0], n.lanes, s.Swaps)
	return int((output + int64(n.biases[s.Phase])) * n.scale / OutputOne)
}

func (e *Evaluator) grow(plies int) {
	keys, sums := make([]uint64, plies), make([]int16, plies*e.net.lanes)
	copy(keys, e.keys)
	copy(sums, e.sums)
	e.keys, e.sums = keys, sums
}

// follows reports whether the position before a step has been summed.
func (e *Evaluator) follows(s *Step) bool { return s.Ply > 0 && e.keys[s.Ply-1] == s.Before }

// catchUp sums the position before the one at a ply, working forward from the nearest that is known.
func (e *Evaluator) catchUp(ply int) (found bool) {
	const furthest = 8 // plies, beyond which it is quicker to start afresh
	s, n, back := &e.earlier, &e.net, 0
	for !found {
		if back++; back >= min(ply, furthest) {
			return false
		}
		e.follower.Step(back, s)
		found = e.follows(s)
	}
	for {
		e.keys[s.Ply] = s.After
		advance(&e.sums[s.Ply*n.lanes], &e.sums[(s.Ply-1)*n.lanes], &n.rows[0], &n.heads[0], n.lanes, s.Swaps)
		if back--; back == 0 {
			return true
		}
		e.follower.Step(back, s)
	}
}

// startAfresh makes the last step one that leads here from an empty board.
func (e *Evaluator) startAfresh() {
	e.active, e.last.Swaps = e.follower.Active(e.active[:0]), e.last.Swaps[:0]
	for _, input := range e.active {
		e.last.Swaps = append(e.last.Swaps, Swap{On: input})
	}
}
