package nnue

import "oddboard/engine/rules"

// A game's inputs can be relative to the King in two ways. On a small board, each army sees them
// through the weights of the King bucket that its own King is in, and mirrored if that stands on the
// right. A large board has too many inputs for that, so there a piece near a King has a second
// input, whose place is its offset from that King.

// Sight numbers the ways to see the inputs: twice the King bucket, plus one if mirrored.
type Sight uint8

// Bucket returns the King bucket.
func (s Sight) Bucket() int { return int(s / 2) }

// Mirrored reports whether left and right are swapped.
func (s Sight) Mirrored() bool { return s%2 == 1 }

// IsKingRelative reports whether the game's inputs are so in either way.
func (l *Layout) IsKingRelative() bool { return l.KingBucket != nil || l.Offsets > 0 }

// KingSights holds the Sight of each of two armies, by its King's place.
type KingSights [2][256]Sight

// KingSights returns the game's. Without King buckets they are all zero.
func (l *Layout) KingSights() (sights KingSights) {
	if l.KingBucket == nil {
		return sights
	}
	for army := range sights {
		for place := range l.Places {
			sights[army][place] = l.sightFrom(l.Turn(rules.Army(army), place))
		}
	}
	return sights
}

// sightFrom returns that of the first army, whose King stands in a place.
func (l *Layout) sightFrom(place int) Sight {
	if mirrored := l.Mirror(place); mirrored < place {
		return Sight(2*l.KingBucket(mirrored) + 1)
	}
	return Sight(2 * l.KingBucket(place))
}

// Buckets returns the number of King buckets, which is one in a game without.
func (l *Layout) Buckets() int {
	last := 0
	for place := 0; place < l.Places && l.KingBucket != nil; place++ {
		last = max(last, l.sightFrom(place).Bucket())
	}
	return last + 1
}

// Rows returns the number of rows of weights: the biases, and then each bucket's for every input.
func (l *Layout) Rows() int { return 1 + l.Buckets()*(l.Inputs()-1) }

// Row returns the number of an input's row in a King bucket.
func (l *Layout) Row(bucket int, input Input) int {
	if input == 0 {
		return 0
	}
	return bucket*(l.Inputs()-1) + int(input)
}

// absolute returns the layout of the weights that are not relative to the King.
func (l *Layout) absolute() *Layout {
	plain := *l
	plain.KingBucket, plain.Places, plain.Offsets = nil, l.Places-l.Offsets, 0
	return &plain
}

// InEveryBucket returns weights with all the rows of a layout. If they were not relative to the King,
// its buckets are alike and its offsets have no say.
func (w *Weights) InEveryBucket(l *Layout) *Weights {
	if w.KingRelative || !l.IsKingRelative() {
		return w
	}
	spread, plain := *w, l.absolute()
	spread.KingRelative, spread.Rows = true, make([]int16, l.Rows()*w.Hidden)
	copy(spread.Rows, w.Rows[:w.Hidden])
	for bucket := range l.Buckets() {
		for piece := range l.Pieces() {
			from, to := int(plain.Input(0, piece, 0)), l.Row(bucket, l.Input(0, piece, 0))
			copy(spread.Rows[to*w.Hidden:], w.Rows[from*w.Hidden:][:plain.Places*w.Hidden])
		}
	}
	return &spread
}
