package nnue

// CacheSlots is the size of the accumulator cache.
const CacheSlots = 32

// Recaller is a Follower that keeps a board for each slot of the accumulator cache. With King buckets
// a refresh is common, and the last position that was seen the same way has most of the same pieces.
type Recaller interface {
	// Forget empties a slot's board.
	Forget(slot int)
	// Recall appends the swaps that lead from a slot's board to the present one, which takes its place.
	Recall(slot int, swaps []Swap) []Swap
}

// cached is the accumulator of a slot's board.
type cached struct {
	perspectives perspectives
	sums         []int16
}

// refresh does without the earlier plies. It returns other sums to start from, and makes the last step lead here from those.
func (e *Evaluator) refresh(seen perspectives) (from *int16) {
	e.last.Swaps = e.last.Swaps[:0]
	if recaller, ok := e.follower.(Recaller); ok {
		return e.recall(recaller, seen)
	}
	e.active = e.follower.Active(e.active[:0])
	for _, input := range e.active {
		e.last.Swaps = append(e.last.Swaps, Swap{On: input})
	}
	return &e.net.start[0]
}

// recall brings a slot of the cache up to the present position, and returns its sums.
func (e *Evaluator) recall(recaller Recaller, seen perspectives) *int16 {
	const odd = 13 // spreads the pairs of Perspectives over the slots
	n, slot := &e.net, (int(seen.white)*odd+int(seen.black))%CacheSlots
	c := &e.cache[slot]
	if c.sums == nil || c.perspectives != seen {
		c.perspectives, c.sums = seen, append(c.sums[:0], n.start...)
		recaller.Forget(slot)
	}
	e.recalled = recaller.Recall(slot, e.recalled[:0])
	advance(&c.sums[0], &c.sums[0], n.tables[seen.white], n.tables[seen.black], n.heads[0].weights, n.lanes, e.recalled)
	return &c.sums[0]
}
