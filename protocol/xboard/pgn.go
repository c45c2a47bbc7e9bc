package xboard

import (
	"strings"

	"oddboard/engine"
)

// VariantMen returns the PGN tag from which XBoard learns how a game's pieces move, or "" if it
// needs none.
func VariantMen(v engine.Variant) string {
	b, err := findBoard(v.Name())
	if err != nil {
		return ""
	}
	return strings.ReplaceAll(strings.Join(b.pieces, ";"), "& ", ":")
}
