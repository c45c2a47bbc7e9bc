package fivequarters

import "oddboard/engine/rules"

// RingDestroyed is the reason for a win by the Fellowship's own means.
const RingDestroyed rules.Reason = "destruction of the Ring"

// ringDestroyed stands in Board.ring for a cell. Like noCell it is on no board.
const ringDestroyed = noCell - 1

// bearerSteps holds the moves of a Red or Green bearer. Blue's end rank leaves it none.
var bearerSteps [cellSlots]Set

func buildBearerSteps(c rules.Cell) {
	way := forward[Orange]
	for _, army := range []rules.Army{Red, Green} {
		if homes[army].Has(c) {
			way = forward[army]
		}
	}
	bearerSteps[c] = fan(c, way)
}

// Ring returns the Ring's cell, if it is on the board.
func (b *Board) Ring() (rules.Cell, bool) { return rules.Cell(b.ring), b.ring < Cells }

// InFellowship reports whether the army is one of the two that can destroy the Ring.
func InFellowship(army rules.Army) bool { return redAndGreen.Has(army) }

// BearerSteps returns where a Red or Green bearer may step from a cell.
func BearerSteps(from rules.Cell) Set { return bearerSteps[from%cellSlots] }

// ringTakers returns the pieces that Red may give the Ring to.
func (b *Board) ringTakers() Set {
	if pawns := b.armies[Red].And(b.pawns); !pawns.Empty() {
		return pawns
	}
	return b.armies[Red].Without(b.kings)
}

func (b *Board) mustGiveRing() bool {
	return b.ring == noCell && b.turn == Red && !b.ringTakers().Empty()
}

func (b *Board) addGifts(list *moveList, stages rules.Stages) (n int) {
	for takers := b.ringTakers(); !takers.Empty() && stages&rules.QuietMoves != 0; takers = takers.Rest() {
		c := takers.First()
		n = list.add(n, giveRing.of(newMove(b.cells[c], c, c)))
	}
	return n
}

// useRing gives or destroys the Ring. The turn stays where it is.
func (b *Board) useRing(m rules.Move) {
	if actionOf(m) == destroyRing {
		b.ring, b.decided = ringDestroyed, true
		return
	}
	b.ring = uint8(m.To())
	b.findCheckers(allCells)
	b.mate() // in a composed position the new bearer may attack a King
}

// BearerAttacks returns the cells attacked by the piece that wears the Ring.
func (b *Board) BearerAttacks(occupied Set) Set {
	from := rules.Cell(b.ring)
	bearer := b.cells[from]
	if InFellowship(bearer.Army()) {
		return BearerSteps(from)
	}
	return Attacks(bearer.Kind().MovesAs()|Queen, from, occupied)
}

func (b *Board) addBearerMoves(list *moveList, n int, want *wanted) int {
	from := rules.Cell(b.ring)
	m, targets := newMove(b.cells[from], from, 0), b.BearerAttacks(b.occupied)
	if want.noisy && InFellowship(b.turn) && laneRanks[Blue][0].Has(from) {
		n = list.add(n, destroyRing.of(m|rules.Move(from))|rules.Noisy)
	}
	n = list.spread(n, m|rules.Noisy, targets.And(want.captures))
	return list.spread(n, m, targets.And(want.steps))
}

// attackersWithRing corrects the attackers of a cell for what the Ring does to its bearer.
func (b *Board) attackersWithRing(found Set, to rules.Cell, among, occupied Set) Set {
	bearer := Only(rules.Cell(b.ring)).And(among).And(starOf[to%cellSlots])
	if !bearer.Empty() && b.cells[b.ring] != neutral && b.BearerAttacks(occupied).Has(to) {
		return found.Or(bearer)
	}
	return found.Without(bearer)
}

// carryRing moves the Ring with its bearer or to its captor, and corrupts a captured bearer.
func (b *Board) carryRing(from, to, victim rules.Cell, taken Piece) {
	switch rules.Cell(b.ring) {
	case victim:
		if kind := taken.Kind(); kind != 0 && kind != Pawn && InFellowship(taken.Army()) {
			b.put(pieceOf(b.turn, kind), from)
		}
	case from:
	default:
		return
	}
	b.ring = uint8(to)
}
