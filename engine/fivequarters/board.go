package fivequarters

import "oddboard/engine/rules"

// quietRounds, times the number of living armies, is the quiet count that draws.
const quietRounds = 50

// The Zobrist keys.
var (
	pieceKeys   [Armies * Kinds][cellSlots]uint64
	neutralKeys [cellSlots]uint64
	handKeys    [Armies][handSlots]uint64
)

func init() {
	source := rules.KeySource(Cells)
	for i := range pieceKeys {
		source.Fill(pieceKeys[i][:Cells])
	}
	source.Fill(neutralKeys[:Cells])
	for i := range handKeys {
		source.Fill(handKeys[i][:])
	}
}

// Board is one position. A move copies it, so taking back even the fall of an army costs nothing.
type Board struct {
	armies   [Armies]Set
	occupied Set
	// knights, bishops and rooks hold every piece that has that way of moving.
	knights, bishops, rooks Set
	pawns, kings            Set

	armyKeys [Armies]uint64 // of each army's pieces on the board
	otherKey uint64         // of the neutral pieces and the hands
	game     *game
	cells    [Cells]Piece
	hands    [Armies][handSlots]uint8

	kingCells [Armies]uint8
	full      [Armies]uint8        // a bit for each kind, up to Ace, of which the army may not have more
	marks     [Armies]uint8        // a cell, or noCell
	arrivals  [Armies]uint8        // where each army last moved to; a hint, and no part of the position
	checkers  [Armies]rules.Armies // who attacks each King
	fell      [Armies]uint8        // higher for a later turn; zero for an army that was out from the start

	quiet, round int32
	ring         uint8 // a cell, noCell or ringDestroyed
	living       rules.Armies
	turn         rules.Army
	decided      bool
}

func emptyBoard(g *game) Board {
	none := [Armies]uint8{noCell, noCell, noCell, noCell}
	return Board{game: g, kingCells: none, marks: none, arrivals: none, ring: noCell, round: 1}
}

// Army returns all the army's pieces.
func (b *Board) Army(army rules.Army) Set { return b.armies[army%Armies] }

// ArmyKey returns a hash of the army's pieces on the board.
func (b *Board) ArmyKey(army rules.Army) uint64 { return b.armyKeys[army%Armies] }

// Occupied returns the pieces of every army, and the neutral ones.
func (b *Board) Occupied() Set { return b.occupied }

// Pawns returns those of every army.
func (b *Board) Pawns() Set { return b.pawns }

// Mark returns the cell of the army's piece that may yet promote or be taken en passant. It is off the board if there is none.
func (b *Board) Mark(army rules.Army) rules.Cell { return rules.Cell(b.marks[army%Armies]) }

// At returns what stands on a cell.
func (b *Board) At(c rules.Cell) Piece { return b.cells[c] }

// King returns the cell of a living army's King.
func (b *Board) King(army rules.Army) rules.Cell { return rules.Cell(b.kingCells[army%Armies]) }

// Living returns the armies still on the board.
func (b *Board) Living() rules.Armies { return b.living }

// Turn returns the army to move.
func (b *Board) Turn() rules.Army { return b.turn }

// toggle changes the sets alone, for a piece that comes to or leaves each of the cells.
func (b *Board) toggle(piece Piece, cells Set) {
	const always = ^uint64(0)
	b.armies[piece.Army()].flip(cells, always)
	b.occupied.flip(cells, always)
	switch ways := uint64(piece.Kind().MovesAs()); {
	case ways != 0:
		b.knights.flip(cells, -(ways & 1))
		b.bishops.flip(cells, -(ways >> 1 & 1))
		b.rooks.flip(cells, -(ways >> 2))
	case piece.Kind() == Pawn:
		b.pawns.flip(cells, always)
	default:
		b.kings.flip(cells, always)
	}
}

// put sets a piece on an empty cell.
func (b *Board) put(piece Piece, c rules.Cell) {
	b.flipPiece(piece, c)
	b.cells[c] = piece
}

// lift takes the piece off a cell, with its mark.
func (b *Board) lift(c rules.Cell) Piece {
	piece := b.cells[c]
	b.flipPiece(piece, c)
	b.cells[c] = noPiece
	if mark := &b.marks[piece.Army()]; rules.Cell(*mark) == c {
		*mark = noCell
	}
	return piece
}

func (b *Board) flipPiece(piece Piece, c rules.Cell) {
	if piece == neutral {
		b.occupied.flip(Only(c), ^uint64(0))
		b.otherKey ^= neutralKeys[c%cellSlots]
		return
	}
	b.toggle(piece, Only(c))
	b.armyKeys[piece.Army()] ^= pieceKeys[piece%neutral][c%cellSlots]
	if piece.Kind() <= Ace && b.game.sets&bishogi == 0 {
		b.recount(piece.Army(), piece.Kind())
	}
}

// shift moves a piece to an empty cell.
func (b *Board) shift(piece Piece, from, to rules.Cell) {
	b.toggle(piece, Only(from).Or(Only(to)))
	keys := &pieceKeys[piece%neutral]
	b.armyKeys[piece.Army()] ^= keys[from%cellSlots] ^ keys[to%cellSlots]
	b.cells[from], b.cells[to] = noPiece, piece
}

func (b *Board) state() rules.State {
	// The small fields change too often to be worth a table of keys: they are scrambled afresh.
	small := uint64(b.marks[0]) | uint64(b.marks[1])<<8 | uint64(b.marks[2])<<16 | uint64(b.marks[3])<<24 |
		uint64(b.ring)<<32 | uint64(b.turn)<<40
	small *= 0x9e3779b97f4a7c15
	state := rules.State{
		Key:  b.armyKeys[0] ^ b.armyKeys[1] ^ b.armyKeys[2] ^ b.armyKeys[3] ^ b.otherKey ^ small ^ small>>32,
		Turn: b.turn,
	}
	switch {
	case b.decided:
		state.Status = rules.Decided
	case b.checkers[b.turn%Armies] != 0:
		state.Status = rules.InCheck
	}
	state.Status |= rules.MoveCountStatus(b.quiet, quietRounds*int32(max(b.living.Count(), 2)))
	return state
}
