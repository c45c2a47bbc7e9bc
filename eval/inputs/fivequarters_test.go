package inputs

import (
	"math/rand/v2"
	"slices"
	"testing"

	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
)

func watch(t *testing.T, variant, fen string) (*game.Position, *fivequartersFollower) {
	t.Helper()
	v, err := game.Find(variant)
	if err != nil {
		t.Fatal(err)
	}
	pos := v.Start()
	if fen != "" {
		if pos, err = v.Parse(fen); err != nil {
			t.Fatal(err)
		}
	}
	return pos.(*game.Position), Fivequarters.Follow(pos).(*fivequartersFollower)
}

func TestThreats(t *testing.T) {
	const fromGreen, greenFirst = 1, 1 + seats
	// Green's Rook faces a piece of Red's on f5.
	const above = "1gR1gK/4/4/4/12/bK11/11oK/5r"
	for fen, want := range map[string]nnue.Input{
		above + "R6/4/4/4/3rK r":   fivequartersLayout.Input(game.Red, int(game.Rook), attacked+fromGreen*perils+unguarded),
		above + "R6/4/4/4/3rK o":   fivequartersLayout.Input(game.Red, int(game.Rook), attacked+greenFirst*perils+unguarded),
		above + "R6/rP3/4/4/3rK r": fivequartersLayout.Input(game.Red, int(game.Rook), attacked+fromGreen*perils+byEqual),
		above + "Q6/rP3/4/4/3rK r": fivequartersLayout.Input(game.Red, int(game.Queen), attacked+fromGreen*perils+byCheaper),
		above + "N6/4/4/4/1rK2 r":  fivequartersLayout.Input(game.Red, 0, screened+fromGreen),
		above + "K6/4/4/4/4 r":     fivequartersLayout.Input(game.Red, 3, checked+fromGreen),
		above + "R6/4/4/4/rK3 r":   fivequartersLayout.Input(game.Red, int(game.Rook), promoting),
	} {
		if _, f := watch(t, "fivequarters", fen); !slices.Contains(f.Threats(nil), want) {
			t.Errorf("%s: %v lacks %d", fen, f.Threats(nil), want)
		}
	}
}

func TestTheRingChangesWhatItsBearerThreatens(t *testing.T) {
	const fromBlue, fromRed = 2, seats
	for _, c := range []struct {
		board, ring string
		threat      nnue.Input
		withRing    bool
	}{
		{"3gK/4/4/4/12/bK11/2bN2rR5oK/12/4/4/4/rK3", "c6", fivequartersLayout.Input(game.Red, int(game.Rook), attacked+fromBlue*perils+unguarded), true},
		{"3gK/4/4/4/12/bK11/5rR2oN2oK/12/4/4/4/rK3", "f6", fivequartersLayout.Input(game.Orange, int(game.Knight), attacked+(fromRed+2)*perils+unguarded), false},
	} {
		for ring, want := range map[string]bool{c.ring: c.withRing, "h4": !c.withRing} {
			if pos, f := watch(t, "fivequarters+ring", c.board+" r - "+ring+" 0 1"); slices.Contains(f.Threats(nil), c.threat) != want {
				t.Errorf("%s: the threat should be seen: %t", pos.FEN(), want)
			}
		}
	}
}

func TestThreatsAndTraitsStayInTheirRows(t *testing.T) {
	for _, variant := range []string{"fivequarters-great", "fivequarters-pawnless-great+bishogi", "fivequarters+ring+conference", "fivequarters-pawnless+rivers+handicap"} {
		random, room, seen := rand.New(rand.NewPCG(1, 1)), make([]rules.Move, 1<<11), map[nnue.Input]bool{}
		for range 30 {
			pos, f := watch(t, variant, "")
			for ply := 0; ply < 300 && pos.Board().Players() > 2 && !pos.State().Is(rules.Decided); ply++ {
				for _, input := range f.Threats(nil) {
					if seen[input] = true; int(input-1)%fivequartersLayout.Places <= fivequartersHand || int(input) >= int(fivequartersLayout.Input(unowned, 0, 0)) {
						t.Fatalf("%s: %d is no threat's input", pos.FEN(), input)
					}
				}
				moves := room[:pos.Generate(rules.AllMoves, room)]
				for _, rows := range f.Traits(moves, nil) {
					if rows[0] >= targets || rows[1] < targets || rows[1] >= manoeuvre || rows[2] >= gains || rows[3] >= fivequartersPolicyRows {
						t.Fatalf("%s: a move has the traits %v", pos.FEN(), rows)
					}
				}
				pos.Make(moves[random.IntN(len(moves))])
			}
		}
		if len(seen) < 300 {
			t.Errorf("%s: only %d different threats", variant, len(seen))
		}
	}
}

func TestOnlyThreePlayersOrMoreAreWatched(t *testing.T) {
	const noGreen, noBlue = "4/4/4/4/12/bK11/11oK/12/4/4/4/rK3 r", "3gK/4/4/4/12/12/11oK/12/4/4/4/rK3 r"
	for _, c := range []struct {
		rules, fen string
		want       bool
	}{{"", noBlue, true}, {"+handicap", noGreen, true}, {"+handicap", noBlue, false}, {"+teams", "", false}} {
		_, f := watch(t, "fivequarters"+c.rules, c.fen)
		if _, got := f.Watching(); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}
