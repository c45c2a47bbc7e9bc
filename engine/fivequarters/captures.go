package fivequarters

import "oddboard/engine/rules"

const spanSlots = 1 << 9

// span is what an army would attack if only its own pieces stood in the way. That changes only
// with the army, so it is cached, and it rules out most pieces before their lines are looked at.
type span struct {
	key       uint64
	attacks   Set
	promoters Set // the pieces that might promote without a mark
}

// GenerateAgainst implements rules.Melee. The search asks it at most nodes, and mostly finds nothing.
func (p *Position) GenerateAgainst(victims rules.Armies, room []rules.Move) int {
	b := p.Board()
	if b.decided || b.game.sets&ring != 0 && b.mustGiveRing() {
		return 0
	}
	// Whoever wears the Ring is worth taking.
	us, bearer := b.turn%Armies, Only(rules.Cell(b.ring))
	captures := bearer
	for ; victims != 0; victims = victims.Rest() {
		captures = captures.Or(b.Army(victims.First()))
	}
	captures = captures.And(b.Foes(us))

	s := &p.spans[us][b.armyKeys[us]%spanSlots]
	if s.key != b.armyKeys[us] {
		*s = b.span()
	}
	suspects := s.promoters.Or(bearer).Or(Only(rules.Cell(b.marks[us])))
	if b.marks[opposite(us)] != noCell {
		suspects = suspects.Or(b.pawns)
	}
	steppers := b.kings.Or(b.pawns)
	for exposed := s.attacks.And(captures); !exposed.Empty(); exposed = exposed.Rest() {
		r := &reachOf[exposed.First()%cellSlots]
		suspects = suspects.Or(r.rook.And(b.rooks)).Or(r.bishop.And(b.bishops)).Or(r.knight.And(b.knights)).Or(r.king.And(steppers))
	}
	suspects = suspects.And(b.armies[us])
	if suspects.Empty() {
		return 0
	}
	return b.addMoves((*moveList)(room), 0, suspects, &wanted{captures: captures, noisy: true})
}

// span works out the mover's span.
func (b *Board) span() span {
	us := b.turn % Armies
	own := b.armies[us]
	s := span{key: b.armyKeys[us]}
	for pieces := own; !pieces.Empty(); pieces = pieces.Rest() {
		from := pieces.First() % cellSlots
		kind, attacks, promotes := b.cells[from].Kind(), pawnAttacks[us][from], false
		if kind != Pawn {
			attacks, promotes = Attacks(kind, from, own), gains[kind]&^b.full[us] != 0
		}
		s.attacks = s.attacks.Or(attacks)
		if kind == Pawn && attacks.Meets(b.game.promotionZone[us]) || promotes && attacks.Without(own).Meets(b.game.promotionCells[us][from]) {
			s.promoters = s.promoters.Or(Only(from))
		}
	}
	return s
}
