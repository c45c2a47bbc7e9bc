package meggido

import "oddboard/engine/rules"

// pawnFiles counts one army's unpromoted pawns.
type pawnFiles struct {
	onFile  [stride]uint8
	files   uint16 // a bit for each file that has any
	surplus int16  // the pawns beyond the first on each file
}

func (f *pawnFiles) add(file int) {
	if f.onFile[file]++; f.onFile[file] > 1 {
		f.surplus++
	}
	f.files |= 1 << file
}

func (f *pawnFiles) remove(file int) {
	if f.onFile[file]--; f.onFile[file] > 0 {
		f.surplus--
	} else {
		f.files &^= 1 << file
	}
}

// Surplus returns the number of the army's unpromoted pawns beyond the first on each file.
func (p *Position) Surplus(army rules.Army) int { return int(p.pawns[army&1].surplus) }

// duty says whether the army to move must correct a doubled file. It is found when first needed.
type duty uint8

const (
	dutyUnknown duty = iota
	dutyFree
	dutyBound
)

// bound reports whether the mover has a surplus, and a legal move that lowers it.
func (p *Position) bound() bool { return p.pawns[p.turn&1].surplus > 0 && p.canCorrect() }

func (p *Position) canCorrect() bool {
	if p.now.duty == dutyUnknown {
		p.now.duty = dutyFree
		for range p.corrections {
			p.now.duty = dutyBound
			break
		}
	}
	return p.now.duty == dutyBound
}

// corrects reports whether a move that the piece on from can make lowers the mover's surplus.
func (p *Position) corrects(from, to rules.Cell) bool {
	onFile := &p.pawns[p.turn&1].onFile
	return p.At(from) == NewToken(p.turn, Pawn) && onFile[fileOf(from)] > 1 &&
		(onFile[fileOf(to)] == 0 || Advance(p.turn, to) >= farBank)
}

// corrections yields the origin and destination of each safe move that lowers the mover's surplus.
func (p *Position) corrections(yield func(from, to rules.Cell) bool) {
	us := p.turn & 1
	var doubled uint64
	for file, n := range &p.pawns[us].onFile {
		if n > 1 {
			doubled |= eachRank << file
		}
	}
	for word, pawns := range p.groups[us][pawnGroup][:setWords] {
		for pawns &= doubled; pawns != 0; pawns &= pawns - 1 {
			from := firstCell(word, pawns)
			for to, last := pawnFront(us, from); to <= last; to++ {
				if !p.armies[us].has(to) && p.corrects(from, to) && p.safe(from, to) && !yield(from, to) {
					return
				}
			}
		}
	}
}

// pawnFront returns the first and last of the cells ahead of the army's pawn.
func pawnFront(army rules.Army, from rules.Cell) (first, last rules.Cell) {
	sq := SquareOf(from)
	rank := sq.Rank + 1 - 2*int(army)
	return CellAt(max(sq.File-1, 0), rank), CellAt(min(sq.File+1, Files-1), rank)
}
