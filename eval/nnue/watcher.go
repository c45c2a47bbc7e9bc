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

	own     []int16 // the mover's part of the sums
	traits  []Traits
	outputs []int32
}

// NewTactician takes a follower that is a Watcher.
func (n *Network) NewTactician(follower Follower) *Tactician {
	return &Tactician{
		Evaluator: n.NewEvaluator(follower), watcher: follower.(Watcher), sums: make([]int16, n.lanes), own: make([]int16, n.lanes/n.armies),
	}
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
	if key == t.key {
		return t.score(army, &t.sums[0], nil)
	}
	t.Evaluator.EvaluateFor(army) // for its accumulator
	t.key, t.active, t.swaps = key, t.watcher.Threats(t.active[:0]), t.swaps[:0]
	for _, input := range t.active {
		t.swaps = append(t.swaps, Swap{On: input})
	}
	return t.score(army, t.plies[t.last.Ply+1].sums, t.swaps)
}

// EvaluateAll implements rules.Tactician.
func (t *Tactician) EvaluateAll(armies rules.Armies, scores *[rules.MaxArmies]int) {
	scores[armies.First()] = t.EvaluateFor(armies.First())
	for armies = armies.Rest(); armies != 0; armies = armies.Rest() {
		if army := armies.First(); t.key == 0 {
			scores[army] = t.Evaluator.EvaluateFor(army)
		} else {
			scores[army] = t.score(army, &t.sums[0], nil)
		}
	}
}

// score brings the sums up to date, and weighs them for an army.
func (t *Tactician) score(army rules.Army, from *int16, swaps []Swap) int {
	if army == mover {
		army = t.last.Turn
	}
	n := &t.net
	head := &n.heads[t.last.Phase*n.armies+int(army)]
	output := head.bias + advance(&t.sums[0], from, n.tables[0], n.tables[0], head.weights, n.lanes, swaps)
	return int(output * n.scale >> scaleBits)
}
