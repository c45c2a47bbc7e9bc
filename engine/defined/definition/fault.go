package definition

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Fault is a mistake in a file. Unless it is a Warning it refuses one Game, and those derived from it.
type Fault struct {
	Line  int    // from 1
	Game  string // empty outside any section
	Key   string // empty for a fault in the heading
	Cause string
	// Warning says that the game can be played, though perhaps not as its author meant.
	Warning bool
	// Differs marks a Warning that Fairy-Stockfish plays the game otherwise.
	Differs bool
}

// Error returns the fault as in "line 7: [wide] maxFiel: there is no such key; did you mean maxFile?".
func (f Fault) Error() string {
	text := fmt.Sprintf("line %d:", f.Line)
	if f.Warning {
		text += " warning:"
	}
	if f.Game != "" {
		text += " [" + printable(f.Game) + "]"
	}
	if f.Key != "" {
		text += " " + printable(f.Key) + ":"
	}
	return text + " " + f.Cause
}

// printable quotes a text that is long, or could upset a terminal.
func printable(text string) string {
	const longest = 60
	if len(text) > longest || strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) || r == unicode.ReplacementChar }) {
		return fmt.Sprintf("%.*q", longest, text)
	}
	return text
}

// Fault returns a fault in a key: on its own line, or on the heading's if the game inherits it.
func (d *Definition) Fault(key, format string, args ...any) Fault {
	return Fault{Line: cmp.Or(d.lines[key], d.line), Game: d.Name, Key: key, Cause: fmt.Sprintf(format, args...)}
}

// Warn is Fault for a Warning.
func (d *Definition) Warn(key, format string, args ...any) Fault {
	fault := d.Fault(key, format, args...)
	fault.Warning = true
	return fault
}

// Refuses reports whether any of the faults is more than a Warning.
func Refuses(faults []Fault) bool {
	return slices.ContainsFunc(faults, func(f Fault) bool { return !f.Warning })
}
