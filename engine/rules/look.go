package rules

import (
	"regexp"
	"strconv"
)

// Look is how a game's own players see and write it. Its zero value is that of chess. Files and protocols take no notice of it.
type Look struct {
	Board    BoardStyle
	Pieces   PieceStyle
	Notation Notation
	Sides    []string             // the names of White and Black, if those are not theirs
	Signs    map[string][2]string // by letter, the character on each army's piece
}

// BoardStyle is how a board is ruled.
type BoardStyle string

// The styles of board.
const (
	Chequered BoardStyle = ""
	Grid      BoardStyle = "grid"
	Points    BoardStyle = "points" // the pieces stand where the lines cross
)

// PieceStyle is the shape of the pieces.
type PieceStyle string

// The styles of piece.
const (
	Figures PieceStyle = ""
	Wedges  PieceStyle = "wedges" // which point at the opponent
	Discs   PieceStyle = "discs"
)

// Notation is a way to write moves.
type Notation string

// The notations.
const (
	Algebraic Notation = ""
	Hodges    Notation = "hodges" // of Shogi, as in P-7f
	WXF       Notation = "wxf"    // of Xiangqi, as in C2=5
)

// Speech puts a variant's squares and armies in its players' own words.
type Speech struct {
	Look
	variant *Variant
}

// SpeechOf returns a variant's.
func SpeechOf(v *Variant) Speech { return Speech{v.Look, v} }

// Army names an army.
func (s Speech) Army(army Army) string {
	if s.Sides != nil {
		return s.Sides[army]
	}
	return s.variant.Seats[army].Name
}

// File names a square's file in an army's moves.
func (s Speech) File(army Army, sq Square) string {
	switch {
	case s.Notation == Algebraic:
		return sq.String()[:1]
	case s.Notation == WXF && army == Black:
		return strconv.Itoa(sq.File + 1)
	}
	return strconv.Itoa(s.variant.Files - sq.File)
}

// Letter returns a piece's letter as it stands in moves.
func (s Speech) Letter(letter string) string {
	if own, differs := map[string]string{"N": "H", "B": "E"}[letter]; differs && s.Notation == WXF {
		return own
	}
	return letter
}

// Rank names a square's rank.
func (s Speech) Rank(sq Square) string {
	if s.Notation == Hodges {
		return string(rune('a' + s.variant.Ranks - 1 - sq.Rank))
	}
	return strconv.Itoa(sq.Rank + 1)
}

// Square names a square. WXF has no names for them, so there it is as in SAN.
func (s Speech) Square(sq Square) string {
	if s.Notation == Hodges {
		return s.File(White, sq) + s.Rank(sq)
	}
	return sq.String()
}

// standardWords matches what Reword replaces, and a quotation, which it leaves as it was typed.
var standardWords = regexp.MustCompile(`"[^"]*"|\b(?:White|Black|[a-z][0-9]{1,2})\b`)

// Reword translates a sentence that speaks of White, Black and squares such as e4, as the rules and their errors do.
func (s Speech) Reword(sentence string) string {
	if s.Sides == nil && s.Notation != Hodges {
		return sentence
	}
	return standardWords.ReplaceAllStringFunc(sentence, func(word string) string {
		for army, seat := range s.variant.Seats {
			if word == seat.Name {
				return s.Army(Army(army))
			}
		}
		rank, err := strconv.Atoi(word[1:])
		if sq := (Square{File: int(word[0] - 'a'), Rank: rank - 1}); err == nil && sq.File < s.variant.Files && rank >= 1 && rank <= s.variant.Ranks {
			return s.Square(sq)
		}
		return word
	})
}
