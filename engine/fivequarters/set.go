package fivequarters

import (
	"math/bits"

	"oddboard/engine/rules"
)

// Set is a set of cells. A quarter is 16 bits, by rank and then file:
//
//	       bits 0-15   16-31    32-47
//	lane   south       centre   north
//	wings  west        -        east
//
// Laid one over the other, the two words keep the cells of a line in order. See slide.
type Set struct{ lane, wings uint64 }

// only holds the set of each cell. Past the last cell it is empty, so noCell needs no test.
var only [cellSlots]Set

// Only returns the set of one cell.
func Only(c rules.Cell) Set { return only[c%cellSlots] }

// And returns the cells in both sets.
func (s Set) And(t Set) Set { return Set{s.lane & t.lane, s.wings & t.wings} }

// Or returns the cells in either set.
func (s Set) Or(t Set) Set { return Set{s.lane | t.lane, s.wings | t.wings} }

// Without returns the cells that are not in t.
func (s Set) Without(t Set) Set { return Set{s.lane &^ t.lane, s.wings &^ t.wings} }

// If returns the set, or else the empty one.
func (s Set) If(condition bool) Set {
	if !condition {
		return Set{}
	}
	return s
}

// Empty reports whether the set has no cell.
func (s Set) Empty() bool { return s.lane|s.wings == 0 }

// Meets reports whether the sets share a cell.
func (s Set) Meets(t Set) bool { return s.lane&t.lane|s.wings&t.wings != 0 }

// Has reports whether the cell is in the set.
func (s Set) Has(c rules.Cell) bool { return s.Meets(only[c%cellSlots]) }

// Count returns the number of cells.
func (s Set) Count() int { return bits.OnesCount64(s.lane) + bits.OnesCount64(s.wings) }

// RoughCount is Count at half the cost. It may miss a cell if the set reaches into both the south
// and the west quarter, or both the north and the east.
func (s Set) RoughCount() int { return bits.OnesCount64(s.lane | s.wings) }

// First returns the lowest cell of a set that is not empty.
func (s Set) First() rules.Cell {
	if s.lane != 0 {
		return rules.Cell(bits.TrailingZeros64(s.lane))
	}
	return firstWest + rules.Cell(bits.TrailingZeros32(uint32(s.wings|s.wings>>16)))
}

// Rest returns the set without its lowest cell.
func (s Set) Rest() Set {
	lane, borrow := bits.Sub64(s.lane, 1, 0)
	return Set{s.lane & lane, s.wings & (s.wings - borrow)}
}

// flip toggles the given cells if mask is all ones, and nothing if it is zero.
func (s *Set) flip(cells Set, mask uint64) {
	s.lane ^= cells.lane & mask
	s.wings ^= cells.wings & mask
}

// maxMoves is more than any position has, however it was composed: lines hold under 450 moves and
// leaps under 250, a promotion can double those, and there are under 560 drops.
const maxMoves = 1 << 11

// moveList has a fixed size, so that a mask stands in for the bounds check. Its methods take the
// length and return the new one, which keeps that in a register.
type moveList [maxMoves]rules.Move

func (l *moveList) add(n int, m rules.Move) int {
	l[n&(maxMoves-1)] = m
	return n + 1
}

// spread appends a copy of m, whose destination is blank, for each target.
func (l *moveList) spread(n int, m rules.Move, targets Set) int {
	for word := targets.lane | targets.wings<<firstWest; word != 0; word &= word - 1 {
		l[n&(maxMoves-1)] = m | rules.Move(bits.TrailingZeros64(word))
		n++
	}
	for word := targets.wings >> 32; word != 0; word &= word - 1 {
		l[n&(maxMoves-1)] = m | firstEast | rules.Move(bits.TrailingZeros64(word))
		n++
	}
	return n
}
