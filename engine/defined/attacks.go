package defined

import "oddboard/engine/rules"

// isOpen reports whether a piece can take a path as the board stands.
func (p *Position) isOpen(path *path, piece rules.Piece, from, to rules.Cell) bool {
	if path.beyond > 0 {
		return p.canHop(path, piece, from, to)
	}
	for _, offset := range path.offsets {
		if p.at(from+offset) != empty {
			return false
		}
	}
	return !path.facing || p.at(to) == p.kings[ArmyOf(piece).Other()&1]
}

// canHop is isOpen for a path that needs one piece on it. A Janggi cannon neither hops over nor takes another.
func (p *Position) canHop(path *path, piece rules.Piece, from, to rules.Cell) bool {
	screen := empty
	for i, offset := range path.offsets {
		met := p.at(from + offset)
		if met == empty {
			continue
		}
		if screen != empty || len(path.offsets)-i > path.beyond {
			return false
		}
		screen = met
	}
	meetsItsLike := p.janggiCannons.has(piece) && (p.janggiCannons.has(screen) || p.janggiCannons.has(p.at(to)))
	return screen != empty && !meetsItsLike
}

// canCapture reports whether a piece could capture along a link.
func (p *Position) canCapture(l *link, piece rules.Piece, from, to rules.Cell) bool {
	return l.leapers.has(piece) || p.canCaptureAfar(l, piece, from, to)
}

func (p *Position) canCaptureAfar(l *link, piece rules.Piece, from, to rules.Cell) bool {
	for i := range l.routes {
		if r := &l.routes[i]; r.captors.has(piece) && p.isOpen(r.path, piece, from, to) {
			return true
		}
	}
	return false
}

// canStep reports whether a piece could move to a cell that is empty.
func (p *Position) canStep(piece rules.Piece, from, to rules.Cell) bool {
	l := p.link(from, to)
	for i := range l.routes {
		if r := &l.routes[i]; r.movers.has(piece) && p.isOpen(r.path, piece, from, to) {
			return true
		}
	}
	return false
}

// isAttacked reports whether an army attacks a cell. It trusts the board above the armies' sets, so a
// move can be tried out on the board alone.
func (p *Position) isAttacked(target rules.Cell, by rules.Army) bool {
	t := p.Tables
	sources, army := &t.sources[by&1][target], &p.sets[by&1]
	linkOf, theirs := t.linkOf[int(target)*t.cells:], whitePieces<<(by&1)
	for w, word := range sources[:t.words] {
		for word &= army[w]; word != 0; word &= word - 1 {
			from := Lowest(w, word)
			piece, l := p.at(from), &t.links[linkOf[from]]
			if (l.captors & theirs).has(piece) && p.canCapture(l, piece, from, target) {
				return true
			}
		}
	}
	return false
}
