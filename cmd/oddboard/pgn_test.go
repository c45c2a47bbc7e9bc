package main

import (
	"strings"
	"testing"
)

func TestMatchReportAndPGN(t *testing.T) {
	const (
		sound  = `[White "a"][Black "b"] 1. f3 e5 2. g4 Qh4# 0-1` + "\n"
		faulty = `[White "a"][Black "b"] 1. e5 1-0` + "\n"
		fen    = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\n"
	)
	for _, c := range []struct {
		args, input    string
		exitCode       int
		out, complaint string
	}{
		{"pgn -", sound + sound, 0, "-: 2 games OK\n", ""},
		{"pgn --final-fen -", sound + faulty + sound, exitFailure, fen + fen, `game 2, move 1 (White), line 2: illegal move "e5"`},
		{"pgn -", "My games\n" + sound, 0, "-: 1 game OK\n", "warning: line 1: text outside any game"},
		{"pgn -", sound + `[Result "0-0"] 0-0`, 0, "-: 1 game OK, and 1 unplayed\n", ""},
		{"pgn -", "1. e4 (1. e5) *", 0, "-: 1 game OK\n", `warning: game 1, move 1 (White), line 1: illegal move "e5"`},
		{"pgn -", "Only some words.", exitFailure, "", "no games found"},
		{"pgn -", "", exitFailure, "", "no games found"},
		{"pgn", "", exitUsage, "", "name a PGN file"},
		{"report no-such.pgn", "", exitFailure, "", "no-such.pgn"},
		{"report -", "1. e4 *", exitFailure, "", "no finished games"},
		{"report --sprt 0,5 -", sound + `[White "a"][Black "c"] 1-0`, exitFailure, "", "the games have 3"},
		{"match --games 0", "", exitUsage, "", "at least 1"},
		{"match --tc fast", "", exitUsage, "", "not a time control"},
		{"match --resume", "", exitUsage, "", "needs the --pgn file"},
		{"match --sprt 0,5 --shard 1/2", "", exitUsage, "", "give it to oddboard report"},
		{"match --engine ./no-such-engine", "", exitFailure, "", "cannot run ./no-such-engine"},
	} {
		exitCode, out, complaint := invoke(t, c.input, strings.Fields(c.args)...)
		if exitCode != c.exitCode || out != c.out || !strings.Contains(complaint, c.complaint) {
			t.Errorf("%s: exit %d, %q and %q", c.args, exitCode, out, complaint)
		}
	}
}
