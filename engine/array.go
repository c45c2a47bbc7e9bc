package engine

import (
	"math/rand/v2"

	"oddboard/engine/defined"
)

// DrawStart returns the FEN from which a new game starts. In Chess960, and in any game that IsChess960
// and has a back rank to shuffle, that is an array drawn from the source. Otherwise it is StartFEN, and
// the source is not read. The same numbers from the source always give the same array.
func (v Variant) DrawStart(source rand.Source) string {
	if g, isDefined := defined.GameOf(v.rules); isDefined {
		for array := range g.Arrays(source) {
			if board, err := NewGameFromFEN(v, array); err == nil && !board.InCheck() && !board.Outcome().Over() {
				return array
			}
		}
	}
	return v.StartFEN()
}
