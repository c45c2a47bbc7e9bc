// Package meggido is Claudio Martins Jaguaribe's Har Meggido: 15×18, with palaces, cannons and drops.
// It serves the oddboard binary.
package meggido

import (
	"math/bits"

	"oddboard/engine/rules"
)

// Variant describes the game.
var Variant = &rules.Variant{
	Name:    "meggido",
	Title:   "Har Meggido",
	Summary: "15×18, by Claudio Martins Jaguaribe: 22 kinds of piece, palaces, cannons and drops",
	StartFEN: "rnbbqffmffqbbnr/c1vvx1s1s1xvv1c/d3a2k2a3d/dheea1g1g1aeehd/ljyytw1m1wtyyjl/ppppppppppppppp/" +
		"15/15/15/15/15/15/" +
		"PPPPPPPPPPPPPPP/LJYYTW1M1WTYYJL/DHEEA1G1G1AEEHD/D3A2K2A3D/C1VVX1S1S1XVV1C/RNBBQFFMFFQBBNR[] w - - 0 1",
	Parse:               parse,
	Guide:               guide,
	Files:               Files,
	Ranks:               Ranks,
	Seats:               rules.WhiteAndBlack(),
	Cells:               Cells,
	Pieces:              2 * Kinds,
	MaxMoves:            maxMoves,
	PawnLetter:          "P",
	HasDrops:            true,
	NoMovesLoses:        true,
	PerpetualCheckLoses: true,
}

// The board. A rank takes 16 cell numbers, of which the last is unused.
const (
	Files  = 15
	Ranks  = 18
	stride = 16
	Cells  = Ranks * stride

	// farBank and Zone are the first ranks beyond the river and of the promotion zone, as Advance counts.
	farBank  = 9
	Zone     = 12
	lastRank = Ranks - 1

	palaceRanks, palaceFirstFile, palaceLastFile = 5, 5, 9

	// Tables by cell have room for every rules.Cell, so that a mask stands in for the bounds check.
	cellMask  = 511
	cellSlots = cellMask + 1

	// maxMoves holds for any material. An empty cell is the end of at most 18 drops and of one move
	// from each of 8 directions, with or without promotion. An enemy's is the end of a plain and a
	// cannon's capture from each, likewise: 32. A friend's is the start of at most 8 leaps.
	// Five pawns can step to a cell of the last rank, with 13 choices each.
	maxMoves = Files*Ranks*(18+8*2) + Files*5*13
)

// CellAt returns the cell of a file and a rank, which count from zero.
func CellAt(file, rank int) rules.Cell { return rules.Cell(rank*stride + file) }

// SquareOf returns a cell's file and rank.
func SquareOf(c rules.Cell) rules.Square { return rules.Square{File: fileOf(c), Rank: int(c / stride)} }

func fileOf(c rules.Cell) int { return int(c % stride) }

func onBoard(file, rank int) bool { return file >= 0 && file < Files && rank >= 0 && rank < Ranks }

// Advance returns how many ranks a cell lies from the army's own edge of the board.
func Advance(army rules.Army, c rules.Cell) int {
	if army == rules.White {
		return int(c / stride)
	}
	return lastRank - int(c/stride)
}

func inPalace(army rules.Army, c rules.Cell) bool {
	return Advance(army, c) < palaceRanks && fileOf(c) >= palaceFirstFile && fileOf(c) <= palaceLastFile
}

func inEitherPalace(c rules.Cell) bool { return inPalace(rules.White, c) || inPalace(rules.Black, c) }

func sameBank(a, b rules.Cell) bool { return a/stride < farBank == (b/stride < farBank) }

// allCells yields the 270 cells, from a1.
func allCells(yield func(rules.Cell) bool) {
	for c := range rules.Cell(Cells) {
		if fileOf(c) < Files && !yield(c) {
			return
		}
	}
}

const (
	setWords = (Cells + 63) / 64
	// eachRank spreads a set of files over the four ranks of a cellSet's word.
	eachRank = 0x0001_0001_0001_0001
)

// cellSet has a bit for each cell. Only the first setWords words are ever set.
type cellSet [cellSlots / 64]uint64

func (s *cellSet) has(c rules.Cell) bool { return s[c/64%8]>>(c%64)&1 != 0 }
func (s *cellSet) add(c rules.Cell)      { s[c/64%8] |= 1 << (c % 64) }
func (s *cellSet) flip(c rules.Cell)     { s[c/64%8] ^= 1 << (c % 64) }

// addBits adds the cells of some bits of a track.
func (s *cellSet) addBits(track uint8, cells uint64) {
	for ; cells != 0; cells &= cells - 1 {
		s.add(spots[track&trackMask][bits.TrailingZeros64(cells)&63].cell())
	}
}

// firstCell returns the lowest cell among some members of one word of a cellSet.
func firstCell(word int, members uint64) rules.Cell {
	return rules.Cell(word*64 + bits.TrailingZeros64(members))
}

func init() {
	layTracks()
	tabulatePowers()
	tabulateLeaps()
	tabulateStars()
	tabulatePromotions()
	tabulateDrops()
	tabulateValues()
	tabulateProspects()
	tabulateKeys()
}
