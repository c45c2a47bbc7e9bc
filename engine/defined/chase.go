package defined

import (
	"slices"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// The Asian Xiangqi Federation's rule on chasing, as Fairy-Stockfish reads it. A move chases a piece if it
// makes a new threat to win it.

// chase is one move under judgment, on the board that it left.
type chase struct {
	*Position
	chaser, victim rules.Army
	kings          [2]rules.Cell
	tied           CellSet // the victim's pieces that are pinned, and so defend nothing
	chased         CellSet
}

// chasedBy returns the pieces that the move to a frame chases. The board must be that frame's.
func (p *Position) chasedBy(f *Frame, from, to rules.Cell) CellSet {
	c := chase{Position: p, chaser: f.turn.Other() & 1, victim: f.turn & 1, kings: f.kings}
	shields := c.shields(c.victim)
	c.tied = shields
	c.tieKingsCompanion()

	// What each piece attacks now is asked again of the board as it was.
	after := p.men
	p.revert(f)
	before := p.men
	p.men = after
	for origin := range after.sets[c.chaser].All {
		piece := p.at(origin)
		if t := p.typeOf(piece); t == definition.King || t == definition.Soldier {
			continue
		}
		targets := c.targetsOf(origin)
		for target := range targets.All {
			p.board = before.board
			uncovered := !p.canCapture(p.link(origin, target), piece, origin, target)
			p.board = after.board
			if (uncovered || origin == to && !c.keepsItsLine(from, to, target)) && c.threatens(origin, target) {
				c.chased.Add(target)
			}
		}
	}

	p.men = before
	old := c.shields(c.victim)
	p.men = after
	for shield := range shields.All {
		switch {
		case old.Has(shield):
		case ArmyOf(p.at(shield)) == c.victim:
			c.chaseWardsOf(shield)
		default:
			c.chaseWithDiscoveredCheck(shield)
		}
	}
	return c.chased
}

// keepsItsLine reports whether a Rook or a Cannon has moved along the line on which it attacks a target.
func (c *chase) keepsItsLine(from, to, target rules.Cell) bool {
	t, a, b, aim := c.typeOf(c.at(to)), c.square(from), c.square(to), c.square(target)
	return (t == definition.Rook || t == definition.Cannon) && (a.File == b.File && b.File == aim.File || a.Rank == b.Rank && b.Rank == aim.Rank)
}

// threatens reports whether an attack would win its target: a greater piece, or one that can neither strike first nor be avenged.
func (c *chase) threatens(origin, target rules.Cell) bool {
	attacker, prey := c.typeOf(c.at(origin)), c.typeOf(c.at(target))
	switch {
	case !c.canBeChased(target):
		return false
	case standing(attacker) > 0 && standing(attacker) < standing(prey):
		return true
	case attacker == prey && c.isOffer(origin, target):
		return false
	}
	piece := c.board[origin]
	c.board[origin] = empty
	defer func() { c.board[origin] = piece }()
	defenders := c.attackers(target, c.victim)
	for defender := range defenders.All {
		if !c.tied.Has(defender) && (defender != c.kings[c.victim] || !c.wouldFaceKing(target)) {
			return false
		}
	}
	return true
}

// standing ranks the pieces of Xiangqi by worth. It is zero for any other.
func standing(t definition.Type) int {
	switch t {
	case definition.Fers, definition.Elephant:
		return 1
	case definition.Horse, definition.Cannon:
		return 2
	case definition.Rook:
		return 3
	}
	return 0
}

// canBeChased leaves out the King, and a Soldier that has not crossed the river.
func (c *chase) canBeChased(target rules.Cell) bool {
	t := c.typeOf(c.at(target))
	return t != definition.King && (t != definition.Soldier || c.rankFor(c.victim, c.square(target).Rank) >= c.def.SoldierPromotionRank)
}

// isOffer reports whether a piece that is attacked by its like could take first. With any piece at a
// corner of a Horse's cell, only the other Horse's leg is asked about.
func (c *chase) isOffer(origin, target rules.Cell) bool {
	at := c.square(origin)
	hampered := c.typeOf(c.at(origin)) == definition.Horse && slices.ContainsFunc([][2]int{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}, func(step [2]int) bool {
		corner, exists := c.cell(rules.Square{File: at.File + step[0], Rank: at.Rank + step[1]})
		return exists && c.at(corner) != empty
	})
	if hampered {
		return c.attacks(target, origin)
	}
	return !c.tied.Has(target)
}

// wouldFaceKing reports whether the victim's King could not recapture on a cell, for the look of the other.
func (c *chase) wouldFaceKing(cell rules.Cell) bool {
	king := c.kings[c.chaser]
	return king != nowhere && slices.ContainsFunc(c.link(king, cell).routes, func(r route) bool {
		return r.facing && !slices.ContainsFunc(r.offsets, func(offset rules.Cell) bool { return c.at(king+offset) != empty })
	})
}

// tieKingsCompanion pins the victim's one piece on a file that the Kings share.
func (c *chase) tieKingsCompanion() {
	king, other := c.kings[c.victim], c.kings[c.chaser]
	if !c.def.FlyingGeneral || king == nowhere || other == nowhere || c.square(king).File != c.square(other).File {
		return
	}
	companions, last := 0, nowhere
	for cell := range c.sets[c.victim].All {
		if cell != king && c.square(cell).File == c.square(king).File {
			companions, last = companions+1, cell
		}
	}
	if companions == 1 {
		c.tied.Add(last)
	}
}

// chaseWardsOf adds the attacked pieces that a newly pinned one was defending.
func (c *chase) chaseWardsOf(pinned rules.Cell) {
	ownShields := c.shields(c.chaser)
	for ward := range c.sets[c.victim].All {
		if !c.canBeChased(ward) || !c.bearsOn(pinned, ward) {
			continue
		}
		attackers := c.attackers(ward, c.chaser)
		if tied := attackers.and(&ownShields); tied != attackers {
			c.chased.Add(ward)
		}
	}
}

// bearsOn is attacks, as if no piece were kept to a region and every Soldier had crossed the river.
func (c *chase) bearsOn(origin, target rules.Cell) bool {
	piece, from := c.at(origin), c.square(origin)
	for w := range c.def.Pieces[c.typeOf(piece)].Movement.Ways(c.def.Files, c.def.Ranks) {
		if !w.Captures || onBoard(ArmyOf(piece), from, w.To) != c.square(target) {
			continue
		}
		met := 0
		for _, step := range w.Path {
			cell, _ := c.cell(onBoard(ArmyOf(piece), from, step))
			met += boolean.Int(c.at(cell) != empty)
		}
		if met == boolean.Int(w.Beyond > 0) {
			return true
		}
	}
	return false
}

// chaseWithDiscoveredCheck adds what a piece could now take while uncovering a check, unless the King could take it back.
func (c *chase) chaseWithDiscoveredCheck(origin rules.Cell) {
	king := c.kings[c.victim]
	targets := c.targetsOf(origin)
	for target := range targets.All {
		if c.attacks(king, target) {
			piece := c.board[origin]
			c.board[origin], c.board[king] = empty, empty
			supported := c.isAttacked(target, c.chaser)
			c.board[origin], c.board[king] = piece, c.Tables.kings[c.victim]
			if !supported {
				continue
			}
		}
		c.chased.Add(target)
	}
}

// shields returns the pieces, of either army, that would uncover a check on an army's King by leaving.
func (c *chase) shields(army rules.Army) (found CellSet) {
	king := c.kings[army]
	if king == nowhere {
		return found
	}
	for origin := range c.sets[army.Other()].All {
		for _, r := range c.link(origin, king).routes {
			piece := c.at(origin)
			if !r.captors.has(piece) || r.facing {
				continue
			}
			for _, offset := range r.offsets {
				cell := origin + offset
				shield := c.board[cell]
				c.board[cell] = empty
				if shield > hole && c.isOpen(r.path, piece, origin, king) {
					found.Add(cell)
				}
				c.board[cell] = shield
			}
		}
	}
	return found
}

// attacks reports whether the piece on one cell could capture on another.
func (p *Position) attacks(origin, target rules.Cell) bool {
	piece, l := p.at(origin), p.link(origin, target)
	return l.captors.has(piece) && p.canCapture(l, piece, origin, target)
}

// attackers returns an army's pieces that could capture on a cell.
func (p *Position) attackers(target rules.Cell, by rules.Army) (found CellSet) {
	near := p.sources[by][target].and(&p.sets[by])
	for origin := range near.All {
		if p.attacks(origin, target) {
			found.Add(origin)
		}
	}
	return found
}

// targetsOf returns the enemy's pieces that one attacks.
func (p *Position) targetsOf(origin rules.Cell) (found CellSet) {
	piece := p.at(origin)
	near := p.outlet(piece, origin).prey.and(&p.sets[ArmyOf(piece).Other()])
	for target := range near.All {
		if p.attacks(origin, target) {
			found.Add(target)
		}
	}
	return found
}
