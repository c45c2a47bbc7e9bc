package defined

import (
	"cmp"
	"regexp"
	"slices"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// stride is an initial move that has just been made, and may be met en passant. The zero stride is none.
type stride struct{ from, to rules.Cell }

func (s stride) isOpen() bool { return s.from != s.to }

// isStride reports whether a piece's move is one that it makes only as an initial one.
func (p *Position) isStride(piece rules.Piece, s stride) bool {
	if p.typeOf(piece) == definition.Pawn || p.def.Former.EnPassant {
		return p.link(s.from, s.to).striders.has(piece)
	}
	gait, step := &p.gaits[KindOf(piece)], p.stepOf(ArmyOf(piece), s.from, s.to)
	return gait.initial[step] && !gait.ordinary[step]
}

// passedCells yields the cells of enPassantRegion on the straight line of a stride, without its ends.
func (p *Position) passedCells(s stride, taker rules.Army, yield func(rules.Cell)) {
	from, to := p.square(s.from), p.square(s.to)
	files, ranks := to.File-from.File, to.Rank-from.Rank
	if files != 0 && ranks != 0 && files != ranks && files != -ranks {
		return
	}
	step := rules.Cell(cmp.Compare(ranks, 0)*p.def.Files + cmp.Compare(files, 0))
	for c := s.from + step; c != s.to; c += step {
		if p.def.EnPassantRegion[taker].Has(p.square(c)) {
			yield(c)
		}
	}
}

// passantTakersOn yields the captures on a cell, if it is empty, whether or not the king allows them. A piece
// that can simply move there does only that.
func (p *Position) passantTakersOn(to rules.Cell, taker rules.Army, yield func(rules.Move)) {
	if p.at(to) != empty {
		return
	}
	for w, word := range p.sources[taker][to][:p.words] {
		for word &= p.sets[taker][w]; word != 0; word &= word - 1 {
			from := Lowest(w, word)
			if piece := p.at(from); p.passantTakers.has(piece) && p.canCapture(p.link(from, to), piece, from, to) && !p.canStep(piece, from, to) {
				yield(withFlavour(rules.NewMove(piece, from, to), enPassant) | rules.Noisy)
			}
		}
	}
}

func (p *Position) canBeMet(passed rules.Cell, taker rules.Army) (found bool) {
	p.passantTakersOn(passed, taker, func(rules.Move) { found = true })
	return found
}

// marksAll reports whether a FEN names the cells of a stride that no piece can meet. As in Fairy-Stockfish it
// does, unless en passant is among pawns alone.
func (p *Position) marksAll(s stride, taker rules.Army) bool {
	return !p.def.Former.EnPassant && (p.typeOf(p.at(s.to)) != definition.Pawn || p.def.EnPassantTypes[taker]&^definition.Pawn.Set() != 0)
}

// marks returns the cells that a FEN names. A strider that is no pawn has its own cell named too, since that
// cannot be told from the others.
func (p *Position) marks(s stride, taker rules.Army) (cells CellSet) {
	all := p.marksAll(s, taker)
	p.passedCells(s, taker, func(c rules.Cell) {
		if all || p.canBeMet(c, taker) {
			cells.Add(c)
		}
	})
	if p.typeOf(p.at(s.to)) != definition.Pawn && (all && p.def.EnPassantRegion[taker].Has(p.square(s.to)) || !all && !cells.isEmpty()) {
		cells.Add(s.to)
	}
	return cells
}

// strideKey tells a position from the same one without the stride. It does that where the stride can be met, and
// for the sake of repetition also where Fairy-Stockfish does, which is by an odd number of marks on a file.
func (p *Position) strideKey(s stride, taker rules.Army) (key uint64) {
	if p.marksAll(s, taker) {
		marks := p.marks(s, taker)
		for c := range marks.All {
			key ^= p.passedKeys[p.square(c).File]
		}
	}
	p.passedCells(s, taker, func(c rules.Cell) {
		if p.canBeMet(c, taker) {
			key += p.passedKeys[c]
		}
	})
	return key
}

// openStride notes a move that has just been made, if it is a stride that leaves a mark.
func (p *Position) openStride(f *Frame, m rules.Move) {
	s := stride{m.From(), m.To()}
	if !p.isStride(m.Piece(), s) || p.at(s.to) != m.Piece() || isPromotion(m) && !p.def.Former.EnPassant {
		return
	}
	if marks := p.marks(s, f.turn); !marks.isEmpty() {
		f.stride = s
		f.key += p.strideKey(s, f.turn)
	}
}

// addEnPassant adds the captures, which never promote.
func (p *Position) addEnPassant(list []rules.Move, n int) int {
	f := p.Board()
	p.passedCells(f.stride, f.turn, func(to rules.Cell) {
		p.passantTakersOn(to, f.turn, func(m rules.Move) {
			switch {
			case p.exposesKingFully(m):
			case p.def.Former.EnPassant:
				n = p.addPromotions(list, n, m, rules.NoisyMoves)
			default:
				list[n] = m
				n++
			}
		})
	})
	return n
}

func (p *Position) enPassantField() (field string) {
	f := p.Board()
	if !f.stride.isOpen() {
		return ""
	}
	marks := p.marks(f.stride, f.turn)
	for c := range marks.All {
		field += p.square(c).String()
	}
	return field
}

var squareName = regexp.MustCompile(`[a-z][0-9]+`)

// readEnPassant finds the stride that explains most of a FEN's field. If none does, the field means nothing.
func (p *Position) readEnPassant(f *Frame, field string) {
	if field == "" {
		return
	}
	var named CellSet
	names, most := squareName.FindAllString(field, -1), 0
	for c, sq := range p.squares {
		if slices.Contains(names, sq.String()) {
			named.Add(c)
		}
	}
	for to := range p.sets[f.turn.Other()].All {
		for from := range p.sets[vacant].All {
			s, piece := stride{from, to}, p.at(to)
			if !p.striders.has(piece) || !p.isStride(piece, s) || !p.canStep(piece, from, to) && !p.outlet(piece, from).prey.Has(to) {
				continue
			}
			marks := p.marks(s, f.turn)
			explained := marks.and(&named)
			if stray := marks.count() - explained.count(); stray <= boolean.Int(marks.Has(to) && !named.Has(to)) && explained.count() > most {
				f.stride, most = s, explained.count()
			}
		}
	}
	if f.stride.isOpen() {
		f.key += p.strideKey(f.stride, f.turn)
	}
}
