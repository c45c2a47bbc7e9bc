package paranoid_test

import (
	"testing"

	"oddboard/engine/fivequarters"
	"oddboard/engine/notation"
	"oddboard/engine/rules"
	"oddboard/engine/search/paranoid"
	"oddboard/eval"
)

func TestReflexes(t *testing.T) {
	v, err := fivequarters.Find("fivequarters")
	if err != nil {
		t.Fatal(err)
	}
	scorer := eval.HandWritten(v)
	reflex := paranoid.NewReflex(v, scorer.Parameters)
	for name, c := range map[string]struct{ fen, want string }{
		"takes what hangs":           {"3gK/4/4/4/12/12/5gQ6/12/4/4/1rR2/rK3 r - - 0 1", "f2f6"},
		"leaves what is guarded":     {"3gK/4/4/4/12/6gP5/2gN2gB6/12/4/4/1rQ2/rK3 r - - 0 1", ""},
		"mates":                      {"3gK/2gPgP/4/4/12/12/12/12/4/4/rR3/1rK2 r - - 0 1", "e2e12"},
		"moves a pawn before a draw": {"3gK/4/4/4/12/12/12/12/3rP/4/rN3/1rK2 r - - 99 80", "h4h5"},
	} {
		pos, err := v.Parse(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		var trail rules.Trail
		trail.Push(pos.State())
		m := reflex.Choose(v, pos, &trail, paranoid.Temper{Evaluator: scorer.NewEvaluator(pos)})
		if got := notation.Coordinates(pos.Describe(m)); c.want == "" && pos.Gain(m) > 0 || c.want != "" && got[:len(c.want)] != c.want {
			t.Errorf("%s: played %s", name, got)
		}
		if pos.FEN() != c.fen || trail.Len() != 1 {
			t.Errorf("%s: left %s after %d positions", name, pos.FEN(), trail.Len())
		}
	}
}
