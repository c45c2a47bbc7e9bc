package engine_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/internal/testtool"
)

func TestAPlayerWhoIsOutHasNoChance(t *testing.T) {
	v, err := engine.FindVariant("fivequarters")
	if err != nil {
		t.Fatal(err)
	}
	g := engine.NewGame(v)
	if err := g.PlayOrLeave(engine.Resigns(v.Seats()[2])); err != nil {
		t.Fatal(err)
	}
	forecast := engineWith(t, func(*engine.Options) {}).Forecast(g)
	behind, ahead := forecast.Chances(engine.Score{Centipawns: -500}), forecast.Chances(engine.Score{Centipawns: 500})
	if ahead.Wins[2] != 0 || behind.Wins[2] != 0 || ahead.Wins[0] <= behind.Wins[0] || ahead.Wins[1] >= behind.Wins[1] {
		t.Errorf("behind: %v; ahead: %v", behind, ahead)
	}
	mated := forecast.Chances(engine.Score{IsMate: true, Mate: -1})
	if mated.Wins[0] != 0 || mated.Wins[1] == 0 || mated.Draw == 0 {
		t.Errorf("facing mate: %v", mated)
	}
}

func TestOneScoreMeansOneChance(t *testing.T) {
	for _, useNNUE := range []bool{true, false} {
		e := engineWith(t, func(o *engine.Options) { o.UseNNUE = useNNUE })
		for _, v := range engine.Variants() {
			forecast := e.Forecast(engine.NewGame(v))
			level, ahead := forecast.Chances(engine.Score{}), forecast.Chances(engine.Score{Centipawns: 100})
			even := 1 / float64(v.Players())
			if got := level.Wins[0] + level.Draw*even; math.Abs(got-even) > 0.02 && !strings.Contains(v.Name(), "handicap") {
				t.Errorf("%s: 0 expects %.2f", v.Name(), got)
			}
			if got := ahead.Wins[0] + ahead.Draw*even; v.Players() == 2 && math.Abs(got-0.75) > 0.001 {
				t.Errorf("%s: +100 expects %.2f", v.Name(), got)
			}
		}
	}
}

// With so few games this finds only a gross fault. docs/scores.md has the figures.
func TestForecastsComeTrue(t *testing.T) {
	testtool.Lengthy(t)
	for name, c := range map[string]struct{ games, nodes uint64 }{"vesquj": {150, 1000}, "chess": {40, 1000}, "meggido": {20, 3000}} {
		e := engineWith(t, func(o *engine.Options) { o.Hash = 1 })
		var missed, squares, count float64
		for seed := range c.games {
			g, hopes := gameAt(t, name, ""), [2][]float64{}
			for dice := rand.New(rand.NewPCG(seed, 0)); g.Round() <= 3 && !g.Outcome().Over(); {
				moves := g.LegalMoves()
				play(t, g, moves[dice.IntN(len(moves))])
			}
			for !g.Outcome().Over() && g.Round() < 300 {
				found := think(t, e, g, engine.Limits{Nodes: c.nodes})
				chances := e.Forecast(g).Chances(found.Score)
				if share := chances.Wins[g.Turn()] + chances.Draw/2; share > 0.6 && share < 0.9 {
					hopes[g.Turn()] = append(hopes[g.Turn()], share)
				}
				play(t, g, found.Best)
			}
			miss := 0.0
			for player, shares := range hopes {
				for _, share := range shares {
					miss, count = miss+share-g.Outcome().Share(g.Variant().Rules(), player), count+1
				}
			}
			missed, squares = missed+miss, squares+miss*miss
		}
		// The positions of a game share one result, so the standard error goes by games.
		if standardError := math.Sqrt(squares); count == 0 || math.Abs(missed) > 0.05*count+2*standardError {
			t.Errorf("%s: %.0f forecasts were %+.0f ± %.0f points too high", name, count, 100*missed/count, 100*standardError/count)
		}
	}
}
