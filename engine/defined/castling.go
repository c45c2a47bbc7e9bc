package defined

import (
	"slices"
	"strings"
	"unicode"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// The sides of the board. A right is the bit 2*army + side.
const (
	kingside = iota
	queenside
)

var castlingNames = [2]string{"O-O", "O-O-O"}

// rights is who may still castle. The cells mean something only for a right that is held.
type rights struct {
	held  uint8
	kings [2]rules.Cell
	rooks [4]rules.Cell
}

func (r *rights) has(right int) bool { return r.held>>right&1 != 0 }

func sideOf(king, rook rules.Cell) int { return boolean.Int(rook < king) }

func rightOf(m rules.Move) int { return 2*int(ArmyOf(m.Piece())) + sideOf(m.From(), m.To()) }

// castlingCell returns the cell of a file on the rank where an army castles.
func (g *Game) castlingCell(army rules.Army, file int) (rules.Cell, bool) {
	return g.cell(rules.Square{File: file, Rank: g.rankFor(army, g.def.Castling.Rank)})
}

// castlingTargets returns where the king and the rook go, and whether the board has those cells.
func (g *Game) castlingTargets(right int) (king, rook rules.Cell, exist bool) {
	army, file := rules.Army(right/2), g.def.Castling.TargetFiles[right%2]
	king, kingFits := g.castlingCell(army, file)
	rook, rookFits := g.castlingCell(army, file-1+2*(right%2))
	return king, rook, kingFits && rookFits
}

// grant gives the right to castle with the pieces on two cells, if they are fit for it.
func (p *Position) grant(f *Frame, army rules.Army, king, rook rules.Cell) {
	right := 2*int(army) + sideOf(king, rook)
	_, _, exist := p.castlingTargets(right)
	if exist && p.def.Castling.Allowed && !f.rights.has(right) && king != rook && p.isCastlingKing(army, king) && p.isCastlingRook(army, rook) {
		f.rights.held |= 1 << right
		f.rights.kings[army], f.rights.rooks[right] = king, rook
		f.key += p.rightKeys[rook]
	}
}

func (p *Position) isCastlingKing(army rules.Army, c rules.Cell) bool {
	return c != nowhere && p.sets[army].Has(c) && p.typeOf(p.at(c)) == p.def.Castling.King[army]
}

func (p *Position) isCastlingRook(army rules.Army, c rules.Cell) bool {
	return c != nowhere && p.sets[army].Has(c) && p.def.Castling.Rooks[army].Covers(p.typeOf(p.at(c)))
}

// revokeRights ends the rights of the pieces that the last move has moved or taken.
func (p *Position) revokeRights(f *Frame) {
	r := &f.rights
	for _, change := range f.Changes() {
		for right, rook := range r.rooks {
			if (change.Place == rook || change.Place == r.kings[right/2]) && r.has(right) {
				r.held &^= 1 << right
				f.key -= p.rightKeys[rook]
			}
		}
	}
}

// grantAfterDrop lets a king or a rook that is dropped on its own cell castle.
func (p *Position) grantAfterDrop(f *Frame, army rules.Army, dropped rules.Cell) {
	king, _ := p.castlingCell(army, p.def.Castling.KingFile)
	for _, file := range [...]int{p.def.Files - 1, 0} {
		if rook, _ := p.castlingCell(army, file); dropped == king || dropped == rook {
			p.grant(f, army, king, rook)
		}
	}
}

// castle makes a castling, and returns where the king ends.
func (p *Position) castle(f *Frame, m rules.Move) rules.Cell {
	kingTarget, rookTarget, _ := p.castlingTargets(rightOf(m))
	king, rook := p.put(f, m.From(), empty), p.put(f, m.To(), empty)
	p.put(f, kingTarget, king)
	p.put(f, rookTarget, rook)
	if us := ArmyOf(rook); rook == p.kings[us] {
		f.kings[us] = rookTarget
	}
	p.revokeRights(f)
	return kingTarget
}

func (p *Position) castling(right int) rules.Move {
	r := &p.Board().rights
	return withFlavour(rules.NewMove(p.at(r.kings[right/2]), r.kings[right/2], r.rooks[right]), castles)
}

func (p *Position) addCastlings(list []rules.Move, n int) int {
	f := p.Board()
	for side := range 2 {
		if right := 2*int(f.turn) + side; f.rights.has(right) && p.mayCastle(p.castling(right)) {
			list[n] = p.castling(right)
			n++
		}
	}
	return n
}

func (p *Position) mayCastle(m rules.Move) bool {
	right := rightOf(m)
	return p.Board().rights.has(right) && m == p.castling(right) && p.castlingBlocker(m) == nowhere &&
		!p.startsInCheck(m) && !p.passesCheck(m) && !p.exposesKingFully(m)
}

// startsInCheck reports whether a castling is ruled out by a check: to the king, or to the piece that castles.
func (p *Position) startsInCheck(m rules.Move) bool {
	us := ArmyOf(m.Piece())
	return p.isCheckedByRule(us) || p.isPseudoRoyal(m.Piece()) && p.menaces(us.Other(), m.From())
}

// castlingBlocker returns the cell of a third piece in the way of the king or the rook, or nowhere.
func (p *Position) castlingBlocker(m rules.Move) rules.Cell {
	king, rook := m.From(), m.To()
	kingTarget, rookTarget, _ := p.castlingTargets(rightOf(m))
	for c := min(king, rook, kingTarget, rookTarget); c <= max(king, rook, kingTarget, rookTarget); c++ {
		if p.at(c) != empty && c != king && c != rook {
			return c
		}
	}
	return nowhere
}

// passesCheck reports whether a royal piece would castle across an attacked cell.
func (p *Position) passesCheck(m rules.Move) bool {
	king, from := m.Piece(), m.From()
	target, _, _ := p.castlingTargets(rightOf(m))
	isKing, them := king == p.kings[ArmyOf(king)], ArmyOf(king).Other()
	if !isKing && !p.isPseudoRoyal(king) {
		return false
	}
	asItStands := !isKing || !p.def.Former.CastlingPath
	if !isKing && !p.def.Former.PseudoRoyals { // only a king serves as a screen until it has arrived
		p.board[from] = empty
		defer func() { p.board[from] = king }()
	}
	for c := min(from, target) + 1; c < max(from, target); c++ {
		if asItStands && p.menaces(them, c) || isKing && (!asItStands || p.def.FlyingGeneral) && p.exposesKing(rules.NewMove(king, from, c)) {
			return true
		}
	}
	return isKing && asItStands && p.isAttacked(target, them)
}

// castlingDestination returns the cell by which a castling is written: the king's target, or the rook's
// own cell in Chess960 and wherever the other would be taken for a plain move.
func (p *Position) castlingDestination(m rules.Move) rules.Cell {
	target, _, _ := p.castlingTargets(rightOf(m))
	isPlain := p.outlet(m.Piece(), m.From()).steps.Has(target) && (p.def.FirstEdition || p.at(target) == empty && p.canStep(m.Piece(), m.From(), target))
	if p.def.Chess960 || target == m.From() || isPlain {
		return m.To()
	}
	return target
}

// CastlingOnto implements notation.Castler.
func (p *Position) CastlingOnto(king, rook rules.Square) string {
	f := p.Board()
	from, _ := p.cell(king)
	to, _ := p.cell(rook)
	side := sideOf(from, to)
	if right := 2*int(f.turn) + side; f.rights.has(right) && f.rights.kings[f.turn] == from && f.rights.rooks[right] == to {
		return castlingNames[side]
	}
	return ""
}

// castlingKing returns the piece that a FEN's rights speak of. Of several, it is the one on castlingKingFile.
func (p *Position) castlingKing(army rules.Army) rules.Cell {
	found := nowhere
	for file := range p.def.Files {
		if c, _ := p.castlingCell(army, file); p.isCastlingKing(army, c) && (found == nowhere || file == p.def.Castling.KingFile) {
			found = c
		}
	}
	return found
}

// outerRook returns the rook that K or Q means in a FEN: the first from the edge, or from the file that a key gives.
func (p *Position) outerRook(army rules.Army, side int, king rules.Cell) rules.Cell {
	step := 2*side - 1
	for file := min(p.def.Castling.RookFiles[side], p.def.Files-1); (p.square(king).File-file)*step > 0; file += step {
		if c, _ := p.castlingCell(army, file); p.isCastlingRook(army, c) {
			return c
		}
	}
	return nowhere
}

// readRights takes the letters of FEN, X-FEN and Shredder-FEN. It drops those that the board does not bear out.
func (p *Position) readRights(f *Frame, field string) {
	for _, letter := range field {
		army, name := rules.Army(boolean.Int(unicode.IsLower(letter))), unicode.ToLower(letter)
		king := p.castlingKing(army)
		if king == nowhere {
			continue
		}
		rook, _ := p.castlingCell(army, int(name-'a'))
		isFile := p.def.Chess960 && p.isCastlingRook(army, rook) // a wide board has a k-file
		if side := strings.IndexRune("kq", name); side >= 0 && !isFile {
			rook = p.outerRook(army, side, king)
		}
		p.grant(f, army, king, rook)
	}
}

// castlingField names a rook by its file in Chess960, and wherever K or Q would mean another.
func (p *Position) castlingField() (field string) {
	r := &p.Board().rights
	for right, rook := range r.rooks {
		if !r.has(right) {
			continue
		}
		army, letter := rules.Army(right/2), rune("kq"[right%2])
		if p.def.Chess960 || rook != p.outerRook(army, right%2, r.kings[army]) {
			letter = 'a' + rune(p.square(rook).File)
		}
		if army == rules.White {
			letter = unicode.ToUpper(letter)
		}
		field += string(letter)
	}
	return field
}

// castlesAtAll reports whether the game has pieces that could ever castle.
func (g *Game) castlesAtAll() bool {
	return g.def.Castling.Allowed && slices.ContainsFunc(g.def.Castling.King[:], func(t definition.Type) bool { return g.def.Pieces[t].Letter != 0 })
}

// CastlingDistances returns how far White's king goes to each side from where it starts, or zeros if it has none.
func (g *Game) CastlingDistances() (distances [2]int) {
	for file := range g.def.Files {
		c, _ := g.castlingCell(rules.White, file)
		if c != nowhere && g.start.Board[c] == g.spelling(g.plain(rules.White, g.def.Castling.King[rules.White])) {
			return [2]int{g.def.Castling.TargetFiles[kingside] - file, file - g.def.Castling.TargetFiles[queenside]}
		}
	}
	return distances
}

// CastlingInsets returns how many cells lie beyond each of White's rooks at the start.
func (g *Game) CastlingInsets() (insets [2]int) {
	start, _ := g.sketchStart() // a game whose start is at fault is not loaded
	rights := start.Board().rights
	for side, outward := range [2]int{1, -1} {
		for file := g.square(rights.rooks[side]).File + outward; rights.has(side); file += outward {
			if _, exists := g.castlingCell(rules.White, file); !exists {
				break
			}
			insets[side]++
		}
	}
	return insets
}
