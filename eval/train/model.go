package train

import (
	"math"
	"math/rand/v2"

	"oddboard/engine/rules"
	"oddboard/eval/nnue"
)

// tensor is some weights with the state of Adam.
type tensor struct{ weights, slopes, means, squares []float32 }

func newTensor(size int, spread float64, random *rand.Rand) tensor {
	size += -size & (nnue.HiddenStep - 1) // for the kernels
	t := tensor{make([]float32, size), make([]float32, size), make([]float32, size), make([]float32, size)}
	for i := range t.weights {
		t.weights[i] = float32(spread * (2*random.Float64() - 1))
	}
	return t
}

func (t *tensor) descend(s stride) { fastest.descend(t.weights, t.slopes, t.means, t.squares, &s) }

var wholeTable = []uint32{0}

// collect moves a thread's slopes into the tensor's.
func (t *tensor) collect(slopes []float32) {
	fastest.scatter(slopes, t.slopes, wholeTable)
	clear(slopes)
}

// model is a network in floating point. An input's row is one of its own, plus one that its piece
// shares between all places, plus one for each region that the place is in. So a rare place starts
// from what the piece is worth nearby.
type model struct {
	layout *nnue.Layout
	hidden int
	// caution shortens the rows' steps on a crowded board, where so many add up that they would
	// throw a unit out of its range for good.
	caution float32

	own, heads, biases tensor
	shared, regional   pool
	prior              []float32 // the rows of the network that the training started from, if any
	rows               []float32 // the sum of those four; the zero Input's is the bias
	// views holds, by mirroring, army and Input, where the row starts that the army sees.
	views [2][][]uint32
	steps int
}

func newModel(l *nnue.Layout, hidden int, typicalInputs float64, random *rand.Rand) *model {
	spread := 0.3 / math.Sqrt(typicalInputs)
	everywhere := make([]int, l.Places)
	for place := range everywhere {
		everywhere[place] = place
	}
	m := &model{
		layout: l, hidden: hidden, caution: float32(min(16/typicalInputs, 1)),
		rows: make([]float32, l.Inputs()*hidden),
		own:  newTensor(l.Inputs()*hidden, spread, random), shared: newPool(l, [][]int{everywhere}, hidden, spread, random),
		heads: newTensor(l.Phases*l.Armies*hidden, 0.3, random), biases: newTensor(l.Phases, 0, random),
	}
	m.regional = newPool(l, l.Regions, hidden, 0, random)
	for i := range hidden {
		m.own.weights[i] = 0.3 // so that no unit starts dead
	}
	// Phases that start alike agree on what each unit means.
	for i, size := 0, l.Armies*hidden; i < l.Phases; i++ {
		copy(m.heads.weights[i*size:], m.heads.weights[:size])
	}
	for mirrored := range m.views {
		m.views[mirrored] = make([][]uint32, l.Armies)
		for army := range m.views[mirrored] {
			for _, seen := range l.View(rules.Army(army), mirrored == 1 && l.Mirror != nil) {
				m.views[mirrored][army] = append(m.views[mirrored][army], uint32(int(seen)*hidden))
			}
		}
	}
	m.combine()
	return m
}

// pool is rows that each serve one piece in all the places of one region.
type pool struct {
	tensor
	places [][]uint32 // by row: where the model's rows start that it is part of
}

func newPool(l *nnue.Layout, regions [][]int, hidden int, spread float64, random *rand.Rand) (p pool) {
	for _, region := range regions {
		for piece := range l.Pieces() {
			var rows []uint32
			for _, place := range region {
				rows = append(rows, uint32(int(l.Input(0, piece, place))*hidden))
			}
			p.places = append(p.places, rows)
		}
	}
	p.tensor = newTensor(len(p.places)*hidden, spread, random)
	return p
}

// startFrom makes the model give the scores of a network. Any further units start with no say in them.
func (m *model) startFrom(w *nnue.Weights, scale int) {
	w = w.ForEveryBook(m.layout)
	m.prior = make([]float32, len(m.rows))
	for input := range m.layout.Inputs() {
		clear(m.own.weights[input*m.hidden:][:w.Hidden])
		for i, weight := range w.Rows[input*w.Hidden:][:w.Hidden] {
			m.prior[input*m.hidden+i] = float32(weight) / nnue.HiddenOne
		}
	}
	for row := range m.shared.places {
		clear(m.shared.weights[row*m.hidden:][:w.Hidden])
	}
	rescale := float32(w.Scale) / float32(scale)
	clear(m.heads.weights)
	for i, weight := range w.Heads {
		m.heads.weights[i/w.Hidden*m.hidden+i%w.Hidden] = float32(weight) / nnue.HeadOne * rescale
	}
	for phase, bias := range w.Biases {
		m.biases.weights[phase] = float32(bias) / nnue.OutputOne * rescale
	}
	m.combine()
}

func (m *model) combine() {
	copy(m.rows, m.own.weights)
	if m.prior != nil {
		fastest.scatter(m.prior, m.rows, wholeTable)
	}
	for _, p := range []*pool{&m.shared, &m.regional} {
		for row, places := range p.places {
			fastest.scatter(p.weights[row*m.hidden:][:m.hidden], m.rows, places)
		}
	}
}

// descend takes one step of AdamW down the slopes that the threads have summed.
func (m *model) descend(threads []*thread, rate, decay float64) {
	for _, t := range threads {
		m.own.collect(t.rowSlopes)
		m.heads.collect(t.headSlopes)
		m.biases.collect(t.biasSlopes)
	}
	for _, p := range []*pool{&m.shared, &m.regional} {
		for row, places := range p.places {
			fastest.gather(p.slopes[row*m.hidden:][:m.hidden], m.own.slopes, places)
		}
	}
	const meanKept, squareKept = 0.9, 0.999
	m.steps++
	unbiased := math.Sqrt(1-math.Pow(squareKept, float64(m.steps))) / (1 - math.Pow(meanKept, float64(m.steps)))
	s := stride{meanKept, 1 - meanKept, squareKept, 1 - squareKept, 1e-5, float32(rate * unbiased), 1}
	m.heads.descend(s)
	m.biases.descend(s)
	s.rate *= m.caution
	m.shared.descend(s)
	s.weightKept = float32(1 - rate*decay/4)
	if len(m.regional.places) > 0 {
		m.regional.descend(s)
	}
	s.weightKept = float32(1 - rate*decay)
	m.own.descend(s)

	const limit = float32(nnue.MaxHeadWeight) / nnue.HeadOne
	for i, weight := range m.heads.weights {
		m.heads.weights[i] = max(-limit, min(weight, limit))
	}
	m.combine()
}

func (m *model) quantised(variants []string, scale int) *nnue.Weights {
	return &nnue.Weights{
		Variants: variants, Hidden: m.hidden, Scale: scale, Books: m.layout.Books,
		Rows:   quantise[int16](m.rows, nnue.HiddenOne, math.MaxInt16),
		Heads:  quantise[int16](m.heads.weights, nnue.HeadOne, nnue.MaxHeadWeight),
		Biases: quantise[int32](m.biases.weights[:m.layout.Phases], nnue.OutputOne, math.MaxInt32),
	}
}

func quantise[T int16 | int32](weights []float32, one, limit float64) []T {
	whole := make([]T, len(weights))
	for i, weight := range weights {
		whole[i] = T(max(-limit, min(math.Round(float64(weight)*one), limit)))
	}
	return whole
}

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

// forward returns the model's output.
func (t *thread) forward(s *sample, active []nnue.Input, mirrored int) float32 {
	t.sum(int(s.turn), active, mirrored)
	return t.output(s.phase)
}

// sum adds up the hidden units of each army, from the given one on.
func (t *thread) sum(army int, active []nnue.Input, mirrored int) {
	views := t.views[mirrored&1]
	for i := range t.offsets {
		if cap(t.offsets[i]) <= len(active) {
			t.offsets[i] = make([]uint32, 2*len(active)+1) // the first stays zero, for the bias
		}
		t.offsets[i] = t.offsets[i][:len(active)+1]
		view, offsets := views[army], t.offsets[i][1:][:len(active)]
		for j, input := range active {
			offsets[j] = view[input]
		}
		fastest.gather(t.sums[i*t.hidden:][:t.hidden], t.rows, t.offsets[i])
		army++
		if army == len(views) {
			army = 0
		}
	}
}

func (t *thread) output(phase uint8) float32 {
	return fastest.weigh(t.sums, t.heads.weights[int(phase)*len(t.sums):]) + t.biases.weights[phase]
}

// score adds a sample's squared error to the loss, and returns the slope of that by the output.
func (t *thread) score(s *sample, output float32) float32 {
	expected := chance(output, int(s.rivals))
	miss := expected - s.target
	t.loss += float64(miss * miss)
	return 2 * miss * expected * (1 - expected)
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
