package meggido

import (
	"slices"
	"testing"

	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

func likelyChecks(pos *Position) []rules.Move {
	room := make([]rules.Move, maxMoves)
	return room[:pos.likelyChecks(room)]
}

func TestLikelyChecksHoldEveryCheckOnce(t *testing.T) {
	found := 0
	for pos := range compositions(600) {
		if !pos.State().Is(rules.InCheck) {
			pos.Pass() // the pieces crowd the King of the side that now waits
		}
		rest := likelyChecks(pos)
		for _, m := range rules.LegalMoves(Variant, pos) {
			checks := pos.Make(m).Is(rules.InCheck) && !m.IsDrop()
			pos.Unmake()
			if i := slices.Index(rest, m); i >= 0 {
				rest, found = slices.Delete(rest, i, i+1), found+1
			} else if checks {
				t.Fatalf("%s: %v is missing", pos.FEN(), names(pos, []rules.Move{m}))
			}
		}
		if len(rest) > 0 {
			t.Fatalf("%s: %v are illegal or listed twice", pos.FEN(), names(pos, rest))
		}
	}
	if found < 300 {
		t.Errorf("only %d moves were tested", found)
	}
}

func TestANewCannonChecksThroughTheCellThatItsPawnLeft(t *testing.T) {
	pos := rulestest.Parse(t, Variant, compose("Kh1 kg15 sg16 Pg17")).(*Position)
	if got := names(pos, likelyChecks(pos)); !slices.Contains(got, "g17g18c") {
		t.Errorf("got %v", got)
	}
}
