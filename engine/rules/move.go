// Package rules is the contract between the games and everything that plays them.
// It serves the oddboard binary and is not part of the Go library.
package rules

// Cell numbers a cell of the board. Each game chooses its own numbering, below Variant.Cells.
type Cell uint16

// Hand stands in for the origin of a dropped piece.
const Hand Cell = cellMask

// Piece numbers a kind of piece of one army. Each game chooses its own numbering, below Variant.Pieces.
type Piece uint8

// Move packs what move ordering needs, so that the search reads it without asking the game:
//
//	bits  0-8   destination     bit  24     Noisy
//	bits  9-17  origin          bits 25-31  the game's own detail, such as a promotion
//	bits 18-23  moving piece
type Move uint32

const (
	// NoMove is never legal.
	NoMove Move = 0
	// Noisy marks the moves of the NoisyMoves stage.
	Noisy Move = 1 << 24

	cellMask    = 1<<9 - 1
	pieceMask   = 1<<6 - 1
	fromShift   = 9
	pieceShift  = 18
	detailShift = 25
)

// NewMove returns a quiet move with no detail.
func NewMove(piece Piece, from, to Cell) Move {
	return Move(piece)<<pieceShift | Move(from)<<fromShift | Move(to)
}

// WithDetail adds seven bits whose meaning is the game's own.
func (m Move) WithDetail(detail uint8) Move { return m | Move(detail)<<detailShift }

// To returns the destination.
func (m Move) To() Cell { return Cell(m & cellMask) }

// From returns the origin, which is Hand for a drop.
func (m Move) From() Cell { return Cell(m >> fromShift & cellMask) }

// Piece returns the piece as it is before the move.
func (m Move) Piece() Piece { return Piece(m >> pieceShift & pieceMask) }

// Departures is above every Departure.
const Departures = (pieceMask + 1) * (cellMask + 1)

// Departure numbers the piece and its origin together.
func (m Move) Departure() uint16 { return uint16(m >> fromShift % Departures) }

// Detail returns what WithDetail added.
func (m Move) Detail() uint8 { return uint8(m >> detailShift) }

// IsNoisy reports whether the move belongs to the NoisyMoves stage.
func (m Move) IsNoisy() bool { return m&Noisy != 0 }

// IsDrop reports whether the piece comes from the hand.
func (m Move) IsDrop() bool { return m.From() == Hand }

// Stages selects moves to generate. Every legal move belongs to exactly one stage.
type Stages uint8

// The stages, in the order the search asks for them.
const (
	NoisyMoves Stages = 1 << iota // captures, and the promotions or checks worth a look in quiescence
	QuietMoves                    // all other moves on the board
	Drops

	AllMoves = NoisyMoves | QuietMoves | Drops
)
