package defined

import (
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// Gain implements rules.Position.
func (p *Position) Gain(m rules.Move) int {
	victim := p.victimOf(m)
	if p.def.Blast && victim != empty {
		return p.blastGain(m, victim)
	}
	if p.extinguishes && victim != empty && p.def.Extinction.Value == rules.Loss && p.isLast(victim) {
		return vitalWorth
	}
	return p.stake[victim%pieceSlots] + p.worth[arriving(m)%pieceSlots][0] - p.worth[m.Piece()][0]
}

// maxContenders is how many pieces of each army an exchange considers.
const maxContenders = 16

// contenders holds the cells of the pieces that could join an exchange if their paths were open.
type contenders struct {
	cells [maxContenders]rules.Cell
	count int
}

// Exchange is static exchange evaluation (SEE), for rules.Position. It ignores pins, and promotions
// after the first move. Where captures are compulsory or the aim is to lose, no move counts as losing.
func (p *Position) Exchange(m rules.Move, threshold int) bool {
	if p.def.MustCapture || p.losing {
		return true
	}
	// surplus is how far the side that moved last is above the least it would settle for.
	surplus := p.Gain(m) + p.checkWorth(m) - threshold
	piece, from, to := arriving(m), m.From(), m.To()
	us, atRisk := ArmyOf(piece), p.stake[piece%pieceSlots]
	if surplus < 0 || surplus >= atRisk || piece == p.kings[us] || flavourOf(m) == castles || from == to || p.def.Blast {
		return surplus >= 0
	}

	// The pieces that have captured are lifted from the board, which opens the paths behind them.
	var lifted [2*maxContenders + 2]Change
	lifted[0], lifted[1] = Change{Place: from, Off: p.board[from]}, Change{Place: to, Off: p.board[to]}
	p.board[from], p.board[to] = empty, piece
	var sides [2]contenders
	last, taken := us, 2
	for ; surplus < atRisk; last, taken = last.Other(), taken+1 {
		next := &sides[last.Other()&1]
		if taken < 4 {
			p.findContenders(next, to, last.Other())
		}
		c := p.takeCheapest(next, to)
		if c == nowhere {
			break
		}
		lifted[taken] = Change{Place: c, Off: p.at(c)}
		surplus, atRisk = atRisk-surplus-1, p.stake[p.at(c)%pieceSlots]
		p.board[c] = empty
	}
	for _, change := range lifted[:taken] {
		p.board[change.Place] = change.Off
	}
	return last == us
}

func (p *Position) findContenders(found *contenders, target rules.Cell, army rules.Army) {
	t := p.Tables
	linkOf, pieces := t.linkOf[int(target)*t.cells:], &p.sets[army&1]
	for w, word := range t.sources[army&1][target][:t.words] {
		for word &= pieces[w]; word != 0 && found.count < maxContenders; word &= word - 1 {
			from := Lowest(w, word)
			found.cells[found.count%maxContenders] = from
			found.count += boolean.Int(t.links[linkOf[from]].captors.has(p.at(from)))
		}
	}
}

// takeCheapest removes the least valuable contender that can capture now, and returns its cell or nowhere.
func (p *Position) takeCheapest(found *contenders, target rules.Cell) rules.Cell {
	best, least := -1, vitalWorth+1
	for i, from := range found.cells[:found.count] {
		piece := p.at(from)
		if stake := p.stake[piece%pieceSlots]; stake < least && p.canCapture(p.link(from, target), piece, from, target) {
			best, least = i, stake
		}
	}
	if best < 0 {
		return nowhere
	}
	cheapest := found.cells[best]
	found.count--
	found.cells[best] = found.cells[found.count]
	return cheapest
}
