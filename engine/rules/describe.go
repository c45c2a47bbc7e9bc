package rules

import "strconv"

// Square is a cell as people name it. Files and ranks count from zero, at a1.
type Square struct{ File, Rank int }

// String returns the square's name, such as "c4".
func (s Square) String() string { return string(rune('a'+s.File)) + strconv.Itoa(s.Rank+1) }

// Neutral is the army of a piece that belongs to nobody.
const Neutral Army = 0xff

// Occupant is a piece as people see it.
type Occupant struct {
	Army   Army
	Letter string // upper case, after a "+" if promoted
}

// Description is a move as people see it.
type Description struct {
	Letter    string // the moving piece, as in Occupant
	From, To  Square // From means nothing for a drop
	Promotion string // the suffix in coordinate notation: a lower-case letter, "+" or nothing
	Word      string // the whole of a move that has no coordinates, such as "0000"
	Name      string // what SAN calls the move instead, such as "O-O"
	Drop      bool
	Capture   bool
	Swap      bool // the piece changes places with the friend on To
	EnPassant bool
	Victim    Square // where the pawn taken en passant stands
}
