package solve

import (
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
)

const definitions = `
[misere:losalamos]
checkmateValue = win

[brief:chess]
nMoveRule = 2

[stalemateloses:chess]
stalemateValue = loss

# Whoever repeats a position loses.
[norepeat:chess]
nFoldRule = 2
nFoldValue = win
`

func variantOf(t testing.TB, name string) engine.Variant {
	t.Helper()
	for _, v := range engine.ReadVariants("", definitions).Variants() {
		if v.Name() == name {
			return v
		}
	}
	v, err := engine.FindVariant(name)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func gameOf(t *testing.T, variant, fen, moves string) *engine.Game {
	t.Helper()
	g := newJudge(t).gameAt(variantOf(t, variant), fen)
	for m := range strings.FieldsSeq(moves) {
		if err := g.Play(engine.Move(m)); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestEveryEndOfAGame(t *testing.T) {
	for _, c := range []struct {
		about, variant, fen string
		mate                int
		want, text          string
	}{
		{"the hill", "kingofthehill", "7k/8/8/8/8/8/4K3/8 w - - 0 1", 2, "cooked e2d3#2 e2e3#2 e2f3#2", "2. Ke4 and wins by reaching the goal"},
		{"a cook by the hill", "kingofthehill", "6k1/5ppp/8/8/8/7b/4K3/R7 w - - 0 1", 2, "cooked a1a8#2 e2d3#2 e2e3#2", "Cooked: 3 moves win in 2."},
		{"a mate beside a goal", "kingofthehill", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", 1, "sound a1a8#1", "Ra8#! (mate in 1)"},
		{"a race", "racingkings", "8/8/7K/8/8/8/k7/8 w - - 0 1", 2, "cooked h6g7#2 h6h7#2", "(win in 2)"},
		{"a race drawn level", "racingkings", "8/k6K/8/8/8/8/8/8 w - - 0 1", 1, "no solution", "there is no win in 1"},
		{"a forced capture", "giveaway", "8/8/8/8/8/p7/8/1R6 w - - 0 1", 1, "sound b1b2#1", "1... axb2 and loses by extinction"},
		{"a bare King", "shatranj", "4k3/8/8/8/8/p7/8/R3K3 w - - 0 1", 1, "sound a1a3#1", "and loses by extinction"},
		{"a mate that loses", "misere", "5k/4pp/6/6/6/R3K1 w - - 0 1", 1, "no solution", ""},
		{"the third check", "3check", "4k3/8/8/8/8/8/8/1N2K2R w - - 1+3 0 1", 1, "sound h1h8#1", "(win in 1 by the count of checks)"},
		{"stalemate loses", "stalemateloses", "k7/P7/2K5/8/8/8/8/8 w - - 0 1", 1, "sound c6b6#1", "(mate in 1 by stalemate)"},
		{"a short move count", "brief", "k7/8/2K5/8/8/8/8/1R6 w - - 2 1", 2, "no solution", ""},
		{"just in time", "brief", "k7/8/2K5/8/8/8/8/1R6 w - - 1 1", 2, "sound c6c7#2", ""},
		{"a forced repetition", "norepeat", "7k/4K3/6PP/8/8/8/8/8 w - - 0 1", 2, "cooked e7d6#2 e7d7#2 e7d8#2 e7e6#2 e7e8#2 e7f6#2",
			"(win in 2) zugzwang\n    1... Kg8 2. Ke7 Kh8 and loses by 2-fold repetition"},
		{"tsume", "shogi", "4k4/9/4P4/9/9/9/9/9/9[G] w - - 0 1", 1, "sound G@e8#1", "G@e8#! (mate in 1)"},
		{"an impasse", "shogi", "GGGGSSSS1/RB7/9/8K/9/9/9/9/4k4[RB] w - - 0 1", 1, "cooked i6h7#1 i6i7#1", "and loses by impasse"},
		{"no mate by a pawn's drop", "shogi", "kn7/9/1G7/9/9/9/9/9/9[P] w - - 0 1", 1, "no solution", ""},
	} {
		t.Run(c.about, func(t *testing.T) {
			s := solved(t, problemOf(t, c.variant, c.fen, c.mate), Options{})
			if brief(s) != c.want || !strings.Contains(s.Text(), c.text) {
				t.Errorf("got %s, want %s and %q in\n%s", brief(s), c.want, c.text, s.Text())
			}
			if g := gameOf(t, c.variant, c.fen, ""); !g.Outcome().Over() {
				newJudge(t).position(g)
			}
		})
	}
}

func TestTheDefenderMayMoveFirst(t *testing.T) {
	for _, c := range []struct {
		variant, line string
		want          Verdict
		text          string
	}{
		{"chess", "7k/8/6K1/8/8/8/8/R7 b - - bm #-1;", Sound, "1... Kg8 2. Ra8#"},
		{"chess", "7k/8/6K1/8/8/8/8/R7 b - - dm -2;", Short, "Short: there is a mate in 1."},
		{"chess", "7k/8/6K1/8/8/8/8/R7 b - - bm #-101;", "", ""},
		{"chess", "6k1/8/6K1/8/8/8/8/R7 b - - bm #-1;", NoSolution, "there is no mate in 1 after Kf8."},
		{"chess", "R6k/8/6K1/8/8/8/8/8 b - - bm #-1;", NoSolution, "already over, by checkmate"},
		{"giveaway", "8/8/8/8/8/p7/1R6/8 b - - bm #-1;", Short, "every move loses at once"},
		{"fivequarters", "4/4/4/4/12/12/8rN1oBoB/10oNoK/4/4/4/rK3 o - - bm #-1;", NoSolution, "no mate in 1 after"},
		{"fivequarters", threeArmies + " bm #-1;", "", ""}, // by whom?
	} {
		problem, err := ReadProblem(variantOf(t, c.variant).Rules(), c.line, 0)
		if (err != nil) != (c.want == "") {
			t.Errorf("%s: the error is %v", c.line, err)
		}
		if err != nil {
			continue
		}
		if s := solved(t, problem, Options{}); s.Verdict != c.want || !strings.Contains(s.Text(), c.text) {
			t.Errorf("%s: got %s, want %s and %q in\n%s", c.line, s.Verdict, c.want, c.text, s.Text())
		}
	}
}

func TestGoMateKnowsTheGameSoFar(t *testing.T) {
	const meggido = "7k7/15/15/15/15/15/15/15/15/15/15/15/15/15/15/15/r14/6K8[] b - - 0 1"
	for _, c := range []struct {
		about, variant, fen, moves string
		mate                       int
		want                       engine.Move // empty for no mate
		end                        rules.Reason
	}{
		{"a perpetual check", "xiangqi", "3k5/9/9/9/9/9/9/9/r8/4K4 b", "a2a1 e1e2 a1a2 e2e1 a2a1 e1e2 a1a2", 1, "e2e1", rules.PerpetualCheck},
		{"a perpetual check", "meggido", meggido, "a2a1 g1g2 a1a2 g2g1 a2a1 g1g2 a1a2", 1, "g2g1", rules.PerpetualCheck},
		{"a perpetual chase", "xiangqi", "3k5/9/9/9/9/c8/9/1R7/9/4K4 w", "b3a3 a5b5 a3b3 b5a5 b3a3 a5b5 a3b3", 1, "b5a5", rules.PerpetualChase},
		{"a second time", "chess", "8/k1K5/8/8/8/8/8/1R6 w", "c7c6 a7a8", 2, "c6c7", rules.Checkmate},
		{"a third time", "chess", "8/k1K5/8/8/8/8/8/1R6 w", "c7c6 a7a8 c6c7 a8a7 c7c6 a7a8", 2, "", ""},
	} {
		g := gameOf(t, c.variant, c.fen, c.moves)
		found := newJudge(t).think(g, 1, engine.Limits{Mate: c.mate})[1]
		if mates := found.Score == (engine.Score{IsMate: true, Mate: c.mate}); mates != (c.want != "") || mates && found.Line[0] != c.want {
			t.Errorf("%s in %s: %v with %+v", c.about, c.variant, found.Line, found.Score)
		} else if mates && gameOf(t, c.variant, c.fen, c.moves+" "+joined(found.Line)).Outcome().Reason != c.end {
			t.Errorf("%s in %s: %v does not end by %s", c.about, c.variant, found.Line, c.end)
		}
	}
}

func joined(line []engine.Move) (text string) {
	for _, m := range line {
		text += " " + string(m)
	}
	return text
}

// A tsume problem has no attacking King, for either side to move and at any depth.
func TestTheEnginePlaysWithoutAKing(t *testing.T) {
	for variant, fen := range map[string]string{
		"shogi":      "4k4/9/4P4/9/9/9/9/9/9[RGr2b3g] w",
		"crazyhouse": "4k3/8/8/8/8/8/8/R7[Qn] w",
		"xiangqi":    "3k5/4a4/9/9/9/9/9/9/9/R7C w",
		"3check":     "q7/8/8/8/8/8/7P/4K3 w",
	} {
		j := newJudge(t)
		if j.endings(variantOf(t, variant), fen, 1, 2); j.positions == 0 {
			t.Errorf("%s: no move was made", variant)
		}
	}
}

func TestTheSearchSeesNoMateBeyondTheMoveCount(t *testing.T) {
	for quiet, mates := range map[string]bool{"0": true, "98": false} {
		g := gameOf(t, "fivequarters", "2gK1/4/4/4/12/12/12/2rR8rR/4/4/1rQ2/1rK2 r - - "+quiet+" 5", "")
		if score := newJudge(t).think(g, 1, engine.Limits{Depth: 1})[1].Score; score.IsMate != mates {
			t.Errorf("after %s quiet moves the score is %+v", quiet, score)
		}
	}
}
