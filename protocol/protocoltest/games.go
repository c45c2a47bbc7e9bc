package protocoltest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
)

// EachVariant runs a test for every listed game.
func EachVariant(t *testing.T, test func(*testing.T, engine.Variant)) {
	for _, v := range engine.Variants() {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			test(t, v)
		})
	}
}

// Wander returns a game of random moves that can still go on. It may have passed a draw. It is
// shorter than was asked if the game will not last so long, as Breakthrough will not.
func Wander(t testing.TB, v engine.Variant, plies int, seed uint64) *engine.Game {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	game := engine.NewGame(v)
	moves := game.LegalMoves()
	for played, tries := 0, 0; played < plies && tries < 3*plies; tries++ {
		Play(t, game, string(moves[random.IntN(len(moves))]))
		played++
		// A line can be forced for some plies before its end, so step well back.
		for moves = game.LegalMoves(); len(moves) == 0; moves = game.LegalMoves() {
			for range min(played, 1+random.IntN(12)) {
				_ = game.Undo()
				played--
			}
		}
	}
	return game
}

// Play makes moves, which must be legal.
func Play(t testing.TB, game *engine.Game, moves ...string) {
	t.Helper()
	for _, move := range moves {
		if err := game.Play(engine.Move(move)); err != nil {
			t.Fatalf("%v, in %s", err, game.FEN())
		}
	}
}

// MustBeLegal fails the test unless a move is legal, and written as the engine writes it.
func MustBeLegal(t testing.TB, game *engine.Game, move string) {
	t.Helper()
	if !slices.Contains(game.LegalMoves(), engine.Move(move)) {
		t.Fatalf("%q is not a legal move in %s", move, game.FEN())
	}
}

// Words returns a game's moves, each after a space.
func Words(game *engine.Game) string {
	var text strings.Builder
	for _, move := range game.Moves() {
		text.WriteString(" " + string(move))
	}
	return text.String()
}
