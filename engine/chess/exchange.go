package chess

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// Gain implements rules.Position.
func (p *Position) Gain(m rules.Move) int {
	gain := exchangeValue[p.Board().cells[m.To()&63]%kindSlots]
	if promotion := promotionOf(m); promotion != 0 {
		gain += exchangeValue[promotion] - exchangeValue[Pawn]
	} else if m.Detail() == enPassant {
		gain = exchangeValue[Pawn]
	}
	return gain
}

// Exchange is static exchange evaluation (SEE), for rules.Position.
// It ignores pins, and promotions after the first move.
func (p *Position) Exchange(m rules.Move, threshold int) bool {
	b, to := p.Board(), m.To()
	// surplus is how far the side that moved last is above the least it would settle for.
	surplus := p.Gain(m) - threshold
	if kindOf(m) == King {
		return surplus >= 0
	}
	atRisk := exchangeValue[max(kindOf(m), promotionOf(m))%kindSlots]
	occupied := b.Occupied() &^ bitboard.Of(m.From())
	for last := b.turn; ; last = last.Other() {
		if surplus < 0 {
			return last != b.turn
		}
		if surplus >= atRisk {
			return last == b.turn
		}
		attackers := b.attackers(last.Other(), to, occupied&^bitboard.Of(to))
		if attackers == 0 {
			return last == b.turn
		}
		kind := b.cheapest(attackers)
		occupied &^= bitboard.Of((attackers & b.kinds[kind%kindSlots]).First())
		surplus, atRisk = atRisk-surplus-1, exchangeValue[kind%kindSlots]
	}
}

// cheapest returns the least kind among some pieces. A loop would end at a branch that is hard to predict.
func (b *Board) cheapest(pieces bitboard.Board) Kind {
	pawns := pieces & b.kinds[Pawn]
	knights := pawns | pieces&b.kinds[Knight]
	bishops := knights | pieces&b.kinds[Bishop]
	rooks := bishops | pieces&b.kinds[Rook]
	queens := rooks | pieces&b.kinds[Queen]
	return Pawn + Kind(boolean.Int(pawns == 0)+boolean.Int(knights == 0)+boolean.Int(bishops == 0)+boolean.Int(rooks == 0)+boolean.Int(queens == 0))
}
