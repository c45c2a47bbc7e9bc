package eval_test

import (
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules/rulestest"
	"oddboard/eval"
	"oddboard/internal/testtool"
)

func gameAt(t *testing.T, variant, fen string) *engine.Game {
	t.Helper()
	v, err := engine.FindVariant(variant)
	if err != nil {
		t.Fatal(err)
	}
	g, err := engine.NewGameFromFEN(v, fen)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestDeadDrawsScoreNearZero(t *testing.T) {
	e := engine.New(eval.For)
	for about, fen := range map[string]string{
		"two Knights":          "4k3/8/8/8/8/8/8/1N2K1N1 w",
		"a Bishop and no pawn": "4k3/4p3/8/8/8/8/8/2B1K3 w",
		"the wrong Bishop":     "7k/8/7P/8/8/8/8/4KB2 w",
		"a Rook's pawn":        "8/8/8/8/p7/k7/8/K7 b",
		"Rook against Bishop":  "4k3/8/4b3/8/8/8/8/R3K3 w",
	} {
		if score := e.Evaluate(gameAt(t, "chess", fen)); max(score, -score) > 60 {
			t.Errorf("%s: %d", about, score)
		}
	}
}

func TestScoresFadeAsTheMoveCountDrawNears(t *testing.T) {
	e := engine.New(eval.For)
	for fen, variant := range map[string]string{
		"4k3/pppp4/8/8/8/8/PPPP4/R3K3 w - - N 80": "chess",
		"4k3/8/8/8/8/8/8/R3K3 w - - N 80":         "chess",
		"b2p2/6/6/6/6/BMP1C1 w - - N 80":          "vesquj",
	} {
		at := func(quiet string) int { return e.Evaluate(gameAt(t, variant, strings.Replace(fen, "N", quiet, 1))) }
		if fresh, late, last := at("0"), at("90"), at("99"); last <= 0 || late <= last || late > fresh*2/3 {
			t.Errorf("%s: %d at first, %d after 90 plies and %d after 99", fen, fresh, late, last)
		}
	}
}

func TestWonEndingsAreWon(t *testing.T) {
	testtool.Lengthy(t)
	for about, fen := range map[string]string{
		"a Rook":            "8/8/8/4k3/8/8/8/R3K3 w",
		"two Bishops":       "8/8/8/4k3/8/8/8/2B1KB2 w",
		"Bishop and Knight": "8/8/8/4k3/8/8/8/1NB1K3 w",
		"the wrong corner":  "8/4N3/8/8/3B4/5K2/7k/8 w",
	} {
		expectMate(t, about, gameAt(t, "chess", fen), 100_000)
	}
}

func TestABareKingIsHuntedDownInADefinedGame(t *testing.T) {
	for variant, fen := range map[string]string{
		"capablanca": "10/10/10/5k4/10/10/10/R3K5 w - - 0 1",
		"shako":      "10/10/10/10/5k4/10/10/10/10/R3K5 w - - 0 1",
		"grand":      "10/10/10/10/5k4/10/10/10/10/R3K5 w - - 0 1",
		"losalamos":  "6/6/3k2/6/6/R2K2 w - - 0 1",
		"gardner":    "5/2k2/5/5/R3K w - - 0 1",
	} {
		expectMate(t, variant, gameAt(t, variant, fen), 2000)
	}
}

// expectMate plays a game out, with so many nodes a move for White.
func expectMate(t *testing.T, about string, g *engine.Game, nodes uint64) {
	t.Helper()
	e := engine.New(eval.For)
	for !g.Outcome().Over() {
		search, err := e.Go(g, engine.Limits{Nodes: [2]uint64{nodes, min(nodes, 5000)}[g.Turn()]}, nil)
		if err == nil {
			err = g.Play(search.Wait().Best)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if g.Outcome().Reason != "checkmate" {
		t.Errorf("%s: %s at %s", about, g.Outcome().Reason, g.FEN())
	}
}

func TestAComposedBoardOfAGameWithDropsIsJudgedWithoutTheNetwork(t *testing.T) {
	for _, c := range []struct {
		variant, fen string
		composed     bool
	}{
		{"meggido", "q5k8" + strings.Repeat("/15", 14) + "/R14/15/8K6[] w", true},
		{"crazyhouse", "q5k1/8/8/8/8/R7/8/4K3[] w", true},
		{"shogi", "r5k2/9/9/9/9/9/R8/9/4K4[] w", true},
		{"minishogi", "r2k1/5/R4/5/2K2[] w", true},
		{"minishogi", "r2k1/5/R4/5/2K2[BGSPbgsp] w", false},
		{"crazyhouse", "q5k1/8/8/8/8/R7/8/4K3[QRBBNNPPPPPPPPrrbbnnpppppppp] w", false},
		{"losalamos", "q3k1/4pp/6/R5/4PP/3K2 w", false},
	} {
		v := gameAt(t, c.variant, c.fen).Variant()
		evaluation, _ := eval.For(engine.Options{UseNNUE: true})
		scorer, err := evaluation.Scorer(v)
		if err != nil {
			t.Fatal(err)
		}
		pos := rulestest.Parse(t, v.Rules(), c.fen)
		got, byHand := scorer.NewEvaluator(pos).Evaluate(), eval.HandWritten(v.Rules()).NewEvaluator(pos).Evaluate()
		if (got == byHand) != c.composed {
			t.Errorf("%+v: it scores %d, and without the network %d", c, got, byHand)
		}
	}
}
