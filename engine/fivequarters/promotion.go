package fivequarters

import (
	"math/bits"

	"oddboard/engine/rules"
)

// pawnPromotions lists what a pawn may become, the best first.
var pawnPromotions = [...]Kind{Ace, Queen, Marshal, Cardinal, Rook, Bishop, Knight}

// gains holds, for each kind, a bit for each kind that it may become. Bishogi has no limits, and
// lets the same kinds promote but for the Queen.
var gains = [Kinds]uint8{
	Knight: 1<<Cardinal | 1<<Marshal, Bishop: 1<<Cardinal | 1<<Queen, Rook: 1<<Marshal | 1<<Queen,
	Cardinal: 1 << Ace, Marshal: 1 << Ace, Queen: 1 << Ace,
}

// hasRoom reports whether the army holds fewer of a kind, up to Ace, than promotion allows.
func (b *Board) hasRoom(army rules.Army, kind Kind) bool {
	return b.full[army%Armies]>>(kind&Ace)&1 == 0
}

// BestPromotion returns the best kind that the army has room for a piece to become. It returns zero
// if there is none, for a pawn, and in Bishogi.
func (b *Board) BestPromotion(army rules.Army, kind Kind) Kind {
	open := gains[kind%Kinds] &^ b.full[army%Armies]
	if open == 0 || b.HasHands() {
		return 0
	}
	return Kind(bits.Len8(open) - 1)
}

// recount brings hasRoom up to date for one kind.
func (b *Board) recount(army rules.Army, kind Kind) {
	// A way that the kind lacks turns its set inside out.
	knights, bishops, rooks := b.knights, b.bishops, b.rooks
	knights.flip(allCells, uint64(kind&1)-1)
	bishops.flip(allCells, uint64(kind>>1&1)-1)
	rooks.flip(allCells, uint64(kind>>2)-1)
	held := b.armies[army%Armies].And(knights).And(bishops).And(rooks)
	if kind < Queen {
		held = held.Rest()
	}
	if b.full[army%Armies] &^= 1 << (kind & Ace); !held.Empty() {
		b.full[army%Armies] |= 1 << (kind & Ace)
	}
}

func (g *game) adoptPromotion() {
	for army := range Armies {
		g.promotionZone[army] = laneRanks[army][Side-1]
		for from := range Cells {
			g.promotionCells[army][from] = endRanks.Without(quarterOf[from])
		}
	}
}

// MayPromote reports whether the army has room for a piece of some kind, which is no pawn, to promote.
func (b *Board) MayPromote(army rules.Army, kind Kind) bool {
	return gains[kind%Kinds]&^b.full[army%Armies] != 0
}

// PromotionCells returns where an army's piece, which is no pawn, may promote if there is room.
func (b *Board) PromotionCells(army rules.Army, from rules.Cell) Set {
	if from == rules.Cell(b.marks[army%Armies]) {
		return endRanks
	}
	return b.game.promotionCells[army%Armies][from%cellSlots]
}

// addPromotions adds the promotions of m, whose destination is blank, on some of its PromotionCells.
func (b *Board) addPromotions(list *moveList, n int, m rules.Move, reached Set) int {
	if b.game.sets&bishogi != 0 {
		return addBishogiPromotions(list, n, m, reached)
	}
	kind := moverOf(m).Kind()
	for way := Rook; way != 0; way >>= 1 {
		if kind&way == 0 && b.hasRoom(b.turn, kind|way) {
			n = list.spread(n, promoting(m, kind|way), reached.Without(b.game.barred[pieceOf(b.turn, kind|way)]))
		}
	}
	return n
}

// addPawnPromotions adds the promotions of a pawn's move into the promotion zone.
func (b *Board) addPawnPromotions(list *moveList, n int, m rules.Move) int {
	if b.game.sets&bishogi != 0 {
		return list.add(n, promoting(m, promotedPawn))
	}
	for _, kind := range pawnPromotions {
		if b.hasRoom(b.turn, kind) && !b.game.barred[pieceOf(b.turn, kind)].Has(m.To()) {
			n = list.add(n, promoting(m, kind))
		}
	}
	return n
}
