package fivequarters

import "oddboard/engine/rules"

// ringWorth is what taking the Ring is counted as winning, and ten times that destroying it.
const ringWorth = 500

// Gain implements rules.Position.
func (p *Position) Gain(m rules.Move) int {
	b := p.Board()
	if actionOf(m) == destroyRing {
		return 10 * ringWorth
	}
	victim := b.victimCell(m)
	gain := exchangeValue[b.cells[victim].Kind()]
	if promotion := PromotionOf(m); promotion != 0 {
		gain += exchangeValue[promotion] - exchangeValue[moverOf(m).Kind()]
	}
	if victim == rules.Cell(b.ring) {
		gain += ringWorth
	}
	return gain
}

// Material implements rules.Melee.
func (p *Position) Material(army rules.Army) (sum int) {
	b := p.Board()
	for pieces := b.Army(army).Without(b.kings); !pieces.Empty(); pieces = pieces.Rest() {
		sum += exchangeValue[b.cells[pieces.First()].Kind()]
	}
	for kind := range Kind(handSlots) {
		sum += exchangeValue[kind] * b.InHand(army, kind)
	}
	return sum
}

// Victim implements rules.Melee.
func (p *Position) Victim(m rules.Move) (army rules.Army, takes bool) {
	if b := p.Board(); actionOf(m) < pass {
		cell := b.victimCell(m)
		army = b.cells[cell].Army()
		return army, b.Army(army).Has(cell)
	}
	return 0, false
}

// Exchange is static exchange evaluation (SEE), for rules.Position.
// It takes all the mover's enemies for one side, and ignores
// pins, the order of their turns, and promotions after the first move.
func (p *Position) Exchange(m rules.Move, threshold int) bool {
	if actionOf(m) >= pass {
		return actionOf(m) == destroyRing || threshold <= 0
	}
	b, to := p.Board(), m.To()
	// surplus is how far the side that moved last is above the least it would settle for.
	surplus := p.Gain(m) - threshold
	atRisk := exchangeValue[moverOf(m).Kind()]
	if promotion := PromotionOf(m); promotion != 0 {
		atRisk = exchangeValue[promotion]
	}
	occupied, next := b.occupied, b.Foes(b.turn)
	if !m.IsDrop() {
		occupied = occupied.Without(Only(m.From()))
	}
	for oursLast := true; ; oursLast = !oursLast {
		if surplus < 0 {
			return !oursLast
		}
		if surplus >= atRisk {
			return oursLast
		}
		attackers := b.attackers(to, next, occupied)
		if attackers.Empty() {
			return oursLast
		}
		from := b.cheapest(attackers)
		occupied, next = occupied.Without(Only(from)), occupied.Without(next)
		surplus, atRisk = atRisk-surplus-1, exchangeValue[b.cells[from].Kind()]
	}
}

func (b *Board) cheapest(pieces Set) rules.Cell {
	best := pieces.First()
	for pieces = pieces.Rest(); !pieces.Empty(); pieces = pieces.Rest() {
		if c := pieces.First(); exchangeValue[b.cells[c].Kind()] < exchangeValue[b.cells[best].Kind()] {
			best = c
		}
	}
	return best
}

// Retreat implements rules.Melee.
func (p *Position) Retreat(from rules.Armies) rules.Move {
	b := p.Board()
	own := b.armies[b.turn%Armies]
	officers := own.Without(b.pawns).Without(b.kings).Without(Only(rules.Cell(b.ring)))
	menaced, stake := rules.Cell(noCell), 0
	for ; from != 0; from = from.Rest() {
		c := rules.Cell(b.arrivals[from.First()%Armies])
		if !b.Army(from.First()).Has(c) {
			continue
		}
		kind := b.cells[c].Kind()
		targets := PawnAttacks(from.First(), c)
		if kind != Pawn {
			targets = Attacks(kind, c, b.occupied)
		}
		for targets = targets.And(officers); !targets.Empty(); targets = targets.Rest() {
			target := targets.First()
			loss := exchangeValue[b.cells[target].Kind()]
			if loss > stake && !b.attackers(target, own, b.occupied).Empty() {
				loss -= exchangeValue[kind]
			}
			if loss > stake {
				menaced, stake = target, loss
			}
		}
	}
	if menaced == noCell {
		return rules.NoMove
	}
	piece, foes, vacated := b.cells[menaced], b.Foes(b.turn), b.occupied.Without(Only(menaced))
	for cells := b.attacksOf(piece, menaced).Without(b.occupied); !cells.Empty(); cells = cells.Rest() {
		if to := cells.First(); b.attackers(to, foes, vacated).Empty() {
			return newMove(piece, menaced, to)
		}
	}
	return rules.NoMove
}
