package pgn

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const lineWidth = 79

var (
	escape = strings.NewReplacer(`"`, `\"`, `\`, `\\`)
	// PGN has no way to escape a brace.
	unbrace = strings.NewReplacer("{", "(", "}", ")")
)

// String returns the game as PGN, ending with an empty line. Whatever a tag's value or a comment
// holds stays text.
func (g *Game) String() string {
	var w wrapper
	if w.comment(g.Preface) {
		w.endParagraph()
	}
	for _, tag := range g.Tags {
		if tag.Name == "Variant" {
			w.WriteString(g.parentLine())
		}
		w.WriteString("[" + tag.Name + ` "` + escape.Replace(Printable(tag.Value)) + "\"]\n")
	}
	w.WriteByte('\n')
	w.comment(g.Comment)
	w.line(g.Moves)
	if g.Ending == "1/2" {
		w.put("1/2-1/2")
	} else {
		w.put(cmp.Or(g.Ending, unfinished))
	}
	w.comment(g.Afterword)
	w.endParagraph()
	return w.String()
}

// movetext returns a line of moves, to be kept in a comment.
func movetext(moves []Move) string {
	var w wrapper
	w.line(moves)
	w.flush()
	return tidy(unbrace.Replace(w.String()))
}

// Printable leaves one line, with nothing in it that a terminal would obey.
func Printable(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "?"), func(r rune) bool {
		return unicode.IsControl(r) || r == ' '
	}), " ")
}

// wrapper fills lines.
type wrapper struct {
	strings.Builder
	column  int
	opening string // brackets that wait for the next word
	word    string // the last one, which waits for closing brackets
}

func (w *wrapper) put(word string) {
	w.flush()
	w.word, w.opening = w.opening+word, ""
}

func (w *wrapper) flush() {
	if w.word == "" {
		return
	}
	if w.column > 0 && w.column+1+len(w.word) > lineWidth {
		w.WriteByte('\n')
		w.column = 0
	}
	// At the very start of a line, readers would take these for a tag or an escape.
	if w.column > 0 || w.word[0] == '[' || w.word[0] == '%' {
		w.WriteByte(' ')
		w.column++
	}
	w.WriteString(w.word)
	w.column += len(w.word)
	w.word = ""
}

func (w *wrapper) endParagraph() {
	w.flush()
	w.WriteString(paragraphBreak)
	w.column = 0
}

func (w *wrapper) line(moves []Move) {
	interrupted := true
	for _, move := range moves {
		interrupted = w.comment(move.Before) || interrupted
		w.move(move, interrupted)
		interrupted = w.comment(move.Comment) || len(move.Variations) > 0
		for _, variation := range move.Variations {
			w.opening += "("
			w.line(variation)
			w.word += ")"
		}
	}
}

// move repeats a move's number only if something parts it from the move before.
func (w *wrapper) move(move Move, interrupted bool) {
	text, nags := move.Text, move.NAGs
	if move.suffixed && len(nags) > 0 && nags[0].isMark() {
		text, nags = text+nags[0].String(), nags[1:]
	}
	switch {
	case move.Number == 0:
	case !move.Continues:
		text = strconv.Itoa(move.Number) + ". " + text
	case interrupted:
		text = strconv.Itoa(move.Number) + "... " + text
	}
	w.put(text)
	for _, nag := range nags {
		w.put(nag.code())
	}
}

// commentWord keeps a command of a usual length whole.
var commentWord = regexp.MustCompile(`\[%[^\[\]]{1,60}\][^ ]*|[^ ]+`)

// comment keeps a comment on one line if it can, for the sake of grep. It reports whether there was one.
func (w *wrapper) comment(text string) bool {
	text = unbrace.Replace(tidy(text))
	if text == "" {
		return false
	}
	for i, paragraph := range strings.Split("{"+text+"}", paragraphBreak) {
		if i > 0 {
			w.endParagraph()
		}
		if len(paragraph) < lineWidth {
			w.put(paragraph)
			continue
		}
		for _, word := range commentWord.FindAllString(paragraph, -1) {
			w.put(word)
		}
	}
	return true
}
