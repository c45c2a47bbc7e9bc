package engine_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
)

func is[T any](pos rules.Position) bool {
	_, has := pos.(T)
	return has
}

// A position that lacks one of these still plays soundly, so only this table shows that a method's signature has slipped.
func TestWhichGamesHaveTheOptionalInterfaces(t *testing.T) {
	for _, c := range []struct {
		name    string
		has     func(rules.Position) bool
		games   string // "defined" stands for every game from a definition
		without string
	}{
		{"Divisible", is[rules.Divisible], "chess vesquj meggido defined", "corrections go by the last two moves alone"},
		{"Sprinter", is[rules.Sprinter], "defined", "a move toward a goal is pruned like any other"},
		{"DropRanker", is[rules.DropRanker], "meggido defined", "drops are ranked among the quiet moves"},
		{"Checker", is[rules.Checker], "chess vesquj meggido fivequarters", "the prover makes each last move"},
		{"Forecaster", is[rules.Forecaster], "chess vesquj meggido defined", "the table is fetched after the move"},
		{"Recycler", is[rules.Recycler], "fivequarters", "each search clones the position"},
	} {
		for _, v := range engine.Variants() {
			played := cmp.Or(v.Rules().PlayedAs, v.Rules())
			family := played.FamilyName()
			if played.Source != nil {
				family = "defined"
			}
			if want := slices.Contains(strings.Fields(c.games), family); c.has(v.Rules().Start()) != want {
				t.Errorf("%s is a %s: %t, want %t; without one, %s", v.Name(), c.name, !want, want, c.without)
			}
		}
	}
}
