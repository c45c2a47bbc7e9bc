package fivequarters

// Key returns the board's hash key.
func (b *Board) Key() uint64 { return b.state().Key }

// Changed returns the cells that the move from a board changed, with those of any army it removed.
// The kinds count too, since a corrupted bearer takes the cell that its captor left.
func (b *Board) Changed(before *Board) (cells Set) {
	note := func(now, then Set) {
		cells = cells.Or(Set{now.lane ^ then.lane, now.wings ^ then.wings})
	}
	for army := range b.armies {
		note(b.armies[army], before.armies[army])
	}
	note(b.knights, before.knights)
	note(b.bishops, before.bishops)
	note(b.rooks, before.rooks)
	return cells
}

// SameHands reports whether every army holds what it does on another board.
func (b *Board) SameHands(other *Board) bool { return b.hands == other.hands }
