package fivequarters

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
)

const cacheSlots = 1 << 9

// formation is what can be said of an army with the others out of sight. A move changes one or
// two armies of the four, so most formations come from the cache.
type formation struct {
	key uint64
	threats
	// The cells from which each way of moving attacks the King, and those it may step to.
	files, diagonals, leaps, flights game.Set
	worth                            int32
	openLane                         int16 // more for the pawns, once the army they face is gone
	exposure                         int16 // the pressure on the King before any enemy is counted
	outing                           int16 // the danger of how far the King has left home
}

// threats is what one or more armies can bring against a King.
type threats struct {
	// What the pieces attack that move as a Rook, as a Bishop, as a Knight, and in any way.
	byRooks, byBishops, byKnights, attacks game.Set
	power                                  int // the material that can hunt a King
}

func (e *evaluator) formationOf(b *game.Board, army rules.Army) *formation {
	key := b.ArmyKey(army)
	f := &e.cache[army%game.Armies][key%cacheSlots]
	if f.key != key {
		e.muster(f, b, army)
	}
	return f
}

func (e *evaluator) muster(f *formation, b *game.Board, army rules.Army) {
	*f = formation{key: b.ArmyKey(army)}
	own, barred := b.Army(army), b.Barred(army)
	if own.Empty() {
		return
	}
	var worth, power, openLane int
	var prospects [2]int // the best two chances of promotion: there is seldom room for more
	for pieces := own; !pieces.Empty(); pieces = pieces.Rest() {
		c := pieces.First()
		kind := b.At(c).Kind()
		worth += e.weights.material[kind]
		switch kind {
		case game.King:
			continue
		case game.Pawn:
			rank := ranks[army%game.Armies][c]
			worth += e.weights.pawnAdvance[rank]
			openLane += e.weights.openLane[rank]
			f.attacks = f.attacks.Or(game.PawnAttacks(army, c))
			continue
		}
		ways, attacks := kind.MovesAs(), game.Attacks(kind, c, own)
		if ways >= game.Queen {
			attacks = attacks.Without(barred)
		}
		f.attacks = f.attacks.Or(attacks)
		if ways&game.Rook != 0 {
			f.byRooks = f.byRooks.Or(attacks)
		}
		if ways&game.Bishop != 0 {
			f.byBishops = f.byBishops.Or(attacks)
		}
		if ways&game.Knight != 0 {
			f.byKnights = f.byKnights.Or(attacks)
		}
		moves := attacks.Without(own)
		worth += e.weights.mobility[ways] * moves.Count()
		power += e.weights.material[kind]
		if better := b.BestPromotion(army, kind); better != 0 {
			prospect := (e.weights.material[better] - e.weights.material[kind]) * e.weights.promotionChance(army, c, moves) / 64
			prospects[0], prospects[1] = max(prospects[0], prospect), max(prospects[1], min(prospects[0], prospect))
		}
	}
	f.worth, f.openLane, f.power = int32(worth+prospects[0]+prospects[1]/2), int16(openLane), power
	e.shelter(f, b, army)
}

// promotionChance returns the 64ths of its next promotion that a piece has in prospect. The
// army's own end rank is the sure way: a Rook that has left its quarter promotes by going back.
func (w *weights) promotionChance(army rules.Army, c rules.Cell, moves game.Set) int {
	switch home := game.Home(army); {
	case !home.Has(c) && moves.And(home).Meets(game.EndRanks()):
		return w.promotionReady
	case !home.Has(c):
		return w.promotionAbroad
	case !moves.Without(home).Empty():
		return w.promotionFree
	}
	return 0
}
