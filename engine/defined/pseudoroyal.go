package defined

import (
	"oddboard/engine/rules"
)

// With extinctionPseudoRoyal the last pieces of a species may not be left attacked, as if they were kings.

func (p *Position) isPseudoRoyal(piece rules.Piece) bool {
	return p.def.Extinction.PseudoRoyal && p.isLast(piece)
}

func (p *Position) pseudoRoyals(army rules.Army) (cells CellSet) {
	var royal PieceSet
	for i := 0; i < len(p.species) && p.def.Extinction.PseudoRoyal; i++ {
		if members := p.species[i]; p.isDownToLast(members, army) {
			for _, piece := range members {
				royal.add(piece + rules.Piece(army))
			}
		}
	}
	for w := 0; w < p.words && royal != 0; w++ {
		for word := p.sets[army&1][w]; word != 0; word &= word - 1 {
			cells[w] |= word & -word * uint64(royal>>(p.at(Lowest(w, word))%pieceSlots)&1)
		}
	}
	return cells
}

// menaces reports whether an army attacks a cell where a royal piece is or passes.
func (p *Position) menaces(by rules.Army, c rules.Cell) bool {
	return p.isAttacked(c, by) && (!p.def.Blast || !p.isShielded(c, new(p.pseudoRoyals(by))))
}

// attackedPseudoRoyal returns the cell of one of an army's, or nowhere.
func (p *Position) attackedPseudoRoyal(army rules.Army) rules.Cell {
	royals := p.pseudoRoyals(army)
	for c := range royals.All {
		if p.menaces(army.Other(), c) {
			return c
		}
	}
	return nowhere
}

// exposesPseudoRoyal makes a move to see whether it blows up a piece that it must not, or leaves one attacked.
// That no longer matters once it has blown up one of the enemy's.
func (p *Position) exposesPseudoRoyal(m rules.Move) bool {
	us, guarded := ArmyOf(m.Piece()), p.guardedBy(m)
	var theirs CellSet
	if p.def.Blast {
		theirs = p.pseudoRoyals(us.Other())
	}
	p.push(m)
	defer p.Unmake()
	if p.def.Former.PseudoRoyals {
		guarded = p.pseudoRoyals(us)
	}
	won := theirs.and(&p.sets[vacant]) != CellSet{}
	for c := range guarded.All {
		if p.at(c) == empty || !won && p.isAttacked(c, us.Other()) && !p.isShielded(c, &theirs) { // a rook that castles leaves its cell empty too
			return true
		}
	}
	return false
}

// keepRoyalsSafe drops the moves that expose a pseudo-royal piece from list[:n]. It makes only those that might.
func (p *Position) keepRoyalsSafe(list []rules.Move, n int) (kept int) {
	var g guard
	royals := p.pseudoRoyals(p.Board().turn)
	for c := range royals.All {
		p.guardCell(&g, c)
	}
	wary := g.checked || g.hoppers || p.def.Former.PseudoRoyals
	for _, m := range list[:n] {
		suspect := wary || g.pinned.Has(m.From()) || m.Detail() != 0 || m.IsNoisy() && p.def.Blast
		if !suspect || !p.exposesPseudoRoyal(m) {
			list[kept] = m
			kept++
		}
	}
	return kept
}

// guardedBy returns the cells that a move must leave unattacked: those of the pieces that are royal before it,
// and of one of a species that it drops. Only a pawn's choice changes who is royal in time to matter.
func (p *Position) guardedBy(m rules.Move) CellSet {
	us, to, rule := ArmyOf(m.Piece()), m.To(), &p.def.Extinction
	guarded, becomes := p.pseudoRoyals(us), p.typeOf(arriving(m))
	if flavourOf(m) == castles {
		to, _, _ = p.castlingTargets(rightOf(m))
	}
	if !m.IsDrop() && guarded.Has(m.From()) {
		guarded.toggle(m.From())
		guarded.Add(to)
	}
	chosen := isPromotion(m) && !p.kinds[KindOf(arriving(m))].Spelling.Promoted
	switch {
	case !rule.Types.Has(becomes) || !m.IsDrop() && !chosen:
	case m.IsDrop() || p.countOf(us, becomes) <= rule.Count:
		guarded.Add(to)
	default:
		for c := range p.sets[us].All {
			if guarded.Has(c) && p.typeOf(p.at(c)) == becomes {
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
	for piece := range t.EachPiece {
		if pr := &t.promotions[piece]; isNamed(pr.promoted) || isNamed(piece) && (pr.isPawn || pr.promoted != empty) {
			return !t.def.Former.PseudoRoyals
		}
	}
	return false
}
