// Package vesquj is Glenn Overby's veSQuj: 6×6, with a President who cannot move.
// It serves the oddboard binary.
package vesquj

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// Variant describes the game.
var Variant = &rules.Variant{
	Name:         "vesquj",
	Title:        "veSQuj",
	Summary:      "6×6, by Glenn Overby: the President moves only by swapping out of check",
	StartFEN:     "bcwpmb/1ssss1/6/6/1SSSS1/BMPWCB w - - 0 1",
	Parse:        parse,
	Guide:        guide,
	Files:        Side,
	Ranks:        Side,
	Seats:        rules.WhiteAndBlack(),
	Cells:        Cells,
	Pieces:       2 * kindSlots,
	MaxMoves:     bitboard.MaxMoves,
	PawnLetter:   "S",
	NoMovesLoses: true,
}

// The board.
const (
	Side  = 6
	Cells = Side * Side
	grid  = bitboard.Grid(Side)

	allCells bitboard.Board = 1<<Cells - 1
	rank1    bitboard.Board = 1<<Side - 1
	fileA                   = allCells / rank1
	fileF                   = fileA << (Side - 1)
	endRanks                = rank1 | rank1<<(Cells-Side)
)

// Kind is a kind of piece. The zero Kind is an empty cell.
type Kind uint8

// The kinds, cheapest first.
const (
	Sergeant Kind = iota + 1
	Captain
	Brigadier
	WingCommander
	Marshal
	President

	kindSlots = 8 // a power of two, so that a mask stands in for the bounds check
	letters   = "SCBWMP"
)

var (
	// exchangeValue orders captures and settles exchanges. The evaluation has its own values.
	exchangeValue = [kindSlots]int{Sergeant: 100, Captain: 290, Brigadier: 340, WingCommander: 360, Marshal: 560}
	startCount    = [kindSlots]int{Captain: 1, Brigadier: 2, WingCommander: 1, Marshal: 1}
)

// AtStart returns how many officers of the kind an army starts with.
func (k Kind) AtStart() int { return startCount[k%kindSlots] }

func (k Kind) letter() string { return letters[k-1 : k] }

func piece(army rules.Army, kind Kind) rules.Piece {
	return rules.Piece(army)*kindSlots + rules.Piece(kind)
}

func kindOf(m rules.Move) Kind { return Kind(m.Piece() % kindSlots) }

// A move's detail is the kind promoted to. Every move of a President is a swap.
func promotionOf(m rules.Move) Kind { return Kind(m.Detail() % kindSlots) }
