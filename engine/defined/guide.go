package defined

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/defined/betza"
	"oddboard/engine/defined/definition"
	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

func (g *Game) guide() rules.Guide {
	guide := rules.Guide{Usual: map[string]string{}}
	if king := g.def.Pieces[definition.King].Letter; king != 0 {
		guide.Royal = string(rune(king))
	}
	for _, kind := range g.kinds[1:] {
		if !kind.Spelling.FormerPawn {
			guide.Pieces = append(guide.Pieces, rules.PieceGuide{Letter: kind.Letter(), Name: g.nameOf(kind), Moves: g.movesOf(kind), Reach: g.reachOf(kind)})
			guide.Usual[kind.Letter()] = g.usualName(kind)
		}
	}
	for c, spelling := range g.start.Board {
		if spelling.Letter == fen.Hole {
			guide.Holes = append(guide.Holes, g.square(rules.Cell(c)))
		}
	}
	guide.Regions, guide.Rules, guide.Traits = g.regions(), g.summary(), g.traits()
	return guide
}

func (g *Game) traits() (traits []rules.Trait) {
	def := &g.def
	add := func(trait rules.Trait, applies bool) {
		if applies {
			traits = append(traits, trait)
		}
	}
	add(rules.Castling, g.castlesAtAll() && !def.Chess960)
	add(rules.CastlingByFile, g.castlesAtAll() && def.Chess960)
	add(rules.EnPassant, def.DoubleStep || def.TripleStepRegion != [2]definition.Region{})
	add(rules.QuietCount, def.NMoveRule > 0)
	add(rules.CheckCount, def.CheckCounting)
	add(rules.FormerPawns, slices.ContainsFunc(g.kinds, func(k Kind) bool { return k.Spelling.FormerPawn }))
	return traits
}

// fairyNames holds what problemists call the commonest pieces that are not predefined, by their Betza notation.
var fairyNames = map[string]string{"D": "Dabbaba", "C": "Camel", "L": "Camel", "Z": "Zebra", "J": "Zebra", "NN": "Nightrider", "mBcpB": "Vao", "mQcpQ": "Leo"}

func (g *Game) nameOf(kind Kind) string {
	if custom := g.customOf(kind); custom.name != "" {
		return custom.name
	}
	t := g.def.TypeOf(kind.Spelling.Letter)
	name, given := t.Title(), g.def.Pieces[t].Names
	if t.IsCustom() {
		name = cmp.Or(fairyNames[g.def.Pieces[t].Betza], "Piece "+string(rune(kind.Spelling.Letter)))
	}
	if name = cmp.Or(given[0], name); kind.Spelling.Promoted {
		return cmp.Or(given[1], "Promoted "+name)
	}
	return name
}

// usualName is that of a predefined piece that has been named otherwise, unless it is named as another, as Atomic's King is.
func (g *Game) usualName(kind Kind) string {
	if g.customOf(kind).name != "" {
		return kind.Type.Title()
	}
	given := g.def.Pieces[kind.Type].Names[0]
	isTitle := func(t definition.Type) bool { return strings.EqualFold(t.Title(), given) }
	if given == "" || kind.Type.IsCustom() || slices.ContainsFunc(definition.InFairyOrder(), isTitle) {
		return ""
	}
	return kind.Type.Title()
}

func (g *Game) movesOf(kind Kind) string {
	def, piece := &g.def, &g.def.Pieces[kind.Type]
	sentences := []string{piece.Movement.Words()}
	add := func(applies bool, format string, args ...any) {
		if applies {
			sentences = append(sentences, fmt.Sprintf(format, args...))
		}
	}
	add(kind.Type == definition.Pawn && def.DoubleStep, "From where pawns start it may move two cells.")
	add(kind.Type == definition.Soldier && def.SoldierPromotionRank > 0, "It %s.", g.sidewaysRule())
	add(kind.Type == definition.JanggiCannon, "It neither hops over nor captures another of its kind.")
	sentences = append(sentences, g.boundsOf(kind.Type)...)
	add(kind.isPlain() && g.mostPromotions(kind) > 0, "It can promote.")
	return strings.Join(sentences, " ")
}

// reachOf returns one manner for each cell: that of the way which can do most, or of a cannon's two.
func (g *Game) reachOf(kind Kind) (reach []rules.Reach) {
	for w := range g.def.Pieces[kind.Type].Movement.Ways(rules.ReachRadius+1, rules.ReachRadius+1) {
		if w.Initial {
			continue
		}
		i := slices.IndexFunc(reach, func(r rules.Reach) bool { return r.Right == w.To.Right && r.Forward == w.To.Forward })
		if i < 0 {
			reach = append(reach, rules.Reach{Right: w.To.Right, Forward: w.To.Forward, Manner: mannerOf(w)})
		} else {
			reach[i].Manner = combine(reach[i].Manner, mannerOf(w), len(w.Path) == 0)
		}
	}
	return reach
}

func mannerOf(w betza.Way) rules.Manner {
	switch {
	case w.Beyond > 0:
		return rules.Hops
	case !w.Captures:
		return rules.Walks
	case !w.Moves:
		return rules.Captures
	case len(w.Path) > 0:
		return rules.Slides
	}
	return rules.Leaps
}

func combine(a, b rules.Manner, adjacent bool) rules.Manner {
	either := func(m rules.Manner) bool { return a == m || b == m }
	switch {
	case either(rules.Leaps) || either(rules.Walks) && either(rules.Captures) && adjacent:
		return rules.Leaps
	case either(rules.Slides) || either(rules.Walks) && either(rules.Captures):
		return rules.Slides
	case either(rules.Walks) && either(rules.Hops):
		return rules.Shoots
	}
	return a
}
