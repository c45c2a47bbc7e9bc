package defined

import "oddboard/engine/rules"

// guard tells which moves could leave the mover's king attacked, so that only those are tried out.
type guard struct {
	// pinned holds the king, and the pieces that could uncover an attack on it.
	pinned CellSet
	// screens holds the cells on the paths of hoppers, where a piece may matter by arriving too.
	screens CellSet
	// answers holds the cells of one checker and its path.
	answers CellSet

	checked, hoppers bool
}

func (p *Position) findGuard(g *guard) {
	if f := p.Board(); f.kings[f.turn&1] != nowhere {
		p.guardCell(g, f.kings[f.turn&1])
	}
}

func (p *Position) guardCell(g *guard, king rules.Cell) {
	g.pinned.Add(king)
	t, them := p.Tables, p.Board().turn.Other()&1
	linkOf, army := t.linkOf[int(king)*t.cells:], &p.sets[them]
	for w, word := range t.sources[them][king][:t.words] {
		for word &= army[w]; word != 0; word &= word - 1 {
			from := Lowest(w, word)
			if piece, l := p.at(from), &t.links[linkOf[from]]; l.captors.has(piece) {
				p.guardAgainst(g, l, piece, from, king)
			}
		}
	}
}

func (p *Position) guardAgainst(g *guard, l *link, piece rules.Piece, from, king rules.Cell) {
	for i := range l.routes {
		r := &l.routes[i]
		if !r.captors.has(piece) {
			continue
		}
		blockers, last := 0, nowhere
		for _, offset := range r.offsets {
			if p.at(from+offset) != empty {
				blockers, last = blockers+1, from+offset
			}
		}
		checks := blockers == 0
		switch {
		case r.beyond > 0:
			g.hoppers, checks = true, p.canHop(r.path, piece, from, king)
			r.mark(&g.screens, from)
			r.mark(&g.pinned, from)
		case blockers == 1:
			g.pinned.Add(last)
		}
		if checks && !g.checked {
			g.checked = true
			g.answers.Add(from)
			r.mark(&g.answers, from)
		}
	}
}

func (p *path) mark(set *CellSet, from rules.Cell) {
	for _, offset := range p.offsets {
		set.Add(from + offset)
	}
}

// keepSafe drops the moves that leave the king attacked from list[start:n], where all have one origin, or none is pinned and it is Hand.
func (p *Position) keepSafe(g *guard, list []rules.Move, start, n int, from rules.Cell) int {
	pinned := from != rules.Hand && g.pinned.Has(from)
	for _, m := range list[start:n] {
		switch {
		case !pinned && g.checked && !g.answers.Has(m.To()):
		case (pinned || g.checked || g.screens.Has(m.To())) && p.exposesKing(m):
		default:
			list[start] = m
			start++
		}
	}
	return start
}

// exposesKing tries out a move or a drop that changes no other cell than its own.
func (p *Position) exposesKing(m rules.Move) bool {
	piece, from, to := m.Piece(), m.From(), m.To()
	us := ArmyOf(piece)
	king := p.Board().kings[us]
	if piece == p.kings[us] {
		king = to
	}
	if king == nowhere {
		return false
	}
	victim := p.board[to]
	p.board[from], p.board[to] = empty, piece
	exposed := p.isAttacked(king, us.Other())
	p.board[from], p.board[to] = piece, victim
	return exposed
}

// exposesKingFully is exposesKing for any move.
func (p *Position) exposesKingFully(m rules.Move) bool {
	p.push(m)
	checked := p.isKingAttacked(ArmyOf(m.Piece()))
	p.Unmake()
	return checked
}

func (p *Position) isKingAttacked(army rules.Army) bool {
	king := p.Board().kings[army&1]
	return king != nowhere && p.isAttacked(king, army.Other())
}

// inCheck reports whether an army's king is attacked, or a piece that extinctionPseudoRoyal makes royal.
func (p *Position) inCheck(army rules.Army) bool {
	if king := p.Board().kings[army&1]; king != nowhere && p.isAttacked(king, army.Other()) {
		return true
	}
	return p.def.Extinction.PseudoRoyal && p.attackedPseudoRoyal(army) != nowhere
}

// isCheckedByRule is inCheck for the rules that count or forbid checks, which speak only of a king.
func (p *Position) isCheckedByRule(army rules.Army) bool {
	if p.def.Former.PseudoRoyals {
		return p.inCheck(army)
	}
	return p.isKingAttacked(army)
}
