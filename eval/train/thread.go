package train

import (
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
)

// thread runs samples through the model, and sums the slopes of their loss.
type thread struct {
	*model
	sums                              []float32  // hidden for each army, from the mover on
	offsets                           [][]uint32 // likewise: of the rows summed
	rowSlopes, headSlopes, biasSlopes []float32
	fetched                           []nnue.Input
	loss                              float64
}

func newThread(m *model) *thread {
	return &thread{
		model: m, sums: make([]float32, m.layout.Armies*m.hidden), offsets: make([][]uint32, m.layout.Armies),
		rowSlopes: make([]float32, len(m.rows)), headSlopes: make([]float32, len(m.heads.weights)),
		biasSlopes: make([]float32, len(m.biases.weights)),
	}
}

// forward returns the model's output. In a game with King buckets the Kings decide what is mirrored.
func (t *thread) forward(s *sample, active []nnue.Input, mirrored int) float32 {
	var perspectives [rules.MaxArmies]nnue.Perspective
	for army := range t.layout.Armies {
		perspectives[army] = nnue.Perspective(mirrored & 1)
		if t.layout.KingBucket != nil {
			perspectives[army] = t.perspectives[army][s.kings[army]]
		}
	}
	t.sum(int(s.asked), active, perspectives)
	return t.output(s.phase)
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

func (t *thread) output(phase uint8) float32 {
	return fastest.weigh(t.sums, t.heads.weights[int(phase)*len(t.sums):]) + t.biases.weights[phase]
}

// score adds a sample's error to the loss, and returns the slope of that by the output. The error is
// squared up to a threshold, and from there grows linearly: the Huber loss.
func (t *thread) score(s *sample, output, threshold float32) float32 {
	expected := chance(output, int(s.rivals))
	miss := expected - s.target
	clipped := max(-threshold, min(miss, threshold))
	t.loss += float64(clipped * (2*miss - clipped))
	return 2 * clipped * expected * (1 - expected)
}

// backward follows forward of the same sample.
func (t *thread) backward(s *sample, slope float32) {
	t.blame(s.phase, slope)
	t.spread()
}

// blame takes the slope by the output. It adds to those by the head, and replaces the sums with the slopes by them.
func (t *thread) blame(phase uint8, slope float32) {
	head := int(phase) * len(t.sums)
	t.biasSlopes[phase] += slope
	fastest.blame(t.sums, t.heads.weights[head:], t.headSlopes[head:], slope)
}

// spread adds the slopes that blame left to those by the rows that were summed.
func (t *thread) spread() {
	for i, offsets := range t.offsets {
		fastest.scatter(t.sums[i*t.hidden:][:t.hidden], t.rowSlopes, offsets)
	}
}
