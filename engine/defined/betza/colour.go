package betza

import "slices"

// IsColourbound reports whether every move keeps to the cells of one colour.
func (m Movement) IsColourbound() bool {
	return !slices.ContainsFunc(m, func(p Part) bool { return p.changesColour() || p.Bend != nil && p.Bend.changesColour() })
}

func (l Leg) changesColour() bool {
	return slices.ContainsFunc(leaps[l.Atom], func(jump leap) bool { return (jump.long+jump.short)%2 != 0 })
}
