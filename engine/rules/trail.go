package rules

import "slices"

const trailBuckets = 1 << 11

// Trail is the repetition history: the positions that a game has passed through, the current one last. They are
// chained by hash bucket, so a repetition is found in constant time however long the game is,
// even where drops leave no irreversible move to stop a scan. The zero Trail is empty.
type Trail struct {
	steps  []step
	newest [trailBuckets]int32 // one more than the index of the bucket's newest step
	fence  int32               // steps below this index lie before a null move
}

type step struct {
	key     uint64
	older   int32 // the next link of the bucket's chain
	turn    Army
	inCheck bool
}

// Len returns the number of positions.
func (t *Trail) Len() int { return len(t.steps) }

// KeyAt returns that of the position with an index.
func (t *Trail) KeyAt(index int) uint64 { return t.steps[index].key }

// Push adds a position.
func (t *Trail) Push(s State) {
	bucket := &t.newest[s.Key%trailBuckets]
	t.steps = append(t.steps, step{s.Key, *bucket, s.Turn, s.Is(InCheck)})
	*bucket = int32(len(t.steps))
}

// Pop removes the last position.
func (t *Trail) Pop() {
	last := &t.steps[len(t.steps)-1]
	t.newest[last.key%trailBuckets] = last.older
	t.steps = t.steps[:len(t.steps)-1]
}

// Fence hides the positions so far from Repeats, until Unfence is given the value returned.
// A null move needs it: a line with a pass in it repeats nothing.
func (t *Trail) Fence() (previous int32) {
	previous, t.fence = t.fence, int32(len(t.steps))
	return previous
}

// Unfence undoes Fence.
func (t *Trail) Unfence(previous int32) { t.fence = previous }

// CopyFrom makes t a copy of other, reusing its memory.
func (t *Trail) CopyFrom(other *Trail) {
	steps := append(slices.Grow(t.steps[:0], len(other.steps)), other.steps...)
	*t = *other
	t.steps = steps
}

// Repeats reports whether the last position has occurred twice before, or once at an index from
// searched on: what a search can repeat once it can repeat again. first is where the cycle began.
func (t *Trail) Repeats(searched int) (first int, repeated bool) {
	last := &t.steps[len(t.steps)-1]
	seen := false
	for link := last.older; link > t.fence; link = t.steps[link-1].older {
		if index := int(link - 1); t.steps[index].key == last.key {
			if seen || index >= searched {
				return index, true
			}
			seen = true
		}
	}
	return 0, false
}

// Occurs reports whether the last position has now occurred so many times, of which first is the earliest.
func (t *Trail) Occurs(times int) (first int, repeated bool) {
	if times > len(t.steps) {
		return 0, false // which spares a game with no such rule the walk
	}
	last := &t.steps[len(t.steps)-1]
	for link := last.older; link > t.fence; link = t.steps[link-1].older {
		if t.steps[link-1].key == last.key {
			times--
		}
		if times <= 1 {
			return int(link - 1), true
		}
	}
	return 0, false
}

// PerpetualCheckers tells which sides of a two-army game gave check with every move since the position at index first.
func (t *Trail) PerpetualCheckers(first int) [2]bool {
	always := [2]bool{true, true}
	for _, s := range t.steps[first+1:] {
		if !s.inCheck {
			always[s.turn.Other()&1] = false
		}
	}
	return always
}
