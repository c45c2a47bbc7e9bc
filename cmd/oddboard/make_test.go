package main

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"oddboard/internal/testtool"
)

// TestMakeBuildsInANetwork gives it one that is for the arrays of Fivequarters, and for none of its rule sets.
func TestMakeBuildsInANetwork(t *testing.T) {
	network, err := filepath.Abs("../../testdata/formats/fivequarters.v1.nnue")
	if err != nil {
		t.Fatal(err)
	}
	build := func(game string) (program string) {
		program = filepath.Join(t.TempDir(), "oddboard")
		command := exec.CommandContext(t.Context(), testtool.Program(t, "make"), "-C", "../..",
			"GOFLAGS=-pgo=off -trimpath -buildvcs=false", "EXE="+program, "GAME="+game, "EVALFILE="+network)
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("make: %v\n%s", err, output)
		}
		return program
	}
	search := func(variant, evalFile string) string {
		return "uci\nsetoption name UCI_Variant value " + variant + "\nsetoption name EvalFile value " + evalFile + "\ngo depth 6\n"
	}
	ask := func(program, input string) string {
		command := exec.CommandContext(t.Context(), program)
		command.Stdin = strings.NewReader(input)
		output, err := command.Output()
		if err != nil {
			t.Fatal(err)
		}
		return string(output)
	}
	result, program := regexp.MustCompile(`info depth 6 .* nodes \d+`), build("fivequarters")
	for variant, evalFile := range map[string]string{"fivequarters": network, "fivequarters+teams": "<empty>"} {
		_, want, _ := invoke(t, search(variant, evalFile))
		got := ask(program, search(variant, "<empty>"))
		if !result.MatchString(got) || result.FindString(got) != result.FindString(want) || strings.Contains(got, "refused") {
			t.Errorf("%s: got\n%s\nwant\n%s", variant, got, want)
		}
	}
	if got := ask(build("chess"), search("chess", "<empty>")); !strings.Contains(got, "the built-in network cannot be used: it is for fivequarters") {
		t.Errorf("a network of another game is not refused:\n%s", got)
	}
}
