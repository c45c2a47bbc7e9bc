package train

import (
	"math"
	"slices"

	"oddboard/engine/rules"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
	"oddboard/internal/boolean"
)

// bufferBytes bounds the threads' buffers together. They hold thousands of games even of the largest board, which is enough to mix them.
const bufferBytes = 256 << 20

// sample is a position to learn from.
type sample struct {
	targets       [mostArmies]uint16 // by seat from the mover's, in parts of certain
	count         uint16             // of its own inputs
	mover         rules.Army
	asked         rules.Armies // the seats that have a target
	phase, rivals uint8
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

// stretch is some samples that follow each other in a game. On a crowded board they have nearly all
// their inputs in common, so those are summed once, and corrected once.
type stretch struct {
	firstInput, firstSample uint32
	inputs, common          uint16 // the common ones come first, and then each sample's own
	samples                 uint8
	kings                   [2]uint8
}

// stretchLength is short where there is little to save, since samples that are alike make a batch less of a mix.
func stretchLength(inputs int) int {
	const inputsPerSample, longest = 20, 6
	return min(inputs/inputsPerSample, longest)
}

// buffer is a shuffle buffer: the positions of as many games as fit, as the network sees them.
type buffer struct {
	set    *inputs.Set
	aim    Aim
	scales scales
	limit  int // in bytes

	stretches []stretch
	samples   []sample
	inputs    []nnue.Input

	active, common []nnue.Input
	pending        []nnue.Input // all those of the samples that are in no stretch yet
	waiting        stretch
	tally          []uint16 // by Input; zero between uses
	activeTotal    int
}

func (b *buffer) bytes() int {
	const stretchBytes, sampleBytes, inputBytes = 16, 14, 2
	return len(b.stretches)*stretchBytes + len(b.samples)*sampleBytes + len(b.inputs)*inputBytes
}

// fill replaces the samples with those of the first games, and returns the games that did not fit.
func (b *buffer) fill(games []*game) (rest []*game) {
	b.stretches, b.samples, b.inputs, b.activeTotal = b.stretches[:0], b.samples[:0], b.inputs[:0], 0
	step := nnue.NewStep()
	for ; len(games) > 0 && b.bytes() < b.limit; games = games[1:] {
		first, follower := len(b.samples), nnue.Follower(nil)
		labels := games[0].labels(func(pos rules.Position, _ bool) {
			if follower == nil {
				follower = b.set.Follow(pos)
			}
			b.add(follower, &step)
		})
		b.endStretch()
		for i, target := range b.aim.targets(labels, b.scales.of(games[0].from)) {
			b.samples[first+i].aim(&labels[i], &target, b.set.Layout.Armies)
		}
	}
	return games
}

func (b *buffer) add(follower nnue.Follower, step *nnue.Step) {
	follower.Step(0, step)
	b.active = follower.Active(b.active[:0])
	if watcher, is := follower.(nnue.Watcher); is {
		if _, watching := watcher.Watching(); watching {
			b.active = watcher.Threats(b.active)
		}
	}
	if step.Kings != b.waiting.kings || int(b.waiting.samples) >= stretchLength(len(b.active)) {
		b.endStretch()
	}
	if b.waiting.samples++; b.waiting.samples == 1 {
		b.waiting.kings, b.common = step.Kings, append(b.common[:0], b.active...)
	} else {
		b.common = b.sift(b.common[:0], b.common, b.active, true)
	}
	b.pending, b.activeTotal = append(b.pending, b.active...), b.activeTotal+len(b.active)
	b.samples = append(b.samples, sample{count: uint16(len(b.active)), mover: step.Turn, phase: uint8(step.Phase)})
}

func (b *buffer) endStretch() {
	s, pending := b.waiting, b.pending
	if s.samples == 0 {
		return
	}
	s.firstInput, s.firstSample, s.common = uint32(len(b.inputs)), uint32(len(b.samples)-int(s.samples)), uint16(len(b.common))
	b.inputs = append(b.inputs, b.common...)
	for i := range b.samplesOf(&s) {
		one := &b.samplesOf(&s)[i]
		if one.count > s.common {
			b.inputs = b.sift(b.inputs, pending[:one.count], b.common, false)
		}
		pending, one.count = pending[one.count:], one.count-s.common
	}
	s.inputs = uint16(len(b.inputs) - int(s.firstInput))
	b.stretches, b.waiting, b.pending = append(b.stretches, s), stretch{}, b.pending[:0]
}

// sift appends those of some inputs that have a match among others, or those that have none. Each of the others matches once.
func (b *buffer) sift(list, some, others []nnue.Input, matched bool) []nnue.Input {
	if b.tally == nil {
		b.tally = make([]uint16, b.set.Layout.Inputs())
	}
	tally := b.tally
	for _, input := range others {
		tally[input]++
	}
	length := len(list)
	list = slices.Grow(list, len(some))[:length+len(some)]
	for _, input := range some {
		matches := tally[input] > 0
		list[length] = input
		length += boolean.Int(matches == matched)
		tally[input] -= uint16(boolean.Int(matches))
	}
	for _, input := range others {
		tally[input] = 0
	}
	return list[:length]
}

func (b *buffer) samplesOf(s *stretch) []sample { return b.samples[s.firstSample:][:s.samples] }

func (b *buffer) inputsOf(s *stretch) []nnue.Input { return b.inputs[s.firstInput:][:s.inputs] }
