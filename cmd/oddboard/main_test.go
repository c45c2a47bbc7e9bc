package main

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"oddboard/bench"
)

// invoke runs the program on the arguments, with input on its standard input.
func invoke(t *testing.T, input string, args ...string) (code int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	code = run(t.Context(), args, streams{strings.NewReader(input), &out, &errs})
	return code, out.String(), errs.String()
}

func TestCommands(t *testing.T) {
	for _, c := range []struct{ args, input, want string }{
		{"--version", "", `^oddboard \d+\.\d+\.\d+\n$`},
		{"variants", "", `(?m)^vesquj +6×6`},
		{"perft --variant veSQuj --depth 3", "", `(?s)\nc2c3: \d+\n.*\nNodes searched: 10172\n$`},
		{"bench --depth 2", "", `(?s)^vesquj .*\nchess .*\n\d+ nodes \d+ nps\n$`},
		{"help perft", "", `--depth plies`},
		{"", "uci\n", `(?s)^id name Oddboard.*uciok\n$`},
		{"", "xboard\nprotover 2\n", `done=1`},
		{"", "bench --variant chess --depth 2\n", `\d+ nodes \d+ nps\n$`},
	} {
		code, stdout, stderr := invoke(t, c.input, strings.Fields(c.args)...)
		if code != 0 || stderr != "" || !regexp.MustCompile(c.want).MatchString(stdout) {
			t.Errorf("%q %q: exit %d\n%s%s", c.args, c.input, code, stdout, stderr)
		}
	}
}

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	for _, cmd := range append([]command{protocolCommand}, commands...) {
		code, stdout, _ := invoke(t, "", strings.Fields(cmd.name+" --help")...)
		if _, examples, _ := strings.Cut(stdout, "Examples:"); code != 0 || !strings.Contains(examples, cmd.invocation()) {
			t.Errorf("%s: exit %d\n%s", cmd.invocation(), code, stdout)
		}
	}
}

func TestMistakes(t *testing.T) {
	for args, cause := range map[string]string{
		"frobnicate":                         "choose from serve, play, variants",
		"--frobnicate":                       "unknown flag",
		"variants all":                       `unexpected argument "all"`,
		"perft":                              "--depth",
		"perft --depth x":                    "--depth",
		"perft --depth 1 --variant draughts": "vesquj",
		"perft --depth 1 --fen 8/8":          "2 ranks, not 8",
		"bench --depth 0":                    "--depth",
		"serve --addr 8036":                  "HOST:PORT",
		"serve --searches 0":                 "--searches",
		"serve --movetime x":                 "not a time",
		"play --level 0":                     "1 Beginner",
		"play --as red":                      "white, black",
		"play --clock x":                     "5+3",
		"bench --threads 0":                  "Threads",
		"bench --peer no-such-engine":        "no-such-engine",
	} {
		code, stdout, stderr := invoke(t, "", strings.Fields(args)...)
		if code == 0 || stdout != "" || !strings.Contains(stderr, cause) {
			t.Errorf("%s: exit %d, stdout %q, stderr %q; want %q", args, code, stdout, stderr, cause)
		}
	}
}

func TestBenchAsJSON(t *testing.T) {
	_, stdout, _ := invoke(t, "", "bench", "--variant", "vesquj", "--depth", "3", "--json")
	var result bench.Result
	if err := json.Unmarshal([]byte(stdout), &result); err != nil || len(result.Games) != 1 || result.Nodes != result.Games[0].Nodes {
		t.Errorf("%v in %s", err, stdout)
	}
}
