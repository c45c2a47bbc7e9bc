package meggido

import (
	"math/bits"

	"oddboard/engine/rules"
)

// guardPromise puts a defensive drop after a check, and among the attacks.
const guardPromise = 300

// guard adds the drops that may meet a move that the enemy threatens: on the cell that it goes to,
// on its way there, and between that cell and the King.
func (s *prospector) guard(threat rules.Move) {
	p, to := s.p, threat.To()
	if !threat.IsDrop() && p.At(threat.From()) != present|Token(threat.Piece()) {
		return // it was a threat in another position
	}
	s.block(to)
	if !threat.IsDrop() {
		s.blockLine(to, threat.From())
	}
	s.blockLine(p.kings[p.turn&1], to)
}

// blockLine blocks the first open cell on the way from one cell to another, if they share a line.
// That is the likeliest to be defended.
func (s *prospector) blockLine(from, to rules.Cell) {
	a, b := SquareOf(from), SquareOf(to)
	files, ranks := b.File-a.File, b.Rank-a.Rank
	steps := max(files, -files, ranks, -ranks)
	if steps == 0 || files%steps != 0 || ranks%steps != 0 {
		return
	}
	for i := 1; i < steps; i++ {
		if c := CellAt(a.File+i*files/steps, a.Rank+i*ranks/steps); s.open.has(c) {
			s.block(c)
			return
		}
	}
}

// block adds the drop of the cheapest piece that may go on a cell.
func (s *prospector) block(c rules.Cell) {
	if !s.open.has(c) {
		return
	}
	p, cheapest := s.p, King
	for held := uint32(p.held[p.turn&1]); held != 0; held &= held - 1 {
		if kind := Kind(bits.TrailingZeros32(held)); kindValues[kind] < kindValues[cheapest] && p.roomFor(kind, c) {
			cheapest = kind
		}
	}
	if cheapest != King {
		s.promise(cheapest, c, guardPromise)
	}
}
