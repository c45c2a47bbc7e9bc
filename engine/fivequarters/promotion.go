package fivequarters

import "oddboard/engine/rules"

// pawnPromotions lists what a pawn may become, the best first.
var pawnPromotions = [...]Kind{Ace, Queen, Marshal, Cardinal, Rook, Bishop, Knight}

// HasRoom reports whether the army holds fewer of a kind, up to Ace, than promotion allows.
func (b *Board) HasRoom(army rules.Army, kind Kind) bool {
	held := b.armies[army%Armies]
	for way, movers := range [...]*Set{&b.knights, &b.bishops, &b.rooks} {
		if kind>>way&1 != 0 {
			held = held.And(*movers)
		} else {
			held = held.Without(*movers)
		}
	}
	if kind < Queen {
		held = held.Rest()
	}
	return held.Empty()
}

// addPromotions adds the promotions of m, whose destination is blank, among the cells it reaches.
func (b *Board) addPromotions(list *moveList, n int, m rules.Move, reached Set) int {
	if b.game.sets&bishogi != 0 {
		return b.addBishogiPromotions(list, n, m, reached)
	}
	reached = reached.And(endRanks)
	if from := m.From(); from != rules.Cell(b.marks[b.turn%Armies]) {
		reached = reached.Without(quarterOf[from%cellSlots])
	}
	if reached.Empty() {
		return n
	}
	kind := moverOf(m).Kind()
	for way := Rook; way != 0; way >>= 1 {
		if kind&way == 0 && b.HasRoom(b.turn, kind|way) {
			n = list.spread(n, promoting(m, kind|way), reached.Without(b.game.barred[pieceOf(b.turn, kind|way)]))
		}
	}
	return n
}

// addPawnPromotions adds the promotions of a pawn's move into the promotion zone.
func (b *Board) addPawnPromotions(list *moveList, n int, m rules.Move) int {
	if b.game.sets&bishogi != 0 {
		return b.addBishogiPawnPromotion(list, n, m)
	}
	if !laneRanks[b.turn%Armies][Side-1].Has(m.To()) {
		return n
	}
	for _, kind := range pawnPromotions {
		if b.HasRoom(b.turn, kind) && !b.game.barred[pieceOf(b.turn, kind)].Has(m.To()) {
			n = list.add(n, promoting(m, kind))
		}
	}
	return n
}
