package train

import (
	"math/rand/v2"

	"oddboard/engine/rules"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
)

// bufferBytes bounds a buffer. It holds thousands of games even of the largest board, which is enough to mix them.
const bufferBytes = 256 << 20

// sample is a position to learn from. Its inputs lie in a buffer's.
type sample struct {
	first         uint32
	target        float32
	count         uint16
	asked         rules.Army
	phase, rivals uint8
	kings         [2]uint8
}

// buffer is the shuffle buffer: the positions of as many games as fit, as the network sees them.
type buffer struct {
	set    *inputs.Set
	aim    Aim
	scales scales
	limit  int // in bytes
	random *rand.Rand

	samples []sample
	inputs  []nnue.Input
}

// fill replaces the samples with those of the first games, and returns the games that did not fit.
func (b *buffer) fill(games []*game) (rest []*game) {
	const sampleBytes, inputBytes = 16, 2
	b.samples, b.inputs = b.samples[:0], b.inputs[:0]
	step := nnue.NewStep()
	for ; len(games) > 0 && len(b.samples)*sampleBytes+len(b.inputs)*inputBytes < b.limit; games = games[1:] {
		first, follower := len(b.samples), nnue.Follower(nil)
		labels := games[0].labels(func(pos rules.Position, _ bool) {
			if follower == nil {
				follower = b.set.Follow(pos)
			}
			b.add(follower, &step)
		})
		for i, target := range b.aim.targets(labels, b.scales.of(games[0].from)) {
			// Among several rivals the search asks about every army, and not only about the mover.
			s, l := &b.samples[first+i], &labels[i]
			if l.rivals.Count() > 1 {
				if army := rules.Army(b.random.IntN(b.set.Layout.Armies)); (l.living & target.known).Has(army) {
					s.asked = army
				}
			}
			s.target, s.rivals = target.of[s.asked], uint8(l.rivals.Count())
		}
	}
	return games
}

func (b *buffer) add(follower nnue.Follower, step *nnue.Step) {
	first := len(b.inputs)
	follower.Step(0, step)
	b.inputs = follower.Active(b.inputs)
	if watcher, is := follower.(nnue.Watcher); is {
		if _, watching := watcher.Watching(); watching {
			b.inputs = watcher.Threats(b.inputs)
		}
	}
	b.samples = append(b.samples, sample{
		first: uint32(first), count: uint16(len(b.inputs) - first), asked: step.Turn, phase: uint8(step.Phase), kings: step.Kings,
	})
}

func (b *buffer) active(s *sample) []nnue.Input { return b.inputs[s.first:][:s.count] }
