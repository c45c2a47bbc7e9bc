package xboard_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"oddboard/protocol/dialect"
)

func TestAcesThatWinBoardDrawsAlikeAreMarked(t *testing.T) {
	out := sitAlone(t, "fivequarters", "setboard gA2gK/4/4/4/bA11/bK11/11oK/12/4/4/4/3rK r - - 0 1", "lift f5").End()
	marked := dialect.Cells(last(out.With("highlight")))
	if marked[square(t, "e12")] != "g" || marked[square(t, "a8")] != "b" {
		t.Errorf("the marks are %v", marked)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../..", path))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// manualsGames returns the rows of the manual's first table: a game, and its options in each program.
func manualsGames(t *testing.T) [][]string {
	rows := regexp.MustCompile("(?m)^\\| (.*?) \\| `xboard (.*?)` \\| `winboard (.*?)` \\|").FindAllStringSubmatch(read(t, "docs/xboard.md"), -1)
	if len(rows) < 6 {
		t.Fatalf("the table has %d games", len(rows))
	}
	return rows
}

var optionSyntax = regexp.MustCompile(`-\w+(?: \w[-\w]*)?`)

func TestABatchFileHasTheManualsOptionsForEachGame(t *testing.T) {
	shared := strings.ReplaceAll(read(t, "packaging/windows/start-winboard.bat"), `"%engine%"`, "oddboard")
	paths, _ := filepath.Glob("../../packaging/windows/* in WinBoard.bat")
	for _, row := range manualsGames(t) {
		wanted := optionSyntax.FindAllString(row[3], -1)
		for _, option := range optionSyntax.FindAllString(row[2], -1) {
			if !slices.Contains(wanted, option) {
				t.Errorf("%s: WinBoard is not given %s", row[1], option)
			}
		}
		starts := func(path string) bool {
			given := optionSyntax.FindAllString(shared+read(t, strings.TrimPrefix(filepath.ToSlash(path), "../../")), -1)
			return !slices.ContainsFunc(wanted, func(option string) bool { return !slices.Contains(given, option) })
		}
		if !strings.Contains(row[1], "defined game") && !slices.ContainsFunc(paths, starts) {
			t.Errorf("no batch file has %s", row[3])
		}
	}
}

// XBoard takes a bare number after these for minutes.
func TestTheManualsTimesAreInSeconds(t *testing.T) {
	for _, page := range []string{"docs/xboard.md", "docs/install.md", "docs/strength.md", "README.md"} {
		if bare := regexp.MustCompile("[ `]-(st|tc) [0-9]+[ `\n]").FindString(read(t, page)); bare != "" {
			t.Errorf("%s has %s", page, bare)
		}
	}
}

// testTheManual starts XBoard as the manual says, and has the engine move.
func (s stage) testTheManual(t *testing.T) {
	for _, row := range manualsGames(t) {
		t.Run(row[1], func(t *testing.T) {
			flags := strings.Fields(strings.TrimPrefix(row[2], "-fcp oddboard"))
			d := s.open(t, t.TempDir(), "normal", flags...)
			d.press(d.board, "ctrl+w") // Machine White
			d.await(`<first : (move|setboard) `)
			if fault := regexp.MustCompile(`(?m)^.*(Illegal|<first : Error|tellusererror).*`).FindString(d.log()); fault != "" {
				t.Error(fault)
			}
		})
	}
}
