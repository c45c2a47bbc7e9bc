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

// GenerateMates implements rules.Checker. It writes the checks, unless the enemy may be left without a move in some other way.
func (p *Position) GenerateMates(list []rules.Move) (n int) {
	us, them := p.turn&1, p.turn.Other()&1
	if !p.hasSpareMove(them) {
		return p.Generate(rules.AllMoves, list)
	}
	king := p.kings[them]
	star, screens := &stars[king], p.screenCells(king)
	for _, m := range list[:p.Generate(boardStages, list)] {
		from, to := m.From(), m.To()
		if screens.has(from) || screens.has(to) || star.has(to) && p.attacksAfter(m, king) {
			list[n] = m
			n++
		}
	}
	if p.held[us] != 0 {
		p.checkingDrops = p.Prospects(true, rules.NoMove, p.checkingDrops[:0])
		for _, drop := range p.checkingDrops {
			list[n] = drop.Move
			n++
		}
	}
	return n
}

// hasSpareMove reports whether an army is sure to have a move after any of the mover's that gives no check.
// Only those on its King's lines can be barred.
func (p *Position) hasSpareMove(army rules.Army) bool {
	star := &stars[p.kings[army&1]]
	if p.held[army&1]>>(Lance+1) != 0 {
		for word := range setWords {
			if open := dropCells[0][0][word] &^ (p.armies[0][word] | p.armies[1][word] | star[word]); open&(open-1) != 0 {
				return true
			}
		}
	}
	free := 0 // pawns, of which one may be taken
	for word, pawns := range p.groups[army&1][pawnGroup][:setWords] {
		for pawns &^= star[word]; pawns != 0; pawns &= pawns - 1 {
			from := firstCell(word, pawns)
			if ahead := from + stride - 2*stride*rules.Cell(army); p.At(from).Kind() == Pawn && !p.armies[army&1].has(ahead) && !star.has(ahead) {
				if free++; free == 2 {
					return true
				}
			}
		}
	}
	return false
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
