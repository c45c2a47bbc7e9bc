package fivequarters

import "oddboard/engine/rules"

// digRivers bars King, Queen and Ace from the enemy quarters. No line leads through one quarter
// to another, so masking their destinations is enough.
func (g *game) digRivers() {
	for army := range rules.Army(Armies) {
		for _, kind := range []Kind{King, Queen, Ace} {
			g.barred[pieceOf(army, kind)] = g.enemyQuarters(army)
		}
	}
}

// attackersWithRivers drops those attackers that are barred from the cell.
func (b *Board) attackersWithRivers(found Set, to rules.Cell) Set {
	for rest := found; !rest.Empty(); rest = rest.Rest() {
		if from := rest.First(); b.game.barred[b.cells[from]%neutral].Has(to) {
			found = found.Without(Only(from))
		}
	}
	return found
}

// Barred returns the cells that the army's Queen and Ace may not attack. It is empty without rivers.
func (b *Board) Barred(army rules.Army) Set { return b.game.barred[pieceOf(army%Armies, Queen)] }
