package defined

import (
	"oddboard/engine/rules"
)

// With extinctionPseudoRoyal the last pieces of a species may not be left attacked, as if they were kings.

func (p *Position) isPseudoRoyal(piece rules.Piece) bool {
	return p.def.Extinction.PseudoRoyal && p.isLast(piece)
}

func (p *Position) pseudoRoyals(army rules.Army) (cells cellSet) {
	for c := range p.sets[army].all {
		if p.isPseudoRoyal(p.at(c)) {
			cells.add(c)
		}
	}
	return cells
}

// attackedPseudoRoyal returns the cell of one of an army's, or nowhere.
func (p *Position) attackedPseudoRoyal(army rules.Army) rules.Cell {
	royals := p.pseudoRoyals(army)
	for c := range royals.all {
		if p.isAttacked(c, army.Other()) {
			return c
		}
	}
	return nowhere
}

// exposesPseudoRoyal makes a move to see whether it leaves attacked a piece that it must not.
func (p *Position) exposesPseudoRoyal(m rules.Move) bool {
	us, guarded := ArmyOf(m.Piece()), p.guardedBy(m)
	p.push(m)
	defer p.Unmake()
	if p.def.Former.PseudoRoyals {
		guarded = p.pseudoRoyals(us)
	}
	for c := range guarded.all {
		if p.at(c) == empty || p.isAttacked(c, us.Other()) { // a cell is left empty by a rook, which may not castle
			return true
		}
	}
	return false
}

// guardedBy returns the cells that a move must leave unattacked: those of the pieces that are royal before it,
// and of one of a species that it drops. Only a pawn's choice changes who is royal in time to matter.
func (p *Position) guardedBy(m rules.Move) cellSet {
	us, to, rule := ArmyOf(m.Piece()), m.To(), &p.def.Extinction
	guarded, becomes := p.pseudoRoyals(us), p.typeOf(arriving(m))
	if flavourOf(m) == castles {
		to, _, _ = p.castlingTargets(rightOf(m))
	}
	if !m.IsDrop() && guarded.has(m.From()) {
		guarded.toggle(m.From())
		guarded.add(to)
	}
	chosen := isPromotion(m) && !p.kinds[KindOf(arriving(m))].Spelling.Promoted
	switch {
	case !rule.Types.Has(becomes) || !m.IsDrop() && !chosen:
	case m.IsDrop() || p.countOf(us, becomes) <= rule.Count:
		guarded.add(to)
	default:
		for c := range p.sets[us].all {
			if guarded.has(c) && p.typeOf(p.at(c)) == becomes {
				guarded.toggle(c)
			}
		}
	}
	return guarded
}

// mayLeaveRoyalAttacked reports whether a promotion can make a piece royal only once the move is over, so that
// the waiting side may be in check.
func (t *Tables) mayLeaveRoyalAttacked() bool {
	isNamed := func(piece rules.Piece) bool { return piece != empty && t.def.Extinction.Types.Has(t.typeOf(piece)) }
	for piece := range t.eachPiece {
		if pr := &t.promotions[piece]; isNamed(pr.promoted) || isNamed(piece) && (pr.isPawn || pr.promoted != empty) {
			return !t.def.Former.PseudoRoyals
		}
	}
	return false
}
