package train

import (
	"fmt"
	"math"
	"math/rand/v2"

	"oddboard/engine/rules"
	"oddboard/eval/nnue"
	"oddboard/internal/memory"
)

const (
	// A replay buffer holds about a thousand games: enough to mix them, and few enough to keep their targets fresh.
	replayExamples = 500_000
	onlineBatch    = 4096
	onlineReuse    = 1.5 // how often an example is learnt from, on average
	onlineDecay    = 0.05
)

// Example is a position with a target for each of some armies.
type Example struct {
	inputs  []nnue.Input
	targets [rules.MaxArmies]float32
	asked   rules.Armies
	phase   uint8
	rivals  uint8
}

// Online trains a network while it plays, from a replay buffer of the latest examples.
type Online struct {
	model   *model
	scale   int
	threads []*thread
	random  *rand.Rand

	replay []Example
	oldest int     // the index of the next example to be replaced
	owed   float64 // the batches that the examples so far have earned
}

// NewOnline goes on from a network that fits the layout and has no more hidden units.
func NewOnline(l *nnue.Layout, start *nnue.Weights, stakes Stakes, hidden, threads int, seed uint64) (*Online, error) {
	const exampleBytes, typicalInputs = 400, 48 // with garbage
	if err := memory.Check((7+threads)*l.Rows()*hidden*4+replayExamples*exampleBytes, 0); err != nil {
		return nil, fmt.Errorf("cannot get the memory to train %d hidden units on %d threads: %w", hidden, threads, err)
	}
	o := &Online{scale: stakes.scale, random: rand.New(rand.NewPCG(seed, 0))}
	o.model = newModel(l, hidden, typicalInputs, o.random)
	o.model.startFrom(start, o.scale)
	for range threads {
		o.threads = append(o.threads, newThread(o.model))
	}
	return o, nil
}

// Weights returns the network as it now stands.
func (o *Online) Weights(variants []string) *nnue.Weights {
	return o.model.quantised(variants, o.scale)
}

// Learn adds examples to the buffer, and takes steps in proportion to them. It returns the root of
// the mean squared error, or zero if it took no step.
func (o *Online) Learn(examples []Example, rate float64) float64 {
	for _, x := range examples {
		if len(o.replay) < replayExamples {
			o.replay = append(o.replay, x)
		} else {
			o.replay[o.oldest], o.oldest = x, (o.oldest+1)%replayExamples
		}
	}
	o.owed += onlineReuse * float64(len(examples)) / onlineBatch
	steps := 0
	for ; o.owed >= 1; o.owed-- {
		o.step(rate)
		steps++
	}
	return math.Sqrt(meanLoss(o.threads, max(steps, 1)*onlineBatch))
}

func (o *Online) step(rate float64) {
	batch := make([]*Example, onlineBatch)
	for i := range batch {
		batch[i] = &o.replay[o.random.IntN(len(o.replay))]
	}
	inParts(len(o.threads), len(batch), func(part, from, to int) {
		t := newRoundTable(o.threads[part])
		for _, x := range batch[from:to] {
			t.learn(x)
		}
	})
	o.model.descend(o.threads, rate, onlineDecay)
}

// roundTable is a thread that learns a position for every army at once. They share its sums, which
// are most of the work, and differ only in which army the head takes first.
type roundTable struct {
	*thread
	// Both hold the armies twice over, so that the order from any of them on is a slice.
	twice, slopes []float32
}

func newRoundTable(t *thread) roundTable {
	return roundTable{t, make([]float32, 2*len(t.sums)), make([]float32, 2*len(t.sums))}
}

// learn descends the cross-entropy, which unlike the squared error still tells a sooner win from a later.
func (t roundTable) learn(x *Example) {
	lanes := len(t.sums)
	t.sum(0, x.inputs, [rules.MaxArmies]nnue.Perspective{})
	copy(t.twice, t.sums)
	copy(t.twice[lanes:], t.sums)
	clear(t.slopes)
	for rest := x.asked; rest != 0; rest = rest.Rest() {
		army := int(rest.First())
		copy(t.sums, t.twice[army*t.hidden:])
		miss := chance(t.output(x.phase), oddsAgainst(int(x.rivals))) - x.targets[army]
		t.loss += float64(miss*miss) / float64(x.asked.Count())
		t.blame(x.phase, miss)
		fastest.scatter(t.sums, t.slopes[army*t.hidden:], wholeTable)
	}
	copy(t.sums, t.slopes)
	fastest.scatter(t.slopes[lanes:], t.sums, wholeTable)
	t.spread()
}
