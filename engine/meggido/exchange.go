package meggido

import (
	"math/bits"

	"oddboard/engine/rules"
)

// kindValues orders captures and settles exchanges. The evaluation has its own values.
var kindValues = [Kinds]int16{
	Pawn: 50, HonorableKnight: 80, CompoundLance: 220, DiagonalLance: 150, Lance: 120, Mao: 120, Alibaba: 110,
	Elephant: 60, Dabbabah: 70, Silver: 130, Gold: 150, Vao: 190, Pao: 270, Leo: 450, Knight: 170, Bishop: 290,
	Rook: 400, Queen: 720, Ferz: 140, Wazir: 160, Man: 300, King: 10000,
	PromotedPawn: 80, PromotedHonorableKnight: 150, PromotedCompoundLance: 150, PromotedDiagonalLance: 150,
	PromotedLance: 150, PromotedSilver: 150, CannonHorse: 300, CannonKing: 370, DragonHorse: 420, DragonKing: 510,
}

// prizes holds what a piece's capture is worth: its loss from the board, and the gain in hand.
var prizes [256]int16

func tabulateValues() {
	for t := range allTokens {
		prizes[t] = kindValues[t.Kind()]
		if kind, held := t.Held(); held {
			prizes[t] += kindValues[kind]
		}
	}
}

// Gain implements rules.Position.
func (p *Position) Gain(m rules.Move) int {
	gain := int(prizes[p.At(m.To())])
	if promotion := promotionOf(m); promotion != unchanged {
		gain += int(kindValues[promotion] - kindValues[kindOf(m)])
	}
	return gain
}

// Exchange is static exchange evaluation (SEE), for rules.Position.
// It sees screens come and go, but ignores pins, the duty to
// correct doubled pawns, and promotions after the first move.
func (p *Position) Exchange(m rules.Move, threshold int) bool {
	mover := p.At(m.From())&formerPawn | present | Token(m.Piece())
	// surplus is how far the side that moved last is above the least it would settle for.
	surplus, atRisk := p.Gain(m)-threshold, int(prizes[mover.after(promotionOf(m))])
	if surplus < 0 || surplus >= atRisk {
		return surplus >= 0
	}
	var fight melee
	fight.begin(m.From(), m.To())
	for last := p.turn; ; {
		taker := fight.takeCheapest(p, last.Other(), atRisk-surplus)
		if taker == 0 {
			return last == p.turn
		}
		last, surplus, atRisk = last.Other(), atRisk-surplus-1, int(prizes[taker])
		if surplus >= atRisk {
			return last == p.turn
		}
	}
}

// A melee is a run of captures on one cell.
type melee struct {
	cell rules.Cell
	// The pieces that have moved to the cell: along each of its lines, and from its ring.
	gone        [axes]uint64
	goneLeapers cellSet
}

func (f *melee) begin(from, to rules.Cell) {
	s, origin := &sites[to&cellMask], &sites[from&cellMask]
	f.cell = to
	f.gone[0], f.gone[1] = origin.on(0, s.track[0]), origin.on(1, s.track[1])
	f.gone[2], f.gone[3] = origin.on(2, s.track[2]), origin.on(3, s.track[3])
	f.goneLeapers.add(from)
}

// An attacker is a piece's price, cell and axis (axes for a leaper), so that the least is the cheapest.
type attacker uint32

const noAttacker = ^attacker(0)

func (p *Position) attackerOn(c rules.Cell, axis int) attacker {
	return attacker(prizes[p.At(c)])<<16 | attacker(c)<<3 | attacker(axis)
}

func (a attacker) prize() int       { return int(a >> 16) }
func (a attacker) cell() rules.Cell { return rules.Cell(a >> 3 & cellMask) }

// takeCheapest removes the army's least valuable attacker from the melee and returns it, if there is one.
// Any that is worth less than decisive ends the melee, so it will do as well as the cheapest.
func (f *melee) takeCheapest(p *Position, army rules.Army, decisive int) Token {
	s, r := &sites[f.cell&cellMask], &rings[f.cell&cellMask]
	cheapest := noAttacker
	for axis := range axes {
		t, gone := &p.tracks[s.track[axis]&trackMask], f.gone[axis]
		if t.attacks(t.armies[army&1]&^gone, t.empty|gone)&s.bits[axis] == 0 {
			continue
		}
		if cheapest = min(cheapest, f.cheapestAlong(p, army, axis)); cheapest.prize() < decisive {
			return p.At(cheapest.cell())
		}
	}
	if low, high := r.within(&p.groups[army&1][leaperGroup]); low|high != 0 {
		cheapest = min(cheapest, f.cheapestLeaper(p, low, high))
	}
	if cheapest == noAttacker {
		return 0
	}
	c, axis := cheapest.cell(), cheapest&7
	if axis < axes {
		f.gone[axis] |= sites[c].bits[axis]
	} else {
		f.goneLeapers.add(c)
	}
	return p.At(c)
}

func (f *melee) cheapestAlong(p *Position, army rules.Army, axis int) attacker {
	axis &= axes - 1
	s, gone := &sites[f.cell&cellMask], f.gone[axis]
	t, cells := &p.tracks[s.track[axis]&trackMask], &spots[s.track[axis]&trackMask]
	pieces, empty := t.armies[army&1]&^gone, t.empty|gone
	cheapest := noAttacker
	for hits := t.strikes(pieces, empty) & s.bits[axis]; hits != 0; hits &= hits - 1 {
		origin := behind(bits.TrailingZeros64(hits), empty)
		cheapest = min(cheapest, p.attackerOn(cells[origin&63].cell(), axis))
	}
	for hits := t.shots(pieces, empty) & s.bits[axis]; hits != 0; hits &= hits - 1 {
		origin := behind(behind(bits.TrailingZeros64(hits), empty), empty)
		cheapest = min(cheapest, p.attackerOn(cells[origin&63].cell(), axis))
	}
	return cheapest
}

func (f *melee) cheapestLeaper(p *Position, low, high uint64) attacker {
	cheapest := noAttacker
	for r := &rings[f.cell&cellMask]; low|high != 0; {
		var c rules.Cell
		c, low, high = r.pop(low, high)
		if !f.goneLeapers.has(c) && p.leaps(p.At(c), c, f.cell) {
			cheapest = min(cheapest, p.attackerOn(c, axes))
		}
	}
	return cheapest
}
