package chess

import (
	"strings"
	"unicode"

	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// castling is one of the four ways to castle. A right to it is the bit 2*army + side, and the King's side is first.
type castling struct {
	king, kingTarget rules.Cell
	rook, rookTarget rules.Cell
	// vacant is the cells that no third piece may stand on, and safe those that the King passes or reaches.
	vacant, safe bitboard.Board
}

var castlingNames = [2]string{"O-O", "O-O-O"}

// array is where the Kings and Rooks castle from. It lasts for a whole game.
type array struct {
	castlings  [4]castling
	rightsLost [Cells]uint8 // when a move starts or ends on each cell
	chess960   bool         // a castling is written as the King's move to its Rook, and a right as that Rook's file
}

func homeCell(army rules.Army, file int) rules.Cell { return rules.Cell(int(army)*(Cells-Side) + file) }

func (a *array) place(right int, king, rook rules.Cell) {
	army, side := rules.Army(right/2), right%2
	c := castling{king: king, kingTarget: homeCell(army, 6-4*side), rook: rook, rookTarget: homeCell(army, 5-2*side)}
	c.safe = between[king][c.kingTarget] | bitboard.Of(c.kingTarget)
	c.vacant = (c.safe | between[rook][c.rookTarget] | bitboard.Of(c.rookTarget)) &^ (bitboard.Of(king) | bitboard.Of(rook))
	a.castlings[right] = c
	a.rightsLost[king] |= 1 << right
	a.rightsLost[rook] |= 1 << right
}

// readRights takes the letters of FEN, X-FEN and Shredder-FEN. It drops those that the board does not bear out.
func (p *Position) readRights(field string) {
	b := p.Board()
	for right := 0; right < len(p.castlings) && !p.chess960; right++ {
		army := rules.Army(right / 2)
		p.place(right, homeCell(army, 4), homeCell(army, 7-7*(right%2)))
	}
	for _, letter := range field {
		army := rules.Army(boolean.Int(unicode.IsLower(letter)))
		king := b.Pieces(army, King).First()
		rook, found := b.namedRook(army, unicode.ToLower(letter))
		right := 2*int(army) + boolean.Int(rook < king)
		if !found || b.rights&(1<<right) != 0 {
			continue
		}
		if p.chess960 {
			p.place(right, king, rook)
		}
		if c := &p.castlings[right]; c.king == king && c.rook == rook {
			b.rights |= 1 << right
		}
	}
	b.key ^= rightsKeys[b.rights]
}

// namedRook finds one on its King's home rank, by its file or as the outermost on the side k or q.
func (b *Board) namedRook(army rules.Army, name rune) (rook rules.Cell, found bool) {
	king, home := b.Pieces(army, King).First(), Rank1<<homeCell(army, 0)
	for rooks := b.Pieces(army, Rook) & home; rooks != 0 && home.Has(king); rooks = rooks.Rest() {
		if c := rooks.First(); name == 'a'+rune(c%Side) || name == 'k' && c > king || name == 'q' && c < king && !found {
			rook, found = c, true
		}
	}
	return rook, found
}

func (p *Position) rightsField() string {
	var field strings.Builder
	for right, c := range &p.castlings {
		letter := "KQkq"[right]
		if p.chess960 {
			letter = "AAaa"[right] + byte(c.rook%Side)
		}
		if p.Board().rights&(1<<right) != 0 {
			field.WriteByte(letter)
		}
	}
	return field.String()
}

// rightOf returns which castling a move is. It goes to the King's target, even if that is where the King or its Rook stands.
func rightOf(m rules.Move) int {
	return 2*int(m.Piece()/kindSlots&1) + boolean.Int(m.To()%Side < Side/2)
}

func (p *Position) mayCastle(right int) bool {
	b, c := p.Board(), &p.castlings[right&3]
	return b.rights&(1<<(right&3)) != 0 && c.vacant&b.Occupied() == 0 && !b.inCheck() && b.attackedOn(c) == 0
}

// attackedOn returns such cells of the King's way. It lifts the Rook, which in Chess960 may be all that shields them.
func (b *Board) attackedOn(c *castling) (attacked bitboard.Board) {
	for cells := c.safe; cells != 0; cells = cells.Rest() {
		if b.attackers(b.turn.Other(), cells.First(), b.Occupied()&^bitboard.Of(c.rook)) != 0 {
			attacked |= bitboard.Of(cells.First())
		}
	}
	return attacked
}

func (p *Position) addCastlings(list *bitboard.List, n int) int {
	us := p.Board().turn
	for right := 2 * int(us); right <= 2*int(us)+1; right++ {
		if c := &p.castlings[right&3]; p.mayCastle(right) {
			n = list.Add(n, rules.NewMove(piece(us, King), c.king, c.kingTarget).WithDetail(castles))
		}
	}
	return n
}

// castle lifts both pieces first, since either may land where the other stood.
func (b *Board) castle(army rules.Army, c *castling) {
	b.toggle(army, King, c.king)
	b.toggle(army, Rook, c.rook)
	b.toggle(army, King, c.kingTarget)
	b.toggle(army, Rook, c.rookTarget)
	b.cells[c.king], b.cells[c.rook] = 0, 0
	b.cells[c.kingTarget], b.cells[c.rookTarget] = King, Rook
}

func (b *Board) revoke(rights uint8) {
	if lost := b.rights & rights; lost != 0 {
		b.key ^= rightsKeys[b.rights&15] ^ rightsKeys[(b.rights^lost)&15]
		b.rights ^= lost
	}
}
