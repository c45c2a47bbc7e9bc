package xboard_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/protocol/dialect"
	"oddboard/protocol/pgn"
)

var gamesToLoad = flag.Int("games", 6, "how many games of a match the real XBoard loads")

// seat opens a solo game, from the start or from a position.
func (s stage) seat(t *testing.T, variant, fen string, flags ...string) *desk {
	t.Helper()
	dir, options := t.TempDir(), "Rival Pause=0"
	if fen != "" {
		options += ",Opening File=opening.fen"
		if err := os.WriteFile(filepath.Join(dir, "opening.fen"), []byte(fen), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	d := s.open(t, dir, variant, append(flags, "-xlegal", "-firstOptions", options)...)
	d.window("^Note") // the welcome, which the first click closes
	return d
}

func square(t *testing.T, name string) engine.Square {
	sq, err := named("fivequarters").Square(name)
	if err != nil {
		t.Fatal(err)
	}
	return sq
}

// redrawn waits until XBoard has answered so many redraws, and returns the last.
func (d *desk) redrawn(times int) (fen string) {
	d.t.Helper()
	for range times {
		fen = d.await(`<first : setboard (.*)\n`)
	}
	d.await(`<first : pong`)
	return fen
}

func (s stage) testByMouse(t *testing.T) {
	t.Run("three rounds, and a new game", func(t *testing.T) {
		const name = "fivequarters-great-rivers"
		d, game := s.seat(t, name, ""), engine.NewGame(named(name).Variant())
		for range 3 {
			choices := game.Choices()
			choice := choices[slices.IndexFunc(choices, func(c engine.Choice) bool { return c.Letter == "P" && !c.Capture })]
			d.move(choice.From, choice.To)
			fen := d.redrawn(4)
			var err error
			if game, err = named(name).ParseFEN(fen); err != nil {
				t.Fatal(err)
			}
		}
		if shown := d.position(); shown != boardAndTurn(named(name).FEN(game)) || len(d.windows()) > 0 {
			t.Errorf("XBoard shows %s and the windows %q", shown, d.windows())
		}
		d.press(d.board, "ctrl+n")
		d.await(`<first : setup (?s:.*?)<first : pong`)
		d.move(square(t, "f4"), square(t, "f5"))
		d.redrawn(4)
	})
	t.Run("an army falls", func(t *testing.T) {
		d := s.seat(t, "fivequarters", orangeFalls)
		d.move(square(t, "j7"), square(t, "l7"))
		d.await(`telluser .*Red mates Orange`)
		d.window("^Note")
		if shown := d.position(); strings.Contains(strings.ReplaceAll(shown, "k'", ""), "k") {
			t.Errorf("Orange is still in %s", shown)
		}
		d.move(square(t, "e1"), square(t, "e2"))
		d.redrawn(3)
	})
	t.Run("the person falls", func(t *testing.T) {
		d := s.seat(t, "fivequarters", redFalls)
		d.move(square(t, "h3"), square(t, "h4"))
		d.await(`telluser .*Orange mates Red.*You are out`)
		d.await(`>first : result 0-1 \{1\. .*4\. Red \(you\)\}`)
	})
	t.Run("a quick click promotes to a piece for which there is room", func(t *testing.T) {
		d := s.seat(t, "fivequarters", "3gK/rP3/4/4/12/bK11/11oK/12/4/4/4/rKrQ2 r - - 0 1")
		d.move(square(t, "e11"), square(t, "e12"))
		d.redrawn(4)
	})
	t.Run("pulling back goes round all the choices", func(t *testing.T) {
		d := s.seat(t, "fivequarters-pawnless", "4/4/4/4/bK11/4rR7/12/11oK/4/4/4/rKrQ2 r - - 0 1")
		d.click(square(t, "e7"), 12)
		d.await(`<first : choice MR`)
		d.point(square(t, "e12"), 12)
		d.do("mousedown", "1")
		d.await(`>first : put e12(?s:.*?)<first : choice MR`)
		for _, name := range []string{"e11", "e10", "e9", "e8"} {
			d.point(square(t, name), 12)
		}
		d.do("mouseup", "1")
		d.await(`>first : e7e12`)
		d.redrawn(3)
	})
	t.Run("a proposal and a vote", func(t *testing.T) {
		d := s.seat(t, "fivequarters-conference", "")
		d.move(square(t, "f4"), square(t, "f5"))
		d.redrawn(1)
		d.move(square(t, "g4"), square(t, "g5"))
		marks := dialect.Cells(d.await(`<first : highlight (.*m.*)\n(?s:.*?)<first : pong`))
		var path []engine.Square // of the second move proposed
		for sq, colour := range marks {
			if colour == "m" {
				path = append(path, sq)
			}
		}
		slices.SortFunc(path, func(a, b engine.Square) int { return b.File - a.File }) // at first, Orange can only go west
		d.move(path[0], path[1])
		d.await(`Vote: Green`)
	})
}

// pinnedGame has a Brigadier's move that is ambiguous to one who overlooks a pin, and then a swap.
func pinnedGame(t *testing.T) string {
	game, err := engine.NewGameFromFEN(named("vesquj").Variant(), "2m2p/6/6/2B3/6/B1P2C w")
	if err != nil {
		t.Fatal(err)
	}
	record := pgn.NewRecorder(game, []string{"a", "b"})
	for _, move := range []engine.Move{"a1b3", "c6c3", "c1f1"} {
		if err := record.Play(move, ""); err != nil {
			t.Fatal(err)
		}
	}
	return record.String()
}

func (s stage) testSavedGames(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "match.pgn")
	output, err := exec.CommandContext(t.Context(), s.oddboard, "match", "--variant", "vesquj", "--games", strconv.Itoa(*gamesToLoad),
		"--engine", "name=a,nodes=300", "--engine", "name=b,nodes=500", "--resign", "off", "--pgn", path).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	match, _ := os.ReadFile(path)
	text := string(match) + pinnedGame(t)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}

	// XBoard steps through each game, as it does unless told otherwise, and so shows any comment.
	d := s.open(t, dir, "vesquj", "-lgf", path, "-td", "0.001", "-autoDisplayTags", "false")
	list := d.window("match.pgn")
	keys := []string{"Return"}
	for game, err := range pgn.Check(strings.NewReader(text)) {
		if err != nil {
			t.Fatal(err)
		}
		d.press(list, keys...)
		keys = []string{"Down", "Return"}
		d.await(`LoadGame\(\): on exit`)
		d.await(`AutoPlayOneMove\(\): current ` + strconv.Itoa(len(game.End.Moves())) + `\n`)
		if shown := d.position(); shown != boardAndTurn(game.End.FEN()) || len(d.windows()) != 1 {
			t.Fatalf("XBoard shows %s, not %s, and the windows %q", shown, game.End.FEN(), d.windows())
		}
	}
}
