package fivequarters

import "oddboard/engine/rules"

// CanWin implements rules.Exhaustible. A bare King mates only one that steps beside it, which no King
// has to do. So it needs the Ring, a piece to capture and drop, or rivals who can fight each other.
func (p *Position) CanWin(army rules.Army) bool {
	b := p.Board()
	ally := b.game.allies[army%Armies]
	if ally != army && b.living.Has(ally) || b.Army(army).Count() > 1 || b.ring != noCell || b.hands != [Armies][handSlots]uint8{} {
		return true
	}
	return b.occupied != b.kings && (b.game.sets&bishogi != 0 || b.living.Count() > 2)
}
