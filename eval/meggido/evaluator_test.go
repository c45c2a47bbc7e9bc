package meggido

import (
	"math/rand/v2"
	"testing"

	game "oddboard/engine/meggido"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

func parse(t *testing.T, fen string) *game.Position {
	t.Helper()
	return rulestest.Parse(t, game.Variant, fen).(*game.Position)
}

// The walk goes back as well as forward, and skips positions, as a search does.
func TestIncrementalEqualsFresh(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pos := parse(t, game.Variant.StartFEN)
	follower := evaluatorOf(pos)
	for range 4000 {
		legal := rules.LegalMoves(game.Variant, pos)
		switch roll := random.IntN(20); {
		case len(legal) == 0 || roll < 7 && pos.Ply() > 0:
			pos.Unmake()
		case roll == 7 && !pos.State().Is(rules.InCheck):
			pos.MakeNull()
		default:
			pos.Make(legal[random.IntN(len(legal))])
		}
		if random.IntN(3) == 0 {
			continue
		}
		if got, want := follower.Evaluate(), evaluatorOf(pos).Evaluate(); got != want {
			t.Fatalf("%s: %d, but %d afresh", pos.FEN(), got, want)
		}
	}
}

func evaluatorOf(pos *game.Position) *evaluator { return Tunable.NewEvaluator(pos).(*evaluator) }
