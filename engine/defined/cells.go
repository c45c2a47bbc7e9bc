package defined

import (
	"math/bits"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

const (
	// MaxWords is the length of a CellSet.
	MaxWords = (definition.MaxFiles*definition.MaxRanks + 63) / 64
	// cellSlots is a power of two above every Cell, so that a mask stands in for the bounds check.
	cellSlots = int(rules.Hand) + 1
	nowhere   = rules.Hand
)

// CellSet has a bit for each cell. Cells are numbered rank by rank, from a1. The hot loops go
// through only the words that the board needs.
type CellSet [MaxWords]uint64

// Has reports whether a cell is in the set.
func (s *CellSet) Has(c rules.Cell) bool { return s[c>>6]>>(c&63)&1 != 0 }

// Add puts a cell in the set.
func (s *CellSet) Add(c rules.Cell) { s[c>>6] |= 1 << (c & 63) }

func (s *CellSet) toggle(c rules.Cell) { s[c>>6] ^= 1 << (c & 63) }

func (s *CellSet) isEmpty() bool { return s[0]|s[1]|s[2]|s[3]|s[4] == 0 }

func (s *CellSet) and(other *CellSet) (both CellSet) {
	for w := range both {
		both[w] = s[w] & other[w]
	}
	return both
}

func (s *CellSet) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the cells in order.
func (s *CellSet) All(yield func(rules.Cell) bool) {
	for w, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(Lowest(w, word)) {
				return
			}
		}
	}
}

// Lowest returns the first cell in a word of a set.
func Lowest(w int, word uint64) rules.Cell {
	return rules.Cell(w<<6|bits.TrailingZeros64(word)) & rules.Hand
}
