package defined

import (
	"math/bits"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// This is what an evaluation needs, besides Sights.

// Words returns how many of a CellSet the board needs.
func (t *Tables) Words() int { return t.words }

// Army returns where an army's pieces stand.
func (p *Position) Army(army rules.Army) *CellSet { return &p.sets[army&1] }

// Vacant returns the empty cells.
func (p *Position) Vacant() *CellSet { return &p.sets[vacant] }

// At returns the piece on a cell.
func (p *Position) At(c rules.Cell) rules.Piece { return p.at(c) }

// InHand returns how many of a piece are held.
func (p *Position) InHand(piece rules.Piece) int { return int(p.hand[piece%pieceSlots]) }

// Droppable returns the pieces that an army could drop. The caller must not change them.
func (t *Tables) Droppable(army rules.Army) []rules.Piece {
	if !t.def.Drops.Allowed {
		return nil
	}
	return t.droppable[army&1]
}

// Pocketed returns what a piece becomes in its captor's hand, or zero.
func (t *Tables) Pocketed(piece rules.Piece) rules.Piece { return t.pocketed[piece] }

// Reach returns where a piece might move from a cell, and where it might capture. The caller must not change them.
func (t *Tables) Reach(piece rules.Piece, from rules.Cell) (steps, prey *CellSet) {
	return &t.outlet(piece, from).steps, &t.outlet(piece, from).prey
}

// WouldAttack reports whether any of some pieces, if it stood on one cell, would attack another.
func (p *Position) WouldAttack(pieces PieceSet, from, to rules.Cell) bool {
	l := p.link(from, to)
	if l.leapers&pieces != 0 {
		return true
	}
	for i := range l.routes {
		if r := &l.routes[i]; r.captors&pieces != 0 && p.isOpen(r.path, rules.Piece(bits.TrailingZeros64(uint64(r.captors&pieces))), from, to) {
			return true
		}
	}
	return false
}

// Goal returns the region that wins for an army.
func (t *Tables) Goal(army rules.Army) CellSet { return t.goals[army&1] }

// Scarcity returns how near an army is to running out: for each species, a hundred over the losses that would end it.
func (p *Position) Scarcity(army rules.Army) (sum int) {
	for _, members := range p.species {
		sum += 100 / max(p.population(members, army)-p.def.Extinction.Count, 1)
	}
	return sum
}

// HasHoles reports whether the board lacks some cells.
func (t *Tables) HasHoles() bool {
	return new(t.cellsOf(new(definition.Everywhere()))).count() < t.cells
}
