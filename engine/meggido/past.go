package meggido

import (
	"iter"

	"oddboard/engine/rules"
)

// Ply returns the number of moves made and not unmade.
func (p *Position) Ply() int { return len(p.plies) - 1 }

// KeyAt returns the hash key of the position after that many of the moves.
func (p *Position) KeyAt(ply int) uint64 { return p.plies[ply].key }

// ChangeAt returns what the last of that many moves did.
func (p *Position) ChangeAt(ply int) *Change { return &p.plies[ply].change }

// PiecesAt yields, as they stood after that many moves, all the pieces from one rank to another, and perhaps some near those.
func (p *Position) PiecesAt(ply, firstRank, lastRank int) iter.Seq2[rules.Cell, Token] {
	return func(yield func(rules.Cell, Token) bool) {
		var left cellSet
		for later := ply + 1; later < len(p.plies); later++ {
			left.add(p.ChangeAt(later).From)
		}
		for word := max(firstRank, 0) * stride / 64; word <= min(lastRank*stride/64, setWords-1); word++ {
			for cells := p.armies[0][word] | p.armies[1][word] | left[word]; cells != 0; cells &= cells - 1 {
				c := firstCell(word, cells)
				if piece := p.atPly(c, ply); piece != 0 && !yield(c, piece) {
					return
				}
			}
		}
	}
}

func (p *Position) atPly(c rules.Cell, ply int) Token {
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
