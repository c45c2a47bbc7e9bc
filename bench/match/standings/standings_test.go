package standings

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"oddboard/bench/match/stats"
)

// ours writes a game of a match in which A has White in each first rotation. Each set has a move of its own.
func ours(set, rotation int, result, start string) string {
	names := []string{"A", "B"}
	return fmt.Sprintf("[Event \"\"][Round \"%d.%d\"][White %q][Black %q][Result %q][MatchID \"m\"][GameStartTime %q][PlyCount \"2\"]\n1. e4 {x} e%[1]d %[5]s\n",
		set, rotation, names[rotation-1], names[2-rotation], result, start)
}

func summarise(t *testing.T, test *stats.Test, files ...string) Summary {
	t.Helper()
	var table Table
	for _, text := range files {
		if err := table.Read(t.Context(), strings.NewReader(text)); err != nil {
			t.Fatal(err)
		}
	}
	return table.Summary(test)
}

// The counts and figures are those of "EloPentanomial 1" in fastchess's tests.
func TestPairsAreFoundAcrossFiles(t *testing.T) {
	var firsts, seconds string
	set := 0
	for results, count := range map[string]int{
		"0-1 1-0": 34, "0-1 1/2-1/2": 54, "1-0 1-0": 31, "1/2-1/2 1/2-1/2": 32, "1/2-1/2 0-1": 64, "1-0 0-1": 75,
	} {
		first, second, _ := strings.Cut(results, " ")
		for range count {
			set++
			firsts, seconds = firsts+ours(set, 1, first, ""), seconds+ours(set, 2, second, "")
		}
	}
	s := summarise(t, nil, seconds, firsts)
	a, b := s.Engines[0], s.Engines[1]
	if a.Name != "A" || !slices.Equal(a.Pentanomial, []int{34, 54, 63, 64, 75}) || a.Wins != b.Losses || a.Draws != 182 ||
		math.Abs(float64(a.Elo.Value+b.Elo.Value)) > 1e-9 || !strings.Contains(s.String(), "+55.6 +/- 27.7") {
		t.Errorf("got %+v\n%s", s, s)
	}
}

func TestCopiesAreLeftOutAndReplaysFlagged(t *testing.T) {
	pair := func(start string) string { return ours(1, 1, "1-0", start) + ours(1, 2, "0-1", start) }
	s := summarise(t, nil, pair("early"), pair("early"), pair("late"), strings.ReplaceAll(pair("later"), "e4", "d4"))
	if s.Games != 4 || s.Repeats != 2 || s.Copies != 2 || s.Replayed != 2 || s.Engines[0].Pentanomial[4] != 2 {
		t.Errorf("got %+v", s)
	}
}

func TestALastGameCutShortIsLeftOut(t *testing.T) {
	first, second := ours(1, 1, "1-0", ""), ours(1, 2, "1/2-1/2", "")
	for cut := 1; cut < strings.Index(second, " e1"); cut++ {
		if s := summarise(t, nil, first+second[:cut]); s.Games != 1 || s.Unfinished != 1 {
			t.Errorf("%q gave %+v", second[:cut], s)
		}
	}
}

func TestOtherProgramsGamesCountOneByOne(t *testing.T) {
	const game = "[White %q][Black %q][Result %q][Termination \"Time forfeit\"] 1. e4\n"
	text := fmt.Sprintf(game+game+game, "x", "y", "1-0", "y", "x", "0-1", "y", "x", "*")
	s := summarise(t, &stats.Test{Elo1: 5, Alpha: 0.05, Beta: 0.05, Model: stats.Logistic}, text)
	if x, y := s.Engines[0], s.Engines[1]; x.Wins != 2 || y.Forfeits != 2 || x.Pentanomial != nil || s.Unfinished != 1 || s.SPRT.LLR <= 0 {
		t.Errorf("got %+v", s)
	}
	var out strings.Builder
	if err := s.WriteJSON(&out); err != nil || !json.Valid([]byte(out.String())) || !strings.Contains(out.String(), `"value": null`) {
		t.Errorf("an infinite Elo gave %v, %s", err, &out)
	}
}

func TestTiesDivideTheWinAndThePlaces(t *testing.T) {
	const game = `[Variant "fivequarters"][Red "a"][Orange "b"][Green "c"][Blue "d"] `
	s := summarise(t, nil, game+"1-1-3-3\n"+game+"2-1-2-2")
	var got string
	for _, e := range s.Engines {
		got += fmt.Sprintf("%s %.2f %.2f %v; ", e.Name, e.Score.Value, e.MeanPlace.Value, e.Places)
	}
	if want := "a 0.25 2.25 [1 1 0 0]; b 0.75 1.25 [2 0 0 0]; c 0.00 3.25 [0 1 1 0]; d 0.00 3.25 [0 1 1 0]; "; got != want {
		t.Errorf("got %s", got)
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	game := ours(1, 1, "1-0", "")
	for text, want := range map[string]string{
		game + `[Variant "vesquj"] 1-0`:          "game 2 is of vesquj, but the games before it are of chess",
		strings.Replace(game, "1-0", "0-1", 1):   "the Result tag says 0-1",
		strings.Replace(game, "}", "", 1) + game: "never closed",
		"a shopping list\n":                      "no games",
	} {
		if err := new(Table).Read(t.Context(), strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestResultsBySeat(t *testing.T) {
	var text string
	for set := 1; set <= 5; set++ {
		text += ours(set, 1, "1-0", "") + strings.Replace(ours(set, 2, "1-0", ""), " 1-0\n", " 2. d4 d5 1-0\n", 1)
	}
	s := summarise(t, nil, text)
	white, black := s.Seats[0], s.Seats[1]
	if s.Engines[0].Score.Value != 0.5 || white.Name != "White" || white.Wins != 10 || white.Score.Low < 0.6 || white.WinPlies != 3 ||
		black.Losses != 10 || s.Lengths != (Lengths{2, 2, 2, 4, 4, 3}) || !strings.Contains(s.String(), "White  10   0      0     100.0% [72.2, 100.0]") {
		t.Errorf("got %+v\n%s", s, s)
	}
	teams := summarise(t, nil, `[Variant "fivequarters+teams"][White "a"][Black "b"] 0-1`)
	var got string
	for _, seat := range teams.Seats {
		got += fmt.Sprint(seat.Name, seat.Wins, " ")
	}
	if got != "Red0 Orange1 Green0 Blue1 " {
		t.Error(got)
	}
}

func TestOneNameOnBothSidesIsFlagged(t *testing.T) {
	s := summarise(t, nil, strings.Repeat(`[White "x"][Black "x"] 1-0`+"\n", 3))
	if text := s.String(); s.Namesakes != 3 || !strings.Contains(text, "in 3 games all sides have the same name") || strings.Contains(text, "Elo") {
		t.Error(text)
	}
}

// figures returns all of a summary but its count of what was left out.
func figures(t *testing.T, files ...string) string {
	t.Helper()
	s := summarise(t, &stats.Test{Elo1: 10, Alpha: 0.05, Beta: 0.05, Model: stats.Logistic}, files...)
	return fmt.Sprint(s.Games, s.Engines, s.Seats, s.Lengths, s.Endings, s.SPRT, s.Replayed, s.TwinSets)
}

// again writes the first set's game as one of another set.
func again(set, rotation int, result string) string {
	return strings.Replace(ours(1, rotation, result, ""), `Round "1`, fmt.Sprint(`Round "`, set), 1)
}

func TestARepeatedGameCountsOnceInEveryFigure(t *testing.T) {
	const (
		foreign = `[White "x"][Black "y"][FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 %d"] Ra7 1-0` + "\n"
		four    = `[Variant "fivequarters"][Red "a"][Orange "b"][Green "b"][Blue "b"][Round "%d"] 1. g4g5 1-2-3-4` + "\n"
	)
	for name, write := range map[string]func(n int) string{
		"a pair": func(n int) string { return again(n, 1, "1-0") + again(n, 2, "0-1") },
		"another match": func(n int) string {
			return strings.ReplaceAll(again(1, 1, "1-0")+again(1, 2, "0-1"), `"m"`, fmt.Sprintf(`"m%d"`, n))
		},
		"half a pair":       func(n int) string { return again(n, 1, "1-0") },
		"another program's": func(n int) string { return fmt.Sprintf(foreign, n) },
		"four players":      func(n int) string { return fmt.Sprintf(four, n) },
	} {
		var often []string
		for n := range 200 {
			often = append(often, write(n+1))
		}
		if once, got := figures(t, write(1)), figures(t, often...); got != once {
			t.Errorf("%s, played once, gives %s\nbut 200 times, %s", name, once, got)
		}
	}
}

// White always wins, and only B's wins vary. Counting those alone would crown B.
func TestAPairGoesWithItsRepeatedGame(t *testing.T) {
	var pairs []string
	for set := 1; set <= 200; set++ {
		pairs = append(pairs, again(set, 1, "1-0")+ours(set, 2, "1-0", ""))
	}
	text := summarise(t, nil, pairs...).String()
	if figures(t, pairs...) != figures(t, pairs[0]) || !strings.Contains(text, "199 games that repeated") || !strings.Contains(text, "199 games from the other seats") {
		t.Error(text)
	}
}

func TestGamesUnderEarlierRulesAreFlagged(t *testing.T) {
	old, err := os.ReadFile("../../../testdata/formats/edition1/xiangqi.pgn")
	if err != nil {
		t.Fatal(err)
	}
	const warning = "not all played under the same rules of xiangqi"
	alone, mixed := summarise(t, nil, string(old)), summarise(t, nil, string(old), `[Variant "xiangqi"] 1-0`)
	if strings.Contains(alone.String(), warning) || !strings.Contains(mixed.String(), warning) {
		t.Errorf("%s%s", alone, mixed)
	}
}

func TestUnplayedGamesAndTitlesAreLeftOut(t *testing.T) {
	var files []string
	for _, name := range []string{"double-forfeit", "title"} {
		text, err := os.ReadFile("../testdata/" + name + ".pgn")
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, string(text))
	}
	s := summarise(t, nil, files...)
	if s.Games != 2 || len(s.Engines) != 2 || s.Unplayed != 1 || s.Unfinished != 1 || s.StrayTexts != 1 || len(s.Caveats()) != 3 {
		t.Errorf("got %+v", s)
	}
}
