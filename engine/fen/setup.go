// Package fen turns the FEN of a two-army game into an unchecked Setup, and back. The game then
// decides whether the Setup is possible. It serves the oddboard binary.
package fen

import (
	"errors"
	"strings"

	"oddboard/engine/rules"
)

// Every refused FEN wraps one of these.
var (
	ErrSyntax     = errors.New("bad FEN")
	ErrImpossible = errors.New("impossible position")
)

// Piece is a piece as FEN writes it.
type Piece struct {
	Army       rules.Army
	Letter     byte // upper case
	Promoted   bool // written after a "+"
	FormerPawn bool // written before a "~"
}

// Hole is the Letter of a cell that is no part of the board.
const Hole = '*'

// String returns the piece as it stands in a FEN.
func (p Piece) String() string {
	text := string(rune(p.Letter))
	if p.Army == rules.Black {
		text = strings.ToLower(text)
	}
	if p.Promoted {
		text = "+" + text
	}
	if p.FormerPawn {
		text += "~"
	}
	return text
}

// Setup is what a FEN says, whether or not it is possible.
type Setup struct {
	Board     []Piece // by rank, then file, from a1; an empty cell has no Letter
	Hands     []Piece // one entry a piece
	Turn      rules.Army
	Castling  string // empty for "-"
	EnPassant string // empty for "-"
	// Checks holds how many more each army must give to win. It is nil if the FEN does not say.
	Checks *[2]int
	Quiet  int // plies since the last irreversible move
	Round  int
}

// Format is the shape of one game's FEN.
type Format struct {
	Files, Ranks int
	Letters      string // the kinds of piece, in upper case
	Drops        bool   // hands and "+" are allowed, and "~" means something
	Marks        bool   // "+" and "~" are so even without Drops
	SFEN         bool   // the game is of Shogi's family, whose own form is read too
	Holes        bool   // a cell may be a Hole
	// Synonyms gives the one of the Letters that another letter is read as.
	Synonyms map[byte]byte
	// Checks holds how many each army must give to win, or is nil in a game that does not count them.
	Checks *[2]int
}

// Blank returns a Setup with an empty board.
func (f Format) Blank() Setup {
	return Setup{Board: make([]Piece, f.Files*f.Ranks), Round: 1}
}
