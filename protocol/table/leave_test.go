package table_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/protocol/table"
)

func sample(t *testing.T, name string) *table.Table {
	t.Helper()
	text, err := os.ReadFile("../../testdata/formats/" + name)
	return load(t, string(must(t, text, err)))
}

func TestAGameThatEndedWhenAPlayerLeftKeepsItsResult(t *testing.T) {
	for name, want := range map[string][2]string{
		"resigned.v1.pgn": {"Red, Orange and Blue share first place: resignation", "Green resigned."},
		"flagged.v1.pgn":  {"Red, Green and Blue share first place: time forfeit", "Orange ran out of time."},
	} {
		game := load(t, sample(t, name).PGN())
		if game.Status() != want[0] || !slices.Equal(game.Notices(), want[1:]) {
			t.Errorf("%s: %s, %q", name, game.Status(), game.Notices())
		}
	}
}

func TestStoredDeparturesOpen(t *testing.T) {
	game := sample(t, "departures.v2.pgn")
	falls, _ := game.Falls()
	if got := table.Departures(game.Variant(), falls); game.Status() != "Red wins: resignation" || !slices.Equal(game.Outcome().Places, []int{1, 3, 2, 4}) ||
		!slices.Equal(got, []string{"", "ran out of time", "resigned", "resigned"}) {
		t.Errorf("%s, %v, %q", game.Status(), game.Outcome().Places, got)
	}
	if err := game.TakeBack(); err != nil || game.Result().Over() {
		t.Errorf("taken back, %s: %v", game.Status(), err)
	}
}

func TestTheOthersPlayOnAfterAFlagFalls(t *testing.T) {
	game := sit(t, "fivequarters", "", "1+0")
	play(t, game, time.Second, "f4f5")
	play(t, game, time.Minute, "i7h7")
	play(t, game, time.Second, "f9f8")
	holds(t, game, "Pf5", "timeout@orange", `[Result "*"]`, `[OddboardFormat "2"]`)
	game = load(t, game.PGN())
	if game.Status() != "Blue to move" || !game.Ticking() || game.Clock(1) != 0 || game.Clock(2) != 59*time.Second {
		t.Errorf("%s, with %v and %v", game.Status(), game.Clock(1), game.Clock(2))
	}
	for range 2 {
		must(t, game, game.TakeBack())
	}
	if game.Status() != "Orange to move" || game.Clock(1) != time.Minute {
		t.Errorf("taken back, %s with %v", game.Status(), game.Clock(1))
	}
	holds(t, game, `[OddboardFormat "1"]`)
}

func TestADepartureInAStudy(t *testing.T) {
	game := sit(t, "fivequarters-pawnless", "", "")
	play(t, game, 0, "e2f4")
	game.Goto(game.Root())
	entry, err := game.ReadTrial("Resign@Red")
	try(t, game, must(t, entry, err).Move)
	if mark, _, err := game.Review(t.Context(), engine.New(eval.For)); err != nil || mark != 0 {
		t.Errorf("it is judged %v: %v", mark, err)
	}
	try(t, game, "k5i6")
	must(t, game, game.Promote(true))
	holds(t, load(t, game.PGN()), "1. resign@red (1. Nf4) 1... Ni6 *")
}
