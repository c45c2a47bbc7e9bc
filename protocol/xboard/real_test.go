package xboard_test

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/internal/testtool"
	pt "oddboard/protocol/protocoltest"
)

// stage is the real XBoard on a display of its own, and the built engine.
type stage struct{ xboard, display, oddboard string }

func newStage(t *testing.T) stage {
	s := stage{xboard: testtool.Program(t, "xboard")}
	server := exec.CommandContext(t.Context(), testtool.Program(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x1024x24")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // so that it removes its socket
	announcement, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	s.display, s.oddboard = ":"+strings.TrimSpace(number), testtool.Oddboard(t)
	return s
}

// record is a game as XBoard saw it.
type record struct {
	game    *engine.Game // replayed from the moves that the engines sent
	written []string     // those moves
	result  string       // with XBoard's comment
	shown   string       // the board at the end, as in FEN
}

var logLine = regexp.MustCompile(`(?m)^\d+ (?:<(?:first |second): move (\S+)|>first : result (.*))`)

// match plays oddboard against itself. The flags that it adds only save time and files.
func (s stage) match(t *testing.T, variant, opening string, games int, flags ...string) []record {
	t.Helper()
	dir := t.TempDir()
	start := named(variant).Start()
	if opening != "" {
		var err error
		if start, err = engine.NewGameFromFEN(start.Variant(), opening); err == nil {
			err = os.WriteFile(filepath.Join(dir, "opening.fen"), []byte(opening), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		if named(variant).NeedsSetup() {
			flags = append(flags, "-firstOptions", "Opening File=opening.fen")
		} else {
			flags = append(flags, "-lpf", "opening.fen")
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 90*time.Second)
	defer cancel()
	command := exec.CommandContext(ctx, s.xboard, append([]string{
		"-fcp", s.oddboard, "-scp", s.oddboard, "-variant", variant, "-mg", strconv.Itoa(games), "-matchPause", "10",
		"-xexit", "-xanimate", "-soundMove", "", "-saveSettingsOnExit", "false",
		"-spf", "final.fen", "-debug", "-nameOfDebugFile", "log",
	}, flags...)...)
	command.Dir, command.Env = dir, append(os.Environ(), "HOME="+dir, "DISPLAY="+s.display)
	output, err := command.CombinedOutput()
	log, _ := os.ReadFile(filepath.Join(dir, "log"))
	finals, _ := os.ReadFile(filepath.Join(dir, "final.fen"))
	if err != nil || !strings.Contains(string(output), "final score") {
		t.Fatalf("XBoard: %v\n%s\n%s", err, output, log[max(len(log)-2000, 0):])
	}
	if fault := regexp.MustCompile(`(?m)^.*(Forfeit|False|Illegal|<first : Error|tellusererror).*`).Find(log); fault != nil {
		t.Fatalf("%s", fault)
	}

	var records []record
	boards := regexp.MustCompile(`(?m)^\S+/[^\s\[]+`).FindAllString(string(finals), -1)
	for i, text := range strings.Split(string(log), "\nNew game (")[1:] {
		r := record{game: start.Clone()}
		// A move can follow the result: one that came with the offer that made a draw.
		for _, found := range logLine.FindAllStringSubmatch(text, -1) {
			if found[1] == "" && i < len(boards) {
				r.result, r.shown = found[2], boards[i]
				records = append(records, r)
				break
			}
			table{t: t, name: variant}.play(r.game, found[1])
			r.written = append(r.written, found[1])
		}
	}
	if len(records) != games {
		t.Fatalf("%d games were played, not %d", len(records), games)
	}
	return records
}

// check compares XBoard's result and last board with those of the rules.
func (r record) check(t *testing.T, variant string) {
	t.Helper()
	outcome := r.game.Outcome()
	want := "1/2-1/2"
	if outcome.Over() && outcome.Places[0] != outcome.Places[1] {
		want = map[bool]string{true: "1-0", false: "0-1"}[outcome.Places[0] == 1]
	}
	if !strings.HasPrefix(r.result, want) {
		t.Errorf("XBoard says %s, and the rules %+v, after%s", r.result, outcome, pt.Words(r.game))
	}
	// XBoard does not draw a move after which it ends the game itself.
	before := r.game.Clone()
	_ = before.Undo()
	if r.shown != r.board(variant) && (strings.Contains(r.result, " wins by ") || r.shown != (record{game: before}).board(variant)) {
		t.Errorf("XBoard shows %s, not %s, at %s after%s", r.shown, r.board(variant), r.result, pt.Words(r.game))
	}
}

// board returns what XBoard should show, without the hands. It leaves a mated army standing, so that is put back.
func (r record) board(variant string) string {
	fen := named(variant).FEN(r.game)
	board := fen[:strings.IndexAny(fen, " [")]
	if len(r.game.Variant().Seats()) == 2 || !r.game.Outcome().Over() {
		return board
	}
	before, moves := r.game.Clone(), r.game.Moves()
	_ = before.Undo()
	last, _ := before.Describe(moves[len(moves)-1])
	return boardAfter(variant, before, last)
}

func TestInTheRealXBoard(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	t.Run("a veSQuj match", func(t *testing.T) {
		lines := map[string]bool{}
		for _, r := range s.match(t, "vesquj", "", 10, "-depth", "4") {
			r.check(t, "vesquj")
			lines[pt.Words(r.game)] = true
		}
		if len(lines) == 1 {
			t.Error("the match was one game repeated")
		}
	})
	for name, test := range map[string]struct{ opening, moves string }{
		"a swap and a promotion":    {"5p/1S4/6/6/1s4/2P2B w", "c1f1 b2c1"},
		"a Sergeant that stays one": {"p4c/4S1/6/6/6/BCPBMW w", "e5f6s"},
	} {
		t.Run(name, func(t *testing.T) {
			r := s.match(t, "vesquj", test.opening, 1, "-depth", "6")[0]
			if r.check(t, "vesquj"); !strings.HasPrefix(strings.Join(r.written, " "), test.moves) {
				t.Errorf("played %q, not %s", r.written, test.moves)
			}
		})
	}
	for _, variant := range []string{"fivequarters-teams", "fivequarters-pawnless-great-rivers-teams"} {
		t.Run(variant, func(t *testing.T) {
			for _, r := range s.match(t, variant, "", 2, "-depth", "4", "-xlegal") {
				r.check(t, variant)
			}
		})
	}
	t.Run("a pass, and a promotion by a second army", func(t *testing.T) {
		// Red's King is walled in by Green, and Green's pawn is a step from the end.
		const opening = "3gK/4/4/4/bK11/12/12/11oK/4/4/gNgN1gP/rKgN2 r - - 0 1"
		r := s.match(t, "fivequarters-teams", opening, 1, "-depth", "3", "-xlegal")[0]
		r.check(t, "fivequarters-teams")
		if r.written[0] != "@@@@" || !slices.Contains(r.written, "h2h1z") {
			t.Errorf("played %q", r.written)
		}
	})
	t.Run("defined games", s.testDefinedGames)
	t.Run("the manual's commands", s.testTheManual)
	t.Run("by mouse", s.testByMouse)
	t.Run("Har Meggido", s.testWindow)
	t.Run("saved games", s.testSavedGames)
	t.Run("chess against Fairy-Max", func(t *testing.T) {
		// Debian's Fairy-Max takes "computer" for a move, and often crashes on it.
		for _, r := range s.match(t, "normal", "", 2, "-depth", "3", "-scp", testtool.Program(t, "fairymax"), "-secondComputerString", "") {
			r.check(t, "normal")
		}
	})
}
