package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const foolsMate = `[White "Ann"] [Black "Bo"] 1. f3 e5 {Mine.} 2. g4 Qh4# 0-1` + "\n"

func TestAnnotate(t *testing.T) {
	for _, c := range []struct {
		args, input    string
		exitCode       int
		out, complaint string
	}{
		{"-", foolsMate, 0, "g4??", "Bo (Black): "},
		{"-", "1. e4 {Kept.} e4 *\n" + foolsMate, exitFailure, "1. e4 {Kept.} e4 *", "written back as it is"},
		{"-", "1. e4 ) *\n" + foolsMate, exitFailure, "g4??", "left out"},
		{"-", `[FEN "4k3/8/8/8/8/8/4r3/4K3 w - - 0 1"] Kxe2 1-0`, exitFailure, "Kxe2 1-0", "by insufficient material"},
		{"-", `[FEN "1r2k2r/8/8/8/8/8/8/1R2K2R w HBhb - 0 1"] O-O-O *`, 0, `[Variant "fischerandom"]`, ""},
		{"-", "", exitFailure, "", "no games found"},
		{"", "", exitUsage, "", "name a PGN file"},
		{"--concurrency 0 -", "", exitUsage, "", "from 1 to"},
		{"--eval-file ../../testdata/formats/vesquj.v1.nnue -", foolsMate, exitFailure, "", "vesquj"},
	} {
		exitCode, out, complaint := invoke(t, c.input, strings.Fields("annotate --nodes 2000 "+c.args)...)
		if exitCode != c.exitCode || !strings.Contains(out, c.out) || !strings.Contains(complaint, c.complaint) {
			t.Errorf("%s: exit %d, %q and %q", c.args, exitCode, out, complaint)
		}
	}
}

func TestAnnotateOverwritesNothing(t *testing.T) {
	in, out := filepath.Join(t.TempDir(), "in.pgn"), filepath.Join(t.TempDir(), "out.pgn")
	if err := os.WriteFile(in, []byte(foolsMate), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		from, to string
		exitCode int
	}{{in, in, exitFailure}, {in + "x", out, exitFailure}, {in, out, 0}, {in, out, exitFailure}} {
		if exitCode, _, complaint := invoke(t, "", "annotate", "--nodes", "2000", "--out", c.to, c.from); exitCode != c.exitCode {
			t.Errorf("%+v: exit %d, %q", c, exitCode, complaint)
		}
	}
	for path, want := range map[string]string{in: foolsMate, out: "g4??"} {
		if text, err := os.ReadFile(path); !strings.Contains(string(text), want) {
			t.Errorf("%s holds %q, %v", path, text, err)
		}
	}
}

func TestAnnotateAsJSON(t *testing.T) {
	var got struct {
		Complete bool
		Games    []annotatedGame
	}
	_, out, _ := invoke(t, foolsMate, "annotate", "--json", "--nodes", "2000", "-")
	if err := json.Unmarshal([]byte(out), &got); err != nil || !got.Complete || len(got.Games) != 1 {
		t.Fatalf("%v in %s", err, out)
	}
	game := got.Games[0]
	if g4 := game.Moves[2]; g4.Mark != "??" || *g4.Score.Mate != -1 || game.Players[0].Blunders == 0 || !strings.Contains(game.PGN, "{Mine.") {
		t.Error(out)
	}

	ctx, stop := context.WithCancel(t.Context())
	stop()
	var partial strings.Builder
	code := run(ctx, []string{"annotate", "--json", "-"}, streams{strings.NewReader(foolsMate), &partial, new(strings.Builder)})
	if err := json.Unmarshal([]byte(partial.String()), &got); err != nil || got.Complete || code != exitInterrupted {
		t.Errorf("exit %d and %v in %s", code, err, &partial)
	}
}
