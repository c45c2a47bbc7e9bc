package bitboard

import "oddboard/engine/rules"

// Placement says what stands where in so few words that boards are quick to keep and to compare.
// The zero Placement is the empty board.
type Placement struct {
	black             Board
	ones, twos, fours Board // the pieces whose kind has that bit
}

// Place takes Black's pieces, and both armies' by kind. Kinds count from 1.
func Place(black Board, kinds *[8]Board) Placement {
	return Placement{
		black: black,
		ones:  kinds[1] | kinds[3] | kinds[5] | kinds[7],
		twos:  kinds[2] | kinds[3] | kinds[6] | kinds[7],
		fours: kinds[4] | kinds[5] | kinds[6] | kinds[7],
	}
}

// At returns the kind on a cell, which is zero if that is empty, and its army.
func (p Placement) At(c rules.Cell) (army rules.Army, kind int) {
	c &= 63
	return rules.Army(p.black >> c & 1), int(p.ones>>c&1 | p.twos>>c&1<<1 | p.fours>>c&1<<2)
}

// Differences returns the cells in which two placements differ.
func (p Placement) Differences(other Placement) Board {
	return (p.black ^ other.black) | (p.ones ^ other.ones) | (p.twos ^ other.twos) | (p.fours ^ other.fours)
}
