package derived_test

import (
	"maps"
	"testing"

	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/eval/derived"
	"oddboard/eval/nnue"
)

func eachGame(t *testing.T, test func(*testing.T, *rules.Variant, *defined.Tables)) {
	for _, family := range defined.BuiltIn() {
		v := family.Listed[0]
		g, _ := defined.GameOf(v)
		t.Run(v.Name, func(t *testing.T) { test(t, v, g.Build()) })
	}
}

// Some plies go unscored, as they do in a search.
func TestTheRunningScoreIsThatOfAFreshStart(t *testing.T) {
	eachGame(t, func(t *testing.T, v *rules.Variant, tables *defined.Tables) {
		tunable := derived.Terms(tables)
		var running rules.Evaluator
		rulestest.Playouts(t, v, v.StartFEN, 1, 150, func(pos rules.Position, legal []rules.Move) {
			if running == nil {
				running = tunable.NewEvaluator(pos)
			}
			if want := tunable.NewEvaluator(pos.Clone()).Evaluate(); len(legal)%3 != 0 && running.Evaluate() != want {
				t.Fatalf("%s: %d, want %d", pos.FEN(), running.Evaluate(), want)
			}
		})
	})
}

func TestStepsLeadToTheActiveInputs(t *testing.T) {
	eachGame(t, func(t *testing.T, v *rules.Variant, tables *defined.Tables) {
		set, step := derived.Inputs(tables), nnue.NewStep()
		var running map[nnue.Input]int
		rulestest.Playouts(t, v, v.StartFEN, 1, 150, func(pos rules.Position, _ []rules.Move) {
			active := map[nnue.Input]int{}
			for _, input := range set.Follow(pos).Active(nil) {
				active[input]++
			}
			set.Follow(pos).Step(0, &step)
			for _, swap := range step.Swaps {
				running[swap.Off]--
				running[swap.On]++
			}
			maps.DeleteFunc(running, func(input nnue.Input, count int) bool { return input == 0 || count == 0 })
			if step.Ply > 0 && !maps.Equal(running, active) {
				t.Fatalf("%s: the steps give %v, want %v", pos.FEN(), running, active)
			}
			running = active
		})
		// In Racing Kings both armies head the same way, and in Horde White's pawns have a further double step.
		if shared := set.Layout.Places == tables.Places(); shared == (v.Name == "racingkings" || v.Name == "horde") {
			t.Errorf("Black shares White's weights: %t", shared)
		}
	})
}

func TestChessPiecesGetTheirUsualValues(t *testing.T) {
	families, _ := defined.Read("", "[plain:chess]", func(string) bool { return false })
	g, _ := defined.GameOf(families[0].Listed[0])
	list := derived.Terms(g.Build()).Terms
	for letter, usual := range map[string]int{"p": 100, "n": 320, "b": 330, "r": 500, "q": 950} {
		if got := list.Values("piece-"+letter, 2)[0]; got < usual*85/100 || got > usual*115/100 {
			t.Errorf("%s is worth %d, and usually %d", letter, got, usual)
		}
	}
}
