package chess

import (
	"slices"

	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

var (
	knightLeaps, kingSteps   [Cells]bitboard.Board
	pawnCaptures             [2][Cells]bitboard.Board
	bishopLines, rookLines   [Cells]bitboard.Board // attacks on an empty board
	bishopSlider, rookSlider bitboard.Slider
	between                  [Cells][Cells]bitboard.Board // the ends left out
	rayThrough               [Cells][Cells]bitboard.Board // from the first cell, through the second, to the edge
)

func init() {
	everyWay := slices.Concat(bitboard.Orthogonal, bitboard.Diagonal)
	for from := range grid.Cells() {
		knightLeaps[from] = grid.Leaps(from, bitboard.KnightLeap...)
		kingSteps[from] = grid.Leaps(from, everyWay...)
		bishopLines[from], rookLines[from] = bishopReach(from, 0), rookReach(from, 0)
		for army := range rules.Army(2) {
			pawnCaptures[army][from] = PawnAttacks(army, bitboard.Of(from))
		}
		for _, step := range everyWay {
			ray := grid.Slides(from, 0, step)
			for rest := ray; rest != 0; rest = rest.Rest() {
				to := rest.First()
				between[from][to] = grid.Slides(from, bitboard.Of(to), step) &^ bitboard.Of(to)
				rayThrough[from][to] = ray
			}
		}
	}
	bishopSlider.Build(bishopReach, bishopMultipliers)
	rookSlider.Build(rookReach, rookMultipliers)
}

func bishopReach(from rules.Cell, occupied bitboard.Board) bitboard.Board {
	return grid.Slides(from, occupied, bitboard.Diagonal...)
}

func rookReach(from rules.Cell, occupied bitboard.Board) bitboard.Board {
	return grid.Slides(from, occupied, bitboard.Orthogonal...)
}

// Advance moves every cell one rank forward for the army.
func Advance(army rules.Army, cells bitboard.Board) bitboard.Board {
	if army == rules.White {
		return cells << Side
	}
	return cells >> Side
}

// Beside returns the cells next to any of the given ones, on the same rank.
func Beside(cells bitboard.Board) bitboard.Board { return cells&^FileA>>1 | cells&^fileH<<1 }

// PawnAttacks returns the cells that any of the army's pawns attack.
func PawnAttacks(army rules.Army, pawns bitboard.Board) bitboard.Board {
	return Beside(Advance(army, pawns))
}

// KnightAttacks returns the cells a Knight attacks.
func KnightAttacks(from rules.Cell) bitboard.Board { return knightLeaps[from&63] }

// KingAttacks returns the cells a King attacks.
func KingAttacks(from rules.Cell) bitboard.Board { return kingSteps[from&63] }

// BishopAttacks returns the cells a Bishop attacks.
func BishopAttacks(from rules.Cell, occupied bitboard.Board) bitboard.Board {
	return bishopSlider.Attacks(from, occupied)
}

// RookAttacks returns the cells a Rook attacks.
func RookAttacks(from rules.Cell, occupied bitboard.Board) bitboard.Board {
	return rookSlider.Attacks(from, occupied)
}

// attackers returns the army's pieces, among those in occupied, that attack a cell.
func (b *Board) attackers(army rules.Army, to rules.Cell, occupied bitboard.Board) bitboard.Board {
	return b.armies[army&1] & occupied & (pawnCaptures[army.Other()&1][to&63]&b.kinds[Pawn] |
		KnightAttacks(to)&b.kinds[Knight] |
		KingAttacks(to)&b.kinds[King] |
		BishopAttacks(to, occupied)&(b.kinds[Bishop]|b.kinds[Queen]) |
		RookAttacks(to, occupied)&(b.kinds[Rook]|b.kinds[Queen]))
}
