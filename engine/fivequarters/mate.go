package fivequarters

import (
	"slices"

	"oddboard/engine/rules"
)

// findCheckers brings checkers up to date for the Kings on the given cells.
func (b *Board) findCheckers(cells Set) {
	for kings := b.kings.And(cells); !kings.Empty(); kings = kings.Rest() {
		king := kings.First()
		army := b.cells[king].Army()
		var checkers rules.Armies
		for found := b.attackers(king, b.Foes(army), b.occupied); !found.Empty(); found = found.Rest() {
			checkers |= b.cells[found.First()].Army().Set()
		}
		b.checkers[army] = checkers
	}
}

// handOver gives the turn to the next living army, which mates every King it attacks.
func (b *Board) handOver() {
	for {
		b.turn = (b.turn + 1) % Armies
		if b.turn == Red {
			b.round++
		}
		if b.living.Has(b.turn) {
			break
		}
	}
	if (b.checkers[0] | b.checkers[1] | b.checkers[2] | b.checkers[3]).Has(b.turn) {
		b.mate()
	}
}

// mate removes each army whose King the mover attacks, and then each whose King that uncovers.
func (b *Board) mate() { b.fall(0) }

// fall is mate, with some armies that go whether or not they are attacked. All that go share a place.
func (b *Board) fall(leaving rules.Armies) {
	order := uint8(Armies-b.living.Count()) + 1
	for before := rules.Armies(0); before != b.living; {
		before = b.living
		for army := range rules.Army(Armies) {
			if b.checkers[army].Has(b.turn) || (leaving & b.living).Has(army) {
				b.remove(army)
				b.fell[army] = order
			}
		}
		b.findCheckers(allCells)
	}
	b.decided = b.winners() != 0
}

func (b *Board) remove(army rules.Army) {
	for pieces := b.armies[army]; !pieces.Empty(); pieces = pieces.Rest() {
		b.lift(pieces.First())
	}
	b.discardHand(army)
	b.living &^= army.Set()
	b.kingCells[army], b.checkers[army], b.quiet = noCell, 0, 0
}

// winners returns the armies, living or not, of the player who has won; none if nobody has.
func (b *Board) winners() rules.Armies {
	switch mover := b.game.side(b.turn); {
	case b.living&^mover == 0 || b.ring == ringDestroyed:
		return mover
	case b.game.sets&teams != 0:
		return b.winningTeam()
	}
	return 0
}

// Outcome implements rules.Judge.
func (p *Position) Outcome(reason rules.Reason) rules.Outcome {
	b := p.Board()
	switch {
	case b.ring == ringDestroyed:
		reason = RingDestroyed
	case b.decided:
		reason = rules.Checkmate
	}
	const survives, wins = Armies + 1, Armies + 2
	// lasted ranks the players, each under its first army. The other armies keep zero and beat nobody.
	var lasted [Armies]uint8
	for army := range rules.Army(Armies) {
		best := &lasted[b.game.side(army).First()]
		switch {
		case b.winners().Has(army):
			*best = wins
		case b.living.Has(army):
			*best = survives
		default:
			*best = max(*best, b.fell[army])
		}
	}
	places := make([]int, Armies)
	for army := range rules.Army(Armies) {
		places[army] = 1
		for _, other := range lasted {
			if other > lasted[b.game.side(army).First()] {
				places[army]++
			}
		}
	}
	return rules.Outcome{Reason: reason, Places: places}
}

// GenerateMates implements rules.Checker. Against the last army it leaves out the moves that spare one of its King's flights.
func (p *Position) GenerateMates(room []rules.Move) int {
	b, moves := p.Board(), room[:p.Generate(rules.AllMoves, room)]
	if b.living.Count() != 2 || b.game.sets&ring != 0 {
		return len(moves)
	}
	rival := (b.living &^ b.turn.Set()).First()
	king, own := b.King(rival), b.Army(b.turn)
	occupied := b.occupied.Without(Only(king))
	flights := KingAttacks(king).Without(b.Army(rival)).Without(b.game.barred[pieceOf(rival, King)%neutral])
	screens := b.Screens(king, b.AimedAt(king).And(own))
	for flights = flights.Without(b.occupied.Without(own)); !flights.Empty() && len(moves) > 0; flights = flights.Rest() {
		flight := flights.First()
		if !b.attackers(flight, own.Without(Only(flight)), occupied).Empty() {
			continue
		}
		var posts postTable
		posts.add(flight, occupied)
		posts.compound()
		hidden := screens.Or(b.Screens(flight, b.AimedAt(flight).And(own)))
		moves = slices.DeleteFunc(moves, func(m rules.Move) bool {
			kind := moverOf(m).Kind()
			if kind == King || kind == Pawn {
				return m.Detail() == 0 && !hidden.Has(m.From()) && !KingAttacks(flight).Has(m.To())
			}
			return m.Detail() == 0 && !hidden.Has(m.From()) && !posts[kind.MovesAs()&Ace].Has(m.To())
		})
	}
	return len(moves)
}
