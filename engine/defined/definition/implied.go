package definition

import (
	"iter"
	"slices"

	"oddboard/engine/defined/betza"
	"oddboard/engine/rules"
)

// Concluded returns the definition as it is played, with what its keys imply. A child inherits only what they state.
func (d *Definition) Concluded() Definition {
	c := *d
	for army := range rules.Army(2) {
		if d.FirstEdition {
			c.concludeFirstEdition(army)
		} else { // the keys can give other pieces a pawn's rights, but take none from it
			c.PromotionPawnTypes[army] |= Pawn.Set()
			c.EnPassantTypes[army] |= Pawn.Set()
			c.PerpetualCheckIllegal = d.PerpetualCheckIllegal && (d.has(King) || !d.Extinction.PseudoRoyal)
		}
		if pawns := c.present(c.PromotionPawnTypes[army]) &^ King.Set(); !pawns.Has(c.MainPawn[army]) {
			c.MainPawn[army] = pawns.first()
		}
	}
	return c
}

// Gait is that of a type's Movement. A king's is orthodox whatever moves it is given, as in Fairy-Stockfish.
func (d *Definition) Gait(t Type, initial bool) map[betza.Step]bool {
	movement := d.Pieces[t].Movement
	if t == King {
		movement, _ = betza.Parse(predefined[King].betza) // the notation is valid
	}
	return movement.Gait(initial, d.Files, d.Ranks)
}

func (d *Definition) has(t Type) bool { return t < TypeCount && d.Pieces[t].Letter != 0 }

// each yields the types that the game has.
func (d *Definition) each(yield func(Type, *Piece) bool) {
	for t := range TypeCount {
		if d.has(t) && !yield(t, &d.Pieces[t]) {
			return
		}
	}
}

// where returns the game's types that pass a test.
func (d *Definition) where(test func(Type, *Piece) bool) (set Types) {
	for t, piece := range d.each {
		if test(t, piece) {
			set |= t.Set()
		}
	}
	return set
}

// present returns the game's types that a set covers.
func (d *Definition) present(set Types) Types {
	return d.where(func(t Type, _ *Piece) bool { return set.Covers(t) })
}

// withPart returns the game's types that have some part in their moves.
func (d *Definition) withPart(test func(betza.Part) bool) Types {
	return d.where(func(_ Type, p *Piece) bool { return slices.ContainsFunc(p.Movement, test) })
}

// promoting returns the types that have a promoted form, and those forms.
func (d *Definition) promoting() (from, to Types) {
	for t, piece := range d.each {
		if d.has(piece.Promoted) {
			from, to = from|t.Set(), to|piece.Promoted.Set()
		}
	}
	return from, to
}

func (d *Definition) squares(yield func(rules.Square) bool) {
	for c := range d.Files * d.Ranks {
		if !yield(rules.Square{File: c % d.Files, Rank: c / d.Files}) {
			return
		}
	}
}

// pawnPasses yields each cell that one of an army's pawns may pass on a long step.
func (d *Definition) pawnPasses(army rules.Army) iter.Seq[rules.Square] {
	return func(yield func(rules.Square) bool) {
		for sq := range d.squares {
			passed := 0
			switch {
			case !d.has(Pawn):
			case d.TripleStepRegion[army].Has(sq):
				passed = 2
			case d.DoubleStep && d.DoubleStepRegion[army].Has(sq):
				passed = 1
			}
			for range passed {
				if sq.Rank += 1 - 2*int(army); sq.Rank > 0 && sq.Rank < d.Ranks-1 && !yield(sq) {
					return
				}
			}
		}
	}
}

// returning returns the types that have a move to an empty cell which is not forward.
func (d *Definition) returning() Types {
	return d.where(func(_ Type, p *Piece) bool {
		for w := range p.Movement.Ways(d.Files, d.Ranks) {
			if w.Moves && w.To.Forward <= 0 {
				return true
			}
		}
		return false
	})
}
