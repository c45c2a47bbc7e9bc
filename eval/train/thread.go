package train

import (
	"math"
	"slices"

	"oddboard/engine/rules"
	"oddboard/eval/nnue"
	"oddboard/internal/boolean"
)

// thread runs its own part of the games through the model, and sums the slopes of their loss.
type thread struct {
	*model
	current, heldOut buffer

	common, own                       summands
	commonSums, commonSlopes          []float32 // hidden for each army
	sums                              []float32 // likewise, but from the mover on
	turned, blamed                    []float32 // room for them from another seat on, and for the slopes by them
	rowSlopes, headSlopes, biasSlopes []float32
	fetched                           []nnue.Input
	fetchedSamples                    []sample
	loss                              float64
}

// summands holds, by army, the offsets of the rows that it sums.
type summands [mostArmies][]uint32

func newThread(m *model) *thread {
	lanes := func(times int) []float32 { return make([]float32, times*m.layout.Armies*m.hidden) }
	return &thread{
		model: m, commonSums: lanes(1), commonSlopes: lanes(1), sums: lanes(1), turned: lanes(1), blamed: lanes(2),
		rowSlopes: make([]float32, len(m.rows)), headSlopes: make([]float32, len(m.heads.weights)),
		biasSlopes: make([]float32, len(m.biases.weights)),
	}
}

// run adds the error of some stretches to the loss, and if it is learning their slopes to its own.
func (t *thread) run(b *buffer, stretches []stretch, threshold float32, learning bool) {
	// In so short a loop the cache misses overlap.
	t.fetched, t.fetchedSamples = t.fetched[:0], t.fetchedSamples[:0]
	for i := range stretches {
		t.fetched, t.fetchedSamples = append(t.fetched, b.inputsOf(&stretches[i])...), append(t.fetchedSamples, b.samplesOf(&stretches[i])...)
	}
	active, samples := t.fetched, t.fetchedSamples
	for i, s := range stretches {
		// The order is random, so mirroring every other one is too.
		views := t.viewsOf(s.kings, learning && i%2 == 1)
		t.sumCommon(&views, active[:s.common])
		active = active[s.common:]
		for j := range s.samples {
			one := &samples[j]
			t.sumOwn(&views, int(one.mover), active[:one.count])
			if slopes := t.score(one, threshold); learning {
				t.backward(one, slopes)
			}
			active = active[one.count:]
		}
		if samples = samples[s.samples:]; learning {
			t.blameCommon()
		}
	}
}

// viewsOf returns each army's. In a game with King buckets the Kings decide what is mirrored.
func (t *thread) viewsOf(kings [2]uint8, mirrored bool) (views summands) {
	for army := range t.layout.Armies {
		perspective := nnue.Perspective(boolean.Int(mirrored))
		if t.layout.KingBucket != nil {
			perspective = t.perspectives[army][kings[army]]
		}
		views[army] = t.views[perspective][army]
	}
	return views
}

func appendOffsets(offsets, view []uint32, active []nnue.Input) []uint32 {
	offsets = slices.Grow(offsets, len(active))
	added := offsets[len(offsets):][:len(active)]
	for i, input := range active {
		added[i] = view[input]
	}
	return offsets[:len(offsets)+len(active)]
}

func (t *thread) part(lanes []float32, index int) []float32 { return lanes[index*t.hidden:][:t.hidden] }

func (t *thread) sumCommon(views *summands, active []nnue.Input) {
	const bias = 0
	clear(t.commonSums)
	for army := range t.layout.Armies {
		t.common[army] = appendOffsets(append(t.common[army][:0], bias), views[army], active)
		fastest.gather(t.part(t.commonSums, army), t.rows, t.common[army])
	}
}

// sumOwn follows sumCommon. It sets the sums, from an army on.
func (t *thread) sumOwn(views *summands, army int, active []nnue.Input) {
	rotate(t.sums, t.commonSums, army*t.hidden)
	for seat := 0; seat < t.layout.Armies && len(active) > 0; seat++ {
		t.own[seat] = appendOffsets(t.own[seat][:0], views[(army+seat)%t.layout.Armies], active)
		fastest.gather(t.part(t.sums, seat), t.rows, t.own[seat])
	}
}

func rotate(to, from []float32, start int) { copy(to[copy(to, from[start:]):], from[:start]) }

// seenFrom returns the sums from a seat on. Those of the mover's are not copied.
func (t *thread) seenFrom(seat rules.Army) []float32 {
	if seat == 0 {
		return t.sums
	}
	rotate(t.turned, t.sums, int(seat)*t.hidden)
	return t.turned
}

// score follows sumOwn. It adds a sample's error to the loss, and returns the slope of that by each seat's output.
func (t *thread) score(s *sample, threshold float32) (slopes [mostArmies]float32) {
	head, weight := t.heads.weights[int(s.phase)*len(t.sums):], 1/float32(s.asked.Count())
	measure := squaredError
	if s.rivals > 1 {
		measure = divergence
	}
	for seats := s.asked; seats != 0; seats = seats.Rest() {
		seat := seats.First()
		expected := chance(fastest.weigh(t.seenFrom(seat), head)+t.biases.weights[s.phase], int(s.rivals))
		loss, slope := measure(expected, float32(s.targets[seat])/certain, threshold)
		t.loss, slopes[seat] = t.loss+float64(loss*weight), slope*weight
	}
	return slopes
}

// squaredError returns a loss, and its slope by the output. Beyond a threshold it grows linearly: the Huber loss.
func squaredError(expected, target, threshold float32) (loss, slope float32) {
	miss := expected - target
	clipped := max(-threshold, min(miss, threshold))
	return clipped * (2*miss - clipped), 2 * clipped * expected * (1 - expected)
}

// divergence is like squaredError near an even chance, but is the cross-entropy, less the target's own. So it also tells a share of 1% from one
// of 3%, as the Monte Carlo search does.
func divergence(expected, target, threshold float32) (loss, slope float32) {
	const scale, least = 0.5, 1e-7
	miss := max(-threshold, min(expected-target, threshold))
	open := func(share float32) float64 { return max(least, min(float64(share), 1-least)) }
	p, t, bend := open(expected), open(target), open(target+miss)
	beyond := math.Log(p * (1 - bend) / (bend * (1 - p)))
	return float32(scale * (t*math.Log(t/bend) + (1-t)*math.Log((1-t)/(1-bend)) + float64(miss)*beyond)), scale * miss
}

// backward follows score of the same sample. It adds to the slopes by the head, its own rows and the common sums.
func (t *thread) backward(s *sample, slopes [mostArmies]float32) {
	head, others := int(s.phase)*len(t.sums), s.asked.Rest()
	blame := func(seat rules.Army) []float32 {
		sums := t.seenFrom(seat)
		t.biasSlopes[s.phase] += slopes[seat]
		fastest.blame(sums, t.heads.weights[head:], t.headSlopes[head:], slopes[seat])
		return sums
	}
	// The mover comes last, since its slopes replace the sums. The others' wrap around, into the second half of blamed.
	for seats := others; seats != 0; seats = seats.Rest() {
		fastest.scatter(blame(seats.First()), t.blamed[int(seats.First())*t.hidden:], wholeTable)
	}
	if blame(0); others != 0 {
		for half := range slices.Chunk(t.blamed, len(t.sums)) {
			fastest.scatter(half, t.sums, wholeTable)
		}
		clear(t.blamed)
	}
	for seat := range t.layout.Armies {
		fastest.scatter(t.part(t.sums, seat), t.part(t.commonSlopes, (int(s.mover)+seat)%t.layout.Armies), wholeTable)
		if s.count > 0 {
			fastest.scatter(t.part(t.sums, seat), t.rowSlopes, t.own[seat])
		}
	}
}

// blameCommon ends a stretch.
func (t *thread) blameCommon() {
	for army := range t.layout.Armies {
		fastest.scatter(t.part(t.commonSlopes, army), t.rowSlopes, t.common[army])
	}
	clear(t.commonSlopes)
}
