package fivequarters

import "oddboard/engine/rules"

// Survey implements rules.Melee.
func (p *Position) Survey() rules.Survey {
	b := p.Board()
	survey := rules.Survey{Living: b.living, Debated: b.game.sets&conference != 0}
	if survey.Debated && b.game.sets&ring != 0 {
		survey.Debated = !b.mustGiveRing()
	}
	if b.checkers == [Armies]rules.Armies{} {
		return survey
	}
	for army := range rules.Army(Armies) {
		if b.checkers[army] != 0 {
			survey.Attacked |= army.Set()
		}
	}
	survey.Urgent = survey.Attacked.Has(b.turn) || b.allyIsDoomed()
	return survey
}

// allyIsDoomed reports whether the one army that moves between the mover and its ally attacks the ally's King.
func (b *Board) allyIsDoomed() bool {
	ally := b.Ally(b.turn)
	return ally != b.turn && b.checkers[ally].Has((b.turn+1)%Armies)
}

// GenerateAgainst implements rules.Melee.
func (p *Position) GenerateAgainst(victims rules.Armies, room []rules.Move) int {
	b := p.Board()
	if b.decided || b.game.sets&ring != 0 && b.mustGiveRing() {
		return 0
	}
	// Whoever wears the Ring is worth taking.
	want := wanted{captures: Only(rules.Cell(b.ring)), noisy: true}
	for ; victims != 0; victims = victims.Rest() {
		want.captures = want.captures.Or(b.Army(victims.First()))
	}
	want.captures = want.captures.And(b.Foes(b.turn))
	return b.addMoves((*moveList)(room), 0, b.armies[b.turn%Armies], &want)
}

// occupiedAfter returns the occupied cells once a move to a cell is made.
func (b *Board) occupiedAfter(m rules.Move) Set {
	// A drop's origin, like noCell, has the empty set.
	return b.occupied.Without(Only(m.From())).Without(Only(b.victimCell(m))).Or(Only(m.To()))
}

// Safe implements rules.Melee.
func (p *Position) Safe(m rules.Move) bool {
	b := p.Board()
	us := b.turn % Armies
	king, doomed := b.King(us), b.allyIsDoomed()
	switch {
	case actionOf(m) >= pass:
		return actionOf(m) != pass || b.checkers[us] == 0 && !doomed
	case m.From() == king:
		king = m.To()
	case b.checkers[us] == 0 && !doomed && actionOf(m) != enPassant && !b.mayBePinned(m.From()):
		return true
	}
	occupied, taken := b.occupiedAfter(m), Only(b.victimCell(m))
	return b.attackers(king, b.Foes(us).Without(taken), occupied).Empty() &&
		(!doomed || b.attackers(b.King(b.Ally(us)), b.Army(us+1).Without(taken), occupied).Empty())
}

// mayBePinned is a quick test that most of the mover's pieces fail.
func (b *Board) mayBePinned(c rules.Cell) bool {
	king, piece := &reachOf[b.King(b.turn)%cellSlots], &reachOf[c%cellSlots]
	shared := king.rook.And(piece.rook).Or(king.bishop.And(piece.bishop))
	return king.rook.Or(king.bishop).Has(c) && shared.Meets(b.Foes(b.turn))
}

// Checks implements rules.Melee.
func (p *Position) Checks(m rules.Move, victims rules.Armies) bool {
	b := p.Board()
	if actionOf(m) >= pass {
		return false
	}
	from, to, kind := m.From(), m.To(), moverOf(m).Kind()
	if promotion := promotionOf(m); promotion != 0 {
		kind = promotion
	}
	occupied := b.occupiedAfter(m)
	for victims &= b.living; victims != 0; victims = victims.Rest() {
		king := b.King(victims.First())
		star := starOf[king%cellSlots]
		if star.Has(to) && (kind == Pawn && pawnAttacks[b.turn%Armies][to].Has(king) || Attacks(kind, to, occupied).Has(king)) {
			return true
		}
		if others := b.Foes(victims.First()).Without(Only(from)).Without(Only(to)); star.Has(from) &&
			!b.attackers(king, others, occupied).Without(b.attackers(king, others, b.occupied)).Empty() {
			return true
		}
	}
	return false
}

// Screens implements rules.Melee.
func (p *Position) Screens(victims rules.Armies) bool {
	b := p.Board()
	unscreened := b.occupied.Without(b.armies[b.turn%Armies])
	var sooner Set // the pieces of the armies that move before the victim
	for i := rules.Army(1); i < Armies; i++ {
		army := (b.turn + i) % Armies
		if (victims & b.living).Has(army) && !b.attackers(b.King(army), sooner.And(b.Foes(army)), unscreened).Empty() {
			return true
		}
		sooner = sooner.Or(b.armies[army])
	}
	return false
}
