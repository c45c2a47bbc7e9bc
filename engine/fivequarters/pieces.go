// Package fivequarters is Charles Gilman's Fivequarters: four armies on a cross of 80 cells, with
// five arrays and six rule sets. It serves the oddboard binary.
package fivequarters

import "oddboard/engine/rules"

// The armies, in turn order.
const (
	Red rules.Army = iota
	Orange
	Green
	Blue

	Armies = 4

	armyLetters = "rogb"
)

var armyNames = [Armies]string{"Red", "Orange", "Green", "Blue"}

func opposite(army rules.Army) rules.Army { return (army ^ 2) % Armies }

// Kind is a kind of piece. Up to Ace it has a bit for each way of moving.
type Kind uint8

// The kinds. Between Pawn and King lie the promoted pieces of Bishogi.
const (
	Knight   Kind = 1
	Bishop   Kind = 2
	Rook     Kind = 4
	Cardinal      = Bishop | Knight
	Marshal       = Rook | Knight
	Queen         = Rook | Bishop
	Ace           = Queen | Knight
	Pawn     Kind = 8
	King     Kind = 15

	Kinds = 16
)

var (
	kindLetters = [Kinds]string{"X", "N", "B", "C", "R", "M", "Q", "A", "P", "+N", "+B", "+C", "+R", "+M", "+P", "K"}
	movesAs     = [Kinds]Kind{0, Knight, Bishop, Cardinal, Rook, Marshal, Queen, Ace, 0, Queen, Queen, Queen, Queen, Queen, Queen, 0}
	// exchangeValue orders captures and settles exchanges. The evaluation has its own values.
	exchangeValue = [Kinds]int{0, 300, 320, 720, 520, 880, 940, 1300, 100, 940, 940, 940, 940, 940, 940, 5000}
)

// MovesAs returns the kind, up to Ace, whose moves this one has; zero for a pawn or a King.
func (k Kind) MovesAs() Kind { return movesAs[k%Kinds] }

// Piece is an army's piece, numbered as in a rules.Move, or what else a cell can hold.
type Piece uint8

const (
	noPiece Piece = 0
	neutral Piece = Armies * Kinds
)

func pieceOf(army rules.Army, kind Kind) Piece { return Piece(army)*Kinds + Piece(kind) }

// Kind returns the piece's kind, which is zero for an empty cell or a neutral piece.
func (p Piece) Kind() Kind { return Kind(p % Kinds) }

// Army returns the owner of a piece that has one.
func (p Piece) Army() rules.Army { return rules.Army(p / Kinds % Armies) }

// A move's detail is the kind promoted to, if any, plus one of these.
type action uint8

const (
	ordinary action = iota * Kinds
	doubleStep
	enPassant
	pass
	giveRing
	destroyRing
)

func newMove(piece Piece, from, to rules.Cell) rules.Move {
	return rules.NewMove(rules.Piece(piece), from, to)
}

func (a action) of(m rules.Move) rules.Move { return m.WithDetail(uint8(a)) }

func promoting(m rules.Move, kind Kind) rules.Move { return m.WithDetail(uint8(kind)) | rules.Noisy }

func actionOf(m rules.Move) action { return action(m.Detail() &^ (Kinds - 1)) }

// PromotionOf returns what a move promotes to, or zero.
func PromotionOf(m rules.Move) Kind { return Kind(m.Detail() % Kinds) }

func moverOf(m rules.Move) Piece { return Piece(m.Piece()) }
