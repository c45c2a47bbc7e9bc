package defined

import (
	"fmt"
	"slices"

	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

// Scene implements rules.Scenic.
func (p *Position) Scene() rules.Scene {
	f, seats := p.Board(), p.variant.Seats
	scene := rules.Scene{Remarks: map[rules.Square]string{}}
	for piece, count := range p.held {
		scene.Hands = append(scene.Hands, rules.Held{Occupant: p.occupant(piece), Count: count})
	}
	for c, sq := range p.squares {
		piece := p.at(c)
		switch army := ArmyOf(piece); {
		case p.kinds[KindOf(piece)].Spelling.FormerPawn:
			scene.Remarks[sq] = "It was promoted, and goes back to being a pawn if it is captured."
			scene.Promoted = append(scene.Promoted, sq)
		case p.def.CheckCounting && piece == p.kings[army]:
			scene.Remarks[sq] = fmt.Sprintf("Checks that %s still needs to win: %d.", seats[army.Other()].Name, f.checks[army.Other()])
		}
	}
	if p.def.CheckCounting {
		scene.ChecksToGive = []int{int(f.checks[rules.White]), int(f.checks[rules.Black])}
	}
	if royal := p.attackedPseudoRoyal(f.turn); royal != nowhere {
		scene.Checks = []rules.Check{{Army: f.turn, Square: p.square(royal), By: f.turn.Other().Set()}}
	}
	if f.status&rules.MustCapture != 0 {
		scene.Duty = seats[f.turn].Name + " must capture"
		for _, m := range rules.LegalMoves(p.variant, p) {
			scene.Bound = append(scene.Bound, p.square(m.From()))
		}
		scene.Bound = slices.Compact(scene.Bound)
	}
	return scene
}

// Explain implements notation.Explainer.
func (p *Position) Explain(d rules.Description) string {
	from, _ := p.cell(d.From)
	to, exists := p.cell(d.To)
	switch f := p.Board(); {
	case d.Name != "":
		return p.explainCastling(2*int(f.turn) + slices.Index(castlingNames[:], d.Name))
	case !exists:
		return fmt.Sprintf("%s is a hole in the board", d.To)
	case d.Drop:
		return p.explainDrop(p.spelled(fen.Piece{Army: f.turn, Letter: d.Letter[0]}), to)
	}
	return p.explainMove(from, to)
}

func (p *Position) explainMove(from, to rules.Cell) string {
	f, piece, victim := p.Board(), p.at(from), p.at(to)
	for side := range 2 {
		right := 2*int(f.turn) + side
		if f.rights.has(right) && f.rights.kings[f.turn] == from && p.castlingDestination(p.castling(right)) == to {
			return p.explainCastling(right)
		}
	}
	m := rules.NewMove(piece, from, to)
	switch {
	case victim == empty && p.canStep(piece, from, to):
	case victim != empty && ArmyOf(victim) != f.turn && p.outlet(piece, from).prey.Has(to) && p.canCapture(p.link(from, to), piece, from, to):
		m |= rules.Noisy
	default:
		return ""
	}
	if p.addPromotions(p.unpromoted, 0, m, rules.AllMoves|pushes) == 0 {
		return "the piece may not stand there, and has nothing to promote to"
	}
	return p.explainDuty(m)
}

func (p *Position) explainDrop(piece rules.Piece, to rules.Cell) string {
	switch {
	case p.hand[piece] == 0:
		return "there is no such piece in hand"
	case p.at(to) != empty:
		return fmt.Sprintf("%s is not empty", p.square(to))
	case !p.dropCells[piece].Has(to):
		return fmt.Sprintf("that piece may never be dropped on %s", p.square(to))
	case !p.mayDrop(piece, to):
		return "the file has too many of that piece already"
	}
	return p.explainDuty(rules.NewMove(piece, rules.Hand, to))
}

// explainDuty is for a move that the piece itself could make.
func (p *Position) explainDuty(m rules.Move) string {
	switch {
	case p.Board().status&rules.MustCapture != 0 && !m.IsNoisy():
		return p.Scene().Duty
	case p.exposesKingFully(m) && p.def.FlyingGeneral:
		return "it leaves the King in check, or facing the other King"
	case p.def.Blast && p.def.Extinction.PseudoRoyal && m.IsNoisy() && (p.isPseudoRoyal(m.Piece()) || p.isShielded(m.To(), new(p.pseudoRoyals(ArmyOf(m.Piece()))))):
		return "the blast would take its own King"
	case p.exposesKingFully(m) || p.def.Extinction.PseudoRoyal && p.exposesPseudoRoyal(m):
		return "it leaves the King in check"
	case p.isDutiful(m):
		return ""
	case !p.def.Checking:
		return "no move may give check in this game"
	case !p.def.Drops.Checks:
		return "no drop may give check in this game"
	}
	return "a pawn may not be dropped to give mate"
}

func (p *Position) explainCastling(right int) string {
	switch {
	case !p.castlesAtAll():
		return "this game has no castling"
	case !p.Board().rights.has(right):
		return "the right to castle on that side is lost"
	}
	switch m := p.castling(right); {
	case p.castlingBlocker(m) != nowhere:
		return fmt.Sprintf("the piece on %s stands in the way of castling", p.square(p.castlingBlocker(m)))
	case p.startsInCheck(m):
		return "the King may not castle out of check"
	case p.passesCheck(m):
		return "the King may not castle through check"
	default:
		return p.explainDuty(m)
	}
}
