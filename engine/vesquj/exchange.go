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

// Exchange is static exchange evaluation (SEE), for rules.Position.
// It ignores pins, and promotions after the first move.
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
		capturer, kind := b.cheapestAttacker(last.Other(), to, occupied)
		if capturer == 0 {
			return last == b.turn
		}
		occupied ^= capturer & -capturer
		surplus, atRisk = atRisk-surplus-1, exchangeValue[kind%kindSlots]
	}
}

// cheapestAttacker returns the army's attackers of the cheapest kind, among those in occupied.
func (b *Board) cheapestAttacker(army rules.Army, to rules.Cell, occupied bitboard.Board) (bitboard.Board, Kind) {
	own := b.armies[army&1] & occupied
	if found := own & b.kinds[Sergeant] & sergeantSteps[army.Other()&1][to&63]; found != 0 {
		return found, Sergeant
	}
	if found := own & b.kinds[Captain] & CaptainAttacks(to); found != 0 {
		return found, Captain
	}
	if found := own & b.kinds[Brigadier] & BrigadierAttacks(to); found != 0 {
		return found, Brigadier
	}
	if found := own & b.kinds[WingCommander] & wingSources(army, to, occupied); found != 0 {
		return found, WingCommander
	}
	return own & b.kinds[Marshal] & MarshalAttacks(to, occupied), Marshal
}
