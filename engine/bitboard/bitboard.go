// Package bitboard holds what the games that fit one machine word share: sets of cells, attack
// tables and move lists. It serves the oddboard binary.
package bitboard

import (
	"math/bits"

	"oddboard/engine/rules"
)

// Board is a set of cells, one bit each.
type Board uint64

// Of returns the set of one cell.
func Of(c rules.Cell) Board { return 1 << (c & 63) }

// Has reports whether the cell is in the set.
func (b Board) Has(c rules.Cell) bool { return b>>(c&63)&1 != 0 }

// First returns the lowest cell of a set that is not empty.
func (b Board) First() rules.Cell { return rules.Cell(bits.TrailingZeros64(uint64(b)) & 63) }

// nowhere is a cell beyond any board smaller than 8×8, from which nothing is attacked.
const nowhere rules.Cell = 63

// FirstOrNowhere lets a piece that may be missing be looked up without a branch.
func (b Board) FirstOrNowhere() rules.Cell { return (b | Of(nowhere)).First() }

// Rest returns the set without its lowest cell.
func (b Board) Rest() Board { return b & (b - 1) }

// Count returns the number of cells.
func (b Board) Count() int { return bits.OnesCount64(uint64(b)) }

// Several reports whether the set has more than one cell.
func (b Board) Several() bool { return b.Rest() != 0 }
