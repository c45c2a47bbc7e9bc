package meggido

import (
	"math/bits"

	"oddboard/engine/rules"
)

// Exposure counts the ways in which a King's lines lie open. Drops are barred from the palace, so
// only cells outside it count.
type Exposure struct {
	Open     int // empty cells from which a slider would give check
	Screened int // empty cells from which a cannon would
	Cannons  int // enemy cannons aimed at it that are one screen, more or fewer, from giving check
}

// Exposure describes the lines of the army's King.
func (p *Position) Exposure(army rules.Army) Exposure {
	king := p.kings[army&1] & cellMask
	s := &sites[king]
	var open, screened, cannons int
	for axis := range axes {
		t, target := &p.tracks[s.track[axis]&trackMask], s.bits[axis]
		empty := t.empty
		outside := empty &^ palaceBits[s.track[axis]&trackMask]
		open += bits.OnesCount64(rays(target, empty) & outside)
		screened += bits.OnesCount64(rays(blockers(target, empty)&t.cells, empty) & outside)
		if aimed := t.cannon & t.armies[army&1^1] & approaches[king][axis]; aimed != 0 {
			first := blockers(aimed, empty) & t.cells
			third := blockers(blockers(first, empty)&t.cells, empty)
			cannons += bits.OnesCount64((first | third) & target)
		}
	}
	return Exposure{open, screened, cannons}
}
