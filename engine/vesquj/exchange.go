package vesquj

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// Gain implements rules.Position.
func (p *Position) Gain(m rules.Move) int {
	gain := exchangeValue[p.Board().cells[m.To()]%kindSlots]
	if promotion := promotionOf(m); promotion != 0 {
		gain += exchangeValue[promotion] - exchangeValue[Sergeant]
	}
	return gain
}

// Exchange implements rules.Position. It ignores pins, and promotions after the first move.
func (p *Position) Exchange(m rules.Move, threshold int) bool {
	if kindOf(m) == President {
		return threshold <= 0
	}
	b, to := p.Board(), m.To()
	// surplus is how far the side that moved last is above the least it would settle for.
	surplus := p.Gain(m) - threshold
	atRisk := exchangeValue[max(kindOf(m), promotionOf(m))%kindSlots]
	occupied := b.Occupied() &^ bitboard.Of(m.From())
	for last := b.turn; ; last = last.Other() {
		if surplus < 0 {
			return last != b.turn
		}
		if surplus >= atRisk {
			return last == b.turn
		}
		attackers := b.attackers(last.Other(), to, occupied)
		if attackers == 0 {
			return last == b.turn
		}
		kind := Sergeant
		for attackers&b.kinds[kind%kindSlots] == 0 {
			kind++
		}
		occupied &^= bitboard.Of((attackers & b.kinds[kind%kindSlots]).First())
		surplus, atRisk = atRisk-surplus-1, exchangeValue[kind%kindSlots]
	}
}
