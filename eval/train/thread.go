package train

import (
	"math"
	"slices"

	"oddboard/engine/rules"
	"oddboard/eval/nnue"
)

// thread runs samples through the model, and sums the slopes of their loss.
type thread struct {
	*model
	sums                              []float32  // hidden for each army, from the mover on
	turned, blamed                    []float32  // room for them from another seat on, and for the slopes by them
	offsets                           [][]uint32 // likewise: of the rows summed
	rowSlopes, headSlopes, biasSlopes []float32
	fetched                           []nnue.Input
	loss                              float64
}

func newThread(m *model) *thread {
	return &thread{
		model: m, sums: make([]float32, m.layout.Armies*m.hidden), offsets: make([][]uint32, m.layout.Armies),
		turned: make([]float32, m.layout.Armies*m.hidden), blamed: make([]float32, 2*m.layout.Armies*m.hidden),
		rowSlopes: make([]float32, len(m.rows)), headSlopes: make([]float32, len(m.heads.weights)),
		biasSlopes: make([]float32, len(m.biases.weights)),
	}
}

// forward sums the hidden units. In a game with King buckets the Kings decide what is mirrored.
func (t *thread) forward(s *sample, active []nnue.Input, mirrored int) {
	var perspectives [rules.MaxArmies]nnue.Perspective
	for army := range t.layout.Armies {
		perspectives[army] = nnue.Perspective(mirrored & 1)
		if t.layout.KingBucket != nil {
			perspectives[army] = t.perspectives[army][s.kings[army]]
		}
	}
	t.sum(int(s.mover), active, perspectives)
}

// sum adds up the hidden units of each army, from the given one on.
func (t *thread) sum(army int, active []nnue.Input, perspectives [rules.MaxArmies]nnue.Perspective) {
	for i := range t.offsets {
		if cap(t.offsets[i]) <= len(active) {
			t.offsets[i] = make([]uint32, 2*len(active)+1) // the first stays zero, for the bias
		}
		t.offsets[i] = t.offsets[i][:len(active)+1]
		view, offsets := t.views[perspectives[army]][army], t.offsets[i][1:][:len(active)]
		for j, input := range active {
			offsets[j] = view[input]
		}
		fastest.gather(t.sums[i*t.hidden:][:t.hidden], t.rows, t.offsets[i])
		army++
		if army == len(t.offsets) {
			army = 0
		}
	}
}

// seenFrom returns the sums from a seat on. Those of the mover's are not copied.
func (t *thread) seenFrom(seat rules.Army) []float32 {
	if seat == 0 {
		return t.sums
	}
	start := int(seat) * t.hidden
	copy(t.turned[copy(t.turned, t.sums[start:]):], t.sums[:start])
	return t.turned
}

// score follows forward. It adds a sample's error to the loss, and returns the slope of that by each seat's output.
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

// backward follows score of the same sample. It adds to the slopes by the head, and to those by the rows that were summed.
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
	for i, offsets := range t.offsets {
		fastest.scatter(t.sums[i*t.hidden:][:t.hidden], t.rowSlopes, offsets)
	}
}
