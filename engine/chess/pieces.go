// Package chess is orthodox chess, the yardstick, and Chess960.
// It serves the oddboard binary.
package chess

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// Variant describes the game.
var Variant = &rules.Variant{
	Name:        "chess",
	Title:       "Chess",
	Summary:     "orthodox chess, the yardstick",
	StartFEN:    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
	Parse:       func(text string) (rules.Position, error) { return parse(text, false) },
	Guide:       guide,
	Files:       Side,
	Ranks:       Side,
	Seats:       rules.WhiteAndBlack(),
	Cells:       Cells,
	Pieces:      2 * kindSlots,
	MaxMoves:    bitboard.MaxMoves,
	PawnLetter:  "P",
	OrthodoxSAN: true,
}

// The board.
const (
	Side  = 8
	Cells = Side * Side
	grid  = bitboard.Grid(Side)

	Rank1     bitboard.Board = 0xff
	FileA     bitboard.Board = 0x0101010101010101
	fileH                    = FileA << 7
	DarkCells bitboard.Board = 0xaa55aa55aa55aa55

	allCells = ^bitboard.Board(0)
	endRanks = Rank1 | Rank1<<56
)

// Kind is a kind of piece. The zero Kind is an empty cell.
type Kind uint8

// The kinds, cheapest first.
const (
	Pawn Kind = iota + 1
	Knight
	Bishop
	Rook
	Queen
	King

	kindSlots = 8 // a power of two, so that a mask stands in for the bounds check
	letters   = "PNBRQK"
)

// exchangeValue orders captures and settles exchanges. The evaluation has its own values.
var exchangeValue = [kindSlots]int{Pawn: 100, Knight: 320, Bishop: 320, Rook: 500, Queen: 950, King: 20000}

func (k Kind) letter() string { return letters[k-1 : k] }

func piece(army rules.Army, kind Kind) rules.Piece {
	return rules.Piece(army)*kindSlots + rules.Piece(kind)
}

func kindOf(m rules.Move) Kind { return Kind(m.Piece() % kindSlots) }

// A move's detail is the kind promoted to, or one of these.
const (
	doubleStep = (iota + 1) * kindSlots
	enPassant
	castles
)

func promotionOf(m rules.Move) Kind { return Kind(m.Detail() % kindSlots) }
