package defined

import "oddboard/engine/rules"

// flavour is the top of a move's detail, above the kind that the piece is promoted to, if any.
// A castling goes from the king's cell to the rook's, and a pass from a cell to itself.
type flavour uint8

const (
	ordinary flavour = iota << kindBits
	enPassant
	castles

	kindBits = 5
	kindMask = 1<<kindBits - 1
)

func flavourOf(m rules.Move) flavour { return flavour(m.Detail() &^ kindMask) }

func withFlavour(m rules.Move, f flavour) rules.Move { return m.WithDetail(uint8(f)) }

func withPromotion(m rules.Move, to rules.Piece) rules.Move { return m.WithDetail(uint8(KindOf(to))) }

func isPromotion(m rules.Move) bool { return m.Detail()&kindMask != 0 }

// arriving returns the piece as it is after the move.
func arriving(m rules.Move) rules.Piece {
	if isPromotion(m) {
		return PieceOf(ArmyOf(m.Piece()), int(m.Detail()&kindMask))
	}
	return m.Piece()
}

func isPass(m rules.Move) bool { return m.From() == m.To() }

// victimOf returns the piece that a move captures, or empty.
func (p *Position) victimOf(m rules.Move) rules.Piece {
	switch {
	case !m.IsNoisy():
		return empty
	case flavourOf(m) == enPassant:
		return p.at(p.Board().stride.to)
	}
	return p.at(m.To())
}
