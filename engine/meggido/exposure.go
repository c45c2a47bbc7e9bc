package meggido

import (
	"math/bits"

	"oddboard/engine/rules"
)

// OpenCells counts the empty cells outside the palaces from which a slider, and from which a
// cannon, would attack the army's King: where a drop could give check.
func (p *Position) OpenCells(army rules.Army) (direct, screened int) {
	s := &sites[p.kings[army&1]&cellMask]
	for axis := range axes {
		t, king := &p.tracks[s.track[axis]&trackMask], s.bits[axis]
		outside := t.empty &^ palaceBits[s.track[axis]&trackMask]
		direct += bits.OnesCount64(rays(king, t.empty) & outside)
		screened += bits.OnesCount64(rays(blockers(king, t.empty)&t.cells, t.empty) & outside)
	}
	return direct, screened
}

// AimedCannons counts the lines on which an enemy cannon is one screen, more or fewer, from
// checking the army's King.
func (p *Position) AimedCannons(army rules.Army) (count int) {
	king := p.kings[army&1] & cellMask
	s := &sites[king]
	for axis := range axes {
		t := &p.tracks[s.track[axis]&trackMask]
		if aimed := t.cannon & t.armies[army&1^1] & approaches[king][axis]; aimed != 0 {
			first := blockers(aimed, t.empty) & t.cells
			third := blockers(blockers(first, t.empty)&t.cells, t.empty)
			if (first|third)&s.bits[axis] != 0 {
				count++
			}
		}
	}
	return count
}
