package engine_test

import (
	"testing"

	"oddboard/engine"
)

// bothWays searches by the hand-written evaluation, without Enterprise and with it.
func bothWays(t *testing.T, g *engine.Game, limits engine.Limits) (cautious, bold engine.Result) {
	t.Helper()
	with := func(enterprise bool) engine.Result {
		return think(t, engineWith(t, func(o *engine.Options) { o.UseNNUE, o.Enterprise = false, enterprise }), g, limits)
	}
	return with(false), with(true)
}

func TestARepeatIsShunnedWithOrWithoutEnterprise(t *testing.T) {
	// The King is better off on f3, but the second time, to go there repeats a position.
	for moves, want := range map[string]engine.Move{
		"e1f2 l6l5 h12h11 a7a8": "f2f3",
		"e1f2 l6l5 h12h11 a7a8 f2f3 l5l6 h11h12 a8a7 f3f2 l6l5 h12h11 a7a8": "f2g2",
	} {
		g := gameAt(t, "fivequarters", loneKings+" r", movesOf(moves)...)
		cautious, bold := bothWays(t, g, engine.Limits{Depth: 1, Moves: []engine.Move{"f2f3", "f2g2"}})
		if cautious.Best != want || bold.Best != want {
			t.Errorf("it plays %s with enterprise, and %s without; want %s", bold.Best, cautious.Best, want)
		}
	}
}

func TestEnterpriseWelcomesATradeAndScoresItTruly(t *testing.T) {
	// Red's Knight can take Green's Rook, which a pawn guards.
	g := gameAt(t, "fivequarters", "3gK/4/4/4/bK3gP7/5gR6/11oK/6rN5/4/4/rPrP2/rK3 r")
	cautious, bold := bothWays(t, g, engine.Limits{Depth: 1, Moves: []engine.Move{"g5f7", "g5h3"}})
	if cautious.Best != "g5h3" || bold.Best != "g5f7" || bold.Score.Centipawns >= cautious.Score.Centipawns {
		t.Errorf("it plays %s for %+v with enterprise, and %s for %+v without", bold.Best, bold.Score, cautious.Best, cautious.Score)
	}
}

func TestEnterpriseChangesNothingAgainstOneRival(t *testing.T) {
	for _, variant := range []string{"chess", "fivequarters-pawnless+teams"} {
		cautious, bold := bothWays(t, gameAt(t, variant, ""), engine.Limits{Depth: 7})
		if bold.Nodes != cautious.Nodes || bold.Score != cautious.Score {
			t.Errorf("%s: %+v with enterprise, and %+v without", variant, bold.Progress, cautious.Progress)
		}
	}
}
