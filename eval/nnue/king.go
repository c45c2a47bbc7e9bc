package nnue

import "oddboard/engine/rules"

// A game's inputs can be relative to the King in two ways. On a small board, each army sees them
// through the weights of the King bucket that its own King is in, and mirrored if that stands on the
// right. A large board has too many inputs for that, so there a piece near a King has a second
// input, whose place is its offset from that King.

// Perspective numbers the ways to see the inputs: twice the King bucket, plus one if mirrored.
type Perspective uint8

// Bucket returns the King bucket.
func (s Perspective) Bucket() int { return int(s / 2) }

// Mirrored reports whether left and right are swapped.
func (s Perspective) Mirrored() bool { return s%2 == 1 }

// IsRelative reports whether the game has King buckets or Relations.
func (l *Layout) IsRelative() bool { return l.KingBucket != nil || l.Relations > 0 }

// KingPerspectives holds the Perspective of each of two armies, by its King's place.
type KingPerspectives [2][256]Perspective

// KingPerspectives returns the game's. Without King buckets they are all zero.
func (l *Layout) KingPerspectives() (perspectives KingPerspectives) {
	if l.KingBucket == nil {
		return perspectives
	}
	for army := range perspectives {
		for place := range l.Places {
			perspectives[army][place] = l.perspectiveFrom(l.Turn(rules.Army(army), place))
		}
	}
	return perspectives
}

// perspectiveFrom returns that of the first army, whose King stands in a place.
func (l *Layout) perspectiveFrom(place int) Perspective {
	if mirrored := l.Mirror(place); mirrored < place {
		return Perspective(2*l.KingBucket(mirrored) + 1)
	}
	return Perspective(2 * l.KingBucket(place))
}

// Buckets returns the number of King buckets, which is one in a game without.
func (l *Layout) Buckets() int {
	last := 0
	for place := 0; place < l.Places && l.KingBucket != nil; place++ {
		last = max(last, l.perspectiveFrom(place).Bucket())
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
