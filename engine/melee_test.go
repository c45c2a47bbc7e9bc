package engine_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/internal/testtool"
)

const loneKings = "3gK/4/4/4/12/bK11/11oK/12/4/4/4/rK3"

func TestFivequartersRankings(t *testing.T) {
	const shuffle = "e1e2 l6l5 a7a8 e2e1 l5l6 a8a7 "
	for _, c := range []struct {
		about, rules, fen, moves string
		reason                   rules.Reason
		places                   []int
	}{
		{"the later fall ranks higher", "", "3gK/4/4/4/12/bK11/11oK/12/4/4/2rR1/rK3 r",
			"g2g6 l6k6 h12h11 a7a8 g6h6 h11h12 a8a7 h6h7 a7b7", rules.Checkmate, []int{1, 4, 3, 2}},
		{"armies that fall on one turn tie", "", "3rK/4/4/4/12/bK5gKrN2oR1/12/11oK/4/4/4/4 r",
			"h7g5 k7h7 h12h11", rules.Checkmate, []int{2, 1, 3, 3}},
		{"the survivors of a repetition tie", "", "4/4/4/4/12/bK11/11oK/12/4/4/4/rK3 r",
			shuffle + shuffle, rules.Repetition, []int{1, 1, 4, 1}},
		{"four armies have 200 quiet moves", "", loneKings + " r - - 198 60", "e1e2 l6l5", rules.MoveCount, []int{1, 1, 1, 1}},
		{"three have 150", "", "4/4/4/4/12/bK11/11oK/12/4/4/4/rK3 r - - 149 60", "e1e2", rules.MoveCount, []int{1, 1, 4, 1}},
		{"a player ranks by its last army", "+handicap", "3gK/4/4/4/12/bK11/11oK/7oR4/4/4/4/rK3 b",
			"a7a8 e1e2 h5h8 a8b8 e2e1 h8e8 e1e2", rules.Checkmate, []int{2, 1, 2, 3}},
		{"a fallen army wins with its ally", "+handicap", "4/4/4/4/12/12/6rR4oK/12/4/4/4/rK3 o", "l6k6", rules.Checkmate, []int{1, 2, 1, 3}},
		{"the first mate wins for a team", "+teams", "3gK/4/4/4/12/bK5rN3oR1/12/11oK/4/4/4/rK3 g",
			"h12g12 a7a8 g7f5 k7g7 g12g11 a8a7 e1e2", rules.Checkmate, []int{2, 1, 2, 1}},
		{"after destroy the survivors tie for second", "+ring", "3gK/4/4/4/12/bK11/11oK/rP11/4/4/4/rK3 r - a5",
			"destroy", "destruction of the Ring", []int{1, 2, 1, 2}},
		{"and the fallen come after them", "+ring", "3gK/4/4/4/12/12/11oK/rP11/4/4/4/rK3 r - a5",
			"destroy", "destruction of the Ring", []int{1, 2, 1, 3}},
	} {
		t.Run(c.about, func(t *testing.T) {
			g := gameAt(t, "fivequarters"+c.rules, c.fen)
			for _, m := range movesOf(c.moves) {
				if g.Outcome().Over() {
					t.Fatalf("over too soon, at %s", g.FEN())
				}
				play(t, g, m)
			}
			if got := g.Outcome(); got.Reason != c.reason || !slices.Equal(got.Places, c.places) {
				t.Errorf("%s: got %+v, want %v by %s", g.FEN(), got, c.places, c.reason)
			}
		})
	}
}

func TestMixesAreOneVariant(t *testing.T) {
	one, other := gameAt(t, "fivequarters-great+rivers+teams", ""), gameAt(t, "Fivequarters-Great-Teams-Rivers", "")
	if one.Variant() != other.Variant() || one.Variant().Players() != 2 {
		t.Errorf("%s and %s differ, or are not for two players", one.Variant().Name(), other.Variant().Name())
	}
}

func TestMeleeTactics(t *testing.T) {
	for _, c := range []struct {
		about, rules, fen string
		best              string // the start of the move
		mate              int
	}{
		{"a mate discovered for the next army", "", "3gK/4/4/4/12/bK5rN3oR1/12/11oK/4/4/4/rK3 r", "g7", 0},
		{"a mate discovered for an ally", "+teams", "3gK/4/4/4/12/bK5rN1gR3/12/11oK/4/4/4/rK3 r", "g7", 1},
		{"lost, it takes a rival along for a better place", "", "4/4/4/4/12/bK5X3oQ1/12/5rN5oK/4/4/3oR/rK2oR r", "f5g7", -1},
		// Green's moves are the player's too.
		{"a forced destruction of the Ring", "+ring", "bK2gK/4/4/4/12/2rP9/11oK/12/4/4/4/rK3 r - c7", "c7b", 5},
		{"the same by a Knight", "+ring", "bK2gK/4/4/4/12/12/2rN8oK/12/4/4/4/rK3 r - c6", "c6b", 5},
		{"the bearer comes before a Queen", "+ring", "bK2gK/4/4/4/12/12/1rP5oR3oK/12/4/4/1rP1rQ/1rK2 o - b6", "h6b6", 0},
		{"a mate from the hand", "+bishogi", "4/4/4/4/12/12/10oBoB/10oNoK/4/4/4/rK3[rN] r", "N@j6", 1},
	} {
		t.Run(c.about, func(t *testing.T) {
			g := gameAt(t, "fivequarters"+c.rules, c.fen)
			found := think(t, plainEngine(t), g, engine.Limits{Nodes: 300_000, Depth: 18})
			if !strings.HasPrefix(string(found.Best), c.best) || found.Score.IsMate != (c.mate != 0) || found.Score.Mate != c.mate {
				t.Errorf("%s with %+v, want %s and mate %d", found.Best, found.Score, c.best, c.mate)
			}
			checkLine(t, g, found.Line)
		})
	}
}

// kingIsLeftAttacked reports whether an army is in check, or gone, when a move has been made and the turn given back to it.
func kingIsLeftAttacked(t *testing.T, g *engine.Game, m engine.Move) bool {
	t.Helper()
	turn := strings.Fields(g.FEN())[1]
	play(t, g, m)
	defer func() { _ = g.Undo() }()
	board := strings.Fields(g.FEN())[0]
	// If the King is attacked, reading the board with the turn at the attacker removes it.
	return slices.ContainsFunc([]string{"r", "o", "g", "b"}, func(army string) bool {
		after, err := engine.NewGameFromFEN(g.Variant(), board+" "+army)
		return err == nil && !strings.Contains(after.FEN(), turn+"K")
	})
}

func TestTheKingIsNeverLeftToBeMated(t *testing.T) {
	testtool.Lengthy(t)
	e, checks := plainEngine(t), 0
	for seed := range uint64(30) {
		random, g := rand.New(rand.NewPCG(seed, 6)), gameAt(t, "fivequarters-pawnless", "")
		for ply := 0; ply < 120 && !g.Outcome().Over(); ply++ {
			legal := g.LegalMoves()
			if g.InCheck() && slices.ContainsFunc(legal, func(m engine.Move) bool { return !kingIsLeftAttacked(t, g, m) }) {
				checks++
				for _, limits := range []engine.Limits{{Nodes: 1}, {Depth: 1}, {Depth: 6}} {
					if best := think(t, e, g, limits).Best; kingIsLeftAttacked(t, g, best) {
						t.Fatalf("%s: with %+v it plays %s", g.FEN(), limits, best)
					}
				}
			}
			play(t, g, legal[random.IntN(len(legal))])
		}
	}
	if checks < 20 {
		t.Errorf("only %d checks were met", checks)
	}
}

func TestAFinishedMeleeHasNoMove(t *testing.T) {
	for fen, lost := range map[string]bool{
		"4/4/4/4/12/bK11/11oK/12/4/4/4/rK3 r": true,
		"4/4/4/4/12/bK11/11oK/12/4/4/4/rK3 o": false,
	} {
		found := think(t, plainEngine(t), gameAt(t, "fivequarters+teams", fen), engine.Limits{Depth: 3})
		if found.Best != "" || (found.Score == engine.Score{IsMate: true}) != lost {
			t.Errorf("%s: %q with %+v", fen, found.Best, found.Score)
		}
	}
}
