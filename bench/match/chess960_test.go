package match

import (
	"slices"
	"strings"
	"testing"

	"oddboard/bench/match/opening"
	"oddboard/eval"
	"oddboard/internal/testtool"
)

func TestEachPairOfChess960HasAnArrayFromTheSeed(t *testing.T) {
	testtool.Lengthy(t)
	arrays := func(variant, source string, seed uint64) (fens []string) {
		c, _ := mocks(t, variant, "good", "good")
		c.Games, c.Openings.Source, c.Openings.Seed, c.Adjudication.MaxMoves = 4, source, seed, 1
		_, games := play(t, c)
		for _, game := range games {
			fens = append(fens, game.Tag("FEN"))
		}
		return fens
	}
	for variant, source := range map[string]string{"fischerandom": "", "crazyhouse+chess960": "start", "capablanca+chess960": "random"} {
		fens := arrays(variant, source, 1)
		if fens[0] != fens[1] || fens[2] != fens[3] || fens[0] == fens[2] ||
			!slices.Equal(fens, arrays(variant, source, 1)) || slices.Equal(fens, arrays(variant, source, 2)) {
			t.Errorf("%s: %q", variant, fens)
		}
	}
}

func TestAMatchThatBeganFromTheUsualArrayKeepsIt(t *testing.T) {
	c, _ := mocks(t, "fischerandom", "good", "good")
	c.Games, c.Resume, c.Openings.Source, c.Openings.FEN = 2, true, opening.Random, c.Variant.StartFEN()
	if usual := must(opening.Open(c.Variant, c.Openings, eval.For)); usual.Identity != opening.Random {
		t.Fatalf("the book is %q, unlike that of the first releases", usual.Identity)
	}
	play(t, c)
	c.Games, c.Openings.FEN = 4, ""
	if _, progress := narrate(t, c); strings.Count(read(c.PGN), c.Variant.StartFEN()) != 4 || !strings.Contains(progress, "from the usual array") {
		t.Errorf("%s%s", progress, read(c.PGN))
	}
}
