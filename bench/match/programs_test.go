package match

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"oddboard/bench/child"
	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
	"oddboard/eval"
	"oddboard/internal/testtool"
)

// TestWithRealPrograms shares one build of oddboard.
func TestWithRealPrograms(t *testing.T) {
	t.Parallel()
	oddboard := testtool.Oddboard(t)
	for name, test := range map[string]func(*testing.T, string){
		"chess engines": testChessEngines, "own CECP": testOwnCECP, "pgn-extract": testPGNExtract,
		"Fivequarters": testFivequarters, "signals": testSignals, "orphans": testOrphans, "GNU parallel": testGNUParallel,
		"wrong network": testWrongNetwork, "released files": testReleasedFilesResume, "overheads": testRealOverheads,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, oddboard)
		})
	}
}

// against returns a match of a pair of games between an engine and a shallow oddboard.
func against(t *testing.T, oddboard, variant, spec string) Config {
	t.Helper()
	c, _ := mocks(t, variant)
	c.Engines = []player.Spec{must(ParseEngine(spec)), {Command: child.Quote(oddboard), Limits: player.Limits{Depth: 2}}}
	c.Engines[0].Command = cmp.Or(c.Engines[0].Command, child.Quote(oddboard))
	c.Games, c.Margin, c.Openings.Source, c.Adjudication = 2, time.Minute, "random", Adjudication{MaxMoves: 25}
	return c
}

func playsCleanly(t *testing.T, c Config) {
	t.Helper()
	_, games := play(t, c)
	for _, game := range games {
		if standings.Termination(game.Tag(standings.TerminationTag)).IsForfeit() || strings.Count(game.String(), "/") < len(game.Moves)/2 {
			t.Errorf("a forfeit, or scores missing, in\n%s", game)
		}
	}
}

func testChessEngines(t *testing.T, oddboard string) {
	// Black is to move in the first position, which an engine without setboard is told by a ruse.
	positions := filepath.Join(t.TempDir(), "positions.epd")
	must(0, os.WriteFile(positions, []byte("r3k2r/pppq1ppp/2npbn2/2b1p3/2B1P3/2NPBN2/PPPQ1PPP/R3K2R b KQkq -"), 0o600))
	for _, spec := range []string{
		"stockfish,nodes=1000,option.Hash=1", "fairy-stockfish,tc=0.1+0.002", "fairy-stockfish,proto=xboard,depth=2",
		"sjaakii,proto=xboard,depth=2,option.Hash=1", "sjaakii,depth=2", "fairymax,proto=xboard,tc=0.2+0.01",
	} {
		t.Run(spec, func(t *testing.T) {
			c := against(t, oddboard, "chess", spec)
			testtool.Program(t, c.Engines[0].Command)
			c.Openings.Source = positions
			playsCleanly(t, c)
		})
	}
	for _, spec := range []string{"stockfish", "fairy-stockfish", "fairymax,proto=xboard", "sjaakii,proto=xboard"} {
		t.Run(spec+" lacks veSQuj", func(t *testing.T) {
			c := against(t, oddboard, "vesquj", spec)
			testtool.Program(t, c.Engines[0].Command)
			if _, err := Run(t.Context(), c, eval.For, io.Discard); err == nil || !strings.Contains(err.Error(), "does not play vesquj") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func testOwnCECP(t *testing.T, oddboard string) {
	playsCleanly(t, against(t, oddboard, "vesquj", "name=cecp,proto=xboard,nodes=500"))
	playsCleanly(t, against(t, oddboard, "fivequarters-pawnless+teams", "name=cecp,proto=xboard,depth=2"))
	playsCleanly(t, against(t, oddboard, "meggido", "name=cecp,proto=xboard,depth=1,option.Large Boards=true"))
}

func testFivequarters(t *testing.T, oddboard string) {
	for _, variant := range []string{"fivequarters-pawnless+bishogi", "fivequarters-halfpawn+conference+ring"} {
		c := against(t, oddboard, variant, "name=timed,tc=0.05+0.001")
		c.Games, c.Openings.Source, c.Adjudication.MaxMoves = c.Variant.Players(), "start", 6
		playsCleanly(t, c)
	}
}

func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, &complaints)
	}
	return string(out)
}

func testPGNExtract(t *testing.T, oddboard string) {
	extract, games := testtool.Program(t, "pgn-extract"), filepath.Join(t.TempDir(), "games.pgn")
	output(t, oddboard, "match", "--variant", "chess", "--games", "6", "--depth", "2", "--resign", "off", "--pgn", games)
	rewritten, err := exec.Command(extract, "--quiet", "-F", "-w1000", games).CombinedOutput()
	if err != nil || strings.Contains(string(rewritten), "Line number") {
		t.Fatalf("%v\n%s", err, rewritten)
	}
	boards := strings.Split(strings.TrimSpace(output(t, oddboard, "pgn", "--final-fen", games)), "\n")
	for _, fen := range boards {
		if len(boards) != 6 || !strings.Contains(string(rewritten), `"`+strings.Join(strings.Fields(fen)[:3], " ")) {
			t.Errorf("pgn-extract does not reach %s in\n%s", fen, rewritten)
		}
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func testSignals(t *testing.T, oddboard string) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl-C to one process")
	}
	whole, broken := filepath.Join(t.TempDir(), "whole.pgn"), filepath.Join(t.TempDir(), "broken.pgn")
	match := func(games int, file string) []string {
		return []string{"match", "--nodes", "300", "--concurrency", "2", "--games", fmt.Sprint(games), "--resume", "--pgn", file}
	}
	saved := func() string { return read(broken) }
	var before string
	for signal, exitCode := range map[os.Signal]int{os.Interrupt: 130, os.Kill: -1} {
		cmd := exec.CommandContext(t.Context(), oddboard, match(100_000, broken)...)
		must(0, cmd.Start())
		eventually(t, "three more games", func() bool {
			return strings.Count(saved(), gameStart(standings.MatchEvent)) > strings.Count(before, gameStart(standings.MatchEvent))+3
		})
		must(0, cmd.Process.Signal(signal))
		_ = cmd.Wait()
		if cmd.ProcessState.ExitCode() != exitCode {
			t.Errorf("%v gave %v", signal, cmd.ProcessState)
		}
		before = saved()
	}
	total := 2*strings.Count(before, gameStart(standings.MatchEvent)) + 20 // past any round that was reached
	output(t, oddboard, match(total, broken)...)
	output(t, oddboard, match(total, whole)...)
	if !strings.HasPrefix(saved(), before[:strings.LastIndex(before, gameStart(standings.MatchEvent))]) ||
		!slices.Equal(essence(readGames(t, broken)), essence(readGames(t, whole))) {
		t.Errorf("the resumed match differs from an unbroken one:\n%s", saved())
	}
}

func testOrphans(t *testing.T, oddboard string) {
	if runtime.GOOS != "linux" {
		t.Skip("the test looks in /proc")
	}
	c, processes := mocks(t, "chess", "hang")
	log := filepath.Join(t.TempDir(), "log")
	cmd := exec.CommandContext(t.Context(), oddboard, "match", "--depth", "1", "--log", log, "--engine", "name=A,cmd="+c.Engines[0].Command)
	must(0, cmd.Start())
	eventually(t, "the engine to hang", func() bool { return strings.Count(read(log), "A#1.1 > go") == 3 })
	must(0, cmd.Process.Kill())
	_ = cmd.Wait() // it was killed
	eventually(t, "the engine to die with the runner", func() bool {
		stat, err := os.ReadFile("/proc/" + must(os.ReadDir(processes))[0].Name() + "/stat")
		return err != nil || strings.Contains(string(stat), ") Z ")
	})
}

func testGNUParallel(t *testing.T, oddboard string) {
	parallel, folder := testtool.Program(t, "parallel"), t.TempDir()
	match := []string{"match", "--games", "14", "--engine", "name=deep,depth=3", "--engine", "name=shallow,depth=2"}
	output(t, parallel, slices.Concat([]string{"--quote", oddboard}, match,
		[]string{"--shard", "{}/3", "--pgn", folder + "/{}.pgn", ":::", "1", "2", "3"})...)
	merged := output(t, oddboard, "report", "--json", folder+"/3.pgn", folder+"/1.pgn", folder+"/2.pgn")
	var summary standings.Summary
	must(0, json.Unmarshal([]byte(merged), &summary))
	if whole := output(t, oddboard, append(match, "--json")...); merged != whole || summary.Games != 14 {
		t.Errorf("the shards give %s\nand the match %s", merged, whole)
	}
}

func testWrongNetwork(t *testing.T, oddboard string) {
	const network = ",option.EvalFile=../../testdata/formats/meggido.v1.nnue"
	for _, variant := range []string{"vesquj", "chess"} {
		for _, protocol := range []string{"uci", "xboard"} {
			refusedAtOnce(t, against(t, oddboard, variant, "name=A,depth=1,proto="+protocol+network), "engine A refuses its settings")
		}
	}
}
