package match

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
	"oddboard/eval"
	"oddboard/internal/testtool"
)

func TestABareKingCannotWinOnTime(t *testing.T) {
	testtool.Lengthy(t)
	t.Parallel()
	c, _ := mocks(t, "chess", "sleeper", "sleeper")
	c.Games, c.Limits = 1, player.Limits{TimeControl: must(player.ParseTimeControl("0+0.01"))}
	for book, want := range map[string]string{"testdata/lone-king.epd": "1/2-1/2", "testdata/book8.pgn": "0-1"} {
		c.Openings.Source, c.PGN = book, filepath.Join(t.TempDir(), "games.pgn")
		_, games := play(t, c)
		if game := games[0]; game.Ending != want || game.Tag(standings.TerminationTag) != string(standings.TimeForfeit) || game.Tag("TimeControl") != "0+0.01" {
			t.Errorf("want %s in\n%s", want, game)
		}
	}
}

func TestAStallExplainsItself(t *testing.T) {
	testtool.Lengthy(t)
	for habit, want := range map[string]string{
		"hang":    "it then did not answer isready and did not answer stop",
		"lost":    "it then answered isready and did not answer stop",
		"sleeper": "it then answered isready and answered stop",
	} {
		t.Run(habit, func(t *testing.T) {
			t.Parallel()
			c, _ := mocks(t, "chess", habit, "good")
			c.Games, c.Timeout, c.Engines[1].Limits = 1, time.Second, player.Limits{MoveTime: time.Minute}
			var out strings.Builder
			must(Run(t.Context(), c, eval.For, &out))
			game := readGames(t, c.PGN)[0]
			lines := game.Tag(lastLinesTag)
			if !strings.HasSuffix(game.Tag(standings.DetailsTag), want) || !strings.HasSuffix(lines, "> go depth 1") ||
				!strings.Contains(lines, "< readyok") || !strings.Contains(out.String(), lines) {
				t.Errorf("want %q in\n%s%s", want, game, &out)
			}
		})
	}
}

func TestAnEngineThatWasToldToEndGetsTheGameAgain(t *testing.T) {
	t.Parallel()
	for habit, forfeits := range map[string]int{"terminated-once": 0, "terminated": 1} {
		c, _ := mocks(t, "chess", habit, "good")
		c.Games = 1
		var out strings.Builder
		summary := must(Run(t.Context(), c, eval.For, &out))
		if summary.Engines[0].Forfeits != forfeits || strings.Count(out.String(), "Round 1.1 is played again, since engine A exited on request") != 1 {
			t.Errorf("%s:\n%s", habit, &out)
		}
	}
}

func TestACrashJustBeforeAShutdownIsNotSaved(t *testing.T) {
	c, _ := mocks(t, "chess", "crash", "good")
	c.Log = filepath.Join(t.TempDir(), "log")
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for !strings.Contains(read(c.Log), "A#1.1 > quit") && ctx.Err() == nil { // the referee has ruled by then
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	if summary, err := Run(ctx, c, eval.For, io.Discard); !errors.Is(err, context.Canceled) || summary.Games != 0 || read(c.PGN) != "" {
		t.Errorf("%v, after saving\n%s", err, read(c.PGN))
	}
}

func TestACaptureOrPawnMoveRestartsTheDrawCount(t *testing.T) {
	for variant, fen := range map[string]string{"chess": "7k/pppp4/8/8/8/8/PPPP4/7K w", "vesquj": "p5/ssss2/6/6/SSSS2/P5 w"} {
		c, _ := mocks(t, variant, "pusher", "pusher")
		c.Games, c.Openings.Source = 1, write(t, "book.epd", fen)
		c.Adjudication = Adjudication{Draw: must(ParseDraw("moves=2,after=0")), MaxMoves: 3}
		if _, games := play(t, c); games[0].Tag(standings.DetailsTag) != "length" {
			t.Error(games[0])
		}
	}
}

func TestIdenticalEnginesGetNoInterval(t *testing.T) {
	testtool.Lengthy(t)
	c, _ := mocks(t, "vesquj", "strong", "strong")
	c.Games, c.Openings.Source, c.Adjudication.MaxMoves = 23, "random", 2
	var out strings.Builder
	summary := must(Run(t.Context(), c, eval.For, &out))
	_, later, _ := strings.Cut(out.String(), "Game 2/")
	if strings.Contains(later+summary.String(), "+/-") || !strings.Contains(later, "the same game from every seat") ||
		summary.TwinSets != 11 || !strings.Contains(summary.String(), "play identically") {
		t.Errorf("%s%s", &out, summary)
	}
}

func TestWhatIsNotTakenAsGivenIsSaid(t *testing.T) {
	for want, change := range map[string]func(*Config){
		"line 1: the castling rights KQ":            func(c *Config) { c.Openings.Source = "testdata/no-rook.epd" },
		"Chess960, 2 games":                         func(c *Config) { c.Openings.Source = "testdata/chess960.epd" },
		"title.pgn: line 1: ":                       func(c *Config) { c.Openings.Source = "testdata/title.pgn" },
		"double-forfeit.pgn: game 2 was not played": func(c *Config) { c.Openings.Source = "testdata/double-forfeit.pgn" },
		"--opening-moves has no effect":             func(c *Config) { c.Openings.Moves = 2 },
		"limits (depth=1) have no effect":           func(c *Config) { c.Engines[0].Limits.Nodes, c.Engines[1].Limits.Nodes = 1, 1 },
	} {
		c, _ := mocks(t, "chess", "good", "good")
		c.Games = 2
		change(&c)
		var out strings.Builder
		if _, err := Run(t.Context(), c, eval.For, &out); err != nil || strings.Count(out.String(), want) != 1 {
			t.Errorf("want %q once, got %v and\n%s", want, err, &out)
		}
	}
}

func TestAFullDiskStopsTheMatch(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("no /dev/full to write to")
	}
	defer full.Close() //nolint:errcheck // nothing gets written
	c, _ := mocks(t, "chess", "good", "good")
	if _, err := Run(t.Context(), c, eval.For, full); err == nil || !strings.Contains(err.Error(), "writing the progress: write /dev/full: no space") {
		t.Errorf("got %v", err)
	}
	c.PGN, c.Log = "", full.Name()
	if _, err := run(t, c); err == nil || !strings.Contains(err.Error(), "writing the log: write /dev/full: no space") {
		t.Errorf("got %v", err)
	}
	c.PGN, c.Log, c.Resume = full.Name(), "", true
	if _, err := run(t, c); err == nil || !strings.Contains(err.Error(), "not a regular file") {
		t.Errorf("got %v", err)
	}
}

func TestHiddenParametersAreAskedFor(t *testing.T) {
	c, _ := mocks(t, "chess", "good", "good")
	c.Games, c.Log = 1, filepath.Join(t.TempDir(), "log")
	c.Engines[0].Options = []player.Option{{Name: "late move base", Value: "7"}, {Name: "Style", Value: "very risky"}}
	play(t, c)
	for _, want := range []string{"A#1.1 > setoption name Late Move Base value 7\n", "A#1.1 > setoption name Style value Very Risky\n"} {
		if log := read(c.Log); !strings.Contains(log, want) || strings.Contains(log, "B#1.1 > setoption name Show") {
			t.Errorf("want %q in\n%s", want, log)
		}
	}
}
