package nnue

import (
	"oddboard/engine/odds"
	"oddboard/engine/rules"
)

// What stands for 1 in a hidden unit, in a head's weight, and in a head's sum and bias.
// MaxHeadWeight keeps a unit times a weight within 16 bits.
const (
	HiddenOne     = 255
	HeadOne       = 64
	OutputOne     = HiddenOne * HiddenOne * HeadOne
	MaxHeadWeight = 127
)

// An army's hidden units are a multiple of HiddenStep, up to MaxHidden. For four armies that is
// the most that cannot overflow the kernels' eight 32-bit totals.
const (
	HiddenStep = 32
	MaxHidden  = 512
)

// MaxScale is the highest Scale.
const MaxScale = 10_000

// Weights is a network as it is trained and stored: from the first army's seat.
type Weights struct {
	Variants []string   // that it was trained on; they share a Layout
	Rules    uint64     // their fingerprint; zero for a hand-coded game, and in a file from before version 4
	Odds     odds.Model // zero in a file from before version 4
	Hidden   int        // units for each army
	Scale    int        // the score, in the search's units, for an output of 1
	Books    int        // as in Layout; zero if the same heads serve every rule book
	Rows     []int16    // Hidden weights for each of the Layout's rows
	Heads    []int16    // for each phase, Hidden weights for each army from the one asked about on
	Biases   []int32    // for each phase
	Policy   Policy     // if the weights are Relative, and the Layout has one
	// Duel, unless it is nil, is a network with no policy head, which plays the forms that it names once only two
	// players are left. Units that learn from a crowd forget how.
	Duel *Weights
	// Relative says that the Layout has King buckets or Relations, and that Rows covers them.
	Relative bool
}

const scaleBits = 32

// Network is Weights laid out for speed. An input's row holds every army's view, interleaved
// HiddenStep units at a time, so that one pass over it updates them all. Any number of threads may
// share a Network.
type Network struct {
	armies, lanes int
	scale         int64           // turns a head's sum into a score with scaleBits of fraction
	start         []int16         // the sums of an empty board
	tables        *[1 << 8]*int16 // by Perspective: the first of lanes for each Input
	perspectives  KingPerspectives
	heads         []head // for each phase and army
	policy        Policy
}

type head struct {
	weights *int16 // the first of lanes
	bias    int64
}

// NewNetwork lays out weights that have every row and head of a layout, as Convert returns them.
func NewNetwork(w *Weights, l *Layout) *Network {
	n := &Network{armies: l.Armies, lanes: l.Armies * w.Hidden, tables: new([1 << 8]*int16), policy: w.Policy, perspectives: l.KingPerspectives()}
	n.scale = int64(w.Scale) << scaleBits / OutputOne
	n.start = w.interleave(nil, w.Rows, make([]int, l.Armies))
	perspectives := 1
	if l.KingBucket != nil {
		perspectives = 2 * l.Buckets()
	}
	for perspective := range Perspective(perspectives) {
		n.tables[perspective] = &w.table(l, perspective)[0]
	}
	parts := make([]int, l.Armies)
	for phase := range l.Phases {
		for asked := range l.Armies {
			for viewer := range parts {
				parts[viewer] = phase*l.Armies + (viewer+l.Armies-asked)%l.Armies
			}
			n.heads = append(n.heads, head{&w.interleave(nil, w.Heads, parts)[0], int64(w.Biases[phase])})
		}
	}
	return n
}

// table returns the lanes of every Input, for armies that have a Perspective. Those of the zero Input are zero.
func (w *Weights) table(l *Layout, perspective Perspective) []int16 {
	views, rows := make([][]Input, l.Armies), make([]int, l.Armies)
	for viewer := range views {
		views[viewer] = l.View(rules.Army(viewer), perspective.Mirrored())
	}
	lanes := l.Armies * w.Hidden
	table := make([]int16, lanes, l.Inputs()*lanes)
	for input := 1; input < l.Inputs(); input++ {
		for viewer, view := range views {
			rows[viewer] = l.Row(perspective.Bucket(), view[input])
		}
		table = w.interleave(table, w.Rows, rows)
	}
	return table
}

// interleave appends the lanes that are made of one part of some weights for each army.
func (w *Weights) interleave(lanes, weights []int16, parts []int) []int16 {
	for unit := 0; unit < w.Hidden; unit += HiddenStep {
		for _, part := range parts {
			lanes = append(lanes, weights[part*w.Hidden+unit:][:HiddenStep]...)
		}
	}
	return lanes
}
