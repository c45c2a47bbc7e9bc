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
	letter    string       // empty if unstated
	from      rules.Square // either part may be unstated
	to        rules.Square
	promotion string
	drop      bool
	plus      bool // a bare "+" ends the text: a check, or in coordinates a Shogi promotion
}

var moveSyntax = regexp.MustCompile(
	`^(\+?[A-Z])?~?([a-w])??([0-9]{1,2})?([-x:@*])?([a-w])([0-9]{1,2})(?:[=/(]?([A-Za-z])\)?|=(\+)|=)?([+#]*)$`)

// readings returns the ways to take a move's text, the most literal first. Case is only a hint:
// "bxc3" is a pawn's move if there is one, and "C2C3" is not the move of a piece called C.
func readings(text string) []pattern {
	lower := strings.ToLower(text)
	head := min(len(lower)-len(strings.TrimLeft(lower, "+"))+1, len(lower))
	spellings := []string{text, strings.ToUpper(lower[:head]) + lower[head:], lower}
	if p, ok := read(lower); ok && p.hasOrigin() {
		spellings[1], spellings[2] = spellings[2], spellings[1]
	}
	var patterns []pattern
	for _, spelling := range spellings {
		if p, ok := read(spelling); ok {
			patterns = append(patterns, p)
		}
	}
	return patterns
}

func read(text string) (pattern, bool) {
	parts := moveSyntax.FindStringSubmatch(text)
	if parts == nil {
		return pattern{}, false
	}
	p := pattern{
		letter:    parts[1],
		from:      square(parts[2], parts[3]),
		drop:      parts[4] == "@" || parts[4] == "*",
		to:        square(parts[5], parts[6]),
		promotion: strings.ToLower(parts[7]) + parts[8],
		plus:      strings.HasPrefix(parts[9], "+"),
	}
	return p, !p.drop || parts[2]+parts[3] == "" // the "n" of "n@f3" is no file
}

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

func (p pattern) hasOrigin() bool { return p.from.File != unstated && p.from.Rank != unstated }

// fitsPath reports whether the move is the one meant, promotion aside.
func (p pattern) fitsPath(v *rules.Variant, d rules.Description) bool {
	if d.To != p.to || d.Drop != p.drop || d.Word != "" {
		return false
	}
	letter := p.letter
	if letter == "" && !p.hasOrigin() {
		letter = v.PawnLetter
		// In orthodox SAN "e4" is never a capture.
		if v.OrthodoxSAN && p.from.File == unstated && d.Capture {
			return false
		}
	}
	if d.Drop {
		return letter == d.Letter && p.from == rules.Square{File: unstated, Rank: unstated}
	}
	return (letter == "" || letter == d.Letter) &&
		(p.from.File == unstated || p.from.File == d.From.File) &&
		(p.from.Rank == unstated || p.from.Rank == d.From.Rank)
}

// promotions returns the suffixes the text may stand for, the likeliest first.
func (p pattern) promotions() []string {
	switch {
	case p.promotion != "" || !p.plus:
		return []string{p.promotion}
	case p.letter == "" && p.hasOrigin():
		return []string{"+", ""}
	}
	return []string{"", "+"}
}
