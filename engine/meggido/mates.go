package meggido

import "oddboard/engine/rules"

// GenerateMates implements rules.Checker. It writes the checks, unless the enemy may be left without a move in some other way.
func (p *Position) GenerateMates(list []rules.Move) (n int) {
	us, them := p.turn&1, p.turn.Other()&1
	if !p.hasSpareMove(them) {
		return p.Generate(rules.AllMoves, list)
	}
	n = p.likelyChecks(list)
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
