package chess

import "oddboard/engine/rules"

// barren reports insufficient material: one minor piece, or Bishops of one colour, can never mate.
func (b *Board) barren() bool {
	if b.kinds[Pawn]|b.kinds[Rook]|b.kinds[Queen] != 0 {
		return false
	}
	minors := b.kinds[Knight] | b.kinds[Bishop]
	return !minors.Several() || b.kinds[Knight] == 0 && b.bishopsShareAColour()
}

func (b *Board) bishopsShareAColour() bool {
	return b.kinds[Bishop]&DarkCells == 0 || b.kinds[Bishop]&^DarkCells == 0
}

// CanWin implements rules.Exhaustible. A minor piece mates only with the help of an enemy piece
// that hems its own King in, and cannot then take or block the check.
func (p *Position) CanWin(army rules.Army) bool {
	b := p.Board()
	force := b.Army(army) &^ b.kinds[King]
	switch {
	case force == 0:
		return false
	case force&^b.kinds[Knight] == 0 && !force.Several():
		return b.Army(army.Other())&^(b.kinds[King]|b.kinds[Queen]) != 0
	case force&^b.kinds[Bishop] == 0:
		return !b.bishopsShareAColour() || b.kinds[Pawn]|b.kinds[Knight] != 0
	}
	return true
}
