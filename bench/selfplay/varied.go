package selfplay

import (
	"math/rand/v2"
	"slices"

	"oddboard/engine/rules"
)

// Careful equals keep level and draw, which teaches little. So a varied game of several players may
// start from a brawl or a raid, or once an army has fallen, and some of its players are enterprising.
const (
	brawlShare, longestBrawl = 0.5, 60 // the second of each in plies
	raidShare, longestRaid   = 0.2, 240
	fallShare, longestChase  = 0.2, 200
	enterprisingShare        = 0.125
)

func (g *game) vary(board rules.Melee, random *rand.Rand) {
	for army := range g.Variant.Seats {
		if random.Float64() < enterprisingShare {
			g.enterprising |= g.Variant.Side(rules.Army(army))
		}
	}
	start := board.Survey().Living
	if random.Float64() < fallShare && g.Variant.Players() > 2 {
		victim := rules.Army(random.IntN(len(g.Variant.Seats)))
		for ply := 0; ply < longestChase && board.Survey().Living == start && !g.outcome().Over(); ply++ {
			checks := slices.Clone(g.room[:board.GenerateChecks(victim.Set(), g.room)])
			g.playOneOf(random, func(m rules.Move) bool { return slices.Contains(checks, m) && isSound(board, m) }, func(m rules.Move) bool {
				return g.pos.State().Turn == victim || isSound(board, m)
			})
		}
	}
	if random.Float64() < raidShare {
		g.raid(board, random)
	} else if random.Float64() < brawlShare {
		for plies := random.IntN(longestBrawl); plies > 0 && !g.outcome().Over(); plies-- {
			g.playOneOf(random, func(m rules.Move) bool { return m.IsNoisy() && isSound(board, m) }, board.Safe)
		}
	}
}

// raid has some armies take what they can, while the others offer their pieces and take none. That shows a network how to finish.
func (g *game) raid(board rules.Melee, random *rand.Rand) {
	var raiders rules.Armies
	for range 1 + random.IntN(2) {
		raiders |= g.Variant.Side(rules.Army(random.IntN(len(g.Variant.Seats))))
	}
	isMeek := func(m rules.Move) bool { return !m.IsNoisy() && board.Safe(m) }
	start := board.Survey().Living
	for plies := random.IntN(longestRaid); plies > 0 && board.Survey().Living == start && !g.outcome().Over(); plies-- {
		if raiders.Has(g.pos.State().Turn) {
			g.playOneOf(random, func(m rules.Move) bool { return m.IsNoisy() && isSound(board, m) }, func(m rules.Move) bool { return isSound(board, m) })
		} else {
			g.playOneOf(random, func(m rules.Move) bool { return isMeek(m) && !board.Exchange(m, 0) }, isMeek, board.Safe)
		}
	}
}

func isSound(board rules.Melee, m rules.Move) bool { return board.Safe(m) && board.Exchange(m, 0) }

// playOneOf makes a random move of the opening, from those of the first kind that there is. Failing all, any will do.
func (g *game) playOneOf(random *rand.Rand, kinds ...func(rules.Move) bool) {
	legal := g.legal()
	choices := legal
	for _, isOfKind := range kinds {
		if some := slices.DeleteFunc(slices.Clone(legal), func(m rules.Move) bool { return !isOfKind(m) }); len(some) > 0 {
			choices = some
			break
		}
	}
	m := choices[random.IntN(len(choices))]
	g.record.AddRandom(legal, m)
	g.play(m)
}
