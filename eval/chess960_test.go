package eval_test

import (
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/eval"
)

func scorerOf(t *testing.T, v engine.Variant, file string) engine.Scorer {
	t.Helper()
	evaluation, err := eval.For(engine.Options{UseNNUE: true, EvalFile: file})
	if err != nil {
		t.Fatal(err)
	}
	scorer, err := evaluation.Scorer(v)
	if err != nil {
		t.Fatal(err)
	}
	return scorer
}

func TestChess960HasTheNetworksOfChess(t *testing.T) {
	chess, _ := engine.FindVariant("chess")
	for _, file := range []string{"", "../testdata/formats/chess.v1.nnue"} {
		if got, want := scorerOf(t, chess.Chess960(), file).Name, scorerOf(t, chess, file).Name; got != want {
			t.Errorf("%q: it is scored by %s, and chess by %s", file, got, want)
		}
	}
	// The King and the Rook change places, which leaves the army on the same cells.
	v, scorer := chess.Chess960().Rules(), scorerOf(t, chess.Chess960(), "")
	pos := rulestest.Parse(t, v, "5kr1/pppppppp/8/8/8/8/PPPPPPPP/5KR1 w Gg")
	for _, newEvaluator := range []func(rules.Position) rules.Evaluator{scorer.NewEvaluator, eval.HandWritten(v).NewEvaluator} {
		kept := newEvaluator(pos)
		kept.Evaluate()
		if pos.Make(rulestest.Move(t, v, pos, "O-O")); kept.Evaluate() != newEvaluator(pos.Clone()).Evaluate() {
			t.Errorf("%s is scored otherwise when it is reached by castling", pos.FEN())
		}
		pos.Unmake()
	}
}

func TestANetworkOfTheDefinedChess960KeepsItsScores(t *testing.T) {
	const file = "../testdata/formats/edition1/fischerandom.nnue"
	now, _ := engine.FindVariant("fischerandom")
	then, _ := now.Edition(0)
	migrated, original := scorerOf(t, now, file), scorerOf(t, then, file)
	rulestest.Playouts(t, now.Rules(), now.StartFEN(), 3, 100, func(pos rules.Position, _ []rules.Move) {
		// Chess adds its knowledge of endings to a network, and fades a score as the move count rises.
		fresh, _ := now.Rules().Parse(pos.FEN())
		got, want := migrated.NewEvaluator(fresh).Evaluate(), original.NewEvaluator(rulestest.Parse(t, then.Rules(), pos.FEN())).Evaluate()
		if max(got-want, want-got) > 2+max(want, -want)/8 {
			t.Fatalf("%s: %d, and it was %d", pos.FEN(), got, want)
		}
	})
}
