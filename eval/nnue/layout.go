// Package nnue evaluates any game with a small quantised network that each move updates.
// It serves the oddboard binary.
//
// Each army sees the inputs from its own seat, through the same weights, and sums them into hidden
// units, its accumulator. Those of all the armies are clipped and squared (SCReLU), and weighed by a
// head, or output bucket, which is chosen by the phase of the game and the army asked about.
package nnue

import "oddboard/engine/rules"

// Input numbers a piece in a place. The zero Input is nothing at all.
type Input uint16

// Layout says what a game's inputs are, and how each army sees them. A network file fits one
// numbering only, so a change to a Layout needs a new version of the format.
type Layout struct {
	Armies  int
	Kinds   int // of piece in each army
	Unowned int // kinds of piece that belong to no army
	Places  int // the cells, and any others such as the hand
	Phases  int // each has a head
	// Books is the number of rule books, where a game has several, or else zero. Each has an equal run of the phases.
	Books int
	// Turn returns the place that is to the first army what the given one is to the viewer.
	Turn func(viewer rules.Army, place int) int
	// Mirror swaps left and right. It is nil where that would change the game.
	Mirror func(place int) int
	// KingBucket, unless it is nil, returns the bucket of the first army's King on the left half of the board.
	KingBucket func(place int) int
	// Relations is how many of the last places say how a piece stands to others: its offset from a King, or a threat.
	Relations int
	// PolicyRows, unless it is zero, says that the Follower is a Watcher, whose threats are the Relations.
	PolicyRows int
	// Regions lists sets of places that are alike, for the trainer. It changes no file.
	Regions [][]int
}

// Pieces returns the number of pieces, each of which has an input for every place.
func (l *Layout) Pieces() int { return l.Armies*l.Kinds + l.Unowned }

// Inputs returns a number that every Input is below.
func (l *Layout) Inputs() int { return 1 + l.Pieces()*l.Places }

// Input returns that of an army's piece. The unowned pieces count as the army after the last.
func (l *Layout) Input(army rules.Army, kind, place int) Input {
	return Input(1 + (int(army)*l.Kinds+kind)*l.Places + place)
}

// View returns, by Input, the input that the viewer sees in its stead.
func (l *Layout) View(viewer rules.Army, mirrored bool) []Input {
	view := make([]Input, 1, l.Inputs())
	for piece := range l.Pieces() {
		army := piece / l.Kinds
		if army < l.Armies {
			army = (army + l.Armies - int(viewer)) % l.Armies
		}
		for place := range l.Places {
			seen := l.Turn(viewer, place)
			if mirrored {
				seen = l.Mirror(seen)
			}
			view = append(view, l.Input(rules.Army(army), piece%l.Kinds, seen))
		}
	}
	return view
}

// Swap turns one input off and another on. Either may be zero.
type Swap struct{ Off, On Input }

// Step is what a move did to the inputs, and where it led.
type Step struct {
	Ply           int    // moves made, this one included; at zero there was none, so no Swaps or Before
	Before, After uint64 // hash keys
	Swaps         []Swap // always has room for four
	Phase         int
	Turn          rules.Army
	Kings         [2]uint8 // their places, in a game with King buckets
}

// Add appends a swap, or fills the gaps of the last one with it. The kernel then reads two rows for a
// plain move, and not four.
func (s *Step) Add(off, on Input) {
	if off == on {
		return
	}
	if n := len(s.Swaps); n > 0 {
		if last := &s.Swaps[n-1]; min(last.Off, off)|min(last.On, on) == 0 {
			last.Off, last.On = last.Off|off, last.On|on
			return
		}
	}
	s.Swaps = append(s.Swaps, Swap{off, on})
}

// Follower gives the inputs of the one position that it was made for, as that stands at the time.
type Follower interface {
	// Active appends the inputs that are on. One that comes twice counts twice.
	Active(list []Input) []Input
	// Step describes the move that was made so many moves before the last. Phase, Turn and Kings
	// matter only for the last.
	Step(back int, s *Step)
}

// NewStep returns a Step for a Follower to fill.
func NewStep() Step { return Step{Swaps: make([]Swap, 0, 4)} }
