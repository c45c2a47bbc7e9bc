package chess

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// castling is one of the four ways to castle. A right to it is the bit of its index in castlings.
type castling struct {
	letter           byte // in FEN
	name             string
	king, kingTarget rules.Cell
	rook, rookTarget rules.Cell
}

var castlings = [4]castling{
	{'K', "O-O", 4, 6, 7, 5},
	{'Q', "O-O-O", 4, 2, 0, 3},
	{'k', "O-O", 60, 62, 63, 61},
	{'q', "O-O-O", 60, 58, 56, 59},
}

// rightsLost holds the rights that end when a move starts or ends on each cell.
var rightsLost = func() (lost [Cells]uint8) {
	for i, c := range castlings {
		lost[c.king] |= 1 << i
		lost[c.rook] |= 1 << i
	}
	return lost
}()

// castlingIndex returns which castling a King's move is.
func castlingIndex(m rules.Move) int {
	index := 2 * int(m.Piece()/kindSlots&1)
	if m.To() < m.From() {
		index++
	}
	return index
}

func (b *Board) mayCastle(index int) bool {
	c, occupied, them := &castlings[index&3], b.Occupied(), b.turn.Other()
	return b.rights&(1<<(index&3)) != 0 && between[c.king&63][c.rook&63]&occupied == 0 && !b.inCheck() &&
		b.attackers(them, c.rookTarget, occupied) == 0 && b.attackers(them, c.kingTarget, occupied) == 0
}

func (b *Board) addCastlings(list *bitboard.List, n int) int {
	for index := 2 * int(b.turn); index <= 2*int(b.turn)+1; index++ {
		if c := &castlings[index&3]; b.mayCastle(index) {
			n = list.Add(n, rules.NewMove(piece(b.turn, King), c.king, c.kingTarget).WithDetail(castles))
		}
	}
	return n
}
