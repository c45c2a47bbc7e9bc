package match

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
	"oddboard/engine"
	"oddboard/eval"
	"oddboard/protocol/pgn"
)

// readGames returns the games of a file, having checked each against the rules.
func readGames(t testing.TB, path string) (games []*pgn.Game) {
	t.Helper()
	for game, err := range pgn.Games(strings.NewReader(string(must(os.ReadFile(path))))) {
		if err == nil {
			_, err = game.Replay()
		}
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, game)
	}
	return games
}

// read returns what a file holds, which is nothing if it is not there yet.
func read(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

func write(t *testing.T, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	must(0, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func run(t *testing.T, c Config) (standings.Summary, error) {
	return Run(t.Context(), c, eval.For, io.Discard)
}

// refusedAtOnce checks that a match stops for a cause, before it has made a file.
func refusedAtOnce(t *testing.T, c Config, cause string) {
	t.Helper()
	if _, err := run(t, c); err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want %q", err, cause)
	}
	if _, err := os.Stat(c.PGN); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a PGN file was left: %v", err)
	}
}

// play runs a match, and checks that a report on its file says the same as it did.
func play(t *testing.T, c Config) (standings.Summary, []*pgn.Game) {
	t.Helper()
	summary, err := run(t, c)
	if err != nil {
		t.Fatal(err)
	}
	if report := report(t, c, c.PGN); report != asJSON(summary) {
		t.Errorf("the match says %s\nbut its report says %s", asJSON(summary), report)
	}
	return summary, readGames(t, c.PGN)
}

func report(t *testing.T, c Config, paths ...string) string {
	t.Helper()
	var table standings.Table
	for _, path := range paths {
		if err := table.Read(t.Context(), strings.NewReader(string(must(os.ReadFile(path))))); err != nil {
			t.Fatal(err)
		}
	}
	return asJSON(table.Summary(c.SPRT))
}

func asJSON(s standings.Summary) string {
	var text strings.Builder
	must(0, s.WriteJSON(&text))
	return text.String()
}

// started returns how many processes left a file, and fails if one of them is still there.
func started(t *testing.T, folder string) int {
	t.Helper()
	entries := must(os.ReadDir(folder))
	for _, entry := range entries {
		if p, err := os.FindProcess(must(strconv.Atoi(entry.Name()))); err == nil && p.Signal(syscall.Signal(0)) == nil {
			t.Errorf("process %s lives on", entry.Name())
		}
	}
	return len(entries)
}

func TestAFaultLosesTheGameAndRestartsTheEngine(t *testing.T) {
	clock := player.Limits{TimeControl: player.TimeControl{Base: time.Second}}
	for _, fault := range []struct {
		habit  string
		limits player.Limits
		want   standings.Termination
		says   string
	}{
		{"crash", player.Limits{}, standings.Crash, `exited (exit status 3) after printing "out of cheese"`},
		{"hang", clock, standings.TimeForfeit, "loses on time"},
		{"hang", player.Limits{MoveTime: time.Millisecond}, standings.TimeForfeit, "loses on time"},
		{"chatter", clock, standings.TimeForfeit, "loses on time"},
		{"hang", player.Limits{Nodes: 1}, standings.Hang, "hangs: no move within"},
		{"unready", player.Limits{}, standings.Hang, "no readyok within"},
		{"flood", player.Limits{}, standings.Flood, "MB in one reply"},
		{"endless-line", player.Limits{}, standings.Flood, "a line of over"},
		{"illegal", player.Limits{}, standings.IllegalMove, `illegal move "a1a1"`},
		{"none", player.Limits{}, standings.IllegalMove, `"(none)"`},
		{"garbage", player.Limits{}, standings.IllegalMove, "unreadable move"},
	} {
		t.Run(fault.habit, func(t *testing.T) {
			t.Parallel()
			c, processes := mocks(t, "chess", fault.habit, "good")
			c.Games, c.Engines[0].Limits = 2, fault.limits
			if fault.habit == "unready" {
				c.Patience = 2 * time.Second
			} else if fault.want == standings.Hang {
				c.Timeout, c.Engines[1].Limits = time.Second/2, player.Limits{MoveTime: time.Minute}
			}
			summary, games := play(t, c)
			if a := summary.Engines[0]; a.Losses != 2 || a.Forfeits != 2 || summary.Engines[1].Forfeits != 0 {
				t.Errorf("got %+v", summary)
			}
			for _, game := range games {
				details := game.Tag(standings.DetailsTag)
				if game.Tag(standings.TerminationTag) != string(fault.want) || !strings.HasPrefix(details, "A (") || !strings.Contains(details, fault.says) {
					t.Errorf("want %q and %q in\n%s", fault.want, fault.says, game)
				}
			}
			if n := started(t, processes); n != 3 {
				t.Errorf("%d processes were started, not one for B and two for A", n)
			}
		})
	}
}

func TestACECPEngineLosesByWhatItSays(t *testing.T) {
	for answer, want := range map[string]string{
		"resign":             "normal: resignation",
		"move e2e5":          "illegal move: A (White) makes an illegal move",
		"1-0 {I win}":        "rules infraction: A (White) disputes the rules: it claims",
		"Illegal move: e2e4": "rules infraction: A (White) disputes the rules",
	} {
		c, _ := mocks(t, "chess", "cecp:"+answer, "good")
		c.Games, c.Engines[0].Protocol = 1, player.XBoard
		_, games := play(t, c)
		got := games[0].Tag(standings.TerminationTag) + ": " + games[0].Tag(standings.DetailsTag)
		if games[0].Ending != "0-1" || !strings.HasPrefix(got, want) {
			t.Errorf("want %q in\n%s", want, games[0])
		}
	}
}

func TestAnEngineThatCannotPlayStopsTheMatch(t *testing.T) {
	for _, fault := range []struct{ habit, spec, want string }{
		{"good", "cmd=./no-such-engine", "engine B: cannot run ./no-such-engine"},
		{"stillborn", "", `engine B exited (exit status 2) after printing "network file missing"`},
		{"mute", "", "engine B did not answer in time: no uciok within 2s; if it speaks CECP, add proto=xboard"},
		{"orthodox", "", "engine B does not play vesquj"},
		{"refuses", "", `engine B refuses its settings: "those rule sets clash"`},
		{"good", "option.Hsah=1", `engine B has no option "Hsah"`},
		{"good", "option.hash=65", `engine B needs a number from 1 to 64 for its option Hash, not "65"`},
		{"good", "option.Style=Risky", `engine B needs one of Solid, Very Risky for its option Style, not "Risky"`},
		{"good", "option.Late Move Base=10", "a number from 0 to 9"},
		{"good", "option.UCI_Variant=chess", "choose the game with --variant"},
		{"classical", "option.EvalFile=net", "it plays without the network net"},
		{"fussy", "option.EvalFile=net", `engine B refuses its settings: "no such network"`},
	} {
		t.Run(fault.habit, func(t *testing.T) {
			t.Parallel()
			c, processes := mocks(t, "vesquj", "good", fault.habit)
			if fault.spec != "" {
				spec := must(ParseEngine(fault.spec))
				c.Engines[1].Options = spec.Options
				if spec.Command != "" {
					c.Engines[1].Command = spec.Command
				}
			}
			if fault.habit == "mute" {
				c.Patience = 2 * time.Second
			}
			refusedAtOnce(t, c, fault.want)
			started(t, processes)
		})
	}
}

func TestAnEngineThatIgnoresQuitIsKilled(t *testing.T) {
	t.Parallel()
	c, processes := mocks(t, "vesquj", "immortal", "good")
	c.Games = 2
	if play(t, c); started(t, processes) != 2 {
		t.Error("engines were restarted between sound games")
	}
}

func TestAdjudication(t *testing.T) {
	for _, want := range []struct{ white, black, result, details, plies string }{
		{"score600", "score-500", "1-0", "decisive scores", "4"},
		{"score-500", "score600", "0-1", "decisive scores", "4"},
		{"score600", "score-499", "1/2-1/2", "length", "10"},
		{"score600", "score600", "1/2-1/2", "length", "10"},
		{"score600", "good", "1/2-1/2", "length", "10"},
		{"score5", "score-5", "1/2-1/2", "level scores", "6"},
		{"score5", "score6", "1/2-1/2", "length", "10"},
	} {
		c, _ := mocks(t, "chess", want.white, want.black)
		c.Games, c.Openings.Source = 1, write(t, "book.epd", "k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w") // no captures, and no pawn moves
		c.Adjudication.Resign, c.Adjudication.Draw = must(ParseResign("500,2")), must(ParseDraw("score=5,moves=2,after=1"))
		_, games := play(t, c)
		game := games[0]
		if game.Ending != want.result || game.Tag(standings.DetailsTag) != want.details || game.Tag("PlyCount") != want.plies ||
			game.Tag("Adjudication") != "resign score=500,moves=2; draw score=5,moves=2,after=1; max-moves 5" ||
			!strings.HasSuffix(game.Moves[len(game.Moves)-1].Comment, "by adjudication on "+want.details) {
			t.Errorf("want %+v in\n%s", want, game)
		}
	}
}

func bookMoves(game *pgn.Game) (moves []string) {
	plies, _ := strconv.Atoi(game.Tag(openingPliesTag))
	for i, move := range game.Moves {
		if i < plies || move.Comment == bookComment {
			moves = append(moves, move.Text)
		}
	}
	return moves
}

func TestEachOpeningIsPlayedFromBothSeats(t *testing.T) {
	c, _ := mocks(t, "vesquj", "good", "good")
	c.Games, c.Openings.Source, c.Engines[1].Limits = 5, "", player.Limits{Nodes: 7}
	_, games := play(t, c)
	var got []string
	for i, game := range games {
		got = append(got, fmt.Sprint(game.Tag("Round"), game.Tag("White"), game.Tag("WhiteLimits")))
		if i > 0 && slices.Equal(bookMoves(game), bookMoves(games[i-1])) != (i%2 == 1) {
			t.Errorf("game %d opens %v, after %v", i+1, bookMoves(game), bookMoves(games[i-1]))
		}
	}
	if want := []string{"1.1Adepth=1", "1.2Bnodes=7", "2.1Adepth=1", "2.2Bnodes=7", "3.1Adepth=1"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTournaments(t *testing.T) {
	for format, want := range map[Format][]int{RoundRobin: {8, 8, 8}, Gauntlet: {12, 6, 6}} {
		c, _ := mocks(t, "vesquj", "good", "good", "good")
		c.Format, c.Concurrency, c.Openings.Source = format, 3, "random"
		summary, _ := play(t, c)
		for i, e := range summary.Engines {
			if e.Name != c.Engines[i].Name || e.Games != want[i] {
				t.Errorf("%s: %+v", format, e)
			}
		}
	}
}

func TestSPRTStopsTheMatch(t *testing.T) {
	for want, habits := range map[standings.Verdict][]string{
		standings.AcceptH1: {"score1000", "score-1000"}, standings.AcceptH0: {"score-1000", "score1000"},
	} {
		c, processes := mocks(t, "chess", habits...)
		c.SPRT, c.Concurrency, c.Openings.Source, c.Adjudication.MaxMoves = must(ParseSPRT("0,100")), 2, "random", 8
		summary, games := play(t, c)
		if summary.SPRT.Verdict != want || len(games) > 30 {
			t.Errorf("%d games gave %v, want %s", len(games), summary.SPRT, want)
		}
		c.Resume = true
		if again, _ := play(t, c); !reflect.DeepEqual(again.SPRT, summary.SPRT) {
			t.Errorf("a decided test went on, to %v", again.SPRT)
		}
		started(t, processes)
	}
}

func TestComments(t *testing.T) {
	for want, score := range map[string]*engine.Score{
		"+0.25/9 0.123s, +0.25/9 0.123": {Centipawns: 25}, "0.123s, ": nil,
		"+M3/9 0.123s, +1000.03/9 0.123": {Mate: 3, IsMate: true}, "-M2/9 0.123s, -1000.02/9 0.123": {Mate: -2, IsMate: true},
	} {
		reply := player.Reply{Score: score, Depth: 9, Elapsed: 123 * time.Millisecond}
		if got := (runnerStyle{}).search(reply) + ", " + (xboardStyle{}).search(reply); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for variant, marked := range map[string]bool{"vesquj": false, "chess": true} {
		c, _ := mocks(t, variant, "good", "good")
		c.Games, c.Openings.Source = 1, "random"
		if _, games := play(t, c); strings.Contains(games[0].String(), "{book}") != marked || len(bookMoves(games[0])) != 8 {
			t.Error(games[0])
		}
	}
}

func TestClocks(t *testing.T) {
	c := newClocks([]player.Spec{
		{Limits: player.Limits{TimeControl: player.TimeControl{Moves: 2, Base: 100, Increment: 5}}}, {Limits: player.Limits{Depth: 1}},
	}, 7, 1000)
	for _, want := range []struct {
		allowed time.Duration
		toGo    int
	}{{107, 2}, {82, 1}, {157, 2}} {
		if r := c.request(0, nil); r.Allowed != want.allowed || r.Clocks[0].MovesToGo != want.toGo || r.Clocks[1] != r.Clocks[0] {
			t.Errorf("got %+v, want %+v", r, want)
		}
		c.charge(0, 30)
	}
	if r := c.request(1, nil); r.Allowed != 1000 || r.Clocks != nil {
		t.Errorf("without a clock: %+v", r)
	}
}

func TestPlainProgressIsALineAGame(t *testing.T) {
	c, _ := mocks(t, "vesquj", "good", "illegal")
	c.Games = 3
	var out strings.Builder
	must(Run(t.Context(), c, eval.For, &out))
	if text := out.String(); strings.Count(text, "\nGame ") != 3 || strings.ContainsAny(text, "\r\x1b") ||
		!strings.Contains(text, "Game 2/3 (1.2): B - A 0-1 {B (White) makes an illegal move") {
		t.Error(text)
	}
}
