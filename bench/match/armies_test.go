package match

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"oddboard/bench/match/standings"
	"oddboard/internal/testtool"
	"oddboard/protocol/pgn"
)

func armies(game *pgn.Game) string {
	return game.Tag("Red") + game.Tag("Orange") + game.Tag("Green") + game.Tag("Blue")
}

func TestTheFirstEngineMeetsCopiesFromEverySeat(t *testing.T) {
	testtool.Lengthy(t)
	for variant, want := range map[string]struct {
		seats     string
		processes int
	}{
		"fivequarters":          {"ABBB 4-1-1-1, BABB 1-4-1-1, BBAB 1-1-4-1, BBBA 1-1-1-4", 7},
		"fivequarters+handicap": {"ABAB 3-1-3-1, BABB 1-3-1-1, BBBA 1-1-1-3", 5},
		"fivequarters+teams":    {"ABAB 2-1-2-1, BABA 1-2-1-2", 3},
	} {
		c, processes := mocks(t, variant, "illegal", "good")
		c.Games = c.Variant.Players()
		summary, games := play(t, c)
		var got []string
		for _, game := range games {
			got = append(got, armies(game)+" "+game.Ending)
		}
		if strings.Join(got, ", ") != want.seats || started(t, processes) != want.processes {
			t.Errorf("%s: got %q from %d processes", variant, got, started(t, processes))
		}
		if a, b := summary.Engines[0], summary.Engines[1]; a.Forfeits != c.Games || b.Forfeits != 0 || int(a.MeanPlace.Value) != c.Games {
			t.Errorf("%s: got %+v", variant, summary)
		}
	}
}

func TestAnEngineCannotResignForARival(t *testing.T) {
	c, _ := mocks(t, "fivequarters", "oust", "good")
	c.Games = 1
	if _, games := play(t, c); games[0].Ending != "4-1-1-1" || !strings.Contains(games[0].Tag("TerminationDetails"), "leaving the game is not a move") {
		t.Errorf("got\n%s", games[0])
	}
}

func TestEachPlayerVotesInItsOwnProcess(t *testing.T) {
	for variant, want := range map[string][]string{
		"fivequarters-pawnless+conference":          {"A#1.1", "B#1.1", "B#1.2", "B#1.3", "B#1.1", "B#1.2", "B#1.3", "A#1.1"},
		"fivequarters-pawnless+conference+handicap": {"A#1.1", "B#1.1", "B#1.2", "B#1.1", "A#1.1", "B#1.2", "A#1.1", "B#1.2"},
	} {
		c, _ := mocks(t, variant, "good", "good")
		c.Games, c.Adjudication.MaxMoves, c.Log = 1, 1, filepath.Join(t.TempDir(), "log")
		_, games := play(t, c)
		var asked []string
		for line := range strings.Lines(string(must(os.ReadFile(c.Log)))) {
			if words := strings.Fields(line); len(words) > 3 && words[3] == "go" {
				asked = append(asked, words[1])
			}
		}
		moves := games[0].Moves
		if !slices.Equal(asked[:len(want)], want) || len(moves) != 4*c.Variant.Players() ||
			!slices.Contains(strings.Split(moves[0].Text, ","), moves[1].Text) {
			t.Errorf("%s: asked %v, for\n%s", variant, asked, games[0])
		}
	}
}

func TestTheFallenKeepTheirOrderWhenAGameIsEndedEarly(t *testing.T) {
	// Green is out from the start, and Red's first move mates Blue, whose King stays in the Rook's line.
	const book = `[FEN "4/4/4/4/bK11/12/12/11oK/4/4/rR3/rK3 r - - 0 1"] 1. Re8 Kl6 Kb8 *`
	for want, habits := range map[string][]string{
		"1-1-4-3 length":          {"good", "good"},
		"2-1-4-3 decisive scores": {"score-1000", "score1000"},
		"4-1-3-2 A (Red) makes":   {"illegal", "good"},
	} {
		c, _ := mocks(t, "fivequarters", habits...)
		c.Games, c.Openings.Source = 1, filepath.Join(t.TempDir(), "book.pgn")
		must(0, os.WriteFile(c.Openings.Source, []byte(book), 0o600))
		_, games := play(t, c)
		if got := fmt.Sprint(games[0].Ending, " ", games[0].Tag(standings.DetailsTag)); !strings.HasPrefix(got, want) {
			t.Errorf("want %s in\n%s", want, games[0])
		}
	}
}
