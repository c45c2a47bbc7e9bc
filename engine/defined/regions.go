package defined

import (
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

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
	if bank := def.SoldierPromotionRank; g.hasRiver() {
		regions = append(regions, rules.Region{
			Kind: rules.River, Army: rules.Neutral, Name: "the river",
			Low: rules.Square{Rank: bank - 1}, High: rules.Square{File: def.Files - 1, Rank: bank},
		})
	}
	return regions
}

func (g *Game) hasRiver() bool {
	return g.def.Pieces[definition.Soldier].Letter != 0 && 2*g.def.SoldierPromotionRank == g.def.Ranks
}

// bounds says where a piece has to stay, to follow "it".
func (g *Game) bounds(t definition.Type, army rules.Army) string {
	region := g.def.Pieces[t].Mobility[army]
	if region == g.def.Pieces[definition.King].Mobility[army] {
		return "never leaves its palace"
	}
	var parts []string
	for _, corners := range g.rectangles(region) {
		low, high := corners[0], corners[1]
		switch wide := low.File == 0 && high.File == g.def.Files-1; {
		case wide && g.hasRiver() && g.rankFor(army, low.Rank)+g.rankFor(army, high.Rank) == g.def.Ranks/2-1 && high.Rank-low.Rank == g.def.Ranks/2-1:
			return "never crosses the river"
		case low == high:
			parts = append(parts, low.String())
		default:
			parts = append(parts, fmt.Sprintf("the cells from %s to %s", low, high))
		}
	}
	if parts == nil {
		return "never moves"
	}
	return "goes only to " + strings.Join(parts, ", ")
}

// boundsOf says it for both armies, in sentences.
func (g *Game) boundsOf(t definition.Type) (sentences []string) {
	for army, seat := range rules.WhiteAndBlack() {
		if g.def.Pieces[t].Mobility[army] != definition.Everywhere() {
			sentences = append(sentences, fmt.Sprintf("%s's %s.", seat.Name, g.bounds(t, rules.Army(army))))
		}
	}
	if both := g.bounds(t, rules.White); len(sentences) == 2 && both == g.bounds(t, rules.Black) {
		return []string{"It " + both + "."}
	}
	return sentences
}

// sidewaysRule says where a Soldier gains that move, to follow "it".
func (g *Game) sidewaysRule() string {
	if g.hasRiver() {
		return "goes sideways only once it has crossed the river"
	}
	return fmt.Sprintf("goes sideways only from its rank %d on", g.def.SoldierPromotionRank+1)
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
