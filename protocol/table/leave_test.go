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
	if err := takeBack(game); err != nil || game.Result().Over() {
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
		must(t, game, takeBack(game))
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

func TestTheClocksWaitForAMoveThoughAPlayerLeaves(t *testing.T) {
	for _, variant := range []string{"fivequarters", "fivequarters+conference"} {
		game := sit(t, variant, "", "1+0")
		must(t, game, game.Resign(3, 0))
		if game = load(t, game.PGN()); game.Ticking() || game.Flag(time.Hour) {
			t.Errorf("%s: Red's clock runs", variant)
		}
		play(t, game, time.Hour, game.Board().LegalMoves()[0])
		if !game.Ticking() || game.Clock(0) != time.Minute {
			t.Errorf("%s: after the first move Red has %v, and ticking is %t", variant, game.Clock(0), game.Ticking())
		}
	}
}

func TestTakingBackAResignationRefundsNoOtherPlayer(t *testing.T) {
	for _, c := range []struct {
		variant string
		move    engine.Move
		leaver  int
		want    time.Duration
	}{
		{"fivequarters", "f4f5", 3, 30 * time.Second},
		{"fivequarters+conference", "f4f5,g4g5", 3, 20 * time.Second}, // the vote lapsed, so the later time was Red's
		{"chess", "e4", 0, 30 * time.Second},
		{"fivequarters", "f4f5", 1, 0}, // in turn
	} {
		game := sit(t, c.variant, "", "1+0")
		play(t, game, 0, c.move)
		must(t, game, game.Resign(c.leaver, 20*time.Second))
		game = load(t, game.PGN())
		if got, err := game.TakeBack(30 * time.Second); err != nil || got != c.want || game.Plies() != 1 || !game.Ticking() {
			t.Errorf("%s: the turn has taken %v, not %v, at ply %d: %v", c.variant, got, c.want, game.Plies(), err)
		}
	}
}
