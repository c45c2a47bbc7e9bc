package main

import (
	"errors"
	"strings"
	"testing"
)

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left on device") }

func TestLostOutputIsAFailure(t *testing.T) {
	for _, c := range []struct{ args, input string }{
		{"pgn -", "1. e4 *"},
		{"pgn --final-fen -", "1. e4 *"},
		{"report -", `[White "a"] [Black "b"] 1. e4 1-0`},
		{"perft --depth 2", ""},
		{"variants", ""},
		{"bench --variant vesquj --depth 1", ""},
		{"--version", ""},
		{"perft --help", ""},
		{"", "uci\n"},
	} {
		var complaint strings.Builder
		code := run(t.Context(), strings.Fields(c.args), streams{strings.NewReader(c.input), fullDisk{}, &complaint})
		if code != exitFailure || !strings.Contains(complaint.String(), "no space left on device") {
			t.Errorf("%q: exit %d, %q", c.args, code, complaint.String())
		}
	}
}
