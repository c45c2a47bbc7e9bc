package pgn

import (
	"fmt"
	"strings"

	"oddboard/engine"
	"oddboard/engine/defined"
)

// definitionTag holds the definition of a game that is not built in, so that the record opens without
// the file. Its lines are joined by definitionBreak, which no definition has.
const (
	definitionTag   = "VariantDefinition"
	definitionBreak = "; "
)

func (g *Game) setDefinition(v engine.Variant) {
	if text := v.Definition(); text != "" {
		g.SetTag(definitionTag, strings.ReplaceAll(strings.TrimSpace(text), "\n", definitionBreak))
	}
}

func (g *Game) definedVariant(name, text string) (engine.Variant, error) {
	v, err := engine.DefinedVariant(strings.ReplaceAll(text, definitionBreak, "\n") + "\n")
	if err != nil {
		return v, g.fault(fmt.Errorf("%s tag: %w", definitionTag, err))
	}
	if strings.HasSuffix(name, defined.Chess960Suffix) {
		return v.Chess960(), nil
	}
	return v, nil
}
