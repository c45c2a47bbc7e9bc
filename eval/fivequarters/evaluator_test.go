package fivequarters

import (
	"testing"

	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

func evaluatorOf(pos *game.Position) *evaluator { return Tunable.NewEvaluator(pos).(*evaluator) }

func variant(t *testing.T, suffix string) *rules.Variant {
	t.Helper()
	v, err := game.Find("fivequarters" + suffix)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestEveryArmyStartsLevel(t *testing.T) {
	for _, suffix := range []string{"", "-pawnless-great+bishogi", "-halfpawn+rivers+teams"} {
		v := variant(t, suffix)
		e := evaluatorOf(rulestest.Parse(t, v, v.StartFEN).(*game.Position))
		for army := range rules.Army(game.Armies) {
			if score := e.EvaluateFor(army); score != 0 {
				t.Errorf("%s: army %d stands at %d", v.Name, army, score)
			}
		}
	}
}

func TestTheCacheChangesNothing(t *testing.T) {
	for _, suffix := range []string{"-great+rivers", "-halfpawn+bishogi", "-halfpawn+ring"} {
		v := variant(t, suffix)
		var lasting *evaluator
		rulestest.Playouts(t, v, v.StartFEN, 1, 300, func(position rules.Position, _ []rules.Move) {
			pos := position.(*game.Position)
			if lasting == nil {
				lasting = evaluatorOf(pos)
			}
			if got, _ := lasting.strengths(); got != evaluatorOf(pos).opening {
				t.Fatalf("%s: %d, but %d afresh", pos.FEN(), got, evaluatorOf(pos).opening)
			}
		})
	}
}

func TestRedPrefers(t *testing.T) {
	const top = "3gK/4/4/4/12/bK11/11oK/"
	for _, c := range []struct{ about, rules, better, worse string }{
		{"a Rook that can promote at home", "", top + "5rR6/4/4/rP3/3rK g", top + "4rR7/4/4/rP3/3rK g"},
		{"a pawn near the far end", "", "3gK/4/rP3/4/12/bK11/11oK/12/4/4/4/rK3 g", top + "4rP7/4/4/4/rK3 g"},
		{"a sheltered King", "", "3gK/4/4/4/6oA5/bK11/11oK/12/4/4/rPrP2/rK3 g", "3gK/4/4/4/6oA5/bK11/11oK/12/4/4/rPrP2/3rK g"},
		{"a piece in hand", "+bishogi", top + "12/4/4/4/rK3[rN] g", top + "12/4/4/4/rK3[oN] g"},
		{"a bearer further west", "+ring", top + "4rP7/4/4/4/rK3 g - e5", top + "7rP4/4/4/4/rK3 g - h5"},
		{"a bearer with an escort", "+ring", top + "6rPrN4/4/4/4/rK3 g - g5", top + "6rP3rN1/4/4/4/rK3 g - g5"},
	} {
		score := func(fen string) int {
			return evaluatorOf(rulestest.Parse(t, variant(t, c.rules), fen).(*game.Position)).EvaluateFor(game.Red)
		}
		if better, worse := score(c.better), score(c.worse); better <= worse {
			t.Errorf("%s: %d is not above %d", c.about, better, worse)
		}
	}
}

func TestARivalsFallIsWorthLessThanAQueen(t *testing.T) {
	// Red's move uncovers Orange's mate of Blue, who is first bare and then strong.
	for _, blue := range []string{"12/bK5rN3oR1/12", "bQbA10/bK5rN3oR1/bMbM10"} {
		v := variant(t, "")
		pos := rulestest.Parse(t, v, "2gQgK/4/4/4/"+blue+"/11oK/4/4/4/rK3 r").(*game.Position)
		e := evaluatorOf(pos)
		before := e.EvaluateFor(game.Red)
		pos.Make(rulestest.Move(t, v, pos, "g7f5"))
		if gain := e.EvaluateFor(game.Red) - before; gain <= -e.weights.material[game.Pawn] || gain >= e.weights.material[game.Queen] {
			t.Errorf("with %s the fall is worth %d", blue, gain)
		}
	}
}
