package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"oddboard/engine"
	"oddboard/eval/nnue"
	"oddboard/internal/memory"
)

// Config describes the training of a network. Start from DefaultConfig.
type Config struct {
	Aim
	Hidden  int
	Epochs  int
	Batch   int
	Rate    float64 // at the start; it falls to nothing along a cosine
	Decay   float64 // how hard the weights of a place are drawn toward its piece's
	Huber   float64 // the miss in a chance of winning beyond which the loss is linear; 1 for squared error
	Seed    uint64
	Threads int
	// Start, unless it is nil, is a network of the same game and no more hidden units. The training
	// learns what to add to it, so Decay draws the weights back toward it.
	Start *nnue.Weights
}

// DefaultConfig suits about a million positions.
func DefaultConfig() Config {
	return Config{
		Hidden: nnue.HiddenStep, Epochs: 8, Batch: 1024, Rate: 0.01, Decay: 1, Huber: 1, Seed: 1,
		Aim: Aim{Foresight: 3}, Threads: runtime.GOMAXPROCS(0),
	}
}

// Validate names the first flag that is out of range.
func (c *Config) Validate() error {
	if c.Hidden%nnue.HiddenStep != 0 {
		return fmt.Errorf("--hidden must be a multiple of %d", nnue.HiddenStep)
	}
	return cmp.Or(
		Within("hidden", c.Hidden, nnue.HiddenStep, nnue.MaxHidden),
		Within("epochs", c.Epochs, 0, 100_000),
		Within("batch", c.Batch, 16, 1<<20),
		Within("rate", c.Rate, 1e-6, 0.1),
		Within("decay", c.Decay, 0, 10),
		Within("huber", c.Huber, 0.001, 1),
		c.validate(),
		Within("threads", c.Threads, 1, 1024),
	)
}

func (c *Config) checkStart(data *Data) error {
	if c.Start == nil {
		return nil
	}
	if err := c.Start.Fit(data.profile().Inputs.Layout); err != nil {
		return fmt.Errorf("the network to start from is not for %s: %w", data.Variants()[0], err)
	}
	return CheckWidth(c.Hidden, c.Start)
}

// CheckWidth refuses fewer hidden units than the network to start from has, if there is one. Zero leaves the width open.
func CheckWidth(hidden int, start *nnue.Weights) error {
	if hidden != 0 && start != nil && hidden < start.Hidden {
		return fmt.Errorf("--hidden is %d, but the network to start from has %d units", hidden, start.Hidden)
	}
	return nil
}

// CheckNetwork refuses forms that cannot share a network, and a width that none can have. Zero leaves the width open.
func CheckNetwork(variants []engine.Variant, hidden int) error {
	if len(variants) == 0 {
		return errors.New("name the game with --variant")
	}
	for _, v := range variants {
		if !IsOneGame(v.Rules(), variants[0].Rules()) {
			return fmt.Errorf("%s and %s cannot share a network", variants[0].Name(), v.Name())
		}
	}
	if hidden < 0 || hidden > nnue.MaxHidden || hidden%nnue.HiddenStep != 0 {
		return fmt.Errorf("--hidden must be a multiple of %d up to %d", nnue.HiddenStep, nnue.MaxHidden)
	}
	return nil
}

// Within refuses a flag's value that is out of range.
func Within[T int | float64](flag string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("--%s must be from %v to %v", flag, least, most)
}

// Network trains a network and fits its odds, and returns it with its loss on the games held out. The same data and
// settings, the threads included, give the same weights.
func Network(ctx context.Context, c Config, data *Data, progress io.Writer) (weights *nnue.Weights, loss float64, err error) {
	var duel *nnue.Weights
	c.Start, duel = divide(c.Start, data)
	t, err := newTrainer(c, data, bufferBytes, progress)
	if err != nil {
		return nil, 0, err
	}
	for epoch := range c.Epochs {
		start := time.Now()
		trainingLoss := t.runEpoch(ctx)
		if err := ctx.Err(); err != nil {
			return nil, 0, err
		}
		if math.IsNaN(trainingLoss) {
			return nil, 0, errors.New("the training diverged; try a lower --rate")
		}
		speed := float64(t.positions) / max(time.Since(start), time.Microsecond).Seconds()
		loss = t.test()
		fmt.Fprintf(progress, "epoch %d/%d: loss %.5f, validation %.5f, %.0f positions a second\n", epoch+1, c.Epochs, trainingLoss, loss, speed)
	}
	weights = t.model.quantised(data.Variants(), t.scale)
	weights.Rules, weights.Duel = data.Rules().Fingerprint(), duel
	if t.model.layout.PolicyRows > 0 {
		if err := t.teachPolicy(ctx, weights, data.profile().Inputs, progress); err != nil {
			return nil, 0, err
		}
	}
	scorer, err := data.profile().Scorer(weights)
	if err != nil {
		return nil, 0, err
	}
	// The network has learnt the searches' scores, in its own units, so it is fitted by them. Its static
	// scores would seem surer than they are, in the games that it has learnt from.
	seen, games := data.observe(ctx, scorer, func(s *Shard) float64 { return float64(t.scale) / float64(t.scales.of(s)) })
	weights.Odds = fitOdds(scorer.Odds, seen, games)
	return weights, loss, ctx.Err()
}

// divide returns the part of a network that some games teach, and the Duel that is to be kept as it is.
func divide(start *nnue.Weights, data *Data) (taught, duel *nnue.Weights) {
	crowded := slices.ContainsFunc(data.shards, func(s *Shard) bool { return s.Variant.Players() > 2 })
	switch {
	case start == nil:
		return nil, nil
	case !crowded:
		return cmp.Or(start.Duel, start), nil
	case start.Relative:
		return start, start.Duel
	}
	return start, start
}

type trainer struct {
	Config
	*course
	random  *rand.Rand
	model   *model
	threads []*thread

	allFit          bool // the buffers hold every training game, so they are never refilled
	positions, seen int  // in an epoch, and in all so far
}

func newTrainer(c Config, data *Data, bufferBytes int, progress io.Writer) (*trainer, error) {
	course, err := data.prepare(progress)
	if err != nil {
		return nil, err
	}
	if err := c.checkStart(data); err != nil {
		return nil, err
	}
	t := &trainer{Config: c, course: course, random: rand.New(rand.NewPCG(c.Seed, 0))}
	if c.Start != nil && t.scale < leastScale(c.Start) {
		t.scale = leastScale(c.Start)
		fmt.Fprintf(progress, "training takes %d for that score, the least that can hold the network to start from\n", t.scale)
	}
	for _, g := range t.training {
		t.positions += int(g.positions)
	}
	set := data.profile().Inputs
	// The model takes six times the size of its rows, and each thread as much as the rows again.
	modelBytes := (6 + c.Threads) * set.Layout.Rows() * c.Hidden * 4
	sampleBytes := min(2*bufferBytes, t.positions*(set.Layout.Places+16))
	if err := memory.Check(modelBytes+sampleBytes, 0); err != nil {
		return nil, fmt.Errorf("cannot get the memory to train %d hidden units on %d threads: %w", c.Hidden, c.Threads, err)
	}
	shuffle(t.random, t.validation) // so that what fits is from every file
	empty, heldOut := buffer{set: set, aim: c.Aim, scales: t.scales, limit: bufferBytes / c.Threads}, make([]buffer, c.Threads)
	inParts(c.Threads, len(t.validation), func(part, from, to int) {
		heldOut[part] = empty
		heldOut[part].limit /= 8
		heldOut[part].fill(t.validation[from:to])
	})
	active, samples := 0, 0
	for i := range heldOut {
		active, samples = active+heldOut[i].activeTotal, samples+len(heldOut[i].samples)
	}
	t.model = newModel(set.Layout, c.Hidden, float64(active)/float64(samples), t.random)
	if c.Start != nil {
		t.model.startFrom(c.Start, t.scale)
	}
	for i := range heldOut {
		t.threads = append(t.threads, newThread(t.model))
		t.threads[i].current, t.threads[i].heldOut = empty, heldOut[i]
	}
	return t, nil
}

// leastScale returns the lowest at which a network can give its scores, since a head's weights are limited.
func leastScale(w *nnue.Weights) int {
	largest := max(slices.Max(w.Heads), -slices.Min(w.Heads))
	return w.Scale * int(largest) / nnue.MaxHeadWeight
}

func shuffle[T any](random *rand.Rand, list []T) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

// runEpoch learns from every training position once, and returns their mean loss.
func (t *trainer) runEpoch(ctx context.Context) float64 {
	unread, fills := make([][]*game, len(t.threads)), 0
	if !t.allFit {
		shuffle(t.random, t.training)
	}
	inParts(len(t.threads), len(t.training), func(part, from, to int) { unread[part] = t.training[from:to] })
	for more := true; more && ctx.Err() == nil; fills++ {
		seed := t.random.Uint64()
		t.onEachThread(func(i int, th *thread) {
			if !t.allFit {
				unread[i] = th.current.fill(unread[i])
			}
			shuffle(rand.New(rand.NewPCG(seed, uint64(i))), th.current.stretches)
		})
		t.learn(ctx)
		more = !t.allFit && slices.ContainsFunc(unread, func(games []*game) bool { return len(games) > 0 })
	}
	t.allFit = fills == 1
	return meanLoss(t.threads, t.positions)
}

// settlingPoint is the part of the training after which the heads stay as they are.
const settlingPoint = 0.7

// learn runs through the current buffers, a batch at a time. Each batch has an equal part of each.
func (t *trainer) learn(ctx context.Context) {
	samples := 0
	for _, th := range t.threads {
		samples += len(th.current.samples)
	}
	batches := (samples + t.Batch - 1) / t.Batch
	for batch := 0; batch < batches && ctx.Err() == nil; batch++ {
		t.onEachThread(func(_ int, th *thread) {
			all := th.current.stretches
			th.run(&th.current, all[batch*len(all)/batches:(batch+1)*len(all)/batches], float32(t.Huber), true)
		})
		done := float64(t.seen+batch*samples/batches) / float64(t.Epochs) / float64(t.positions)
		if done > settlingPoint && !t.model.settled {
			t.model.settleHeads()
		}
		t.model.descend(t.threads, t.Rate*(1+math.Cos(math.Pi*done))/2, t.Decay)
	}
	t.seen += samples
}

func (t *trainer) test() float64 {
	t.onEachThread(func(_ int, th *thread) {
		for some := range slices.Chunk(th.heldOut.stretches, t.Batch) {
			th.run(&th.heldOut, some, float32(t.Huber), false)
		}
	})
	samples := 0
	for _, th := range t.threads {
		samples += len(th.heldOut.samples)
	}
	return meanLoss(t.threads, samples)
}

func (t *trainer) onEachThread(work func(int, *thread)) {
	inParts(len(t.threads), len(t.threads), func(i, _, _ int) { work(i, t.threads[i]) })
}

// inParts splits a range of indices, works on the parts at once and waits for them all.
func inParts(parts, size int, work func(part, from, to int)) {
	var group sync.WaitGroup
	for part := 1; part < parts; part++ {
		group.Go(func() { work(part, part*size/parts, (part+1)*size/parts) })
	}
	work(0, 0, size/parts)
	group.Wait()
}

// meanLoss collects what the threads have summed.
func meanLoss(threads []*thread, positions int) (loss float64) {
	for _, th := range threads {
		loss, th.loss = loss+th.loss, 0
	}
	return loss / float64(positions)
}
