package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"oddboard/internal/testtool"
)

const gryphonPath = "../../testdata/gryphon.ini"

// Loading a file changes the whole process, so each case has one of its own.
func TestDefinedGamesInEveryCommand(t *testing.T) {
	program, dir := testtool.Oddboard(t), t.TempDir()
	faulty := filepath.Join(dir, "faulty.ini")
	if err := os.WriteFile(faulty, []byte("[good:chess]\ncastling = false\n[bad:chess]\nmaxFiel = 9\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	expand := strings.NewReplacer("GRYPHON", "--variant-path "+gryphonPath+" --variant gryphon", "PATH", gryphonPath, "FAULTY", faulty, "DIR", dir).Replace
	for _, c := range []struct{ args, input, want string }{
		{"variants --check PATH", "", `^gryphon +14×14[^\n]*\n$`},
		{"variants --check FAULTY", "", `(?s)line 4: \[bad\] maxFiel: .*did you mean maxFile.*\ngood .*faults: 1`},
		{"perft --variant-path FAULTY --variant bad --depth 1", "", `definition of "bad" is refused: line 4`},
		{"perft GRYPHON --depth 1", "", `Nodes searched: 36\n`},
		{"match GRYPHON --games 2 --depth 1 --max-moves 9 --pgn DIR/match.pgn", "", `Endings: `},
		{"report DIR/match.pgn", "", `Endings: `},
		{"survey GRYPHON --games 2 --depth 1 --max-moves 9 --html DIR/survey.html", "", `gryphon`},
		{"learn GRYPHON --dir DIR/run --generations 1 --games 40 --nodes 20", "", `kept|rejected`},
		{"pgn --final-fen ../../testdata/formats/defined.v1.pgn", "", `/4G9/PPPP1PPPPPPPPP/\*LRNB1QKGBNRL\* w - - 2 3\n$`},
		{"solve --variant minishogi --mate 1 --fen k4/5/G4/5/4K[G]\tw", "", `G@a4`},
		{"", "uci\nsetoption name VariantPath value PATH\nsetoption name UCI_Variant value gryphon\ngo depth 2\n", `bestmove [a-n][12][a-n][34]`},
		{"", "setoption name VariantPath value DIR/none.ini\n", `error: VariantPath: .*none.ini`},
		{"", "setoption name UCI_Chess960 value true\nposition fen 4k3/8/8/8/8/8/8/5KR1 w G - 0 1 moves f1g1\nd\n", `8/5RK1 b`},
		{"", "xboard\nprotover 2\noption VariantPath=PATH\nnew\nvariant gryphon\n", `(?s),gryphon[",].*setup \S+ 14x14\+0_fairy.*piece G& FyafsF`},
	} {
		command := exec.CommandContext(t.Context(), program, strings.FieldsFunc(expand(c.args), func(r rune) bool { return r == ' ' })...)
		command.Stdin = strings.NewReader(expand(c.input))
		output, _ := command.CombinedOutput() // some are meant to fail
		if !regexp.MustCompile(c.want).Match(output) {
			t.Errorf("%q %q gave\n%s", c.args, c.input, output)
		}
	}
}

func TestTheWorkedExampleIsTheGameThatIsTested(t *testing.T) {
	page, err := os.ReadFile("../../docs/own-game.md")
	if err != nil {
		t.Fatal(err)
	}
	definition, err := os.ReadFile(gryphonPath)
	if err != nil || !strings.Contains(string(page), string(definition)) {
		t.Errorf("the page lacks %q: %v", definition, err)
	}
}
