package pgn

import (
	"cmp"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/dialect"
)

// isUnknown reports whether a tag's value only fills its place.
func isUnknown(value string) bool { return value == "" || value == "?" || value == "-" }

// Variant returns the rules that the game was played by, which are those of chess if it names none.
// An error is a *Fault.
func (g *Game) Variant() (engine.Variant, error) {
	v, err := g.namedVariant()
	if err != nil {
		return v, err
	}
	return g.edition(v), nil
}

func (g *Game) namedVariant() (engine.Variant, error) {
	name := g.Tag("Variant")
	if text := g.Tag(definitionTag); text != "" {
		return g.definedVariant(name, text)
	}
	if isUnknown(name) || slices.Contains([]string{"standard", "classical", "orthodox", "from position"}, strings.ToLower(name)) {
		name = "chess"
	}
	v, err := engine.FindVariant(name)
	if err == nil {
		return v, nil
	}
	if notation, unknown := dialect.Find(name); unknown == nil {
		return notation.Variant(), nil
	}
	return v, g.fault(err)
}

// StartFEN returns the position before the first move, given the game's rules.
func (g *Game) StartFEN(v engine.Variant) string {
	return cmp.Or(g.Tag("FEN"), v.StartFEN())
}
