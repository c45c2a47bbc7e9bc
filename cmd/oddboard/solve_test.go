package main

import (
	"context"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

const morphy = "kbK5/pp6/1P6/8/8/8/8/R7 w - -"

func TestSolve(t *testing.T) {
	const collection = "\ufeff# Two-movers\r\n" + morphy + ` id "dm 9"; dm 2;` + "\r\n\r\n" + morphy + " bm #1;\r\n" + morphy + "\r\n"
	for _, c := range []struct {
		args           []string
		input          string
		exitCode       int
		out, complaint string
	}{
		{[]string{"--fen", morphy, "--mate", "2"}, "", 0, "Key: 1. Ra6! (mate in 2) zugzwang", ""},
		{[]string{"--fen", morphy, "--mate", "1"}, "", 0, "No solution", ""},
		{[]string{"--fen", morphy + " dm 2;"}, "", 0, "Sound", ""},
		{[]string{"--mate", "3", "-"}, collection, 0, "3 problems: no solution 1, short 1, sound 1", ""},
		{[]string{"-"}, collection, exitFailure, "line 2: dm 9: White to play and mate in 2", "line 5: the number of moves is not given"},
		{[]string{"-"}, morphy + " dm 0;", exitFailure, "", "from 1 to 100"},
		{[]string{"-"}, "7k/8/6K1/8/8/8/8/R7 b - - bm #-1;\n", 0, "Black to play and be mated in 1", ""},
		{[]string{"--fen", "7k/8/6K1/8/8/8/8/R7 b", "--mate", "-1", "--json"}, "", 0, `"san": "Ra8#"`, ""},
		{[]string{"--fen", "6k1/8/6K1/8/8/8/8/R7 b", "--mate", "-1", "--json"}, "", 0, `"escapes"`, ""},
		{[]string{"--variant", "shogi", "-"}, "4k4/9/4P4/9/9/9/9/9/9[G] w - - dm 1;\n4k4/9/4P4/9/9/9/9/9/9 b G 1 dm 1;\n", 0, "2 problems: sound 2", ""},
		{[]string{"--variant", "kingofthehill", "--fen", "7k/8/8/8/8/8/4K3/8 w", "--mate", "2"}, "", 0, "White to play and win in 2", ""},
		{[]string{"--fen", "8/8/8/8/8/4p1p1/4pkp1/RK6 w A -", "--mate", "1", "--json"}, "", 0, `"variant": "fischerandom"`, ""},
		{[]string{"-"}, "", exitFailure, "", "no problems found"},
		{[]string{"--fen", "8/8 w", "--mate", "2"}, "", exitFailure, "", "bad FEN"},
		{[]string{"--fen", morphy}, "", exitUsage, "", "--mate"},
		{[]string{"--fen", morphy + " dm 2;", "--mate", "3"}, "", exitUsage, "", "asks for mate in 2"},
		{[]string{"--fen", morphy, "--mate", "101"}, "", exitUsage, "", "from 1 to 100"},
		{[]string{"--mate", "2"}, "", exitUsage, "", "either a --fen or an EPD file"},
	} {
		exitCode, out, complaint := invoke(t, c.input, append([]string{"solve"}, c.args...)...)
		if exitCode != c.exitCode || !strings.Contains(out, c.out) || !strings.Contains(complaint, c.complaint) {
			t.Errorf("%q: exit %d, %q and %q", c.args, exitCode, out, complaint)
		}
	}
}

func TestSolveAsJSON(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, c := range []struct {
		ctx      context.Context
		mate     string
		exitCode int
		want     string
	}{
		{t.Context(), "2", 0, `{"verdict": "sound", "keys": [{"move": "a1a6", "mate": 2}], "complete": true,
			"tries": [{"move": "a1a5", "refutations": ["a7a6"]}, {"move": "a1a7", "refutations": ["b8a7"]}]}`},
		{t.Context(), "1", 0, `{"verdict": "no solution", "keys": [], "solution": []}`},
		{stopped, "2", exitInterrupted, `{"verdict": "unfinished", "keys": [], "complete": false, "searched": 0}`},
	} {
		var out strings.Builder
		exitCode := run(c.ctx, []string{"solve", "--json", "--fen", morphy, "--mate", c.mate}, streams{nil, &out, &out})
		var got, want map[string]any
		if json.Unmarshal([]byte(out.String()), &got) != nil || json.Unmarshal([]byte(c.want), &want) != nil || exitCode != c.exitCode {
			t.Fatalf("exit %d and %s", exitCode, &out)
		}
		for field, value := range want {
			if !reflect.DeepEqual(got[field], value) {
				t.Errorf("mate in %s: %s is %v, not %v", c.mate, field, got[field], value)
			}
		}
	}
}
