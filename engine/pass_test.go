package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
)

func TestPassInEveryGame(t *testing.T) {
	games := []*engine.Game{
		// Null-move pruning would decline both, for fear of zugzwang.
		gameAt(t, "chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6"),
		gameAt(t, "vesquj", "5p/s5/6/6/1S4/2P3 w"),
	}
	for _, v := range engine.Variants() {
		if g := engine.NewGame(v); g.Scene().Duty == "" {
			games = append(games, g)
		}
	}
	for _, g := range games {
		name, before, mover := g.Variant().Name(), g.FEN(), g.Mover()
		if err := g.Play(engine.NullMove); !errors.Is(err, engine.ErrIllegalMove) {
			t.Errorf("%s: a null move in play: %v", name, err)
		}
		if err := g.PlayOrPass("Z0"); err != nil || g.Mover() == mover {
			t.Fatalf("%s: %v, at %s", name, err, g.FEN())
		}
		fresh, err := engine.NewGameFromFEN(g.Variant(), g.FEN())
		if err != nil || !slices.Equal(fresh.LegalMoves(), g.LegalMoves()) || g.Clone().FEN() != g.FEN() {
			t.Errorf("%s: the game is not at its FEN %s: %v", name, g.FEN(), err)
		}
		if step := g.History(0)[0]; step.Move != engine.NullMove || step.SAN != "--" || step.Made.Word != "--" {
			t.Errorf("%s: the history has %+v", name, step)
		}
		if err := g.Undo(); err != nil || g.FEN() != before {
			t.Errorf("%s: undone to %s: %v", name, g.FEN(), err)
		}
	}
}

func TestRefusedPasses(t *testing.T) {
	for cause, g := range map[string]*engine.Game{
		"Black cannot pass while in check": gameAt(t, "chess", "", movesOf("e4 f5 Qh5")...),
		"the game is over":                 gameAt(t, "chess", "", movesOf("f3 e5 g4 Qh4")...),
	} {
		if err := g.Pass(); !errors.Is(err, engine.ErrIllegalMove) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v, want %q", err, cause)
		}
	}
}

func TestPassesRepeatNothing(t *testing.T) {
	const shuffle = "Nf3 Nf6 Ng1 Ng8 "
	g := gameAt(t, "chess", "", movesOf(shuffle)...)
	if err := errors.Join(g.Pass(), g.Pass()); err != nil || g.Outcome().Over() {
		t.Fatalf("two passes: %v, %+v", err, g.Outcome())
	}
	if err := errors.Join(g.Undo(), g.Undo()); err != nil {
		t.Fatal(err)
	}
	if play(t, g, movesOf(shuffle)...); !g.Outcome().Over() {
		t.Error("the passes were taken back, and still hide the repetition")
	}
}
