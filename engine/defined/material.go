package defined

import (
	"slices"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// materialTables knows when no mate is possible, and when one is sure. It claims that only of an orthodox king on a plain
// board, with the pieces for which it is well known.
type materialTables struct {
	onlyMateWins bool
	forcing      []rules.Piece // those that may be enough for a mate, the pawns first
	majors       []rules.Piece // those that are enough, with their King's help
	bishops      PieceSet
}

func (t *Tables) buildMaterial() {
	def := &t.def
	king := &def.Pieces[definition.King]
	everywhere := definition.Everywhere()
	t.onlyMateWins = king.Letter != 0 && king.Betza == "K" && king.Mobility == [2]definition.Region{everywhere, everywhere} &&
		!t.HasHoles() && min(def.Files, def.Ranks) >= 4 && !t.hasGoals && !def.Extinction.PseudoRoyal &&
		!def.Drops.Allowed && !def.FlyingGeneral && !def.MustCapture && !def.PerpetualCheckIllegal &&
		def.StalemateValue == rules.Draw && def.NFoldValue == rules.Draw && def.CheckmateValue == rules.Loss
	t.bishops = t.piecesOf(definition.Bishop)
	for piece, kind := range t.EachPiece {
		isMinor := slices.Contains([]definition.Type{definition.King, definition.Knight, definition.Bishop}, kind.Type)
		if pr := &t.promotions[piece]; !isMinor || pr.isPawn || pr.promoted != empty {
			t.forcing = append(t.forcing, piece)
		}
		stated := &def.Pieces[kind.Type]
		if slices.Contains([]string{"R", "Q", "BN", "RN", "QN"}, stated.Betza) && stated.Mobility[ArmyOf(piece)] == everywhere {
			t.majors = append(t.majors, piece)
		}
	}
}

// isBarren reports insufficient material: one minor piece, or Bishops of one colour.
func (p *Position) isBarren() bool {
	for _, piece := range p.forcing {
		if p.counts[piece%pieceSlots] != 0 {
			return false
		}
	}
	minors, colours := 0, [2]int{}
	for piece, c := range p.Pieces {
		if p.typeOf(piece) != definition.King {
			sq := p.square(c)
			minors++
			colours[(sq.File+sq.Rank)%2] += boolean.Int(p.bishops.has(piece))
		}
	}
	return minors <= 1 || minors == max(colours[0], colours[1])
}

// CanWin implements rules.Exhaustible.
func (p *Position) CanWin(army rules.Army) bool {
	_, hasKing := p.Board().King(army)
	return !p.onlyMateWins || !p.isBarren() && p.sets[army].count() > boolean.Int(hasKing)
}

// CanForceMate reports whether an army has a King and a major piece against a bare King.
func (p *Position) CanForceMate(army rules.Army) bool {
	_, helped := p.Board().King(army)
	_, hunted := p.Board().King(army.Other())
	return p.onlyMateWins && helped && hunted && p.sets[army.Other()&1].count() == 1 &&
		slices.ContainsFunc(p.majors, func(piece rules.Piece) bool { return ArmyOf(piece) == army && p.counts[piece%pieceSlots] > 0 })
}
