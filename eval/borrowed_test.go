package eval_test

import (
	"strings"
	"testing"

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
