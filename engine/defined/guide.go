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

func (g *Game) nameOf(kind Kind) string {
	t := g.def.TypeOf(kind.Spelling.Letter)
	name, given := t.Title(), g.def.Pieces[t].Names
	if t.IsCustom() {
		name = "Piece " + string(rune(kind.Spelling.Letter))
	}
	if name = cmp.Or(given[0], name); kind.Spelling.Promoted {
		return cmp.Or(given[1], "Promoted "+name)
	}
	return name
}

// usualName is that of a predefined piece that has been named otherwise, unless it is named as another, as Atomic's King is.
func (g *Game) usualName(kind Kind) string {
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
	add(kind.Type == definition.Soldier && def.SoldierPromotionRank > 0, "It goes sideways only from its rank %d on.", def.SoldierPromotionRank+1)
	add(kind.Type == definition.JanggiCannon, "It neither hops over nor captures another of its kind.")
	add(piece.Mobility != [2]definition.Region{definition.Everywhere(), definition.Everywhere()}, "It is kept to a part of the board.")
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

func (g *Game) regions() (regions []rules.Region) {
	def := &g.def
	for i, seat := range rules.WhiteAndBlack() {
		army := rules.Army(i)
		add := func(kind rules.RegionKind, region definition.Region, name string) {
			for _, corners := range g.rectangles(region) {
				regions = append(regions, rules.Region{Kind: kind, Army: army, Low: corners[0], High: corners[1], Name: seat.Name + "'s " + name})
			}
		}
		if palace := def.Pieces[definition.King].Mobility[army]; palace != definition.Everywhere() {
			add(rules.Palace, palace, "palace")
		}
		if slices.ContainsFunc(g.kinds[1:], func(k Kind) bool { return g.mostPromotions(k) > 0 }) && def.PromotionRegion[army] != g.farRank(army) {
			add(rules.Zone, def.PromotionRegion[army], "promotion zone")
		}
		add(rules.Goal, def.Flag.Region[army], "goal")
	}
	if bank := def.SoldierPromotionRank; def.Pieces[definition.Soldier].Letter != 0 && 2*bank == def.Ranks {
		regions = append(regions, rules.Region{
			Kind: rules.River, Army: rules.Neutral, Name: "the river",
			Low: rules.Square{Rank: bank - 1}, High: rules.Square{File: def.Files - 1, Rank: bank},
		})
	}
	return regions
}

// farRank returns the zone that goes without saying.
func (g *Game) farRank(army rules.Army) (region definition.Region) {
	region[g.rankFor(army, g.def.Ranks-1)] = definition.Everywhere()[0]
	return region
}

// rectangles cuts a region into runs of files, and joins those that are the same on neighbouring ranks.
func (g *Game) rectangles(region definition.Region) (found [][2]rules.Square) {
	for rank := range g.def.Ranks {
		for file := 0; file < g.def.Files; file++ {
			first := file
			for file < g.def.Files && region.Has(rules.Square{File: file, Rank: rank}) {
				file++
			}
			high := rules.Square{File: file - 1, Rank: rank}
			below := slices.IndexFunc(found, func(r [2]rules.Square) bool {
				return r[0].File == first && r[1] == rules.Square{File: high.File, Rank: rank - 1}
			})
			switch {
			case below >= 0:
				found[below][1] = high
			case file > first:
				found = append(found, [2]rules.Square{{File: first, Rank: rank}, high})
			}
		}
	}
	return found
}
