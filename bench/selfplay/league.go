package selfplay

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/eval"
)

// leagueShare of the games have a guest from the league. A network that met only itself would learn only its own habits.
const leagueShare = 0.15

// League holds, by the name of each form of a game, the networks that visit its self-play.
type League map[string][]engine.Scorer

// LoadLeague reads some networks. Each serves the forms that it was made for, and is refused if there is none.
func LoadLeague(paths []string, forms ...engine.Variant) (League, error) {
	league := League{}
	for _, path := range paths {
		evaluation, err := eval.For(engine.Options{UseNNUE: true, EvalFile: path})
		if err != nil {
			return nil, fmt.Errorf("--league: %w", err)
		}
		serves := false
		for _, v := range forms {
			var member engine.Scorer
			if member, err = evaluation.Scorer(v); err == nil {
				league[v.Name()], serves = append(league[v.Name()], member), true
			}
		}
		if !serves {
			return nil, fmt.Errorf("--league: %w", err)
		}
	}
	return league, nil
}

// seat returns who plays each army in the game with a number. A guest takes some of the players, but never all.
func (c *Config) seat(g *game, number int, host, guest *player) []*player {
	seats := slices.Repeat([]*player{host}, len(c.Variant.Seats))
	random := rand.New(rand.NewPCG(^c.Seed, uint64(number)))
	if len(c.League) == 0 || random.Float64() >= leagueShare {
		return seats
	}
	guest.Scorer, g.scorekeeper = c.League[random.IntN(len(c.League))], host
	guest.searcher.Reset()
	taken := 1 + random.IntN(1<<c.Variant.Players()-2)
	for army, seat := range c.Variant.Seats {
		if rules.Armies(taken).Has(rules.Army(seat.Player)) {
			seats[army] = guest
		}
	}
	return seats
}
