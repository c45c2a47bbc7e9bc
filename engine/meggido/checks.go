package meggido

import (
	"math/bits"

	"oddboard/engine/rules"
)

// stars holds the cells on the lines through each cell, or a leap from it.
var stars [Cells]cellSet

func tabulateStars() {
	for c := range allCells {
		for axis := range axes {
			stars[c].addBits(sites[c].track[axis], approaches[c][axis])
		}
		for i, cells := range rings[c].cells {
			stars[c][rings[c].word+i] |= cells
		}
	}
}

// likelyChecks writes the checks by pieces on the board, and a few other legal moves.
func (p *Position) likelyChecks(list []rules.Move) (kept int) {
	king, n := p.kings[p.turn.Other()&1]&cellMask, 0
	screens := p.screenCells(king)
	if p.bound() {
		n = p.Generate(boardStages, list)
	} else {
		n = p.leaperCaptures(list, p.lineCaptures(list, 0, boardStages), boardStages)
		if n = p.movesAround(list, n, king, &screens); p.now.constrained {
			n = p.keepSafe(list[:n])
		}
	}
	for _, m := range list[:n] {
		if from, to := m.From(), m.To(); screens.has(from) || screens.has(to) || stars[king].has(to) && p.attacksAfter(m, king) {
			list[kept] = m
			kept++
		}
	}
	return kept
}

// movesAround lists the moves to empty cells that might check a King. It works back from the few
// cells that matter, which is quicker than to list every move.
func (p *Position) movesAround(list []rules.Move, n int, king rules.Cell, screens *cellSet) int {
	us, s, r := p.turn&1, &sites[king&cellMask], &rings[king&cellMask]
	targets, origins := *screens, *screens
	for axis := range axes {
		t, bit := &p.tracks[s.track[axis]&trackMask], s.bits[axis]
		targets.addBits(s.track[axis], rays(bit|blockers(bit, t.empty)&t.cells, t.empty)&t.empty)
	}
	targets[r.word&3] |= r.cells[0]
	targets[r.word&3+1] |= r.cells[1]
	// A pawn that becomes a cannon may check from further off, through the cell that it leaves.
	start, pawns := p.promotingPawns()
	origins[start/64%8] |= uint64(pawns) << (start % 64)
	for word := range setWords {
		for cells := origins[word] & p.armies[us][word]; cells != 0; cells &= cells - 1 {
			n = p.movesFrom(list, n, firstCell(word, cells))
		}
		for cells := targets[word] &^ (p.armies[0][word] | p.armies[1][word]); cells != 0; cells &= cells - 1 {
			n = p.movesTo(list, n, firstCell(word, cells), &origins)
		}
	}
	return n
}

// movesFrom lists one piece's moves to empty cells.
func (p *Position) movesFrom(list []rules.Move, n int, from rules.Cell) int {
	if leapingKinds.has(p.At(from).Kind()) {
		return p.leapsFrom(list, n, from)
	}
	s := &sites[from&cellMask]
	for axis := range axes {
		n = p.movesAlong(list, n, boardStages, from, s.track[axis], s.bits[axis])
	}
	return n
}

// movesTo lists the moves to an empty cell, but for those from some others.
func (p *Position) movesTo(list []rules.Move, n int, to rules.Cell, except *cellSet) int {
	us, s, r := p.turn&1, &sites[to&cellMask], &rings[to&cellMask]
	for axis := range axes {
		index := s.track[axis] & trackMask
		t := &p.tracks[index]
		for hits := t.moves(t.armies[us]) & s.bits[axis]; hits != 0; hits &= hits - 1 {
			if from := spots[index][behind(bits.TrailingZeros64(hits), t.empty)&63].cell(); !except.has(from) {
				n = p.addChoices(list, n, boardStages, from, to)
			}
		}
	}
	for low, high := r.within(&p.groups[us][leaperGroup]); low|high != 0; {
		var from rules.Cell
		if from, low, high = r.pop(low, high); !except.has(from) && p.leaps(p.At(from), from, to) {
			n = p.addChoices(list, n, boardStages, from, to)
		}
	}
	return n
}

// screenCells returns those where a piece's coming or going may let another of the mover's attack the enemy King.
func (p *Position) screenCells(king rules.Cell) (cells cellSet) {
	us, s := p.turn&1, &sites[king&cellMask]
	for axis := range axes {
		t, approach := &p.tracks[s.track[axis]&trackMask], approaches[king&cellMask][axis]
		for aimed := (t.slide | t.cannon | t.jump&(s.bits[axis]>>2)) & t.armies[us] & approach; aimed != 0; aimed &= aimed - 1 {
			piece := aimed & -aimed
			path := rays(piece, approach) & approach
			if blockers := bits.OnesCount64(path &^ t.empty); blockers <= 1 || blockers == 2 && t.cannon&piece != 0 {
				cells.addBits(s.track[axis], path)
			}
		}
	}
	r := &rings[king&cellMask]
	for low, high := r.within(&p.groups[us][leaperGroup]); low|high != 0; {
		var from rules.Cell
		from, low, high = r.pop(low, high)
		cells.add(legOf(from, king))
	}
	return cells
}

// attacksAfter reports whether the piece that makes a move may then attack a cell, on whose star it lands.
func (p *Position) attacksAfter(m rules.Move, target rules.Cell) bool {
	placed := p.At(m.From()).after(promotionOf(m))
	s, left, entered := &sites[target&cellMask], &sites[m.From()&cellMask], &sites[m.To()&cellMask]
	for axis := range axes {
		index := s.track[axis]
		if piece := entered.on(axis, index) & approaches[target&cellMask][axis]; piece != 0 {
			t := p.tracks[index&trackMask]
			t.powers = halves[uint8(powersOn(placed, m.To())>>(8*axis))]
			return t.attacks(piece, (t.empty|left.on(axis, index))&^entered.bits[axis])&s.bits[axis] != 0
		}
	}
	return leapingKinds.has(placed.Kind())
}
