package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
)

func TestVariantNames(t *testing.T) {
	for _, v := range engine.Variants() {
		for _, name := range []string{v.Name(), strings.ToUpper(v.Name()), " " + v.Name() + " "} {
			if found, err := engine.FindVariant(name); found != v {
				t.Errorf("%q: %v", name, err)
			}
		}
		if got := engine.NewGame(v).FEN(); got != v.StartFEN() {
			t.Errorf("%s starts at %s, want %s", v.Name(), got, v.StartFEN())
		}
	}
	if _, err := engine.FindVariant("draughts"); err == nil || !strings.Contains(err.Error(), "vesquj") {
		t.Errorf("the error should list the choices: %v", err)
	}
}

func TestOutcomes(t *testing.T) {
	const shuffle = "f1f2 f6f5 f2f1 f5f6 "
	for _, c := range []struct {
		about, variant, fen, moves string
		reason                     rules.Reason
		places                     []int
	}{
		{"twice is no draw", "vesquj", "", shuffle, "", nil},
		{"three times is", "vesquj", "", shuffle + shuffle, rules.Repetition, []int{1, 1}},
		{"99 quiet plies", "vesquj", "5p/m5/6/6/1M4/2P3 w - - 98 60", "b2b3", "", nil},
		{"100 quiet plies", "vesquj", "5p/m5/6/6/1M4/2P3 w - - 99 60", "b2b3", rules.MoveCount, []int{1, 1}},
		{"the hundredth mates", "vesquj", "5p/s5/6/6/1M4/2P3 w - - 99 60", "b2f2", rules.Checkmate, []int{1, 2}},
		{"the hundredth leaves no move", "vesquj", "5p/6/6/6/1M4/2P3 w - - 99 60", "b2b3", rules.Stalemate, []int{1, 2}},
		{"a Sergeant's move resets the count", "vesquj", "5p/m5/6/6/1S4/2P3 w - - 99 60", "b2b3", "", nil},
		{"fool's mate", "chess", "", "f3 e5 g4 Qh4", rules.Checkmate, []int{2, 1}},
		{"stalemate", "chess", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", rules.Stalemate, []int{1, 1}},
		{"a lone Knight", "chess", "7k/8/6K1/8/8/8/8/5N2 w", "", rules.InsufficientMaterial, []int{1, 1}},
		{"Bishops of one colour", "chess", "2b4k/8/6K1/8/8/8/8/5B2 w", "", rules.InsufficientMaterial, []int{1, 1}},
		{"Bishops of both", "chess", "1b5k/8/6K1/8/8/8/8/5B2 w", "", "", nil},
		{"an idle en passant cell does not count", "chess", "", "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", rules.Repetition, []int{1, 1}},
		{"a lost right to castle does", "chess", "", "Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Rg1 Ng8 Rh1 Nf6", "", nil},
	} {
		got := gameAt(t, c.variant, c.fen, movesOf(c.moves)...).Outcome()
		if got.Reason != c.reason || !slices.Equal(got.Places, c.places) {
			t.Errorf("%s: %+v, want %q %v", c.about, got, c.reason, c.places)
		}
	}
}

func TestMovesAsPeopleWriteThem(t *testing.T) {
	const puzzle, promoting = "2p3/4c1/5b/M3b1/P1Sw2/6 b", "5p/2S3/6/6/6/PBMW2 w"
	for _, c := range []struct{ variant, fen, want, spellings string }{
		{"vesquj", "", "c2c3", "c2-c3 C2C3 C2-C3 Scc3 Sc2c3 Sc2-c3 scc3 Scc3!?"},
		{"vesquj", puzzle, "d2c2", "Wd2xc2+ Wxc2+ Wxc2 Wc2 wxc2 d2xc2 WD2XC2"},
		{"vesquj", promoting, "c5c6c", "C5C6C c5-c6=C Sc6=C Sc6C c6=C c5c6(C)"},
		{"vesquj", "5p/2S3/6/6/CB4/PBMW2 w", "c5c6", "c5c6s Sc6 Sc6=S"},
		{"vesquj", "5p/6/m5/6/6/P4C w", "a1f1", "Pxf1 Pf1 Pa1-f1"},
		{"chess", "r3k3/8/8/8/8/8/8/4K2R w Kq", "e1g1", "O-O 0-0 o-o O-O+"},
		{"chess", "4k3/8/8/8/8/2n5/1P1B4/4K3 w", "b2c3", "bxc3 bc3"},
		{"chess", "4k3/8/8/8/8/2n5/1P1B4/4K3 w", "d2c3", "Bxc3 Bc3 BXC3"},
		{"chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6 exd6e.p. ed6"},
	} {
		g := gameAt(t, c.variant, c.fen)
		for _, text := range strings.Fields(c.spellings) {
			if got, err := g.ParseMove(text); string(got) != c.want {
				t.Errorf("%q reads as %q (%v), want %s", text, got, err, c.want)
			}
		}
	}
}

func TestRefusedMovesNameTheCause(t *testing.T) {
	for _, c := range []struct {
		fen, move, cause string
		kind             error
	}{
		{"", "c3c4", "no piece on c3", engine.ErrIllegalMove},
		{"", "c5c4", "White's turn", engine.ErrIllegalMove},
		{"", "c2c4", "the Sergeant on c2 cannot move to c4", engine.ErrIllegalMove},
		{"", "c2c9", "leaves the board", engine.ErrIllegalMove},
		{"", "c1d1", "only when in check", engine.ErrIllegalMove},
		{"", "S@c3", "no drops", engine.ErrIllegalMove},
		{"", "Sc3", "b2c3 or c2c3 or d2c3", engine.ErrAmbiguousMove},
		{"", "hello", "write a move like", engine.ErrUnreadableMove},
		{"", "", "write a move like", engine.ErrUnreadableMove},
		{"5p/2S3/6/6/6/PBMW2 w", "c5c6", "must promote; play c5c6b or c5c6c", engine.ErrIllegalMove},
		{"5p/2S3/6/6/6/PBMW2 w", "c5c6m", "not allowed", engine.ErrIllegalMove},
		{"5p/3w2/6/2B3/5S/2P3 w", "c3b3", "leaves the President in check", engine.ErrIllegalMove},
		{"2p3/4c1/5b/6/P1b3/6 w", "a2a3", "the game is over", engine.ErrIllegalMove},
	} {
		g := gameAt(t, "vesquj", c.fen)
		before := g.FEN()
		if err := g.Play(engine.Move(c.move)); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: %v, want %v with %q", c.move, err, c.kind, c.cause)
		}
		if g.FEN() != before {
			t.Errorf("%q changed the game", c.move)
		}
	}
}

func TestUndoAndClone(t *testing.T) {
	g := gameAt(t, "vesquj", "", "c2c3", "c5c4")
	clone, after := g.Clone(), g.FEN()
	if err := errors.Join(g.Undo(), g.Undo()); err != nil || g.FEN() != g.StartFEN() {
		t.Errorf("two moves back: %s, %v", g.FEN(), err)
	}
	if err := g.Undo(); !errors.Is(err, engine.ErrNothingToUndo) {
		t.Errorf("at the start: %v", err)
	}
	if clone.FEN() != after || len(clone.Moves()) != 2 || clone.Undo() != nil {
		t.Errorf("the clone followed the original to %s", clone.FEN())
	}
}

func TestAMoveThatWasReadIsJudgedAgainInAnotherPosition(t *testing.T) {
	g := gameAt(t, "chess", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
	if err := g.Play("e2e4"); err != nil {
		t.Fatal(err)
	}
	if g.Play("e2e4") == nil {
		t.Error("a move was played twice")
	}
	if _, err := g.ParseMove("e8e7"); err != nil || g.Undo() != nil {
		t.Fatal(err)
	}
	if g.Play("e8e7") == nil {
		t.Error("Black moved in White's turn")
	}
}
