package vesquj

import (
	"math/bits"

	"oddboard/engine/rules"
)

// Key returns the board's hash key.
func (b *Board) Key() uint64 { return b.key }

// At returns the kind on a cell, which is zero if that is empty, and its army.
func (b *Board) At(c rules.Cell) (rules.Army, Kind) {
	return rules.Army(b.armies[rules.Black] >> (c & 63) & 1), b.cells[c]
}

// Changed returns the two cells that the move from a board changed, or for a null move two that it
// did not. They are worked out on demand, and without a branch, so making a move costs no more.
func (b *Board) Changed(before *Board) (first, second rules.Cell) {
	mover := before.turn & 1
	cells := uint64(b.armies[mover] ^ before.armies[mover] | (b.kinds[President] ^ before.kinds[President]))
	return rules.Cell(bits.TrailingZeros64(cells | 1<<(Cells-1))), rules.Cell(bits.Len64(cells|1) - 1)
}
