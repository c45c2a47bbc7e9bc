package chess

import (
	"fmt"

	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// Explain implements notation.Explainer.
func (p *Position) Explain(d rules.Description) string {
	b := p.Board()
	from, _ := grid.Cell(d.From)
	to, _ := grid.Cell(d.To)
	for side, name := range castlingNames {
		right := 2*int(b.turn) + side
		c := &p.castlings[right]
		if name == d.Name || d.Letter == King.letter() && from == c.king && (to == c.kingTarget && !p.chess960 || to == c.rook && p.chess960) {
			return p.explainCastling(right)
		}
	}
	if b.reach(from).Has(to) {
		return "it leaves the King in check"
	}
	return ""
}

// reach returns where one of the mover's pieces could go if its King did not matter.
func (b *Board) reach(from rules.Cell) bitboard.Board {
	occupied := b.Occupied()
	if kind := b.cells[from]; kind != Pawn {
		return attacks(kind, from, occupied) &^ b.Army(b.turn)
	}
	prey := b.Army(b.turn.Other())
	if b.passed != 0 {
		prey |= bitboard.Of(b.passed)
	}
	ahead := Advance(b.turn, bitboard.Of(from)) &^ occupied
	return pawnCaptures[b.turn][from]&prey | ahead | Advance(b.turn, ahead&thirdRanks[b.turn])&^occupied
}

func (p *Position) explainCastling(right int) string {
	b, c := p.Board(), &p.castlings[right]
	blockers := c.vacant & b.Occupied()
	passed := b.attackedOn(c) &^ bitboard.Of(c.kingTarget)
	switch {
	case b.rights&(1<<right) == 0:
		return "the right to castle on that side is lost"
	case blockers != 0:
		return fmt.Sprintf("the piece on %s stands in the way of castling", grid.Square(blockers.First()))
	case b.inCheck():
		return "the King may not castle out of check"
	case passed != 0:
		return fmt.Sprintf("the King may not castle through check, and %s is attacked", grid.Square(passed.First()))
	}
	return fmt.Sprintf("the King may not castle into check, and %s is attacked", grid.Square(c.kingTarget))
}

// CastlingOnto implements notation.Castler.
func (p *Position) CastlingOnto(king, rook rules.Square) string {
	b := p.Board()
	for side, name := range castlingNames {
		if c := &p.castlings[2*int(b.turn)+side]; grid.Square(c.king) == king && b.Pieces(b.turn, King).Has(c.king) &&
			grid.Square(c.rook) == rook && b.Pieces(b.turn, Rook).Has(c.rook) {
			return name
		}
	}
	return ""
}

// attacks is for every kind but the pawn.
func attacks(kind Kind, from rules.Cell, occupied bitboard.Board) bitboard.Board {
	switch kind {
	case Knight:
		return KnightAttacks(from)
	case Bishop:
		return BishopAttacks(from, occupied)
	case Rook:
		return RookAttacks(from, occupied)
	case Queen:
		return BishopAttacks(from, occupied) | RookAttacks(from, occupied)
	default:
		return KingAttacks(from)
	}
}
