package fivequarters

import (
	"slices"

	"oddboard/engine/rules"
)

const spanSlots = 1 << 7

// span is where an army could go if only its own pieces stood in the way. That outlasts the other
// armies' moves, so it is cached, and most pieces' lines need not be looked at again.
type span struct {
	key                  uint64
	officers             []officer // those that are not boxed in
	targets, pawnTargets Set       // of all the officers, and of all the pawns
	promoters            Set       // the pieces that might promote without a mark
}

// officer is the span of one piece that is no pawn.
type officer struct {
	targets Set
	move    rules.Move // with a blank destination
	slides  bool
}

// span returns the mover's.
func (p *Position) span() *span {
	b := p.Board()
	key := b.ArmyKey(b.turn)
	s := &p.spans[b.turn%Armies][key%spanSlots]
	if s.key != key {
		s.survey(b)
	}
	return s
}

func (s *span) survey(b *Board) {
	us := b.turn % Armies
	own := b.armies[us]
	*s = span{key: b.armyKeys[us], officers: slices.Grow(s.officers[:0], own.Count())}
	for pawns := own.And(b.pawns); !pawns.Empty(); pawns = pawns.Rest() {
		from := pawns.First()
		s.pawnTargets = s.pawnTargets.Or(PawnAttacks(us, from))
		if PawnAttacks(us, from).Meets(b.game.promotionZone[us]) {
			s.promoters = s.promoters.Or(Only(from))
		}
	}
	for pieces := own.Without(b.pawns); !pieces.Empty(); pieces = pieces.Rest() {
		from := pieces.First()
		piece := b.cells[from]
		targets := Attacks(piece.Kind(), from, own).Without(own).Without(b.game.barred[piece%neutral])
		if targets.Empty() {
			continue
		}
		s.officers = append(s.officers, officer{targets, newMove(piece, from, 0), piece.Kind().MovesAs()&Queen != 0})
		s.targets = s.targets.Or(targets)
		if b.MayPromote(us, piece.Kind()) && targets.Meets(b.game.promotionCells[us][from]) {
			s.promoters = s.promoters.Or(Only(from))
		}
	}
}

// addArmyMoves is addMoves for all the mover's pieces, into an empty list.
func (p *Position) addArmyMoves(list *moveList, want *wanted) (n int) {
	b, s := p.Board(), p.span()
	special := b.specialPieces(s, want)
	if !special.Empty() {
		n = b.addMoves(list, n, special, want)
	}
	goals := want.captures.Or(want.steps)
	if !s.targets.Meets(goals) {
		return n
	}
	for i := range s.officers {
		o := &s.officers[i]
		targets := o.targets
		if !targets.Meets(goals) || special.Has(o.move.From()) {
			continue
		}
		if targets.Meets(b.occupied) {
			if o.slides {
				targets = targets.And(Attacks(moverOf(o.move).Kind(), o.move.From(), b.occupied))
			}
			n = list.spread(n, o.move|rules.Noisy, targets.And(want.captures))
		}
		n = list.spread(n, o.move, targets.And(want.steps))
	}
	return n
}

// specialPieces returns the mover's pieces that may have a wanted move which their span does not give.
func (b *Board) specialPieces(s *span, want *wanted) Set {
	us := b.turn % Armies
	special := s.promoters.Or(Only(rules.Cell(b.ring))).Or(Only(rules.Cell(b.marks[us])))
	if !want.steps.Empty() || b.marks[opposite(us)] != noCell {
		return special.Or(b.pawns).And(b.armies[us])
	}
	for exposed := s.pawnTargets.And(want.captures); !exposed.Empty(); exposed = exposed.Rest() {
		special = special.Or(pawnOrigins[us][exposed.First()%cellSlots].And(b.pawns))
	}
	return special.And(b.armies[us])
}
