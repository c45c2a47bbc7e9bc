package train

import (
	"math"

	"oddboard/engine/rules"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
)

// bufferBytes bounds a buffer. It holds thousands of games even of the largest board, which is enough to mix them.
const bufferBytes = 256 << 20

// sample is a position to learn from. Its inputs lie in a buffer's.
type sample struct {
	first         uint32
	targets       [mostArmies]uint16 // by seat from the mover's, in parts of certain
	count         uint16
	mover         rules.Army
	asked         rules.Armies // the seats that have a target
	phase, rivals uint8
	kings         [2]uint8
}

const certain = math.MaxUint16

// aim sets the targets. Among several rivals the search asks about every army, and not only about the mover.
func (s *sample) aim(l *label, target *shares, armies int) {
	s.rivals = uint8(l.rivals.Count())
	for seat := range rules.Army(armies) {
		if army := (s.mover + seat) % rules.Army(armies); seat == 0 || s.rivals > 1 && (l.living&target.known).Has(army) {
			s.asked, s.targets[seat] = s.asked|seat.Set(), uint16(target.of[army]*certain+0.5)
		}
	}
}

// buffer is the shuffle buffer: the positions of as many games as fit, as the network sees them.
type buffer struct {
	set    *inputs.Set
	aim    Aim
	scales scales
	limit  int // in bytes

	samples []sample
	inputs  []nnue.Input
}

// fill replaces the samples with those of the first games, and returns the games that did not fit.
func (b *buffer) fill(games []*game) (rest []*game) {
	const sampleBytes, inputBytes = 20, 2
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
			b.samples[first+i].aim(&labels[i], &target, b.set.Layout.Armies)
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
		first: uint32(first), count: uint16(len(b.inputs) - first), mover: step.Turn, phase: uint8(step.Phase), kings: step.Kings,
	})
}

func (b *buffer) active(s *sample) []nnue.Input { return b.inputs[s.first:][:s.count] }
