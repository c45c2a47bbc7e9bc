package main

import (
	"os/exec"
	"strings"
	"testing"

	"oddboard/internal/testtool"
)

func TestUnderAMemoryCap(t *testing.T) {
	shell := testtool.Program(t, "sh")
	capped := exec.CommandContext(t.Context(), shell, "-c", `ulimit -d 1048576 && exec "$0"`, testtool.Oddboard(t))
	capped.Stdin = strings.NewReader("setoption name Hash value 2000\nsetoption name Hash value 600\nsetoption name Threads value 256\ngo depth 3\n")
	out, err := capped.CombinedOutput()
	for _, want := range []string{"the memory for Hash 2000 and Threads 1:", "the memory for Hash 600 and Threads 256:", "\ninfo depth 3 "} {
		if err != nil || !strings.Contains(string(out), want) {
			t.Errorf("%v; no %q in\n%.2000s", err, want, out)
		}
	}
}

func TestLearningUnderAMemoryCapIsRefused(t *testing.T) {
	shell, oddboard := testtool.Program(t, "sh"), testtool.Oddboard(t)
	for _, command := range []string{
		"selfplay --concurrency 128 --out new.games",
		"learn --concurrency 128 --dir run",
		"spsa --concurrency 128",
		"train --threads 1000 --hidden 512 --out new.nnue few.games",
	} {
		script := `"$0" selfplay --games 30 --nodes 10 --out few.games >/dev/null && ulimit -v 2000000 && exec "$0" ` + command
		capped := exec.CommandContext(t.Context(), shell, "-c", script, oddboard)
		capped.Dir = t.TempDir()
		out, err := capped.CombinedOutput()
		if capped.ProcessState.ExitCode() != exitFailure || !strings.Contains(string(out), "cannot get the memory") {
			t.Errorf("%s: %v\n%.500s", command, err, out)
		}
	}
}
