package defined

import (
	"math/bits"
	"slices"

	"oddboard/engine/defined/definition"
	"oddboard/engine/fen"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// A piece promotes in one of two ways, or both. A pawn that enters the zone becomes a piece of its
// choice. As in Shogi, a piece that moves into, within or out of the zone takes its one promoted form.
type promotionTables struct {
	zones      [2]CellSet
	promotions [pieceSlots]promotion
}

type promotion struct {
	choices  []rules.Piece
	promoted rules.Piece // or empty
	isPawn   bool        // it promotes by choice
	// mustChoose and mustTurn say that it may not decline a choice, and its promoted form.
	mustChoose, mustTurn bool
	// An orthodox pawn takes its promoted form only on entering the zone, and whatever promotionLimit says.
	onlyEntering, unlimited bool
	noisy                   rules.Piece // the promotion that is worth a look in quiescence, or empty
	// dead holds the cells where immobilityIllegal forbids the piece to stand.
	dead CellSet
}

// pawnsBecome reports whether either army has a pawn that can choose a type.
func (g *Game) pawnsBecome(t definition.Type) bool {
	return g.def.PromotionPieceTypes[rules.White].Has(t) && g.mainPawn(rules.White) != definition.NoType ||
		g.def.PromotionPieceTypes[rules.Black].Has(t) && g.mainPawn(rules.Black) != definition.NoType
}

// mainPawn returns what an army's promoted pawns go back to being, or NoType if none of its pieces promotes by choice.
func (g *Game) mainPawn(army rules.Army) definition.Type { return g.def.MainPawn[army] }

func (g *Game) promotesByChoice(army rules.Army, t definition.Type) bool {
	return g.def.PromotionPawnTypes[army].Covers(t) && t != definition.King
}

// mostPromotions returns how many forms a kind can take at most.
func (g *Game) mostPromotions(kind Kind) int {
	most := boolean.Int(g.def.Pieces[kind.Type].Promoted != definition.NoType)
	if g.promotesByChoice(rules.White, kind.Type) || g.promotesByChoice(rules.Black, kind.Type) {
		most += bits.OnesCount64(uint64(g.def.PromotionPieceTypes[rules.White] | g.def.PromotionPieceTypes[rules.Black]))
	}
	return most
}

func (t *Tables) buildPromotions() {
	for army := range t.zones {
		t.zones[army] = t.cellsOf(&t.def.PromotionRegion[army])
	}
	for piece, kind := range t.EachPiece {
		pr := &t.promotions[piece]
		if kind.isPlain() || !t.def.Former.Promotion {
			*pr = t.promotionOf(piece, kind)
		}
		for c := range t.squares {
			if t.def.Drops.ImmobilityIllegal && t.isImmobile(piece, c) {
				pr.dead.Add(c)
			}
		}
		zone, promotes := &t.zones[ArmyOf(piece)], pr.isPawn || pr.promoted != empty
		for c := range t.squares {
			o := t.outlet(piece, c)
			o.promotes = o.reaches(&pr.dead) || promotes && o.reaches(zone) || pr.promoted != empty && zone.Has(c)
			t.fanOf[int(piece)*t.cells+int(c)] |= irregular * uint32(boolean.Int(o.promotes))
		}
	}
}

func (t *Tables) isImmobile(piece rules.Piece, c rules.Cell) bool {
	if o := t.outlet(piece, c); t.def.Former.Immobility {
		return o.steps.isEmpty() && o.prey.isEmpty()
	}
	for step := range t.gaits[KindOf(piece)].ordinary {
		if _, exists := t.cell(onBoard(ArmyOf(piece), t.square(c), step)); exists {
			return false
		}
	}
	return true
}

func (t *Tables) promotionOf(piece rules.Piece, kind Kind) promotion {
	army := ArmyOf(piece)
	pr := promotion{
		promoted: t.spelled(fen.Piece{Army: army, Letter: t.def.Pieces[kind.Type].Letter, Promoted: true}),
		isPawn:   t.promotesByChoice(army, kind.Type), mustTurn: t.def.MandatoryPiecePromotion,
	}
	pr.mustChoose, pr.onlyEntering = pr.isPawn && t.def.MandatoryPawnPromotion, pr.isPawn && t.def.Former.Promotion
	if kind.Type == definition.Pawn && !t.def.Former.Promotion {
		pr.mustTurn, pr.onlyEntering, pr.unlimited = false, true, true
	}
	for other, target := range t.EachPiece {
		if pr.isPawn && ArmyOf(other) == army && target.isPlain() && t.def.PromotionPieceTypes[army].Has(target.Type) {
			if marked := t.spelled(fen.Piece{Army: army, Letter: target.Spelling.Letter, FormerPawn: true}); marked != empty {
				other = marked
			}
			pr.choices = append(pr.choices, other)
		}
	}
	return pr
}

func (o *outlet) reaches(cells *CellSet) bool {
	return o.steps.and(cells) != CellSet{} || o.prey.and(cells) != CellSet{}
}

// Becomes returns the most valuable form that a piece can promote to, or the piece itself if there is none.
func (t *Tables) Becomes(piece rules.Piece) rules.Piece {
	pr := &t.promotions[piece]
	return slices.MaxFunc(append([]rules.Piece{piece, max(pr.promoted, piece)}, pr.choices...),
		func(a, b rules.Piece) int { return t.worth[a][0] - t.worth[b][0] })
}

// chooseNoisyPromotions takes each piece's best, if that more than doubles its worth.
func (t *Tables) chooseNoisyPromotions() {
	for piece := range t.EachPiece {
		if best := t.Becomes(piece); best != piece && t.worth[best][0] > 2*t.worth[piece][0] {
			t.promotions[piece].noisy = best
			for c := range t.squares {
				t.outlet(piece, c).pushes = t.outlet(piece, c).promotes
			}
		}
	}
}

// promote replaces each move of list[start:n] with the forms of it that belong to the stages.
func (p *Position) promote(list []rules.Move, start, n int, stages rules.Stages) int {
	for _, m := range p.unpromoted[:copy(p.unpromoted, list[start:n])] {
		start = p.addPromotions(list, start, m, stages)
	}
	return start
}

// addPromotions adds the forms of a move that belong to the stages: promoted, and as it is.
func (p *Position) addPromotions(list []rules.Move, n int, m rules.Move, stages rules.Stages) int {
	piece, to := m.Piece(), m.To()
	pr, zone := &p.promotions[piece], &p.zones[ArmyOf(piece)]
	add := func(form rules.Piece) {
		switch promoted := withPromotion(m, form); {
		case m.IsNoisy() || form != pr.noisy && stages&rules.QuietMoves != 0:
			list[n] = promoted
			n++
		case form == pr.noisy && stages&pushes != 0:
			list[n] = promoted | rules.Noisy
			n++
		}
	}
	enters := zone.Has(to)
	mayStay := !pr.dead.Has(to) && (!enters || !pr.mustChoose)
	if enters {
		for _, choice := range pr.choices {
			if p.isBelowLimit(choice) {
				add(choice)
			}
		}
	}
	if pr.promoted != empty && (enters || zone.Has(m.From()) && !pr.onlyEntering) && (pr.unlimited || p.isBelowLimit(pr.promoted)) {
		add(pr.promoted)
		mayStay = mayStay && !pr.mustTurn
	}
	if mayStay && (m.IsNoisy() || stages&rules.QuietMoves != 0) {
		list[n] = m
		n++
	}
	return n
}

// isBelowLimit reports whether promotionLimit lets an army have one more of a piece's type on the board.
func (p *Position) isBelowLimit(piece rules.Piece) bool {
	limit := p.def.Pieces[p.typeOf(piece)].PromotionLimit
	return limit == 0 || p.countOf(ArmyOf(piece), p.typeOf(piece)) < limit
}

// countOf counts an army's pieces of a type on the board, promoted or not.
func (p *Position) countOf(army rules.Army, t definition.Type) (count int) {
	for piece, kind := range p.EachPiece {
		if kind.Type == t && ArmyOf(piece) == army {
			count += int(p.counts[piece])
		}
	}
	return count
}
