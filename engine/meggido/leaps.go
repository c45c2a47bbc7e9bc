package meggido

import "oddboard/engine/rules"

// The Knight, the Honorable Knight and the Mao are the only pieces that leave the lines.
const leapingKinds kindSet = 1<<Knight | 1<<HonorableKnight | 1<<Mao

// A ring holds the cells a knight's leap from some cell. They fit in two words of a cellSet.
type ring struct {
	word  int // the first of the two
	cells [2]uint64
}

// within returns the cells of the ring that are in a set.
func (r *ring) within(s *cellSet) (low, high uint64) {
	return r.cells[0] & s[r.word&3], r.cells[1] & s[r.word&3+1]
}

// pop takes the lowest cell out of some that within returned.
func (r *ring) pop(low, high uint64) (c rules.Cell, restLow, restHigh uint64) {
	if low != 0 {
		return firstCell(r.word, low), low & (low - 1), high
	}
	return firstCell(r.word+1, high), 0, high & (high - 1)
}

var (
	rings [cellSlots]ring
	// legOffsets holds the Mao's first step, by the low byte of the difference that its move makes.
	legOffsets [256]int8
)

func tabulateLeaps() {
	for _, leap := range [8][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
		legOffsets[uint8(leap[1]*stride+leap[0])] = int8(leap[1]/2*stride + leap[0]/2)
		for c := range allCells {
			sq, r := SquareOf(c), &rings[c]
			r.word = min(max(sq.Rank-2, 0)*stride/64, setWords-2)
			if file, rank := sq.File+leap[0], sq.Rank+leap[1]; onBoard(file, rank) {
				to := CellAt(file, rank)
				r.cells[int(to/64)-r.word] |= 1 << (to % 64)
			}
		}
	}
}

// legOf returns the cell that must be empty for a Mao to go between two cells a leap apart.
func legOf(from, to rules.Cell) rules.Cell { return from + rules.Cell(legOffsets[uint8(to-from)]) }

// aims reports whether a leaper goes between two cells a leap apart, if nothing is in its way.
func aims(leaper Token, from, to rules.Cell) bool {
	return leaper.Kind() != HonorableKnight || int(to/stride)-int(from/stride) == 2-4*int(leaper.Army())
}

// leaps reports whether a leaper goes between two cells a leap apart, as the board stands.
func (p *Position) leaps(leaper Token, from, to rules.Cell) bool {
	if leaper.Kind() == Mao {
		return p.At(legOf(from, to)) == 0
	}
	return aims(leaper, from, to)
}

func (p *Position) leaperCaptures(list []rules.Move, n int, stages rules.Stages) int {
	us := p.turn & 1
	for word, leapers := range p.groups[us][leaperGroup][:setWords] {
		for ; leapers != 0; leapers &= leapers - 1 {
			from := firstCell(word, leapers)
			r := &rings[from&cellMask]
			for low, high := r.within(&p.armies[us^1]); low|high != 0; {
				var to rules.Cell
				to, low, high = r.pop(low, high)
				if p.leaps(p.At(from), from, to) {
					n = p.addChoices(list, n, stages, from, to)
				}
			}
		}
	}
	return n
}

// leaperMoves lists the leaps to empty cells.
func (p *Position) leaperMoves(list []rules.Move, n int) int {
	for word, leapers := range p.groups[p.turn&1][leaperGroup][:setWords] {
		for ; leapers != 0; leapers &= leapers - 1 {
			n = p.leapsFrom(list, n, firstCell(word, leapers))
		}
	}
	return n
}

func (p *Position) leapsFrom(list []rules.Move, n int, from rules.Cell) int {
	if p.At(from).Kind() == HonorableKnight {
		return p.honorableLeaps(list, n, from)
	}
	return p.ringLeaps(list, n, from)
}

func (p *Position) honorableLeaps(list []rules.Move, n int, from rules.Cell) int {
	sq, leaper := SquareOf(from), p.At(from)
	for file := sq.File - 1; file <= sq.File+1; file += 2 {
		switch to := CellAt(file, sq.Rank+2-4*int(p.turn)); {
		case uint(file) >= Files || p.At(to) != 0:
		case Advance(p.turn, to) >= Zone:
			n = p.addChoices(list, n, rules.QuietMoves, from, to)
		default:
			list[n] = rules.NewMove(leaper.piece(), from, to)
			n++
		}
	}
	return n
}

func (p *Position) ringLeaps(list []rules.Move, n int, from rules.Cell) int {
	r, leaper := &rings[from&cellMask], p.At(from)
	m := rules.NewMove(leaper.piece(), from, 0)
	for i, cells := range &r.cells {
		word := r.word&3 + i
		for cells &^= p.armies[0][word] | p.armies[1][word]; cells != 0; cells &= cells - 1 {
			if to := firstCell(word, cells); leaper.Kind() == Knight || p.At(legOf(from, to)) == 0 {
				list[n] = m | rules.Move(to)
				n++
			}
		}
	}
	return n
}
