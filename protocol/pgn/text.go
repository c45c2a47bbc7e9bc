package pgn

import (
	"regexp"
	"strings"

	"oddboard/engine/notation"
)

var (
	// moveLike is what the moves of every game have in common: a square, or a word of their own.
	moveLike = regexp.MustCompile(
		`^(?:\+?[A-Za-z]?~?[a-w]?\d{0,2}[-x:@*]?[a-w]\d\d?|[A-W]\d\d?[-X:]?[A-W]\d|[O0o]-[O0o]|ring@|destroy$)(?:[^a-z ]|[a-z]\b|$)`)
	bracedComment = regexp.MustCompile(`\{[^}]*\}?|;.*`)
	anyTag        = regexp.MustCompile(tagHead)
)

// glance is how many bytes of a line decide whether it is PGN.
const glance = 200

// textLength returns how much of a line between games is a title or other text, and no part of a game.
// A lone result is an empty game if it stands apart, and otherwise only echoes the one before.
func textLength(line string, apart bool) int {
	head := line[:min(len(line), glance)]
	// Zeros are what a crash leaves of a game.
	if strings.ContainsAny(line[:1], "[{;%\x00") || isMovetext(head) || apart && isLoneResult(head) {
		return 0
	}
	if at := anyTag.FindStringIndex(line); at != nil {
		return at[0]
	}
	return len(line)
}

func isLoneResult(line string) bool {
	return isResult(spellResult(strings.TrimSpace(bracedComment.ReplaceAllString(line, ""))))
}

// isMovetext takes a line for moves if most of its words are, or if it starts with a number and has
// any. So a game with a misprint is still a game, and "1. Open games" is not.
func isMovetext(line string) bool {
	line = typography.Replace(bracedComment.ReplaceAllString(line, " "))
	numbered, moves, others := false, 0, 0
	for i, word := range strings.FieldsFunc(line, func(r rune) bool { return isBlank(r) || r == '(' || r == ')' }) {
		digits, dots, rest := cutNumber(word)
		numbered = numbered || i == 0 && digits != "" && dots != ""
		switch {
		case moveLike.MatchString(rest):
			moves++
		case rest != "" && !isResult(rest) && !isGlyph(rest) && !notation.IsNull(rest):
			others++
		}
	}
	return moves > others || numbered && (moves > 0 || others == 0)
}
