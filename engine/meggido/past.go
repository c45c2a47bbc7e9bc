package meggido

import "oddboard/engine/rules"

// Ply returns the number of moves made and not unmade.
func (p *Position) Ply() int { return len(p.plies) - 1 }

// KeyAt returns the hash key of the position after that many of the moves.
func (p *Position) KeyAt(ply int) uint64 { return p.plies[ply].key }

// ChangeAt returns what the last of that many moves did.
func (p *Position) ChangeAt(ply int) *Change { return &p.plies[ply].change }

// AtPly returns what stood on a cell after that many moves.
func (p *Position) AtPly(c rules.Cell, ply int) Token {
	for later := ply + 1; later < len(p.plies); later++ {
		switch change := p.ChangeAt(later); c {
		case change.From:
			return change.Lifted
		case change.To:
			return change.Captured
		}
	}
	return p.At(c)
}

// KingAt returns the cell of the army's King after that many moves.
func (p *Position) KingAt(army rules.Army, ply int) rules.Cell {
	for later := ply + 1; later < len(p.plies); later++ {
		if change := p.ChangeAt(later); change.Placed == NewToken(army, King) {
			return change.From
		}
	}
	return p.King(army)
}
