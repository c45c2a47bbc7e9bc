// Package pgn reads and writes Portable Game Notation, extended to any number of armies.
// It serves the oddboard binary and is not part of the Go library.
package pgn

import (
	"fmt"
	"slices"
	"strings"
)

// Tag is one line of a game's header.
type Tag struct{ Name, Value string }

// Move is a move as written.
type Move struct {
	Number    int  // 0 if it has none
	Continues bool // the move is not the first with its number, as in "12..."
	Text      string
	Notes
	Variations [][]Move // each is played in place of this move
	Line       int      // where it was found
}

// Game is the text of a game, not yet checked against the rules.
type Game struct {
	Preface   string // before the tags
	Tags      []Tag
	Comment   string // before the first move
	Moves     []Move // the main line
	Ending    string // the result after the moves; empty if there is none
	Afterword string // the comment after the result

	Index, Line int     // which game of its file this is and where it starts, both from 1
	Warnings    []error // of what the reader passed over beside this game
}

func (g *Game) find(name string) int {
	return slices.IndexFunc(g.Tags, func(t Tag) bool { return strings.EqualFold(t.Name, name) })
}

// Tag returns the value of a tag, whose name may be in any case, or "" if there is none.
func (g *Game) Tag(name string) string {
	if i := g.find(name); i >= 0 {
		return g.Tags[i].Value
	}
	return ""
}

// SetTag changes a tag, or adds it after the others.
func (g *Game) SetTag(name, value string) {
	if i := g.find(name); i >= 0 {
		g.Tags[i].Value = value
	} else {
		g.Tags = append(g.Tags, Tag{name, value})
	}
}

// DeleteTag removes a tag, if the game has it.
func (g *Game) DeleteTag(name string) {
	g.Tags = slices.DeleteFunc(g.Tags, func(t Tag) bool { return strings.EqualFold(t.Name, name) })
}

// Fault is what is wrong with one game. The games after it can still be read.
type Fault struct {
	Game, Line int
	Move       string // such as "move 12 (Black)"; empty if the fault is in no move
	Cause      error
}

func (f *Fault) Error() string {
	if f.Move != "" {
		return fmt.Sprintf("game %d, %s, line %d: %v", f.Game, f.Move, f.Line, f.Cause)
	}
	return fmt.Sprintf("game %d, line %d: %v", f.Game, f.Line, f.Cause)
}

func (f *Fault) Unwrap() error { return f.Cause }

func (g *Game) fault(cause error) *Fault { return &Fault{Game: g.Index, Line: g.Line, Cause: cause} }

// FormatTag marks a game that the boards saved, and holds the version of its format.
const FormatTag = "OddboardFormat"

// IsSaved reports whether the boards saved the game. They keep a result that fails CheckEnding, so in
// such a game that is only worth a warning.
func (g *Game) IsSaved() bool { return g.Tag(FormatTag) != "" }
