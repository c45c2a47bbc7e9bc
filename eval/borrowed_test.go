package eval_test

import (
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/chess"
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/eval"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
)

func TestAGameLikeChessGetsTheChessNetworksScores(t *testing.T) {
	families, _ := defined.Read("", "[plain:chess]\nnMoveRule = 0", func(string) bool { return false })
	v := families[0].Listed[0]
	scorer, is, _ := eval.Borrowed(v)
	weights, err := eval.BuiltInWeights(chess.Variant)
	if !is || err != nil {
		t.Fatal(is, err)
	}
	network := nnue.NewNetwork(weights, inputs.Chess.Layout)
	var running rules.Evaluator
	rulestest.Playouts(t, v, v.StartFEN, 1, 50, func(pos rules.Position, _ []rules.Move) {
		if running == nil {
			running = scorer.NewEvaluator(pos)
		}
		fields := strings.Fields(pos.FEN())
		twin := rulestest.Parse(t, chess.Variant, fields[0]+" "+fields[1]+" - - 0 1")
		if got, want := running.Evaluate(), network.NewEvaluator(inputs.Chess.Follow(twin)).Evaluate(); got != want {
			t.Fatalf("%s: got %d, want %d", pos.FEN(), got, want)
		}
	})
}

func TestASeedKnowsWhatTheChessmenAreWorth(t *testing.T) {
	const board = "r3k3/pppp4/8/8/8/8/PPPP4/R3K3"
	for name, ahead := range map[string]string{
		"kingofthehill": board[:len(board)-2] + "KQ2", "3check": board[:len(board)-2] + "KQ2", "atomic": board[:len(board)-2] + "KQ2",
		"crazyhouse": board + "[Q]", "racingkings": "8/8/8/8/8/8/kr4RK/7Q", "capablanca": "", "antichess": "", "chess": "",
	} {
		v, _ := engine.FindVariant(name)
		seed, err := eval.Seed(v.Rules())
		if err != nil || (seed == nil) != (ahead == "") {
			t.Fatalf("%s has a seed: %t (%v)", name, seed != nil, err)
		}
		if seed == nil {
			continue
		}
		scorer, err := eval.ProfileOf(v.Rules()).Scorer(seed)
		if err != nil {
			t.Fatal(err)
		}
		for turn, sign := range map[string]int{" w": 1, " b": -1} {
			if score := scorer.NewEvaluator(rulestest.Parse(t, v.Rules(), ahead+turn)).Evaluate(); sign*score < 300 {
				t.Errorf("%s: a Queen more for White scores %d for%s", name, score, turn)
			}
		}
	}
}
