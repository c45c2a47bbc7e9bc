package defined

import (
	"math/bits"
	"slices"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

const (
	fanLanes = 32
	// vectorCells is the largest board that fits two vectors.
	vectorCells = 128
	noLane      = 63
)

// fan is the cells that a piece looks at from one origin, ray after ray, one in each lane. Given which lanes are
// occupied, one subtraction finds how far every ray goes, whatever the piece. A leap is a ray of one cell.
type fan struct {
	cells [fanLanes]rules.Cell
	lanes [vectorCells]uint8 // by cell: the lane that captures there, or noLane

	starts, ends uint32 // of the rays
	// By mode: where the piece may stop if it has passed no other, and if it has hopped over one.
	lands, hops [modes]uint32
	next        uint32 // the index of a fan with more rays, or zero
	length      uint32
	_           [32]byte // up to four cache lines
}

// The modes of a move.
const (
	moving = iota
	capturing
	modes
)

// fanTables is what the kernels read.
type fanTables struct {
	fans []fan // the first is empty
	// fanOf holds, by piece and origin, the index of the first fan above the bit irregular.
	fanOf      []uint32
	origins    int // for each piece
	vectorised bool
}

// irregular marks an outlet whose fans do not give its moves as they are to be listed.
const irregular = 1

// What stands on a cell, as the kernels see it. The bit of an army follows those.
const (
	isEmpty = 1 << iota
	isOccupied
	isWhite
)

var classes = func() (of [pieceSlots]uint8) {
	for piece := range rules.Piece(pieceSlots) {
		of[piece] = isOccupied | isWhite<<ArmyOf(piece)
	}
	of[empty], of[hole] = isEmpty, isOccupied
	return of
}()

// walk is the portable kernel. It adds a copy of m, whose destination is blank, for each cell of the wanted classes
// that the piece reaches. It takes empty cells in the given mode, and the others by capturing.
func (f *fan) walk(board *[cellSlots]rules.Piece, m rules.Move, wanted uint8, mode int, list []rules.Move, n int) int {
	open := -uint32(wanted & isEmpty)
	steps, captures, hops := f.lands[mode]&open, f.lands[capturing], f.hops[moving]|f.hops[capturing]
	for lane := uint32(0); lane < f.length; lane++ {
		lane %= fanLanes // spares the checks of bounds
		to := f.cells[lane]
		met := board[to&rules.Hand]
		if met == empty {
			list[n] = m | rules.Move(to)
			n += int(steps >> lane & 1)
			continue
		}
		list[n] = m | rules.Move(to) | rules.Noisy
		n += int(captures>>lane) & boolean.Int(classes[met%pieceSlots]&wanted != 0)
		left := uint32(bits.TrailingZeros32(f.ends >> lane))
		if past := uint32(1<<(left%fanLanes)-1) << lane << 1; hops&past != 0 {
			steps, captures, hops = steps&^past|f.hops[mode]&open&past, captures&^past|f.hops[capturing]&past, hops&^past
			continue
		}
		lane += left
	}
	return n
}

// listFans writes the moves of some pieces to the cells of the wanted classes, and returns their number. It passes over
// those whose outlet has a mark in skip, and leaves only those in the set. It may write a fan's lanes past the last move.
func (p *Position) listFans(pieces *CellSet, wanted uint8, skip uint32, list []rules.Move) int {
	if p.vectorised {
		return listVector(&p.fanTables, &p.board, pieces, wanted, skip, &list[0])
	}
	return p.listPortable(pieces, wanted, skip, list)
}

func (p *Position) listPortable(pieces *CellSet, wanted uint8, skip uint32, list []rules.Move) (n int) {
	t := &p.fanTables
	for w, word := range pieces[:p.words] {
		for pieces[w] = 0; word != 0; word &= word - 1 {
			from := Lowest(w, word)
			piece := p.at(from)
			first := t.fanOf[int(piece)*t.origins+int(from)]
			if first&skip != 0 {
				pieces[w] |= word & -word
				continue
			}
			for index := first / 2; index != 0; index = t.fans[index].next {
				n = t.fans[index].walk(&p.board, rules.NewMove(piece, from, 0), wanted, moving, list, n)
			}
		}
	}
	return n
}

// Sight is a piece, with the cells that it attacks.
type Sight struct {
	Attacks CellSet // only the words that the board needs are set
	Cell    rules.Cell
	Piece   rules.Piece
}

// Sights writes one for each of some pieces, in the order of their cells, and returns those. The room needs a capacity of one for each cell.
func (p *Position) Sights(pieces *CellSet, room []Sight) []Sight {
	if p.vectorised {
		room = room[:seeVector(&p.fanTables, &p.board, pieces, &room[:p.cells][0])]
	} else {
		room = p.seePortable(pieces, room[:0])
	}
	for i := 0; i < len(room) && p.hasOtherPrey; i++ {
		s := &room[i]
		for _, to := range p.outlet(s.Piece, s.Cell).others[capturing] {
			if p.canCapture(p.link(s.Cell, to), s.Piece, s.Cell, to) {
				s.Attacks.Add(to)
			}
		}
	}
	return room
}

func (p *Position) seePortable(pieces *CellSet, sights []Sight) []Sight {
	t := &p.fanTables
	var reached [fanLanes]rules.Move
	for w, word := range pieces[:p.words] {
		for ; word != 0; word &= word - 1 {
			sights = append(sights, Sight{})
			s := &sights[len(sights)-1]
			s.Cell, s.Piece = Lowest(w, word), p.at(Lowest(w, word))
			for index := t.fanOf[int(s.Piece)*t.origins+int(s.Cell)] / 2; index != 0; index = t.fans[index].next {
				for _, m := range reached[:t.fans[index].walk(&p.board, 0, isEmpty|isOccupied, capturing, reached[:], 0)] {
					s.Attacks.Add(m.To())
				}
			}
		}
	}
	return sights
}

// ray is a course of cells. Its masks are those of a fan, from its own first cell on.
type ray struct {
	cells       []rules.Cell
	lands, hops [modes]uint32
}

// rays grows those of one outlet.
type rays []ray

// add takes the courses in the order that trace gives them, so that each can only lengthen the last.
func (r *rays) add(course []rules.Cell, mode int, hops bool) {
	if n := len(*r) - 1; n < 0 || len((*r)[n].cells) > len(course) || !slices.Equal((*r)[n].cells, course[:len((*r)[n].cells)]) {
		*r = append(*r, ray{})
	}
	last := &(*r)[len(*r)-1]
	if last.cells = course; hops {
		last.hops[mode] |= 1 << (len(course) - 1)
	} else {
		last.lands[mode] |= 1 << (len(course) - 1)
	}
}

// storeFans returns the index of the first of those that hold some rays. Outlets that are alike share them.
func (b *geometer) storeFans(all rays) uint32 {
	if len(all) == 0 {
		return 0
	}
	var f fan
	for c := range f.lanes {
		f.lanes[c] = noLane
	}
	for ; len(all) > 0 && int(f.length)+len(all[0].cells) <= fanLanes; all = all[1:] {
		f.add(&all[0])
	}
	f.next = b.storeFans(all)
	if b.fanIndex[f] == 0 {
		b.fanIndex[f], b.fans = uint32(len(b.fans)), append(b.fans, f)
	}
	return b.fanIndex[f]
}

func (f *fan) add(r *ray) {
	for mode := range modes {
		f.lands[mode] |= r.lands[mode] << f.length
		f.hops[mode] |= r.hops[mode] << f.length
	}
	f.starts |= 1 << f.length
	for i, c := range r.cells {
		if (r.lands[capturing]|r.hops[capturing])>>i&1 != 0 && c < vectorCells {
			f.lanes[c] = uint8(f.length)
		}
		f.cells[f.length] = c
		f.length++
	}
	f.ends |= 1 << (f.length - 1)
}
