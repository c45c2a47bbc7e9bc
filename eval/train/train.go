package train

import (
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

	"oddboard/engine/rules"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
)

// Config describes the training of a network. Start from DefaultConfig.
type Config struct {
	Aim
	Hidden  int
	Epochs  int
	Batch   int
	Rate    float64 // at the start; it falls to nothing along a cosine
	Decay   float64 // how hard the weights of a place are drawn toward its piece's
	Seed    uint64
	Threads int
}

// DefaultConfig suits about a million positions.
func DefaultConfig() Config {
	return Config{
		Hidden: nnue.HiddenStep, Epochs: 8, Batch: 1024, Rate: 0.01, Decay: 1, Seed: 1,
		Aim: Aim{Foresight: 3}, Threads: runtime.GOMAXPROCS(0),
	}
}

// Validate names the first flag that is out of range.
func (c *Config) Validate() error {
	if c.Hidden%nnue.HiddenStep != 0 {
		return fmt.Errorf("--hidden must be a multiple of %d", nnue.HiddenStep)
	}
	for _, err := range []error{
		within("hidden", c.Hidden, nnue.HiddenStep, nnue.MaxHidden),
		within("epochs", c.Epochs, 1, 100_000),
		within("batch", c.Batch, 16, 1<<20),
		within("rate", c.Rate, 1e-6, 0.1),
		within("decay", c.Decay, 0, 10),
		c.validate(),
		within("threads", c.Threads, 1, 1024),
	} {
		if err != nil {
			return err
		}
	}
	return nil
}

func within[T int | float64](flag string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("--%s must be from %v to %v", flag, least, most)
}

// sample is a position to learn from. Its inputs lie in a dataset's.
type sample struct {
	first         int
	target        float32
	count         uint16
	turn          rules.Army
	phase, rivals uint8
}

type dataset struct {
	samples []sample
	labels  []int // until the targets are set
	inputs  []nnue.Input
}

func (d *dataset) add(pos rules.Position, label int, step *nnue.Step) {
	follower, first := inputs.Follow(pos), len(d.inputs)
	follower.Step(0, step)
	d.inputs, d.labels = follower.Active(d.inputs), append(d.labels, label)
	d.samples = append(d.samples, sample{first: first, count: uint16(len(d.inputs) - first), turn: step.Turn, phase: uint8(step.Phase)})
}

func (d *dataset) setTargets(labels []label, targets []float32) {
	for i, label := range d.labels {
		d.samples[i].target, d.samples[i].rivals = targets[label], uint8(labels[label].rivals.Count())
	}
	d.labels = nil
}

func (d *dataset) active(s *sample) []nnue.Input { return d.inputs[s.first:][:s.count] }

// Network trains a network from nothing on the games in some files, which may be of any variants
// on one board. The same files and settings, the threads included, give the same weights.
func Network(ctx context.Context, c Config, paths []string, progress io.Writer) (*nnue.Weights, error) {
	var training, validation dataset
	step := nnue.NewStep()
	data := source{progress: progress, keep: func(pos rules.Position, index int, heldOut bool) {
		if heldOut {
			validation.add(pos, index, &step)
		} else {
			training.add(pos, index, &step)
		}
	}}
	var variants []string
	data.admit = func(_ rules.Position, v *rules.Variant) (bool, error) {
		if !slices.Contains(variants, v.Name) {
			variants = append(variants, v.Name)
		}
		return inputs.LayoutOf(v) == inputs.LayoutOf(data.variant), nil
	}
	if err := data.read(ctx, paths); err != nil {
		return nil, err
	}
	v, targets := data.variant, c.targets(data.labels, data.scale)
	training.setTargets(data.labels, targets)
	validation.setTargets(data.labels, targets)

	t := trainer{Config: c, random: rand.New(rand.NewPCG(c.Seed, 0))}
	t.model = newModel(inputs.LayoutOf(v), c.Hidden, float64(len(training.inputs))/float64(len(training.samples)), t.random)
	for range c.Threads {
		t.threads = append(t.threads, newThread(t.model))
	}
	for epoch := range c.Epochs {
		start := time.Now()
		loss := t.learn(ctx, &training)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if math.IsNaN(loss) {
			return nil, errors.New("the training diverged; try a lower --rate")
		}
		speed := float64(len(training.samples)) / max(time.Since(start), time.Microsecond).Seconds()
		fmt.Fprintf(progress, "epoch %d/%d: loss %.5f, validation %.5f, %.0f positions a second\n", epoch+1, c.Epochs, loss, t.test(&validation), speed)
	}
	return t.model.quantised(variants, data.scale), nil
}

type trainer struct {
	Config
	random  *rand.Rand
	model   *model
	threads []*thread
}

// learn runs an epoch, and returns its mean loss.
func (t *trainer) learn(ctx context.Context, d *dataset) float64 {
	t.random.Shuffle(len(d.samples), func(i, j int) { d.samples[i], d.samples[j] = d.samples[j], d.samples[i] })
	steps := t.Epochs * ((len(d.samples) + t.Batch - 1) / t.Batch)
	for first := 0; first < len(d.samples) && ctx.Err() == nil; first += t.Batch {
		t.share(d.samples[first:min(first+t.Batch, len(d.samples))], func(th *thread, samples []sample) {
			th.fetch(d, samples)
			active := th.fetched
			for i := range samples {
				// The order is random, so mirroring every other sample is too.
				s := &samples[i]
				th.backward(s, th.score(s, th.forward(s, active[:s.count], i)))
				active = active[s.count:]
			}
		})
		t.model.descend(t.threads, t.Rate*(1+math.Cos(math.Pi*float64(t.model.steps)/float64(steps)))/2, t.Decay)
	}
	return t.meanLoss(d)
}

// fetch copies the inputs of some samples. In so short a loop their cache misses overlap.
func (t *thread) fetch(d *dataset, samples []sample) {
	t.fetched = t.fetched[:0]
	for i := range samples {
		t.fetched = append(t.fetched, d.active(&samples[i])...)
	}
}

func (t *trainer) test(d *dataset) float64 {
	t.share(d.samples, func(th *thread, samples []sample) {
		for i := range samples {
			th.score(&samples[i], th.forward(&samples[i], d.active(&samples[i]), 0))
		}
	})
	return t.meanLoss(d)
}

// share gives each thread an equal part of the samples.
func (t *trainer) share(samples []sample, work func(*thread, []sample)) {
	inParts(len(t.threads), len(samples), func(part, from, to int) { work(t.threads[part], samples[from:to]) })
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

func (t *trainer) meanLoss(d *dataset) (loss float64) {
	for _, th := range t.threads {
		loss, th.loss = loss+th.loss, 0
	}
	return loss / float64(len(d.samples))
}
