package uci_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/internal/testtool"
	pt "oddboard/protocol/protocoltest"
	"oddboard/protocol/textio"
)

const complaint = "info string error:"

func start(t *testing.T, v engine.Variant, lines ...string) *pt.Client {
	t.Helper()
	c := pt.Start(t, "setoption name Hash value 1", "setoption name UCI_Variant value "+v.Name())
	c.Send(lines...)
	return c
}

func position(game *engine.Game) string {
	return "position fen " + game.StartFEN() + " moves" + pt.Words(game)
}

// field returns the word after a keyword in an info line.
func field(line, keyword string) string {
	_, rest, _ := strings.Cut(line, " "+keyword+" ")
	word, _, _ := strings.Cut(rest, " ")
	return word
}

// answer reads one search's output, and checks what must hold of every one.
func answer(t *testing.T, c *pt.Client, game *engine.Game) (best string, out pt.Lines) {
	t.Helper()
	out = c.Until("bestmove")
	words := strings.Fields(out[len(out)-1])
	best = words[1]
	pt.MustBeLegal(t, game, best)
	for _, line := range out.With("info depth") {
		_, pv, _ := strings.Cut(line, " pv ")
		after := game.Clone()
		for i, move := range strings.Fields(pv) {
			if i > 0 && after.Outcome().Over() && !game.Outcome().Over() {
				t.Fatalf("the line goes past the end of the game: %s", line)
			}
			pt.MustBeLegal(t, after, move)
			pt.Play(t, after, move)
		}
	}
	last := out[len(out)-2]
	for _, keyword := range []string{"depth", "score", "nodes", "nps", "time"} {
		if field(last, keyword) == "" {
			t.Fatalf("no %s in the line before bestmove: %s", keyword, last)
		}
	}
	if field(last, "pv") != best || len(words) > 2 && field(last, "pv "+best) != words[3] {
		t.Fatalf("%q does not agree with %q", words, last)
	}
	return best, out
}

// allClocks gives every army the same clock.
func allClocks(v engine.Variant, remaining, increment string) (words string) {
	for _, seat := range v.Seats() {
		words += fmt.Sprintf(" %ctime %s %[1]cinc %[3]s", seat.Letter, remaining, increment)
	}
	return words
}

func TestABurstGetsOneBestmoveForEachGoInOrder(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		var games []*engine.Game
		var burst []string
		for i, search := range []string{
			"go depth 2", "go infinite\nstop", "go ponder depth 2\nponderhit", "go infinite", "go nodes 50",
			"go ponder movetime 99999999\nstop\nstop", "go movetime 99999999\nsetoption name Threads value 2\nstop", "go depth 1",
		} {
			games = append(games, pt.Wander(t, v, 3*i, 1))
			burst = append(burst, position(games[i]), search)
		}
		c := start(t, v, burst...)
		for _, game := range games {
			_, out := answer(t, c, game)
			out.None(t, complaint)
		}
		c.End().None(t, "bestmove")
	})
}

func TestIsreadyIsAnsweredWhileThinking(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		for _, search := range []string{"go infinite", "go movetime 99999999", "go ponder"} {
			c := start(t, v, search, "isready", "setoption name MultiPV value 2", "position startpos", "isready")
			c.Until("readyok").None(t, "bestmove")
			c.Until("readyok").None(t, "bestmove")
			c.Send("stop", "isready")
			c.Until("readyok").One(t, "bestmove")
		}
	})
}

func TestAStraySignalIsNotKept(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		c := start(t, v, "stop", "ponderhit", "go depth 1", "stop", "ponderhit", "go depth 3")
		answer(t, c, engine.NewGame(v))
		if _, out := answer(t, c, engine.NewGame(v)); field(out[len(out)-2], "depth") != "3" {
			t.Errorf("the search was cut short: %q", out)
		}
	})
}

func TestAnIdleSearchWaitsForItsSignal(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		for _, words := range [][2]string{{"ponder", "ponderhit"}, {"ponder", "stop"}, {"infinite", "stop"}} {
			c := start(t, v, "ponderhit", "stop", "go depth 1 "+words[0])
			c.Until("info depth 1")
			time.Sleep(5 * time.Millisecond) // gives a wrong bestmove its chance
			c.Send("d", "isready")
			out := c.Until("readyok")
			out.None(t, "bestmove")
			out.One(t, "Fen:")
			c.Send(words[1])
			answer(t, c, engine.NewGame(v))
		}
	})
}

func TestTheEndOfInput(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		out := start(t, v, "go depth 3").End()
		if out.One(t, "bestmove"); field(out[len(out)-2], "depth") != "3" {
			t.Errorf("a bounded search did not finish: %q", out)
		}
		for _, search := range []string{"go infinite", "go ponder" + allClocks(v, "9999999", "0"), "go depth 1\ngo infinite"} {
			if got := start(t, v, search).End().With("bestmove"); len(got) != strings.Count(search, "go ") {
				t.Errorf("%q gave %q", search, got)
			}
		}
		start(t, v, "go movetime 99999999", "quit", "go depth 1").Wait().One(t, "bestmove")
	})
}

func TestNoTimeStillGivesALegalMove(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		game := pt.Wander(t, v, 9, 2)
		mover := v.Seats()[game.Turn()].Letter
		c := start(t, v, position(game))
		for _, limits := range []string{
			allClocks(v, "0", "0"), allClocks(v, "-500", "-5"), allClocks(v, "0.5", "0.25"), allClocks(v, "3", "0") + " movestogo 1",
			allClocks(v, "1", "999999999"), allClocks(v, "-1e999", "0") + " movestogo 0",
			allClocks(v, "999999999", "0") + fmt.Sprintf(" %ctime 0", mover),
			"movetime 0", "movetime -1", "movetime 0.3", "nodes 1", "infinite\nstop",
		} {
			c.Send("go " + limits)
			_, out := answer(t, c, game)
			out.None(t, complaint)
		}
	})
}

func TestABadPositionIsNamedAndNotSearched(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		game := pt.Wander(t, v, 2, 3)
		c := start(t, v)
		for line, cause := range map[string]string{
			position(game) + " a1a1":  `ply 3: illegal move "a1a1"`,
			position(game) + " hello": `unreadable move "hello"`,
			"position fen 8/8 w":      "bad FEN",
			"position fen":            "empty",
			"position":                "position startpos",
			"position startpos a2a3":  "position startpos",
		} {
			c.Send(line, "go infinite")
			out := c.Until("bestmove")
			if out.One(t, "bestmove") != "(none)" || !strings.Contains(out.With(complaint)[0], cause) {
				t.Errorf("%q gave %q", line, out)
			}
			c.Send(position(game), "go depth 1")
			answer(t, c, game)
		}
	})
	if out := pt.Run(t, "position fen 8/8/8/8/8/8/8/K7 w", "d", "eval", "go perft 1"); len(out.With(complaint)) != 4 ||
		!strings.Contains(out[0], "impossible position") {
		t.Errorf("a board with one King gave %q", out)
	}
}

func TestOddArgumentsGetAMessageAndAMove(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		c := start(t, v)
		for _, words := range []string{
			"depth", "depth 0", "nodes -4", "mate 0", "depth 1 depth2", "depth 1 nodes NaN", "depth 1 nodes 1.5", "depth 1 movetime Inf",
			"depth 1 searchmoves", "searchmoves z9z9 depth 1", "movestogo depth 1", "depth 1 ztime 5", allClocks(v, "soon", "0"),
		} {
			c.Send("go " + words)
			if _, out := answer(t, c, engine.NewGame(v)); len(out.With(complaint)) == 0 {
				t.Errorf("go %s got no message", words)
			}
		}
	})
}

func TestAGoWithoutALimitEnds(t *testing.T) {
	t.Parallel()
	for words, cause := range map[string]string{"": "no limit", "btime 99999999": "wtime is missing", "fast": "unknown word"} {
		if out := pt.Run(t, "go "+words); out.One(t, "bestmove") == "(none)" || !strings.Contains(out.One(t, complaint), cause) {
			t.Errorf("go %s gave %q", words, out)
		}
	}
}

func TestOddCommandsGetAMessage(t *testing.T) {
	for line, cause := range map[string]string{
		"castle":                                    `unknown command "castle"`,
		"uci\nxboard":                               "first command",
		"setoption":                                 "setoption name NAME",
		"setoption name":                            "setoption name NAME",
		"setoption name value":                      "unknown option",
		"setoption name Contempt value 3":           "Hash, Clear Hash",
		"setoption name Hash":                       "number is missing",
		"setoption name Hash value 0":               "from 1 to",
		"setoption name Threads value 1e30":         "from 1 to",
		"setoption name MultiPV value two":          `"two" is not a number`,
		"setoption name Ponder value maybe":         "true or false",
		"setoption name UCI_Variant value draughts": "vesquj",
		"go perft":                                  "takes a depth",
		"go perft 0":                                "not from 1",
		"go perft 99":                               "not from 1",
		"go perft x":                                "not a number",
	} {
		out := pt.Run(t, line, "isready")
		if out.One(t, "readyok"); !strings.Contains(out.One(t, complaint), cause) {
			t.Errorf("%q gave %q", line, out)
		}
	}
}

func TestLongGames(t *testing.T) {
	testtool.Lengthy(t)
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		game := pt.Wander(t, v, 1200, 4)
		c := start(t, v, strings.ReplaceAll(position(game), " ", strings.Repeat(" ", 100)), "d", "go depth 2")
		if _, out := answer(t, c, game); out.One(t, "Fen:") != game.FEN() {
			t.Errorf("reached %s, want %s", out.One(t, "Fen:"), game.FEN())
		}
	})
	shuffle := "position startpos moves" + strings.Repeat(" g1f3 g8f6 f3g1 f6g8", 5000)
	pt.MustBeLegal(t, engine.NewGame(engine.Variants()[0]), strings.Fields(pt.Run(t, shuffle, "go depth 3").One(t, "bestmove"))[0])
}

func TestAnOverlongLineIsRefused(t *testing.T) {
	out := pt.Run(t, "position startpos moves"+strings.Repeat(" ", textio.MaxLine)+"e2e4", "go depth 1", "ucinewgame", "go depth 1")
	if moves := out.With("bestmove"); !strings.Contains(out[0], "longer than") || moves[0] != "(none)" || moves[1] == "(none)" {
		t.Errorf("got %q", out)
	}
}

func TestAFloodBehindAnInfiniteSearchIsNotLost(t *testing.T) {
	const commands = 10000
	out := pt.Run(t, "go infinite"+strings.Repeat("\nposition startpos\nisready", commands))
	if out.One(t, "bestmove"); len(out.With("readyok")) != commands {
		t.Errorf("%d of %d were answered", len(out.With("readyok")), commands)
	}
}

func TestANewGameRepeatsItsNodeCount(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		c := start(t, v)
		var counts []string
		for _, reset := range []string{"", "ucinewgame", "setoption name Clear Hash", "setoption name UCI_Variant value " + v.Name()} {
			c.Send(reset, "position startpos", "go depth 3")
			_, out := answer(t, c, engine.NewGame(v))
			counts = append(counts, field(out[len(out)-2], "nodes"))
			game := pt.Wander(t, v, 1, 5)
			c.Send(position(game), "go depth 3")
			answer(t, c, game)
		}
		if nodes, _ := strconv.Atoi(counts[0]); nodes == 0 || len(slices.Compact(slices.Clone(counts))) != 1 {
			t.Errorf("node counts %q", counts)
		}
	})
}
