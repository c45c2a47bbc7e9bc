package defined

import (
	"fmt"
	"strings"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// FirstEditionSuffix follows a built-in game's name to name its first edition.
const FirstEditionSuffix = "-edition1"

// FirstEdition returns a game as Oddboard's first releases played it: with their moves, results and FEN,
// and their numbers for the pieces. That is v itself unless one of those has changed. Otherwise its
// Definition reads back as the same game, and its Fingerprint is v's if only the text of a FEN differs.
func FirstEdition(v *rules.Variant) *rules.Variant {
	if g, isDefined := GameOf(v); isDefined && !g.def.FirstEdition {
		return g.firstEdition()
	}
	return v
}

func (g *Game) readFirstEdition() *rules.Variant {
	name, isForm := strings.CutSuffix(g.def.Name, Chess960Suffix)
	text := g.def.Text
	if text == "" {
		text = fmt.Sprintf("[%s%s:%[1]s]\n", name, FirstEditionSuffix)
	}
	families, faults := Read(g.variant.DefinitionPath, text+definition.FirstEditionLine, func(string) bool { return false })
	if definition.Refuses(faults) {
		return g.variant // those releases stored nothing of it
	}
	family := families[len(families)-1]
	old := family.Listed[0]
	if isForm && family.Find != nil {
		old, _ = family.Find(old.Name + Chess960Suffix)
	}
	if then, _ := GameOf(old); old.Fingerprint() == g.variant.Fingerprint() && !then.def.Former.ClockByPiece && !then.def.Former.HandOrder {
		return g.variant
	}
	return old
}
