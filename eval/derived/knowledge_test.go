package derived_test

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/defined"
	"oddboard/engine/defined/definedtest"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/eval/derived"
)

func read(text string) (*rules.Variant, *defined.Tables) {
	families, _ := defined.Read("", strings.ReplaceAll(text, "|", "\n"), func(string) bool { return false })
	if len(families) == 0 {
		return nil, nil
	}
	g, _ := defined.GameOf(families[0].Listed[0])
	return families[0].Listed[0], g.Build()
}

// Of each pair of positions, the first is better for the army to move by the terms named.
func TestWhatItKnows(t *testing.T) {
	for _, c := range []struct{ game, terms, better, worse string }{
		{"chess", "mobility-", "4k3/8/8/8/8/4P3/1P6/2B1K3 w - - 0 1", "4k3/8/8/8/8/8/1P1P4/2B1K3 w - - 0 1"},
		{"chess", "passed", "7k/7p/3P4/8/8/8/7P/4K3 w - - 0 1", "7k/3p4/3P4/8/8/8/7P/4K3 w - - 0 1"},
		{"chess", "by-pawn", "4k3/8/2r5/3P4/8/8/8/4K3 w - - 0 1", "4k3/8/1r6/3P4/8/8/8/4K3 w - - 0 1"},
		{"chess", "danger", "r4rk1/ppp2p1p/8/5N1Q/8/8/PPP5/1K1R4 w - - 0 1", "r4rk1/ppp2p1p/8/8/8/8/PPP5/NKQR4 w - - 0 1"},
		{"crazyhouse", "danger", "r4r1k/ppp3pp/8/8/8/8/PPP5/1K6[QN] w - - 0 1", "r4r1k/ppp3pp/8/8/8/8/PPP5/1KQN4[] w - - 0 1"},
		{"shogi", "guard-", "4k4/9/9/9/9/9/9/3GG4/4K4[] w - - 0 1", "4k4/9/9/9/9/9/9/G7G/4K4[] w - - 0 1"},
		{"3check", "checks", "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1", "4k3/8/8/8/8/8/8/R3K3 w - - 3+3 0 1"},
		{"crazyhouse|checkCounting = true", "check-in-reach", "4k3/8/8/8/8/8/8/4K3[N] w - - 3+3 0 1", "4k3/8/8/8/8/8/8/4K2N[] w - - 3+3 0 1"},
		{"kingofthehill", "run", "7k/r7/8/8/8/8/4K3/8 w - - 0 1", "7k/8/8/8/8/r7/4K3/8 w - - 0 1"},
		{"kingofthehill", "run", "7k/8/8/8/r7/8/4K3/8 w - - 0 1", "7k/8/8/8/r6r/8/4K3/8 w - - 0 1"},
		{"kingofthehill", "run-choice", "7k/8/8/8/8/8/4K3/8 w - - 0 1", "3r3k/8/8/8/8/8/4K3/8 w - - 0 1"},
		{"racingkings", "run", "8/8/8/8/7K/8/8/k7 w - - 0 1", "8/8/8/8/8/7K/8/k7 w - - 0 1"},
		{"chess|extinctionValue = win|extinctionPieceTypes = r", "scarcity", "rr2k3/8/8/8/8/8/8/R3K3 w - - 0 1", "r3k3/8/8/8/8/8/8/RR2K3 w - - 0 1"},
		{"atomic", "fuse", "4k3/5p2/8/6N1/8/8/8/4K3 w - - 0 1", "4k3/5p2/8/8/6N1/8/8/4K3 w - - 0 1"},
		{"breakthrough", "pawn-goal", "p7/8/6P1/8/8/8/8/8 w - - 0 1", "p7/8/8/8/8/6P1/8/8 w - - 0 1"},
	} {
		parent, keys, _ := strings.Cut(c.game, "|")
		v, tables := read("[x:" + parent + "]|" + keys)
		tunable := derived.Terms(tables)
		values := tunable.Terms.Clone()
		for _, term := range values {
			if !strings.Contains(term.Name, c.terms) {
				clear(term.Values)
			}
		}
		score := func(fen string) int { return tunable.With(values)(rulestest.Parse(t, v, fen)).Evaluate() }
		if score(c.better) <= score(c.worse) {
			t.Errorf("%s: by %s, %s is worth %d, and %s %d", c.game, c.terms, c.better, score(c.better), c.worse, score(c.worse))
		}
	}
}

// A pawn in the enemy's goal hinders pawns that race there, but a King walks round it.
func TestOnlyPawnsAreKeptOutByAGoalkeeper(t *testing.T) {
	for bearer, want := range map[string]bool{"p": true, "*": true, "k": false, "q": false} {
		v, tables := read("[x:chess]|flagRegionWhite = *5|flagRegionBlack = *3|flagPiece = " + bearer)
		tunable, pos := derived.Terms(tables), rulestest.Parse(t, v, "4k3/p7/8/8/8/P7/8/4K3 w - - 0 1")
		without := tunable.Terms.Clone()
		clear(without.Values("goalkeeper", 2))
		if got := tunable.NewEvaluator(pos).Evaluate() > tunable.With(without)(pos).Evaluate(); got != want {
			t.Errorf("where %s has the goal, the pawn on a3 keeps it: %t, want %t", bearer, got, want)
		}
	}
}

func TestAnEvenStartIsWorthTheSameToEitherArmy(t *testing.T) {
	eachGame(t, func(t *testing.T, v *rules.Variant, tables *defined.Tables) {
		fields := strings.Fields(v.StartFEN)
		fields[1] = "b"
		tunable := derived.Terms(tables)
		values := tunable.Terms.Clone()
		if v.Name == "racingkings" {
			clear(values.Values("mobility", 2)) // it favours forward moves, and takes Black's to go down the board
		}
		white, black := tunable.With(values)(v.Start()), tunable.With(values)(rulestest.Parse(t, v, strings.Join(fields, " ")))
		if even := white.Evaluate() == black.Evaluate(); even == (v.Name == "horde") {
			t.Errorf("White has %d, and Black would have %d", white.Evaluate(), black.Evaluate())
		}
	})
}

// The random definitions have boards of every size, and armies with any number of Kings.
func TestOnlyAScoreOutsideTheRangeIsAnEstimate(t *testing.T) {
	for seed := range 30 {
		v, tables := read(definedtest.Random(rand.New(rand.NewPCG(uint64(seed), 5)), []int{8, definition.MaxFiles}[seed%2], []int{8, definition.MaxRanks}[seed%2]))
		if v == nil {
			continue
		}
		tunable := derived.Terms(tables)
		var lazy rules.LazyEvaluator
		rulestest.Playouts(t, v, v.StartFEN, 1, 40, func(pos rules.Position, _ []rules.Move) {
			if lazy == nil {
				lazy = tunable.NewEvaluator(pos).(rules.LazyEvaluator)
			}
			const reach = 100
			want := tunable.NewEvaluator(pos.Clone()).Evaluate()
			if got := lazy.EvaluateNear(want-reach, want+reach); got != want && max(got-want, want-got) <= reach && pos.State().PliesLeft() >= 90 {
				t.Fatalf("%s\n%s: %d, want %d", v.Definition, pos.FEN(), got, want)
			}
			if got := lazy.EvaluateNear(math.MinInt, math.MaxInt); got != want {
				t.Fatalf("%s\n%s: with no range %d, want %d", v.Definition, pos.FEN(), got, want)
			}
		})
	}
}

func TestWhichGamesAreLikeChess(t *testing.T) {
	var alike []string
	for _, family := range defined.BuiltIn() {
		if g, _ := defined.GameOf(family.Listed[0]); derived.IsChessLike(g.Build()) {
			alike = append(alike, family.Listed[0].Name)
		}
	}
	if slices.Sort(alike); !slices.Equal(alike, []string{"3check", "fischerandom"}) {
		t.Errorf("of the built-in games: %v", alike)
	}
	for text, want := range map[string]bool{
		"castling = false|doubleStep = false":                                true,
		"startFen = nrbqkbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBQKBRN w - - 0 1":   true,
		"startFen = qqqqkqqq/pppppppp/8/8/8/8/PPPPPPPP/QQQQKQQQ w - - 0 1":   false,
		"startFen = rnbqkbnr/pppppppp/8/3*4/8/8/PPPPPPPP/RNBQKBNR w - - 0 1": false,
		"promotionPieceTypes = n":                                            false,
		"promotionRegionWhite = *6 *7 *8":                                    false,
		"king = k:KN":                                                        false,
		"knight = -|customPiece1 = n:C":                                      false,
		"mobilityRegionWhiteQueen = *1 *2":                                   false,
	} {
		if _, tables := read("[x:chess]|" + text); derived.IsChessLike(tables) != want {
			t.Errorf("%s: want %t", text, want)
		}
	}
}

func TestStyles(t *testing.T) {
	const kamikaze = "[x:chess]|extinctionValue = win|extinctionPieceTypes = r"
	for text, want := range map[string]string{
		"[x:giveaway]":                      "losing",
		"[x:giveaway]|mustCapture = false":  "losing",
		kamikaze:                            "ordinary",
		kamikaze + "|mustCapture = true":    "losing",
		kamikaze + "|checkmateValue = win":  "losing",
		"[x:crazyhouse]|mustCapture = true": "drops",
	} {
		if _, tables := read(text); derived.Style(&tables.Game) != want {
			t.Errorf("%s: %s, want %s", text, derived.Style(&tables.Game), want)
		}
	}
}

func TestOnlySmallBoardsWithDropsHaveParametersApart(t *testing.T) {
	for parent, want := range map[string]string{
		"minishogi": "drops/search-small.txt", "gorogoro": "drops/search-small.txt",
		"crazyhouse": "drops/search.txt", "shogi": "drops/search.txt", "gardner": "ordinary/search.txt",
	} {
		_, tables := read("[g:" + parent + "]")
		got := derived.SearchFile(&tables.Game)
		if _, err := os.Stat(got); got != want || err != nil {
			t.Errorf("%s: %s, want %s (%v)", parent, got, want, err)
		}
	}
}
