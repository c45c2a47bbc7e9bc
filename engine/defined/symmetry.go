package defined

import (
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// IsSymmetric reports whether the pieces' moves, and the regions that the rules speak of, stay as
// they are when each cell goes to its image, and if swapped each piece to the other army.
func (t *Tables) IsSymmetric(image func(rules.Cell) rules.Cell, swapped bool) bool {
	matches := func(set, other *CellSet) bool {
		var mapped CellSet
		for c := range set.All {
			mapped.Add(image(c))
		}
		return mapped == *other
	}
	swap := boolean.Int(swapped)
	for piece := range t.EachPiece {
		twin := piece ^ rules.Piece(swap)
		if t.bearers.has(piece) != t.bearers.has(twin) || len(t.promotions[piece].choices) != len(t.promotions[twin].choices) {
			return false
		}
		promotes := t.promotions[piece].isPawn || t.promotions[piece].promoted != empty
		if army := ArmyOf(piece); promotes && !matches(&t.zones[army], &t.zones[ArmyOf(twin)]) ||
			t.def.Drops.Allowed && !matches(&t.dropCells[piece], &t.dropCells[twin]) || !matches(&t.goals[army], &t.goals[ArmyOf(twin)]) {
			return false
		}
		for c := range t.squares {
			o, other := t.outlet(piece, c), t.outlet(twin, image(c))
			if !matches(&o.steps, &other.steps) || !matches(&o.prey, &other.prey) {
				return false
			}
		}
	}
	return true
}
