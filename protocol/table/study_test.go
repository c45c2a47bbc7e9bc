package table_test

import (
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/internal/testtool"
	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

func annotated(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../pgn/testdata/annotated.pgn")
	return string(must(t, text, err))
}

// holds checks for some texts in a saved game, whatever its line breaks.
func holds(t *testing.T, game *table.Table, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(pgn.Printable(game.PGN()), text) {
			t.Errorf("%s is missing from\n%s", text, game.PGN())
		}
	}
}

func try(t *testing.T, game *table.Table, moves ...engine.Move) {
	t.Helper()
	for _, move := range moves {
		must(t, move, game.Try(move))
	}
}

func TestAnAnnotatedFileComesBackWhole(t *testing.T) {
	for original, err := range pgn.Games(strings.NewReader(annotated(t))) {
		must(t, original, err)
		game, err := table.Load(strings.NewReader(annotated(t)), original.Index)
		game = load(t, must(t, game, err).PGN())
		for _, tag := range original.Tags {
			if got := game.Tag(tag.Name); got != tag.Value {
				t.Errorf("the tag %s is %q, not %q", tag.Name, got, tag.Value)
			}
		}
		_, want, _ := strings.Cut(original.String(), "\n\n")
		if _, got, _ := strings.Cut(game.PGN(), "\n\n"); got != want {
			t.Errorf("the moves are\n%s\nnot\n%s", got, want)
		}
	}
}

func TestPGNExtractReadsAStudy(t *testing.T) {
	game := load(t, annotated(t))
	try(t, game, "Qxf7")
	command := exec.CommandContext(t.Context(), testtool.Program(t, "pgn-extract"), "--quiet")
	var complaints strings.Builder
	command.Stdin, command.Stderr = strings.NewReader(game.PGN()), &complaints
	out, err := command.Output()
	if text := pgn.Printable(string(out)); err != nil || !strings.Contains(text, "8. Qxf7#") || !strings.Contains(text, "Nested.") {
		t.Errorf("%v: %s\n%s", err, &complaints, out)
	}
}

func TestTryingAMoveLeavesTheGameAsItIs(t *testing.T) {
	game := sit(t, "chess", "", "1+0")
	play(t, game, 10*time.Second, "e4", "e5", "Nf3")
	must(t, game, game.Resign(1, 0))
	for _, line := range [][]engine.Move{{"Nc6", "Bb5"}, {"Nc6", "Bc4"}, {"d6"}} {
		game.Goto(game.Root().End())
		try(t, game, line...)
		if game.Ticking() || game.Outcome().Over() || game.Flag(time.Hour) {
			t.Errorf("after %v: %s, and ticking is %v", line, game.Status(), game.Ticking())
		}
	}
	must(t, game, game.GotoPly(1))
	if game.Clock(1) != time.Minute || game.Ticking() {
		t.Errorf("after the first move Black has %v", game.Clock(1))
	}
	try(t, game, "c5")
	game = load(t, game.PGN())
	holds(t, game, "(1... c5)", "(2. Nf3 Nc6 (2... d6) 3. Bb5 (3. Bc4)) 1-0")
	if game.Status() != "White wins: resignation" || game.Plies() != 3 || !slices.Contains(game.Notices(), "Black resigned.") {
		t.Errorf("%s after %d plies, with %q", game.Status(), game.Plies(), game.Notices())
	}
}

func TestAMateThatWasOnlyTriedIsNoGamesResult(t *testing.T) {
	game := load(t, "1. f3 e5 2. g4 *")
	try(t, game, "Qh4")
	game = load(t, game.PGN())
	holds(t, game, "Qh4# 0-1")
	must(t, game, game.Delete())
	try(t, game, "d5", "d4")
	holds(t, game, "2. g4 d5 3. d4 *")
}

func TestTakeBackKnowsWhatItWouldErase(t *testing.T) {
	for text, erases := range map[string]bool{
		`[OddboardClock "5"] 1. e4 {Old.} e5 {[%clk 0:04:00]} *`: false,
		"1. e4 e5 {New.} *": true, "1. e4 e5! *": true, "1. e4 e5 (1... c5) *": true, "1. e4 e5 1-0": true, "1. f3 e5 2. g4 Qh4#": true,
	} {
		if got := load(t, text).TakeBackErases(); got != erases {
			t.Errorf("%s: %v", text, got)
		}
	}
}

func TestPlayingOn(t *testing.T) {
	levels := []table.Level{person, 3}
	game := load(t, `[White "Ann"][Black "Bo"][BlackLevel "Expert"] 1. e4 e5 (1... c5 2. Nf3) *`)
	game.Goto(game.Root().Find([]int{0, 1}))
	if game.Continue(levels) == nil {
		t.Error("it went on from the middle of a line")
	}
	branch, err := game.Branch(levels)
	holds(t, must(t, branch, err), "1. e4 c5 *")
	game.Goto(game.At().End())
	must(t, game, game.Continue(levels))
	game = load(t, game.PGN())
	holds(t, game, `[Black "Bo"]`, `[OriginalBlackLevel "Expert"]`, "1. e4 c5 (1... e5) 2. Nf3 *")
	if !game.AwaitsEngine() {
		t.Error("the engine is not to move")
	}
}

func TestAGameThatWentOnPastADrawIsNotOverThere(t *testing.T) {
	game := load(t, annotated(t))
	must(t, game, game.GotoPly(8))
	if game.Status() != "White to move" || !strings.Contains(strings.Join(game.Notices(), " "), "threefold repetition") {
		t.Errorf("%s, with %q", game.Status(), game.Notices())
	}
}

func TestNotesFromTwoPlacesAreBothKept(t *testing.T) {
	for _, c := range []struct{ was, theirs, ours, want string }{
		{"", "One.", "Two.", "One. Two."}, {"Old.", "Old. One.", "Old. Two.", "Old. One. Two."}, {"Old.", "One.", "Old.", "One."},
		{"Old.", "One.", "", "One."}, {"Old.", "", "Two.", "Two."}, {"", "Same.", "Same.", "Same."}, {"Old.", "Old.", "", ""},
	} {
		game := load(t, "1. e4! $14 {"+c.theirs+"} *")
		must(t, game, game.Annotate(table.Annotation{After: &c.ours, NAGs: &[]pgn.NAG{pgn.Dubious}, Was: &table.Annotation{After: &c.was, NAGs: &[]pgn.NAG{14}}}))
		if game = load(t, game.PGN()); pgn.Printable(game.Comment()) != c.want || !slices.Equal(game.At().NAGs, []pgn.NAG{pgn.Good, pgn.Dubious}) {
			t.Errorf("%+v gives %s", c, movetext(game))
		}
	}
}

func TestNotes(t *testing.T) {
	game := load(t, "1. e4!? $14 $200 {[%eval -0.5,20] Old. [%clk 1:02:03] [%cal Gg1f3,Re2e2] [%csl Yz9] [%odd 1]} *")
	want := table.Note{Text: "Old.", Shapes: []table.Shape{{"green", "g1", "f3"}, {"red", "", "e2"}},
		Facts: []table.Fact{{"Evaluation", "-0.50 at depth 20"}, {"Clock", "62:03"}, {"csl", "Yz9"}, {"odd", "1"}}}
	if _, got := game.Notes(game.At()); !reflect.DeepEqual(got, want) {
		t.Errorf("%+v", got)
	}
	if left, known := game.ClockShown(0); !known || left != 3723*time.Second {
		t.Errorf("White's clock shows %v", left)
	}
	if game.Annotate(table.Annotation{After: new("a } b"), NAGs: new([]pgn.NAG)}) == nil {
		t.Error("a brace is taken")
	}
	must(t, game, game.Annotate(table.Annotation{After: new("One.\nTwo."), NAGs: &[]pgn.NAG{pgn.Blunder, 200}}))
	game = load(t, game.PGN())
	want.Text = "One.\n\nTwo."
	if _, got := game.Notes(game.At()); !reflect.DeepEqual(got, want) {
		t.Errorf("after an edit: %+v", got)
	}
	holds(t, game, "e4?? $200 {")
}
