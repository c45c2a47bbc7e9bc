package pgn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"oddboard/engine/notation"
)

// typography undoes what word processors and publishers do to moves and results.
var typography = strings.NewReplacer(
	"–", "-", "—", "-", "‑", "-", "−", "-", "½", "1/2", "…", "...", "×", "x", "‼", "!!", "⁇", "??", "⁉", "!?", "⁈", "?!",
	"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N")

var (
	// spacedResult is one that would otherwise be cut into several words.
	spacedResult = regexp.MustCompile(`^(?:1 *[-–] *0|0 *[-–] *1|(?:1/2|½) *[-–] *(?:1/2|½))(?:\s|$)`)
	// bracketedPromotion follows the square in "e8(Q)".
	bracketedPromotion = regexp.MustCompile(`^\([A-Z]\)[+#!?]*`)
)

// word queues the tokens of the next word of the moves.
func (s *scanner) word(t token) {
	text := s.take(wordLength(s.rest))
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		text = typography.Replace(text)
	}
	if isDigit(text[0]) || text == unfinished {
		if result := strings.TrimRight(plainResult.Replace(text), "."); isResult(result) {
			s.emit(t, resultToken, result)
			return
		}
	}
	for text != "" {
		digits, dots, rest := cutNumber(text)
		if rest == text {
			break
		}
		t.number, _ = strconv.Atoi(digits) // dots alone give 0, and too many digits the largest int
		t.continues = len(dots) > 1 || rest == "" && startsWithEllipsis(s.rest)
		s.emit(t, numberToken, digits+dots)
		text = rest
	}
	text = strings.TrimRight(text, ".,")
	if !isRedundant(text) && isGlyph(text) {
		s.emit(t, glyphToken, text)
		return
	}
	move, mark, verdict := cutSigns(text)
	if !isRedundant(move) {
		s.emit(t, moveToken, move)
	}
	if mark != "" {
		s.emit(t, markToken, mark)
	}
	if verdict != "" {
		s.emit(t, glyphToken, verdict)
	}
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func startsWithEllipsis(text string) bool {
	text = strings.TrimLeftFunc(text, isBlank)
	return strings.HasPrefix(text, "..") || strings.HasPrefix(text, "…")
}

// wordLength returns the length of the word with which a text starts.
func wordLength(text string) int {
	switch {
	case text[0] == '*':
		return 1
	case text[0] == '$':
		return len(text) - len(strings.TrimLeft(text[1:], "0123456789"))
	case text[0] == '0' || text[0] == '1' || strings.HasPrefix(text, "½"):
		if result := spacedResult.FindString(text); result != "" {
			return len(strings.TrimSpace(result))
		}
	}
	for i, r := range text {
		switch {
		case i == 0:
		case r == '*' && i+1 < len(text) && unicode.IsLower(rune(text[i+1])): // a drop, as Shogi writes it
		case r == '(' && isDigit(text[i-1]):
			return i + len(bracketedPromotion.FindString(text[i:]))
		case isBlank(r) || strings.ContainsRune("[]{}();$*", r):
			return i
		}
	}
	return len(text)
}

// cutNumber takes a move number from the start of a word. Castling and passes may be written in zeros.
func cutNumber(word string) (digits, dots, rest string) {
	afterDigits := strings.TrimLeft(word, "0123456789")
	rest = strings.TrimLeft(afterDigits, ".")
	digits, dots = word[:len(word)-len(afterDigits)], afterDigits[:len(afterDigits)-len(rest)]
	if dots == "" && (word[0] == '0' || rest != "" && !unicode.IsLetter(rune(rest[0]))) {
		return "", "", word
	}
	return digits, dots, rest
}

// redundant are words that say only what the move before them does, and the backslash that joins lines.
var redundant = []string{"", "e.p", "ep", "e", "p", "ch", "check", "mate", "checkmate", `\`}

func isRedundant(word string) bool {
	return slices.Contains(redundant, strings.ToLower(strings.TrimRight(word, "+#.")))
}

// isGlyph knows NAGs and signs from moves.
func isGlyph(word string) bool {
	if _, known := bySign[word]; known || word[0] == '$' {
		return true
	}
	return strings.Trim(word, "!?+-/=~±∓⩲⩱∞") == "" && !notation.IsNull(strings.TrimRight(word, "+#"))
}

// joinedVerdicts are the signs for a position that no move ends with.
var joinedVerdicts = []string{"+/-", "-/+", "+/=", "=/+", "+-", "-+", "+=", "±", "∓", "⩲", "⩱", "∞"}

// cutSigns parts a word such as "Nf3+!?±" into its move, its mark and a verdict on the position.
func cutSigns(word string) (move, mark, verdict string) {
	for _, sign := range joinedVerdicts {
		if bare, joined := strings.CutSuffix(word, sign); joined && len(bare) > 1 {
			word, verdict = bare, sign
			break
		}
	}
	start := strings.IndexAny(word, "!?")
	if start <= 0 || strings.Trim(word[start:], "!?+#") != "" {
		return word, "", verdict
	}
	mark = strings.TrimRight(word[start:], "+#")
	return word[:start] + word[start+len(mark):], mark, verdict
}
