package chess

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// Key returns the board's hash key.
func (b *Board) Key() uint64 { return b.key }

// At returns the kind on a cell, which is zero if that is empty, and its army.
func (b *Board) At(c rules.Cell) (rules.Army, Kind) {
	return rules.Army(b.armies[rules.Black] >> (c & 63) & 1), b.cells[c&63]
}

// Arrival returns the move that led here, and whether it changed just its own two cells.
func (b *Board) Arrival() (m rules.Move, plain bool) {
	return b.arrival, b.arrival != rules.NoMove && b.arrival.Detail() < enPassant
}

// Changed returns the cells that the move from a board changed. They are worked out on demand, so
// making a move costs no more. In Chess960 a King and its Rook may change places.
func (b *Board) Changed(before *Board) bitboard.Board {
	return b.armies[rules.White] ^ before.armies[rules.White] | (b.armies[rules.Black] ^ before.armies[rules.Black]) |
		(b.kinds[King] ^ before.kinds[King])
}

// Placement returns what stands where.
func (b *Board) Placement() bitboard.Placement {
	return bitboard.Place(b.armies[rules.Black], &b.kinds)
}
