package defined

import (
	"math/bits"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

const (
	maxWords = (definition.MaxFiles*definition.MaxRanks + 63) / 64
	// cellSlots is a power of two above every Cell, so that a mask stands in for the bounds check.
	cellSlots = int(rules.Hand) + 1
	nowhere   = rules.Hand
)

// cellSet has a bit for each cell. Cells are numbered rank by rank, from a1. The hot loops go
// through only the words that the board needs.
type cellSet [maxWords]uint64

func (s *cellSet) has(c rules.Cell) bool { return s[c>>6]>>(c&63)&1 != 0 }

func (s *cellSet) add(c rules.Cell) { s[c>>6] |= 1 << (c & 63) }

func (s *cellSet) toggle(c rules.Cell) { s[c>>6] ^= 1 << (c & 63) }

func (s *cellSet) isEmpty() bool { return s[0]|s[1]|s[2]|s[3]|s[4] == 0 }

func (s *cellSet) and(other *cellSet) (both cellSet) {
	for w := range both {
		both[w] = s[w] & other[w]
	}
	return both
}

func (s *cellSet) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// all yields the cells in order.
func (s *cellSet) all(yield func(rules.Cell) bool) {
	for w, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(lowest(w, word)) {
				return
			}
		}
	}
}

// lowest returns the first cell in a word of a set.
func lowest(w int, word uint64) rules.Cell {
	return rules.Cell(w<<6|bits.TrailingZeros64(word)) & rules.Hand
}
