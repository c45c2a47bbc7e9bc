package vesquj

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// Key returns the board's hash key.
func (b *Board) Key() uint64 { return b.key }

// At returns the kind on a cell, which is zero if that is empty, and its army.
func (b *Board) At(c rules.Cell) (rules.Army, Kind) {
	return rules.Army(b.armies[rules.Black] >> (c & 63) & 1), b.cells[c]
}

// Changed returns the two cells that the move from a board changed, or for a null move the last cell
// twice. They are worked out on demand, and without a branch, so making a move costs no more.
func (b *Board) Changed(before *Board) (first, second rules.Cell) {
	const last = 1 << (Cells - 1)
	cells := b.armies[0] ^ before.armies[0] | (b.armies[1] ^ before.armies[1]) |
		(b.kinds[President] ^ before.kinds[President])
	return (cells | last).First(), (cells.Rest() | last).First()
}

// Placement returns what stands where.
func (b *Board) Placement() bitboard.Placement {
	return bitboard.Place(b.armies[rules.Black], &b.kinds)
}
