package notation

import (
	"regexp"
	"strconv"
	"strings"

	"oddboard/engine/rules"
)

const unstated = -1

// pattern is what one reading of a text says about a move.
type pattern struct {
	letter    string       // empty only if the whole origin is stated
	from      rules.Square // either part may be unstated
	to        rules.Square // the rank is unstated in a pawn's capture such as "exd"
	promotion string
	drop      bool
	plus      bool // a bare "+" ends the text: a check, or in coordinates a Shogi promotion
	lettered  bool // the text has the letter; otherwise it is the pawn's
	foreign   bool // the letter has been translated
}

var (
	moveSyntax = regexp.MustCompile(
		`^(\+?[A-Z])?~?([a-w])??([0-9]{1,2})?([-xX:@*])?([a-w])([0-9]{1,2})(?:[=/(]?([A-Za-z])\)?|=(\+)|=)?([+#]*)$`)
	// filesSyntax is the old short form of a pawn's capture, which names no rank: "ed", "exd", "cd=Q".
	filesSyntax = regexp.MustCompile(`^([a-w])([0-9])?[-xX:]?([a-w])(?:=?([A-Z])|=([a-z]))?[+#]*$`)
)

// read takes a text exactly as it is written.
func read(v *rules.Variant, text string) (pattern, bool) {
	parts := moveSyntax.FindStringSubmatch(text)
	if parts == nil {
		return readFiles(v, text)
	}
	p := pattern{
		letter:    parts[1],
		lettered:  parts[1] != "",
		from:      square(parts[2], parts[3]),
		drop:      parts[4] == "@" || parts[4] == "*",
		to:        square(parts[5], parts[6]),
		promotion: strings.ToLower(parts[7]) + parts[8],
		plus:      strings.HasPrefix(parts[9], "+"),
	}
	if len(p.letter) == 1 && v.Synonyms[p.letter[0]] != 0 {
		p.letter = string(rune(v.Synonyms[p.letter[0]]))
	}
	if p.drop && parts[2]+parts[3] != "" {
		return p, false // the "n" of "n@f3" is no file
	}
	if p.lettered || p.hasOrigin() {
		return p, true
	}
	p.letter = v.PawnLetter
	if !v.OrthodoxSAN || p.drop {
		return p, true
	}
	// An orthodox pawn's file is written when it captures, and only then: "bb4" is a Bishop's move.
	if p.from.File == unstated {
		p.from.File = p.to.File
		return p, true
	}
	return p, p.from.File != p.to.File
}

func readFiles(v *rules.Variant, text string) (pattern, bool) {
	parts := filesSyntax.FindStringSubmatch(text)
	if parts == nil || !v.OrthodoxSAN {
		return pattern{}, false
	}
	p := pattern{
		letter:    v.PawnLetter,
		from:      square(parts[1], parts[2]),
		to:        square(parts[3], ""),
		promotion: strings.ToLower(parts[4] + parts[5]),
	}
	return p, distance(p.from.File, p.to.File) == 1 && max(p.from.File, p.to.File) < v.Files
}

func distance(a, b int) int { return max(a-b, b-a) }

func square(file, rank string) rules.Square {
	sq := rules.Square{File: unstated, Rank: unstated}
	if file != "" {
		sq.File = int(file[0] - 'a')
	}
	if number, err := strconv.Atoi(rank); err == nil {
		sq.Rank = number - 1
		if number == 0 {
			sq.Rank = unstated - 1 // stated, and on no board
		}
	}
	return sq
}

// covers reports whether a square agrees with the parts of another that are stated.
func covers(partial, sq rules.Square) bool {
	return (partial.File == unstated || partial.File == sq.File) && (partial.Rank == unstated || partial.Rank == sq.Rank)
}

// onBoard reports whether the stated parts of a square lie within the board's bounds.
func onBoard(v *rules.Variant, sq rules.Square) bool {
	return sq.File < v.Files && sq.Rank >= unstated && sq.Rank < v.Ranks
}

func (p pattern) hasOrigin() bool { return p.from.File != unstated && p.from.Rank != unstated }

// fitsPath reports whether the move is the one meant, promotion aside.
func (p pattern) fitsPath(d rules.Description) bool {
	return d.Word == "" && d.Drop == p.drop && covers(p.to, d.To) &&
		(p.letter == "" || p.letter == d.Letter) && (d.Drop || covers(p.from, d.From))
}

// promotions returns the suffixes the text may stand for, the likeliest first.
func (p pattern) promotions() []string {
	switch {
	case p.promotion != "" || !p.plus:
		return []string{p.promotion}
	case p.letter == "":
		return []string{"+", ""}
	}
	return []string{"", "+"}
}
