package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"oddboard/internal/testtool"
	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

// The first releases wrote these files, of games whose rules have changed since.
const firstEdition = formats + "edition1/"

// workOnCopyOf makes a copy of a folder of samples the current folder.
func workOnCopyOf(t *testing.T, samples string) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(samples)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

// expect runs a command with the games of games.ini, and returns all that it prints, which must hold a text.
func expect(t *testing.T, exitCode int, command, want string) string {
	t.Helper()
	code, out, complaint := invoke(t, "", strings.Fields(command+" --variant-path games.ini")...)
	if code != exitCode || !strings.Contains(out+complaint, want) {
		t.Errorf("%s: exit %d, want %d and %q\n%s%s", command, code, exitCode, want, out, complaint)
	}
	return out + complaint
}

func readText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// savedByTheBoards opens each game of a file as the boards do, and saves it again.
func savedByTheBoards(t *testing.T, text string) (saved string) {
	t.Helper()
	for game := range pgn.Games(strings.NewReader(text)) {
		opened, err := table.Load(strings.NewReader(text), game.Index)
		if err != nil {
			t.Fatal(err)
		}
		if warnings := opened.Warnings(); warnings != nil {
			t.Error(warnings)
		}
		saved += opened.PGN()
	}
	return saved
}

func TestFirstEditionPGNOpens(t *testing.T) {
	results := regexp.MustCompile(`\[Result .*`)
	for name := range strings.FieldsSeq("hopper ep-promotion promotion-clock two-passes flag-safe no-parent inherit betza xiangqi shogi saved") {
		t.Run(name, func(t *testing.T) {
			stored, want := readText(t, firstEdition+name+".pgn"), readText(t, firstEdition+name+".fen")
			_, annotated, _ := invoke(t, stored, "annotate", "--nodes", "50", "--concurrency", "1", "-")
			for _, text := range []string{stored, annotated, savedByTheBoards(t, stored)} {
				code, got, complaint := invoke(t, text, "pgn", "--final-fen", "-")
				sameResults := strings.Join(results.FindAllString(text, 2), "") == strings.Join(results.FindAllString(stored, 2), "")
				if code != 0 || got != want || complaint != "" || !sameResults {
					t.Errorf("exit %d and %s%sfor\n%s", code, got, complaint, text)
				}
			}
			if code, got, complaint := invoke(t, stored, "report", "--json", "-"); name != "saved" && (code != 0 || !strings.Contains(got, `"`+name+`"`)) {
				t.Errorf("report: exit %d and %s%s", code, got, complaint)
			}
		})
	}
}

func TestOnlyTheFirstReleasesGamesHaveTheirRules(t *testing.T) {
	const chase = `[Variant "xiangqi"] [FEN "3k5/9/9/9/9/c8/9/1R7/9/4K4 w - - 0 1"] Ra3 Cb5 Rb3 Ca5 Ra3 Cb5 Rb3 Ca5 `
	_, annotated, _ := invoke(t, chase+"0-1", "annotate", "--nodes", "1", "-")
	for _, lost := range []string{chase + "0-1", annotated, savedByTheBoards(t, chase+"0-1")} {
		if code, _, complaint := invoke(t, lost, "pgn", "-"); code != 0 || complaint != "" {
			t.Errorf("exit %d and %sfor\n%s", code, complaint, lost)
		}
		drawn := strings.ReplaceAll(lost, "0-1", "1/2-1/2")
		if _, _, complaint := invoke(t, drawn, "pgn", "-"); !strings.Contains(complaint, "but the game ends 0-1") {
			t.Errorf("%q for\n%s", complaint, drawn)
		}
	}
}

func TestFirstEditionTrainingDataOpens(t *testing.T) {
	workOnCopyOf(t, firstEdition)
	for name, positions := range map[string]int{
		"hopper": 187, "ep-promotion": 169, "promotion-clock": 103, "two-passes": 172, "flag-safe": 133, "no-parent": 82,
		"inherit": 192, "betza": 181, "xiangqi": 179, "shogi": 550, "minishogi": 250,
	} {
		expect(t, 0, "train --epochs 1 --out "+name+".new "+name+".games", " "+strconv.Itoa(positions)+" quiet positions")
		expect(t, 0, "selfplay --games 1 --nodes 20 --max-moves 4 --variant "+name+" --eval-file "+name+".new --out "+name+".next", "1/1 games")
	}
	expect(t, 0, "tune hopper.games", "187 quiet positions")
	expect(t, 0, "selfplay --variant xiangqi --games 1 --nodes 20 --max-moves 4 --seed 2 --out today.games", "")
	expect(t, exitFailure, "train --out mixed.nnue xiangqi.games today.games", "today.games: it was played under other rules of xiangqi")
}

func TestFirstEditionNetworkPlays(t *testing.T) {
	workOnCopyOf(t, firstEdition)
	const options = "setoption name VariantPath value games.ini\nsetoption name UCI_Variant value no-parent\nsetoption name EvalFile value no-parent.nnue\n"
	// The network's own 5 and -124, on the scale that is reported.
	for position, want := range map[string]string{"startpos": "6", "fen 4k/1P1pp/5/PP3/K3Q[Qp] b - - 0 1": "-143"} {
		if _, got, _ := invoke(t, options+"position "+position+"\neval\n"); !strings.Contains(got, "Evaluation: "+want+" cp") {
			t.Errorf("%s: got %q, want a score of %s", position, got, want)
		}
	}
	expect(t, 0, "annotate --nodes 50 --eval-file no-parent.nnue no-parent.pgn", "[%eval")
	expect(t, 0, "train --epochs 1 --from no-parent.nnue --out more.nnue no-parent.games", "Saved network")
	expect(t, 0, "learn --variant no-parent --dir new --from no-parent.nnue --generations 1 --games 40 --nodes 10", "Generation 1: a match")
	expect(t, 0, "selfplay --variant no-parent --eval-file new/start.nnue --games 1 --nodes 10 --out new.games", "1/1 games")
}

func TestFirstEditionRunsGoOn(t *testing.T) {
	workOnCopyOf(t, firstEdition)
	const selfplay, spsa = "selfplay --resume --nodes 20 ", "spsa --nodes 20 --games 8 --only RFPMargin "
	for _, c := range []struct {
		command, want string
		changed       bool
	}{
		{selfplay + "--games 26 --opening-moves 2 --max-moves 4 --variant hopper --out hopper.games", "26/26 games", true},
		{selfplay + "--games 26 --opening-moves 2 --max-moves 4 --variant xiangqi --out xiangqi.games", "26/26 games", true},
		{selfplay + "--games 30 --opening-moves 2 --max-moves 12 --variant minishogi --eval-file minishogi.nnue --out minishogi.games", "30/30 games", false},
		{selfplay + "--games 4 --max-moves 4 --variant losalamos --eval-file losalamos.nnue --out losalamos.games", "4/4 games", false},
		{spsa + "--variant hopper", "RFPMargin ", true},
		{spsa + "--variant losalamos", "RFPMargin ", false},
		{"learn --variant no-parent --dir learn --generations 2 --games 20 --nodes 10", "Generation  Games", true},
	} {
		for range 2 { // the second time from what this program wrote
			out := expect(t, 0, c.command, c.want)
			if strings.Contains(out, "under the earlier rules") != c.changed || strings.Contains(out, "Left out") {
				t.Errorf("%s:\n%s", c.command, out)
			}
		}
	}
	for _, name := range []string{"hopper", "xiangqi", "minishogi", "losalamos", filepath.Join("learn", "gen-002-no-parent")} {
		if positions, err := countPositions(name + ".games"); positions == 0 || err != nil {
			t.Errorf("%s has %d positions: %v", name, positions, err)
		}
	}
	if err := os.WriteFile("games.ini", []byte(strings.Replace(readText(t, "games.ini"), "x:fsK", "x:N", 1)), 0o666); err != nil {
		t.Fatal(err)
	}
	expect(t, exitFailure, selfplay+"--games 26 --opening-moves 2 --max-moves 4 --variant betza --out betza.games", "under other rules")
}

func TestAHandCodedGamesSelfPlayGoesOn(t *testing.T) {
	path := copyOfSample(t, "edition1/meggido-by-hand.games", "meggido.games")
	before, _ := countPositions(path)
	code, got, complaint := invoke(t, "", "selfplay", "--resume", "--variant", "meggido", "--nnue=false", "--games", "2", "--nodes", "20", "--max-moves", "3", "--out", path)
	if after, err := countPositions(path); code != 0 || err != nil || before != 6 || after != 12 {
		t.Errorf("exit %d, %d positions and then %d: %v\n%s%s", code, before, after, err, got, complaint)
	}
	// Another network's scores would not be on the file's scale.
	path = copyOfSample(t, "edition1/meggido.games", "older.games")
	code, _, complaint = invoke(t, "", "selfplay", "--resume", "--variant", "meggido", "--games", "2", "--nodes", "20", "--max-moves", "3", "--out", path)
	if kept, err := countPositions(path); code != exitFailure || !strings.Contains(complaint, "network a0de7cfb") || kept != 6 || err != nil {
		t.Errorf("exit %d, %d positions: %v\n%s", code, kept, err, complaint)
	}
}

func TestAFilesGameDoesWithoutTheNetworkOfItsNamesake(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.ini")
	if err := os.WriteFile(path, []byte("[atomic:chess]\nmaxRank = 9\nstartFen = 4k3/pppp4/8/8/8/8/8/PPPP4/4K3 w - - 0 1"), 0o666); err != nil {
		t.Fatal(err)
	}
	// In a process of its own, since a loaded game stays.
	out, err := exec.CommandContext(t.Context(), testtool.Oddboard(t), "selfplay", "--variant-path", path, "--variant", "atomic", "--games", "1", "--nodes", "20", "--out", path+".games").CombinedOutput()
	if err != nil || !strings.Contains(readText(t, path+".games"), "hand-written") {
		t.Errorf("%v\n%s", err, out)
	}
}
