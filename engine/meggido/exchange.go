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

// Exchange implements rules.Position. It sees screens come and go, but ignores pins, the duty to
// correct doubled pawns, and promotions after the first move.
func (p *Position) Exchange(m rules.Move, threshold int) bool {
	mover := p.At(m.From())&formerPawn | present | Token(m.Piece())
	// surplus is how far the side that moved last is above the least it would settle for.
	surplus, atRisk := p.Gain(m)-threshold, int(prizes[mover.after(promotionOf(m))])
	if surplus < 0 || surplus >= atRisk {
		return surplus >= 0
	}
	fight := melee{p: p, cell: m.To() & cellMask}
	fight.begin(m.From())
	for last := p.turn; ; {
		attacker := fight.takeCheapest(last.Other())
		if attacker == 0 {
			return last == p.turn
		}
		last, surplus, atRisk = last.Other(), atRisk-surplus-1, int(prizes[attacker])
		if surplus >= atRisk {
			return last == p.turn
		}
	}
}

// A melee is a run of captures on one cell.
type melee struct {
	p       *Position
	cell    rules.Cell
	gone    [axes]uint64 // the pieces of its lines that have captured
	leapers [2]uint64    // the leapers of its ring that have not, of both armies
}

func (f *melee) begin(from rules.Cell) {
	s, r := &sites[f.cell&cellMask], &rings[f.cell&cellMask]
	for axis := range axes {
		f.gone[axis] = sites[from&cellMask].on(axis, s.track[axis])
	}
	f.leapers = r.cells
	f.retireLeaper(from)
}

func (f *melee) retireLeaper(c rules.Cell) {
	if word := uint(int(c/64) - rings[f.cell&cellMask].word); word < 2 {
		f.leapers[word] &^= 1 << (c % 64)
	}
}

// takeCheapest removes the army's least valuable attacker from the melee and returns it, if there is one.
func (f *melee) takeCheapest(army rules.Army) (cheapest Token) {
	p, s, r := f.p, &sites[f.cell&cellMask], &rings[f.cell&cellMask]
	var origin rules.Cell
	originAxis := axes
	consider := func(c rules.Cell, axis int) {
		if t := p.At(c); cheapest == 0 || prizes[t] < prizes[cheapest] {
			cheapest, origin, originAxis = t, c, axis
		}
	}
	for axis := range axes {
		t, cells := &p.tracks[s.track[axis]&trackMask], &spots[s.track[axis]&trackMask]
		pieces, empty := t.armies[army&1]&^f.gone[axis], t.empty|f.gone[axis]
		for hits := t.strikes(pieces, empty) & s.bits[axis]; hits != 0; hits &= hits - 1 {
			consider(cells[behind(bits.TrailingZeros64(hits), empty)&63].cell(), axis)
		}
		for hits := t.shots(pieces, empty) & s.bits[axis]; hits != 0; hits &= hits - 1 {
			consider(cells[behind(behind(bits.TrailingZeros64(hits), empty), empty)&63].cell(), axis)
		}
	}
	low, high := r.within(&p.groups[army&1][leaperGroup])
	for low, high = low&f.leapers[0], high&f.leapers[1]; low|high != 0; {
		var c rules.Cell
		if c, low, high = r.pop(low, high); p.leaps(p.At(c), c, f.cell) {
			consider(c, axes)
		}
	}
	if originAxis < axes {
		f.gone[originAxis] |= sites[origin&cellMask].bits[originAxis]
	} else {
		f.retireLeaper(origin)
	}
	return cheapest
}
