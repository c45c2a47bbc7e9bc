package nnue

import (
	"fmt"
	"slices"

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
	Variants []string // that it was trained on; they share a Layout
	Hidden   int      // units for each army
	Scale    int      // the score, in hundredths of a pawn, for an output of 1
	Books    int      // as in Layout; zero if the same heads serve every rule book
	Rows     []int16  // Hidden weights for each Input; those of the zero Input are the biases
	Heads    []int16  // for each phase, Hidden weights for each army from the one asked about on
	Biases   []int32  // for each phase
}

// ForEveryBook returns the weights with heads for each of a game's rule books.
func (w *Weights) ForEveryBook(l *Layout) *Weights {
	if w.Books > 0 || l.Books == 0 {
		return w
	}
	repeated := *w
	repeated.Books = l.Books
	repeated.Heads, repeated.Biases = slices.Repeat(w.Heads, l.Books), slices.Repeat(w.Biases, l.Books)
	return &repeated
}

const scaleBits = 32

// Network is Weights laid out for speed. An input's row holds every army's view side by side, so
// that one pass over it updates them all. Any number of threads may share a Network.
type Network struct {
	armies, lanes int
	scale         int64   // turns a head's sum into a score with scaleBits of fraction
	start         []int16 // the sums of an empty board
	rows          []int16 // lanes for each Input
	heads         []int16 // lanes for each phase and army
	biases        []int32
}

// NewNetwork refuses weights that do not fit the layout.
func NewNetwork(w *Weights, l *Layout) (*Network, error) {
	w = w.ForEveryBook(l)
	lanes := l.Armies * w.Hidden
	if len(w.Rows) != l.Inputs()*w.Hidden || len(w.Heads) != l.Phases*lanes || len(w.Biases) != l.Phases {
		return nil, fmt.Errorf("it has %d inputs and %d heads of %d weights in all, but its game needs %d, %d and %d",
			len(w.Rows)/w.Hidden, len(w.Biases), len(w.Heads), l.Inputs(), l.Phases, l.Phases*lanes)
	}
	if w.Books != l.Books {
		return nil, fmt.Errorf("it has heads for %d rule books, but its game needs %d", w.Books, l.Books)
	}
	n := &Network{armies: l.Armies, lanes: lanes, biases: w.Biases, rows: make([]int16, l.Inputs()*lanes)}
	n.scale = int64(w.Scale) << scaleBits / OutputOne
	part := func(weights []int16, index int) []int16 { return weights[index*w.Hidden:][:w.Hidden] }
	for viewer := range l.Armies {
		n.start = append(n.start, part(w.Rows, 0)...)
		for input, seen := range l.View(rules.Army(viewer), false) {
			if input != 0 {
				copy(part(n.rows, input*l.Armies+viewer), part(w.Rows, int(seen)))
			}
		}
	}
	for phase := range l.Phases {
		for asked := range l.Armies {
			for viewer := range l.Armies {
				n.heads = append(n.heads, part(w.Heads, phase*l.Armies+(viewer+l.Armies-asked)%l.Armies)...)
			}
		}
	}
	return n, nil
}
