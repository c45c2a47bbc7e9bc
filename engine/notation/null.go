package notation

import "slices"

// Null is how PGN writes a null move.
const Null = "--"

// IsNull reports whether a text is a null move, as PGN, ChessBase, XBoard or UCI spells it.
func IsNull(text string) bool {
	return slices.Contains([]string{Null, "Z0", "@@@@", "0000"}, trimMarks(text))
}
