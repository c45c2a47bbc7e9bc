package nnue

import "oddboard/engine/rules"

// Watcher is a Follower with further inputs, the threats. A move may change any of them, so they are
// found afresh for each position, and no accumulator keeps them.
type Watcher interface {
	// Watching returns the position's key, and whether it has such inputs.
	Watching() (key uint64, watching bool)
	// Threats appends them.
	Threats(list []Input) []Input
	// Traits appends those of some moves. It follows Threats of the same position.
	Traits(moves []rules.Move, list []Traits) []Traits
}

// Tactician is an Evaluator that also sees the threats, and has a policy head. It is a rules.Tactician.
type Tactician struct {
	*Evaluator
	watcher Watcher
	key     uint64
	sums    []int16 // of the position with that key
	swaps   []Swap

	own       [MaxHidden]int16 // the mover's part of the sums
	traits    []Traits
	rowLogits []rowLogit
	calls     int32
}

// NewTactician takes a follower that is a Watcher.
func (n *Network) NewTactician(follower Follower) *Tactician {
	return &Tactician{Evaluator: n.NewEvaluator(follower), watcher: follower.(Watcher), sums: make([]int16, n.lanes)}
}

// Evaluate implements rules.Evaluator.
func (t *Tactician) Evaluate() int { return t.EvaluateFor(mover) }

// EvaluateFor implements rules.MeleeEvaluator.
func (t *Tactician) EvaluateFor(army rules.Army) int {
	key, watching := t.watcher.Watching()
	if !watching {
		t.key = 0
		return t.Evaluator.EvaluateFor(army)
	}
	n, from := &t.net, &t.sums[0]
	if t.swaps = t.swaps[:0]; key != t.key {
		t.Evaluator.EvaluateFor(army) // for its accumulator
		t.key, from = key, &t.accumulators[t.last.Ply*n.lanes]
		t.active = t.watcher.Threats(t.active[:0])
		for _, input := range t.active {
			t.swaps = append(t.swaps, Swap{On: input})
		}
	}
	if army == mover {
		army = t.last.Turn
	}
	head := &n.heads[(t.last.Phase*n.armies+int(army))*n.lanes]
	output := int64(n.biases[t.last.Phase]) + advance(&t.sums[0], from, n.tables[0], n.tables[0], head, n.lanes, t.swaps)
	return int(output * n.scale >> scaleBits)
}
