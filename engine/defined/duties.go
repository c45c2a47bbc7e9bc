package defined

import (
	"oddboard/engine/defined/betza"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// dutyTables says which moves must be made to be judged. In most games none must.
type dutyTables struct {
	strictMoves bool
	strictDrops PieceSet
	mildPawns   PieceSet // those whose drop may check but not mate
}

func (t *Tables) buildDuties() {
	t.strictMoves = !t.def.Checking || t.def.Extinction.PseudoRoyal
	if t.def.Drops.ShogiPawnMateIllegal {
		t.mildPawns = t.piecesOf(definition.ShogiPawn)
	}
	t.strictDrops = t.mildPawns | t.piecesOf(definition.King)
	if t.strictMoves || !t.def.Drops.Checks {
		t.strictDrops = ^PieceSet(0)
	}
}

// facingWays returns the lines along which two flying generals may not see each other.
func (g *Game) facingWays() (ways []way) {
	rook, _ := betza.Parse("cR") // the notation is valid
	for w := range rook.Ways(g.def.Files, g.def.Ranks) {
		ways = append(ways, way{Way: w, from: definition.Everywhere(), facing: true})
	}
	return ways
}

// keepDutiful drops the moves that are not dutiful from list[start:n].
func (p *Position) keepDutiful(list []rules.Move, start, n int) int {
	for _, m := range list[start:n] {
		if p.isDutiful(m) {
			list[start] = m
			start++
		}
	}
	return start
}

// isDutiful reports whether a move keeps the rules on giving check, and leaves no royal piece attacked
// that the guard knows nothing of.
func (p *Position) isDutiful(m rules.Move) bool {
	piece := m.Piece()
	us := ArmyOf(piece)
	king, hasKing := p.Board().King(us.Other())
	mayMate := m.IsDrop() && p.mildPawns.has(piece) && hasKing && p.outlet(piece, m.To()).prey.Has(king)
	mayCheck := p.def.Checking && (p.def.Drops.Checks || !m.IsDrop())
	if p.def.Extinction.PseudoRoyal && p.exposesPseudoRoyal(m) || m.IsDrop() && piece == p.kings[us] && p.exposesKingFully(m) {
		return false
	}
	if mayCheck && !mayMate {
		return true
	}
	p.push(m)
	defer p.Unmake()
	if !mayCheck {
		return !p.isCheckedByRule(us.Other())
	}
	// No drop answers a check from the next cell.
	return p.generate(rules.NoisyMoves|rules.QuietMoves|pushes, p.room()) > 0
}

// addPass adds the move of the king, or failing that of the first piece, to its own cell.
func (p *Position) addPass(list []rules.Move, n int) int {
	f := p.Board()
	c := f.kings[f.turn]
	for other := range p.sets[f.turn].All {
		if c == nowhere {
			c = other
		}
	}
	if c == nowhere || p.inCheck(f.turn) {
		return n
	}
	list[n] = rules.NewMove(p.at(c), c, c)
	return n + 1
}

// mustCapture reports whether the mover has a capture, in a game where that is compulsory.
func (p *Position) mustCapture() bool {
	return p.def.MustCapture && p.generate(rules.NoisyMoves, p.room()) > 0
}
