package train

import (
	"math"
	"math/rand/v2"
	"slices"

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

func (t tensor) slice(from, to int) tensor {
	return tensor{t.weights[from:to], t.slopes[from:to], t.means[from:to], t.squares[from:to]}
}

func (t tensor) descend(s stride) { fastest.descend(t.weights, t.slopes, t.means, t.squares, &s) }

var wholeTable = []uint32{0}

// collect moves a thread's slopes into the tensor's.
func (t tensor) collect(slopes []float32) {
	fastest.scatter(slopes, t.slopes, wholeTable)
	clear(slopes)
}

// model is a network in floating point. A row is one of its own, plus one from each pool: one that its
// piece shares between all places, one for each region that the place is in, and one that its input
// shares between all King buckets. So a rare place starts from what the piece is worth nearby.
type model struct {
	layout *nnue.Layout
	hidden int
	// caution shortens the rows' steps on a crowded board, where so many add up that they would
	// throw a unit out of its range for good.
	caution float32

	pools         []pool // the first is each row's own, and lists no places
	heads, biases tensor
	prior         []float32 // the rows of the network that the training started from, if any
	rows          []float32 // the sum of pools and prior
	// views holds, by Perspective, army and Input, where the row starts that the army sees.
	views        [][][]uint32
	perspectives nnue.KingPerspectives
	steps        int
	// settled says that the heads have their last values. The threads go on summing their slopes, unread,
	// because one kernel finds those and the hidden units' together.
	settled bool
}

// pool is rows that are each part of several of the model's.
type pool struct {
	tensor
	places [][]uint32 // by row: where the model's rows start that it is part of
	decay  float64    // beside that of one input's row; the rarer a row is, the more it needs
}

func newModel(l *nnue.Layout, hidden int, typicalInputs float64, random *rand.Rand) *model {
	spread := 0.3 / math.Sqrt(typicalInputs)
	m := &model{
		layout: l, hidden: hidden, caution: float32(min(16/typicalInputs, 1)), rows: make([]float32, l.Rows()*hidden),
		pools: []pool{{tensor: newTensor(l.Rows()*hidden, spread/float64(l.Buckets()), random), decay: 1}}, perspectives: l.KingPerspectives(),
	}
	var everywhere []int
	var eachPlace [][]int
	for place := range l.Places - l.Relations {
		everywhere, eachPlace = append(everywhere, place), append(eachPlace, []int{place})
	}
	m.addPool([][]int{everywhere}, 0, spread, random)
	m.heads, m.biases = newTensor(l.Phases*l.Armies*hidden, 0.3, random), newTensor(l.Phases, 0, random)
	if l.Regions != nil {
		m.addPool(l.Regions, 0.25, 0, random)
	}
	if l.KingBucket != nil {
		m.addPool(eachPlace, 1, spread, random)
		m.own().decay = 8
	}
	for i := range hidden {
		m.own().weights[i] = 0.3 // so that no unit starts dead
	}
	// Phases that start alike agree on what each unit means.
	for i, size := 0, l.Armies*hidden; i < l.Phases; i++ {
		copy(m.heads.weights[i*size:], m.heads.weights[:size])
	}
	m.tabulateViews()
	m.combine()
	return m
}

func (m *model) own() *pool { return &m.pools[0] }

// addPool adds a row for each piece in each region, which serves all its places in every King bucket.
func (m *model) addPool(regions [][]int, decay, spread float64, random *rand.Rand) {
	l, buckets, p := m.layout, m.layout.Buckets(), pool{decay: decay}
	for piece := range l.Pieces() {
		for _, region := range regions {
			var rows []uint32
			for bucket := range buckets {
				for _, place := range region {
					rows = append(rows, uint32(l.Row(bucket, l.Input(0, piece, place))*m.hidden))
				}
			}
			p.places = append(p.places, rows)
		}
	}
	p.tensor = newTensor(len(p.places)*m.hidden, spread, random)
	m.pools = append(m.pools, p)
}

func (m *model) tabulateViews() {
	l := m.layout
	for perspective := range nnue.Perspective(2 * l.Buckets()) {
		views := make([][]uint32, l.Armies)
		for army := range views {
			for _, seen := range l.View(rules.Army(army), perspective.Mirrored() && l.Mirror != nil) {
				views[army] = append(views[army], uint32(l.Row(perspective.Bucket(), seen)*m.hidden))
			}
		}
		m.views = append(m.views, views)
	}
}

// startFrom makes the model give the scores of a network, or about those if that lacks the model's King
// buckets. Any further units start with no say in them.
func (m *model) startFrom(w *nnue.Weights, scale int) {
	w = w.ForEveryBook(m.layout).InEveryBucket(m.layout)
	m.prior = make([]float32, len(m.rows))
	for i, weight := range w.Rows {
		m.prior[i/w.Hidden*m.hidden+i%w.Hidden] = float32(weight) / nnue.HiddenOne
	}
	for _, p := range m.pools {
		for row := range slices.Chunk(p.weights, m.hidden) {
			clear(row[:w.Hidden])
		}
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

// combine sums the pools.
func (m *model) combine() {
	m.restart(0, len(m.rows))
	m.addPools(1)
}

// inRows splits the weights of the model's rows between threads, and those again into what the cache holds.
func (m *model) inRows(threads int, work func(from, to int)) {
	const most = 1 << 11
	inParts(threads, m.layout.Rows(), func(_, first, last int) {
		for from := first * m.hidden; from < last*m.hidden; from += most {
			work(from, min(from+most, last*m.hidden))
		}
	})
}

// restart sets a range of the rows' weights to what they are without the shared pools.
func (m *model) restart(from, to int) {
	if copy(m.rows[from:to], m.own().weights[from:]); m.prior != nil {
		fastest.scatter(m.prior[from:to], m.rows[from:], wholeTable)
	}
}

// inPools splits the rows of the shared pools between threads by piece, since regions may overlap.
func (m *model) inPools(threads int, work func(p *pool, from, to int)) {
	inParts(threads, m.layout.Pieces(), func(_, first, last int) {
		for i := range m.pools[1:] {
			p := &m.pools[1+i]
			regions := len(p.places) / m.layout.Pieces()
			work(p, first*regions, last*regions)
		}
	})
}

func (m *model) addPools(threads int) {
	m.inPools(threads, func(p *pool, from, to int) {
		for row := from; row < to; row++ {
			fastest.scatter(p.weights[row*m.hidden:][:m.hidden], m.rows, p.places[row])
		}
	})
}

// descend takes one step of AdamW down the slopes that the threads have summed.
func (m *model) descend(threads []*thread, rate, decay float64) {
	m.steps++
	s := newStride(m.steps, rate)
	if !m.settled {
		m.descendHeads(threads, s)
	}
	for _, t := range threads {
		m.biases.collect(t.biasSlopes)
	}
	m.biases.descend(s)
	s.rate *= m.caution
	strideOf := func(p *pool) stride {
		own := s
		own.weightKept = float32(max(1-rate*decay*p.decay, 0))
		return own
	}
	m.inPools(len(threads), func(p *pool, from, to int) {
		for row := from; row < to; row++ {
			for _, t := range threads {
				fastest.gather(p.slopes[row*m.hidden:][:m.hidden], t.rowSlopes, p.places[row])
			}
		}
		p.slice(from*m.hidden, to*m.hidden).descend(strideOf(p))
	})
	m.inRows(len(threads), func(from, to int) {
		// The first thread's slopes serve as the pool's.
		own := m.own().slice(from, to)
		own.slopes = threads[0].rowSlopes[from:to]
		for _, t := range threads[1:] {
			own.collect(t.rowSlopes[from:to])
		}
		own.descend(strideOf(m.own()))
		m.restart(from, to)
	})
	m.addPools(len(threads))
}

func (m *model) descendHeads(threads []*thread, s stride) {
	for _, t := range threads {
		m.heads.collect(t.headSlopes)
	}
	m.heads.descend(s)
	const limit = float32(nnue.MaxHeadWeight) / nnue.HeadOne
	for i, weight := range m.heads.weights {
		m.heads.weights[i] = max(-limit, min(weight, limit))
	}
}

// settleHeads rounds them as the file will, and keeps them so. Their steps are coarse, and the rest
// of the model can then make up for that.
func (m *model) settleHeads() {
	m.settled = true
	for i, weight := range m.heads.weights {
		m.heads.weights[i] = float32(math.Round(float64(weight)*nnue.HeadOne)) / nnue.HeadOne
	}
}

func (m *model) quantised(variants []string, scale int) *nnue.Weights {
	return &nnue.Weights{
		Variants: variants, Hidden: m.hidden, Scale: scale, Books: m.layout.Books, Relative: m.layout.IsRelative(),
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
