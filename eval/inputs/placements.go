package inputs

import (
	"oddboard/engine/bitboard"
	"oddboard/eval/nnue"
)

// placements holds the boards of an nnue.Recaller, in a game that fits one word.
type placements [nnue.CacheSlots]bitboard.Placement

func (p *placements) Forget(slot int) { p[slot] = bitboard.Placement{} }

// replace puts a board in a slot, and appends the swaps that lead to it from the one that was there.
func (p *placements) replace(slot int, now bitboard.Placement, inputs *inputTable, swaps []nnue.Swap) []nnue.Swap {
	before := p[slot]
	p[slot] = now
	for cells := now.Differences(before); cells != 0; cells = cells.Rest() {
		c := cells.First()
		oldArmy, oldKind := before.At(c)
		newArmy, newKind := now.At(c)
		swaps = append(swaps, nnue.Swap{Off: inputs[oldArmy][oldKind][c], On: inputs[newArmy][newKind][c]})
	}
	return swaps
}
