package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"oddboard/internal/testtool"
)

func TestSurvey(t *testing.T) {
	oddboard := testtool.Oddboard(t)
	t.Chdir(t.TempDir())
	survey := func(t *testing.T, args ...string) string {
		t.Helper()
		out, err := exec.CommandContext(t.Context(), oddboard, append([]string{"survey", "--json"}, args...)...).Output()
		if err != nil {
			t.Fatalf("%q: %v", args, err)
		}
		return string(out)
	}
	quick := func(more string) []string { return strings.Fields("--nodes 100 --opening-moves 2 " + more) }

	t.Run("shards and resumed runs add up", func(t *testing.T) {
		whole := survey(t, quick("--games 7")...)
		survey(t, quick("--games 3 --shard 1/2 --pgn a.pgn")...)
		survey(t, quick("--games 7 --shard 1/2 --pgn a.pgn --resume")...)
		survey(t, quick("--games 7 --shard 2/2 --pgn b.pgn --concurrency 1")...)
		if merged := survey(t, "--html", "all.html", "b.pgn", "a.pgn"); merged != whole {
			t.Errorf("the shards give %s\nand the survey %s", merged, whole)
		}
		for _, page := range []string{"survey-vesquj.html", "a.html", "all.html"} {
			if _, err := os.Stat(page); err != nil {
				t.Error(err)
			}
		}
	})
	t.Run("nothing is replaced, and the games are kept", func(t *testing.T) {
		variant := quick("--variant gardner --games 2")
		first := survey(t, variant...)
		page, _ := os.ReadFile("survey-gardner.html")
		second := survey(t, append(variant, "--fen", "rnbqk/ppppp/5/PPPPP/KQBNR w")...)
		if kept, _ := os.ReadFile("survey-gardner.html"); len(page) == 0 || !bytes.Equal(kept, page) {
			t.Fatal("the first page is gone")
		}
		if survey(t, "survey-gardner.pgn") != first || survey(t, "survey-gardner-2.pgn") != second {
			t.Error("the files do not hold the surveys' games")
		}
		out, err := exec.CommandContext(t.Context(), oddboard, "survey", "--html", "survey-gardner.html").CombinedOutput()
		files, _ := filepath.Glob("survey-gardner*")
		if err == nil || !strings.Contains(string(out), "already exists") || len(files) != 4 {
			t.Errorf("%v, %s, and the files %q", err, out, files)
		}
	})
	t.Run("Chess960 has drawn arrays, unless one is given", func(t *testing.T) {
		for want, args := range map[string][]string{`"arrays": 3,`: nil, `"arrays": 1,`: {"--fen", "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf -"}} {
			if out := survey(t, append(quick("--variant fischerandom --games 3 --max-moves 1"), args...)...); !strings.Contains(out, want) {
				t.Errorf("want %s in %s", want, out)
			}
		}
	})
	t.Run("a forced game stops the survey", func(t *testing.T) {
		var findings struct{ Games, Repeats int }
		out := survey(t, "--variant", "chess", "--fen", "k7/8/1K6/8/8/8/8/7R w", "--nodes", "200")
		if err := json.Unmarshal([]byte(out), &findings); err != nil || findings.Games != 1 || findings.Repeats > 200 {
			t.Errorf("%v in %s", err, out)
		}
	})
	t.Run("a lopsided array is found out", func(t *testing.T) {
		var findings struct {
			Favoured []string
			Tree     []struct{ Seat string }
		}
		out := survey(t, "--variant", "chess", "--fen", "4k3/8/8/8/8/8/PPPPPPPP/RNBQKBNR b", "--games", "8", "--nodes", "300")
		if err := json.Unmarshal([]byte(out), &findings); err != nil || strings.Join(findings.Favoured, " ") != "White" || findings.Tree[0].Seat != "Black" {
			t.Errorf("%v in %s", err, out)
		}
	})
	t.Run("every kind of game", func(t *testing.T) {
		for _, variant := range []string{"meggido", "fivequarters+handicap", "fivequarters+ring", "fivequarters-pawnless+conference"} {
			if out := survey(t, "--variant", variant, "--games", "1", "--nodes", "50", "--opening-moves", "1", "--max-moves", "1"); !strings.Contains(out, `"san"`) {
				t.Error(out)
			}
		}
	})
	t.Run("Ctrl-C keeps what was found", func(t *testing.T) {
		if runtime.GOOS == "windows" {
			t.Skip("Windows cannot send Ctrl-C to one process")
		}
		var out strings.Builder
		cmd := exec.CommandContext(t.Context(), oddboard, append([]string{"survey"}, quick("--games 100000 --pgn stopped.pgn")...)...)
		cmd.Stdout = &out
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
			if saved, _ := os.ReadFile("stopped.pgn"); len(saved) > 0 {
				break
			}
		}
		_, _ = cmd.Process.Signal(os.Interrupt), cmd.Wait() // the exit code tells
		if _, err := os.Stat("stopped.html"); err != nil || cmd.ProcessState.ExitCode() != exitInterrupted || !strings.Contains(out.String(), "First move") {
			t.Errorf("%v, %v\n%s", cmd.ProcessState, err, &out)
		}
	})
}

func TestSurveyMistakes(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, cause := range map[string]string{
		"--fen 6/6":                       "2 ranks",
		"--fen=":                          "empty",
		"--games 0":                       "--games",
		"--spread -1":                     "--spread",
		"--opening-moves 0":               "--opening-moves",
		"--engine name=a --engine name=b": "one engine",
		"--pgn a.html":                    "a file of its own",
		"--html no/such/folder.html":      "cannot write",
		"--nodes 5 a.pgn":                 "--nodes is for playing",
	} {
		code, stdout, stderr := invoke(t, "", strings.Fields("survey "+args)...)
		if code == 0 || stdout != "" || !strings.Contains(stderr, cause) {
			t.Errorf("%s: exit %d, stdout %q, stderr %q; want %q", args, code, stdout, stderr, cause)
		}
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("files were left: %v", left)
	}
}
