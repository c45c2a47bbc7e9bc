package notation

import (
	"regexp"
	"slices"
	"strings"

	"oddboard/engine/rules"
)

// marks are the signs that may follow a move, in any order.
var marks = regexp.MustCompile(`(?i)(?:[!?+#\s]|e\.\s?p\.?|ep)+$`)

// trimMarks leaves of a move's marks only "+" and "#", since a "+" can be a promotion.
func trimMarks(text string) string {
	text = strings.TrimSpace(text)
	if text == "" || text[len(text)-1] >= '0' && text[len(text)-1] <= '9' {
		return text
	}
	return marks.ReplaceAllStringFunc(text, func(tail string) string {
		return strings.Repeat("+", strings.Count(tail, "+")) + strings.Repeat("#", strings.Count(tail, "#"))
	})
}

// germanLetters are the German and Dutch names of the orthodox pieces, which old files have.
var germanLetters = map[string]string{"D": "Q", "T": "R", "L": "B", "S": "N"}

// readings returns the ways to take a move's text, the most literal first.
//
// Case is only a hint where it may be an accident: "bxc3" is a Bishop's move if it is no pawn's,
// and "C2C3" is not the move of a piece called C. But "Bb4" is a Bishop's move or none, and two
// cells name that move or none: "b1b3" is never the SAN "B1b3".
func (r *reader) readings(text string) []pattern {
	lower := strings.ToLower(text)
	head := min(len(lower)-len(strings.TrimLeft(lower, "+"))+1, len(lower))
	spellings := []string{strings.ToUpper(lower[:head]) + lower[head:], lower}

	literal, readable := read(r.variant, text)
	cells, isCells := read(r.variant, lower)
	isCells = isCells && cells.hasOrigin() && onBoard(r.variant, cells.from)
	switch {
	case isCells:
		spellings = []string{lower}
	case literal.lettered && r.hasKind(literal.letter):
		spellings = nil
	}
	var patterns []pattern
	if readable {
		literal.promotion = strings.ToLower(r.inEnglish(strings.ToUpper(literal.promotion)))
		if english := r.inEnglish(literal.letter); english != literal.letter && !isCells {
			literal.letter, literal.foreign = english, true
		}
		patterns = append(patterns, literal)
	}
	for _, spelling := range spellings {
		if p, ok := read(r.variant, spelling); ok && spelling != text {
			patterns = append(patterns, p)
		}
	}
	if sensible := slices.DeleteFunc(slices.Clone(patterns), r.isSenseless); len(sensible) > 0 {
		return sensible
	}
	return patterns
}

// isSenseless reports whether a pattern speaks of a piece or an origin that the game does not have.
func (r *reader) isSenseless(p pattern) bool {
	return p.lettered && !r.hasKind(p.letter) || !onBoard(r.variant, p.from)
}

func (r *reader) hasKind(letter string) bool {
	return slices.ContainsFunc(r.guide().Pieces, func(p rules.PieceGuide) bool { return p.Letter == letter })
}

func (r *reader) inEnglish(letter string) string {
	if english, found := germanLetters[letter]; found && r.variant.OrthodoxSAN && !r.hasKind(letter) {
		return english
	}
	return letter
}
