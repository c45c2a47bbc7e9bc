package defined

import (
	"slices"

	"oddboard/engine/defined/betza"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

type pawnTables struct {
	striders      PieceSet // those that have an initial move
	passantTakers PieceSet
	// The moves of resetters restart the count of the n-move rule. Waverers are those that may have one to take straight back, which does not.
	resetters, waverers PieceSet
	janggiCannons       PieceSet
	gaits               []gait // by kind
	// officers lists each army's pieces other than its king and pawns.
	officers [2][]rules.Piece
	partOf   [pieceSlots]uint8 // the index in Frame.parts
}

// gait is the steps that a piece can take to an empty cell, wherever it stands. Fairy-Stockfish judges by these
// alone whether a move is a stride, can be taken back, or leaves the piece immobile.
type gait struct{ ordinary, initial map[betza.Step]bool }

func (t *Tables) buildPawns() {
	def := &t.def
	t.gaits = make([]gait, len(t.kinds))
	for i, kind := range t.kinds {
		t.gaits[i] = gait{def.Gait(kind.Type, false), def.Gait(kind.Type, true)}
	}
	t.striders, t.janggiCannons = t.piecesOf(definition.Pawn), t.piecesOf(definition.JanggiCannon)
	t.passantTakers, t.resetters = t.piecesIn(def.EnPassantTypes), t.piecesIn(def.NMoveRuleTypes)
	if !def.Former.EnPassant {
		t.passantTakers &^= t.piecesOf(definition.King)
	}
	for piece, kind := range t.EachPiece {
		if len(t.gaits[KindOf(piece)].initial) > 0 {
			t.striders.add(piece)
		}
		if t.resetters.has(piece) && (def.Pass[ArmyOf(piece)] || !t.gaits[KindOf(piece)].onlyAdvances()) {
			t.waverers.add(piece)
		}
		if t.IsPawnlike(piece) {
			continue
		}
		if t.partOf[piece] = 1 + uint8(ArmyOf(piece)); kind.Type != definition.King {
			t.officers[ArmyOf(piece)] = append(t.officers[ArmyOf(piece)], piece)
		}
	}
}

// stepOf returns the way from one cell to another, as an army sees it.
func (g *Game) stepOf(army rules.Army, from, to rules.Cell) betza.Step {
	a, b, sign := g.square(from), g.square(to), 1-2*int(army)
	return betza.Step{Right: sign * (b.File - a.File), Forward: sign * (b.Rank - a.Rank)}
}

func (g gait) onlyAdvances() bool {
	for _, steps := range []map[betza.Step]bool{g.ordinary, g.initial} {
		for step := range steps {
			if step.Forward <= 0 {
				return false
			}
		}
	}
	return true
}

// isProgress reports whether a move by one of the waverers, which ends on a cell, restarts the count.
func (t *Tables) isProgress(m rules.Move, to rules.Cell) bool {
	piece := m.Piece()
	if t.def.Former.ClockByPiece {
		return !isPass(m)
	}
	return m.IsDrop() || !t.gaits[KindOf(piece)].ordinary[t.stepOf(ArmyOf(piece), to, m.From())]
}

// IsPawnlike reports whether a piece only steps to the next cell, and never back.
func (g *Game) IsPawnlike(piece rules.Piece) bool {
	for way := range g.def.Pieces[g.typeOf(piece)].Movement.Ways(g.def.Files, g.def.Ranks) {
		if !way.Initial && (way.To.Forward < 0 || max(way.To.Forward, way.To.Right, -way.To.Right) > 1) {
			return false
		}
	}
	return true
}

// origins returns where a piece has one of its ways from.
func (g *Game) origins(t definition.Type, army rules.Army, w betza.Way) (from definition.Region) {
	switch {
	case w.Initial && !g.def.DoubleStep:
		return from
	case w.Initial:
		return g.def.DoubleStepRegion[army]
	}
	from = definition.Everywhere()
	if t == definition.Soldier && w.To.Forward == 0 {
		for rank := range min(g.def.SoldierPromotionRank, g.def.Ranks) {
			from[g.rankFor(army, rank)] = 0
		}
	}
	return from
}

// pawnStrides returns the double and the triple step.
func (g *Game) pawnStrides(army rules.Army) []way {
	double := betza.Way{To: betza.Step{Forward: 2}, Path: []betza.Step{{Forward: 1}}, Moves: true, Initial: true}
	triple := betza.Way{To: betza.Step{Forward: 3}, Path: double.Path, Moves: true, Initial: true}
	triple.Path = append(slices.Clip(triple.Path), double.To)
	return []way{{Way: double, from: g.origins(definition.Pawn, army, double)}, {Way: triple, from: g.def.TripleStepRegion[army]}}
}
