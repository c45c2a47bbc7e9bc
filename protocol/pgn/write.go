package pgn

import (
	"cmp"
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
	for _, tag := range g.Tags {
		w.WriteString("[" + tag.Name + ` "` + escape.Replace(Printable(tag.Value)) + "\"]\n")
	}
	w.WriteByte('\n')
	w.comment(g.Comment)
	for _, move := range g.Moves {
		w.put(strings.TrimLeft(move.Number+" "+move.Text, " "))
		w.comment(move.Comment)
	}
	w.put(cmp.Or(g.Ending, unfinished))
	return w.String() + "\n\n"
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
	column int
}

func (w *wrapper) put(text string) {
	switch {
	case w.column == 0:
	// At the start of a line, readers would take these for a tag or an escape.
	case w.column+1+len(text) > lineWidth && strings.IndexAny(text, "[%") != 0:
		w.WriteByte('\n')
		w.column = 0
	default:
		w.WriteByte(' ')
		w.column++
	}
	w.WriteString(text)
	w.column += len(text)
}

// comment keeps a comment on one line if it can, for the sake of grep.
func (w *wrapper) comment(text string) {
	if text = unbrace.Replace(Printable(text)); text == "" {
		return
	}
	if text = "{" + text + "}"; len(text) <= lineWidth {
		w.put(text)
		return
	}
	for word := range strings.SplitSeq(text, " ") {
		w.put(word)
	}
}
