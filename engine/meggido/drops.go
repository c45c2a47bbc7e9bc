package meggido

import (
	"math/bits"

	"oddboard/engine/rules"
)

// dropCells holds, by army and by a kind's deadRanks, the cells where it may be dropped if they are empty.
var dropCells [2][3]cellSet

func tabulateDrops() {
	for army := range rules.Army(2) {
		for deadRanks := range dropCells[army] {
			for c := range allCells {
				if !inEitherPalace(c) && Advance(army, c) < Ranks-deadRanks {
					dropCells[army][deadRanks].add(c)
				}
			}
		}
	}
}

// vacancies returns the empty cells outside the palaces where a drop leaves the mover's King safe.
func (p *Position) vacancies() (open cellSet) {
	now := p.now
	for word := range setWords {
		cells := dropCells[0][0][word] &^ (p.armies[0][word] | p.armies[1][word])
		switch {
		case now.inCheck:
			for cells &= now.critical[word]; cells != 0; cells &= cells - 1 {
				if to := firstCell(word, cells); p.safe(rules.Hand, to) {
					open.add(to)
				}
			}
		case now.constrained:
			open[word] = cells &^ now.critical[word]
		default:
			open[word] = cells
		}
	}
	return open
}

// dropRoom returns the cells of one word of a cellSet that the rules for a kind let the mover drop it on.
func (p *Position) dropRoom(kind Kind, word int) uint64 {
	room := dropCells[p.turn&1][kind.rule().deadRanks][word]
	if kind == Pawn {
		room &^= uint64(p.pawns[p.turn&1].files) * eachRank
	}
	return room
}

func (p *Position) roomFor(kind Kind, c rules.Cell) bool {
	return p.dropRoom(kind, int(c/64%8))>>(c%64)&1 != 0
}

// addDrops lists the drops of one kind on some vacancies.
func (p *Position) addDrops(list []rules.Move, n int, kind Kind, cells *cellSet) int {
	drop := rules.NewMove(NewToken(p.turn, kind).piece(), rules.Hand, 0)
	for word := range setWords {
		for room := cells[word] & p.dropRoom(kind, word); room != 0; room &= room - 1 {
			list[n] = drop | rules.Move(firstCell(word, room))
			n++
		}
	}
	return n
}

func (p *Position) drops(list []rules.Move, n int) int {
	open := p.vacancies()
	// The kinds after the Lance may go on every vacancy, so the drops of the first are a pattern for the rest.
	var pattern []rules.Move
	var patternKind Kind
	for held := uint32(p.held[p.turn&1]); held != 0; held &= held - 1 {
		kind := Kind(bits.TrailingZeros32(held))
		if pattern == nil {
			start := n
			n = p.addDrops(list, n, kind, &open)
			if kind > Lance {
				pattern, patternKind = list[start:n], kind
			}
			continue
		}
		otherKind, copies := rules.NewMove(rules.Piece(kind^patternKind), 0, 0), list[n:][:len(pattern)]
		for i, m := range pattern {
			copies[i] = m ^ otherKind
		}
		n += len(pattern)
	}
	return n
}

func (p *Position) legalDrop(kind Kind, to rules.Cell) bool {
	return p.held[p.turn&1].has(kind) && p.At(to) == 0 && p.roomFor(kind, to) && !p.bound() && p.safe(rules.Hand, to)
}
