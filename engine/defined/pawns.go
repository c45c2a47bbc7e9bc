package defined

import (
	"cmp"
	"regexp"
	"slices"

	"oddboard/engine/defined/betza"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

type pawnTables struct {
	striders      pieceSet // those that have an initial move
	passantTakers pieceSet
	resetters     pieceSet // those whose moves restart the count of the n-move rule
	janggiCannons pieceSet
	// officers lists each army's pieces other than its king and pawns.
	officers [2][]rules.Piece
}

func (t *Tables) buildPawns() {
	for _, l := range t.links {
		t.striders |= l.striders
	}
	t.passantTakers, t.resetters = t.piecesIn(t.def.EnPassantTypes), t.piecesIn(t.def.NMoveRuleTypes)
	t.janggiCannons = t.piecesOf(definition.JanggiCannon)
	for piece, kind := range t.eachPiece {
		movement := t.def.Pieces[kind.Type].Movement
		if slices.ContainsFunc(movement, func(p betza.Part) bool { return p.EnPassant }) {
			t.passantTakers.add(piece)
		}
		if kind.Type != definition.King && !t.IsPawnlike(piece) {
			t.officers[ArmyOf(piece)] = append(t.officers[ArmyOf(piece)], piece)
		}
	}
}

// IsPawnlike reports whether a piece only steps to the next cell, and never back.
func (g *Game) IsPawnlike(piece rules.Piece) bool {
	for way := range g.def.Pieces[g.typeOf(piece)].Movement.Ways(g.def.Files, g.def.Ranks) {
		if !way.Initial && (way.To.Forward < 0 || max(way.To.Forward, way.To.Right, -way.To.Right) > 1) {
			return false
		}
	}
	return true
}

// origins returns where a piece has one of its ways from.
func (g *Game) origins(t definition.Type, army rules.Army, w betza.Way) (from definition.Region) {
	switch {
	case w.Initial && !g.def.DoubleStep:
		return from
	case w.Initial:
		return g.def.DoubleStepRegion[army]
	}
	from = definition.Everywhere()
	if t == definition.Soldier && w.To.Forward == 0 {
		for rank := range min(g.def.SoldierPromotionRank, g.def.Ranks) {
			from[g.rankFor(army, rank)] = 0
		}
	}
	return from
}

// pawnStrides returns the double and the triple step.
func (g *Game) pawnStrides(army rules.Army) []way {
	double := betza.Way{To: betza.Step{Forward: 2}, Path: []betza.Step{{Forward: 1}}, Moves: true, Initial: true}
	triple := betza.Way{To: betza.Step{Forward: 3}, Path: double.Path, Moves: true, Initial: true}
	triple.Path = append(slices.Clip(triple.Path), double.To)
	return []way{{Way: double, from: g.origins(definition.Pawn, army, double)}, {Way: triple, from: g.def.TripleStepRegion[army]}}
}

// stride is an initial move that has just been made, and can be met en passant. The zero stride is none.
type stride struct{ from, to rules.Cell }

func (s stride) isOpen() bool { return s.from != s.to }

// passedCells yields the empty cells on the straight line of a stride that one of an army's pieces
// could capture on, whether or not its king allows that.
func (p *Position) passedCells(s stride, taker rules.Army, yield func(rules.Cell)) {
	from, to := p.square(s.from), p.square(s.to)
	files, ranks := to.File-from.File, to.Rank-from.Rank
	if files != 0 && ranks != 0 && files != ranks && files != -ranks {
		return
	}
	step := rules.Cell(cmp.Compare(ranks, 0)*p.def.Files + cmp.Compare(files, 0))
	for c := s.from + step; c != s.to; c += step {
		found := false
		if p.at(c) == empty && p.def.EnPassantRegion[taker].Has(p.square(c)) {
			p.passantTakersOn(c, taker, func(rules.Move) { found = true })
		}
		if found {
			yield(c)
		}
	}
}

// passantTakersOn yields the captures on an empty cell. A piece that can simply move there does only that.
func (p *Position) passantTakersOn(to rules.Cell, taker rules.Army, yield func(rules.Move)) {
	for w, word := range p.sources[taker][to][:p.words] {
		for word &= p.sets[taker][w]; word != 0; word &= word - 1 {
			from := lowest(w, word)
			if piece := p.at(from); p.passantTakers.has(piece) && p.canCapture(p.link(from, to), piece, from, to) && !p.canStep(piece, from, to) {
				yield(withFlavour(rules.NewMove(piece, from, to), enPassant) | rules.Noisy)
			}
		}
	}
}

// strideKey is zero if no piece can meet the stride, since the position is then the same as without it.
func (p *Position) strideKey(s stride, taker rules.Army) (key uint64) {
	p.passedCells(s, taker, func(c rules.Cell) { key += p.passedKeys[c] })
	return key
}

// openStride notes a move that has just been made to an empty cell, if it can be met en passant.
func (p *Position) openStride(f *Frame, piece rules.Piece, from, to rules.Cell) {
	if !p.link(from, to).striders.has(piece) || p.at(to) != piece {
		return
	}
	if key := p.strideKey(stride{from, to}, f.turn); key != 0 {
		f.stride = stride{from, to}
		f.key += key
	}
}

func (p *Position) addEnPassant(list []rules.Move, n int) int {
	f := p.Board()
	p.passedCells(f.stride, f.turn, func(to rules.Cell) {
		p.passantTakersOn(to, f.turn, func(m rules.Move) {
			if !p.endsInCheck(m) {
				n = p.addPromotions(list, n, m, rules.NoisyMoves)
			}
		})
	})
	return n
}

// enPassantField names the passed cells. As in Fairy-Stockfish, a strider that is no pawn has its own
// cell named too, since that cannot be told from the others.
func (p *Position) enPassantField() (field string) {
	f := p.Board()
	if !f.stride.isOpen() {
		return ""
	}
	var cells cellSet
	p.passedCells(f.stride, f.turn, cells.add)
	if p.typeOf(p.at(f.stride.to)) != definition.Pawn {
		cells.add(f.stride.to)
	}
	for c := range cells.all {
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
	named, most := squareName.FindAllString(field, -1), 0
	isNamed := func(c rules.Cell) bool { return slices.Contains(named, p.square(c).String()) }
	for to := range p.sets[f.turn.Other()].all {
		for from := range p.sets[vacant].all {
			if !p.link(from, to).striders.has(p.at(to)) || !p.canStep(p.at(to), from, to) {
				continue
			}
			explained, stray := 0, false
			p.passedCells(stride{from, to}, f.turn, func(c rules.Cell) { explained, stray = explained+1, stray || !isNamed(c) })
			if explained > 0 && !stray && explained+one(isNamed(to)) > most {
				f.stride, most = stride{from, to}, explained+one(isNamed(to))
			}
		}
	}
	if f.stride.isOpen() {
		f.key += p.strideKey(f.stride, f.turn)
	}
}
