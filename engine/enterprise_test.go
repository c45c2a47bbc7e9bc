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

func TestEnterpriseFearsNoEvenTrade(t *testing.T) {
	// Green's Rook faces Red's on f5, which a pawn guards in the first position and nothing in the second.
	const above = "1gR1gK/4/4/4/12/bK11/11oK/5rR6/"
	waiting := engine.Limits{Depth: 3, Moves: []engine.Move{"h1h2"}}
	cautious, bold := bothWays(t, gameAt(t, "fivequarters", above+"rP3/4/4/3rK r"), waiting)
	if bold.Score.Centipawns < cautious.Score.Centipawns+200 {
		t.Errorf("a guarded Rook: %+v with enterprise, and %+v without", bold.Score, cautious.Score)
	}
	cautious, bold = bothWays(t, gameAt(t, "fivequarters", above+"4/rP3/4/3rK r"), waiting)
	if bold.Score != cautious.Score {
		t.Errorf("a hanging Rook: %+v with enterprise, and %+v without", bold.Score, cautious.Score)
	}
}

func TestEnterpriseMarksDownARepeat(t *testing.T) {
	g := gameAt(t, "fivequarters", loneKings+" r", movesOf("e1e2 l6l5 h12h11 a7a8 e2e1 l5l6 h11h12 a8a7")...)
	for move, repeats := range map[engine.Move]bool{"e1e2": true, "e1f1": false} {
		cautious, bold := bothWays(t, g, engine.Limits{Depth: 1, Moves: []engine.Move{move}})
		if marked := bold.Score.Centipawns < cautious.Score.Centipawns; marked != repeats {
			t.Errorf("%s: %+v with enterprise, and %+v without", move, bold.Score, cautious.Score)
		}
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
