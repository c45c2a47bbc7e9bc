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

func TestASurveyOfAChess960PositionIsOfChess960(t *testing.T) {
	c, _ := mocks(t, "chess", "good")
	c.Format, c.Games, c.Openings.Varied, c.Openings.Moves = SelfPlay, 1, true, 1
	c.Openings.FEN, c.Log = "rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w CAca - 0 1", c.PGN+".log"
	if summary, _ := play(t, c); summary.Variant != "fischerandom" || !strings.Contains(read(c.Log), "UCI_Chess960 value true") {
		t.Error(read(c.Log))
	}
}

func TestTheHandsOfSFENAreNotCastlingRights(t *testing.T) {
	c, _ := mocks(t, "shogi", "good", "good")
	c.Games, c.Openings.Source = 1, write(t, "book.epd", "4k4/9/9/9/9/9/9/9/4K4 b GG 1")
	if _, progress := narrate(t, c); strings.Contains(progress, "Warning") || !strings.Contains(read(c.PGN), "[GG] w") {
		t.Error(progress, read(c.PGN))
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
