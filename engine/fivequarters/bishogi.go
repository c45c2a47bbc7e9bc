package fivequarters

import "oddboard/engine/rules"

const (
	// handSlots is the size of a hand, indexed by kind. The pawn wraps round to slot zero.
	handSlots = 8
	// promotedPawn takes the place that a promoted Queen would have.
	promotedPawn = Pawn + Queen
)

// HandKinds lists the kinds that a hand can hold, in the order of FEN.
var HandKinds = [...]Kind{Queen, Marshal, Cardinal, Rook, Bishop, Knight, Pawn}

// adoptBishogi replaces the promotion rules. No pawn walks out of an enemy quarter, so for a pawn
// it matters only where the move ends.
func (g *game) adoptBishogi() {
	g.markable = Set{}
	for army := range rules.Army(Armies) {
		zone := g.enemyQuarters(army)
		g.promotionZone[army] = zone.Or(laneRanks[army][Side-1])
		for from := range rules.Cell(Cells) {
			g.promotionCells[army][from] = zone
			if zone.Has(from) {
				g.promotionCells[army][from] = allCells
			}
		}
	}
}

// HasHands reports whether the game is Bishogi.
func (b *Board) HasHands() bool { return b.game.sets&bishogi != 0 }

// InHand returns how many of one of the HandKinds the army holds.
func (b *Board) InHand(army rules.Army, kind Kind) int {
	return int(b.hands[army%Armies][kind%handSlots])
}

// WaysInHand returns the ways of moving that an army's hand holds.
func (b *Board) WaysInHand(army rules.Army) (ways Kind) {
	for i := 0; i < len(HandKinds) && b.HasHands(); i++ {
		if b.InHand(army, HandKinds[i]) > 0 {
			ways |= HandKinds[i].MovesAs()
		}
	}
	return ways
}

func (b *Board) setHand(army rules.Army, kind Kind, count int) {
	key := handKeys[army%Armies][kind%handSlots]
	b.otherKey ^= key*uint64(b.InHand(army, kind)) ^ key*uint64(count)
	b.hands[army%Armies][kind%handSlots] = uint8(count)
}

func (b *Board) discardHand(army rules.Army) {
	for _, kind := range HandKinds {
		b.setHand(army, kind, 0)
	}
}

func (k Kind) isPromoted() bool { return k > Pawn && k < King }

// recruit puts a captured piece, unpromoted, in the mover's hand.
func (b *Board) recruit(taken Piece) {
	kind := taken.Kind()
	switch {
	case taken == neutral:
		return
	case kind == promotedPawn:
		kind = Pawn
	case kind.isPromoted():
		kind -= Pawn
	}
	b.setHand(b.turn, kind, b.InHand(b.turn, kind)+1)
}

func (b *Board) drop(piece Piece, to rules.Cell) {
	b.setHand(b.turn, piece.Kind(), b.InHand(b.turn, piece.Kind())-1)
	b.put(piece, to)
	b.findCheckers(starOf[to%cellSlots])
}

// dropCells returns where the mover may drop one of the HandKinds.
func (b *Board) dropCells(kind Kind) Set {
	switch us := b.turn % Armies; {
	case b.InHand(us, kind) == 0:
		return Set{}
	case kind == Pawn:
		return lanes[us].Without(laneRanks[us][Side-1]).Without(b.occupied)
	}
	return allCells.Without(b.occupied)
}

func (b *Board) addDrops(list *moveList, n int, cells Set) int {
	for _, kind := range HandKinds {
		n = list.spread(n, newMove(pieceOf(b.turn, kind), rules.Hand, 0), b.dropCells(kind).And(cells))
	}
	return n
}

func addBishogiPromotions(list *moveList, n int, m rules.Move, reached Set) int {
	if kind := moverOf(m).Kind(); kind != Queen {
		return list.spread(n, promoting(m, Pawn+kind), reached)
	}
	return n
}
