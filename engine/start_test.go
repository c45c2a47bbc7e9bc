package engine_test

import (
	"strings"
	"testing"

	"oddboard/engine"
)

func TestABoardAloneIsAPosition(t *testing.T) {
	for _, v := range engine.Variants() {
		board, _, _ := strings.Cut(v.StartFEN(), " ")
		if g := gameAt(t, v.Name(), board); g.Turn() != 0 || !strings.HasPrefix(g.FEN(), board+" ") {
			t.Errorf("%s: %s", v.Name(), g.FEN())
		}
	}
}

func TestCastlingRightsChooseChess960(t *testing.T) {
	for _, c := range []struct{ variant, fen, becomes, castled string }{
		{"chess", "1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1", "fischerandom", "1r4kr/8/8/8/8/8/8/1R3RK1 b hb - 1 1"},
		{"chess", "1r3kr1/8/8/8/8/8/6P1/1R3KR1 w KQkq - 0 1", "fischerandom", "1r3kr1/8/8/8/8/8/6P1/1R3RK1 b gb - 1 1"},
		{"chess", "1r2k2r/8/8/8/8/8/8/1R2K2R w KQkq - 0 1", "chess", "1r2k2r/8/8/8/8/8/8/1R3RK1 b k - 1 1"},
		{"chess", "r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1", "chess", "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1"},
		{"chess", "r4rk1/5p2/8/8/8/8/8/R3K2R w KQkq - 0 1", "chess", "r4rk1/5p2/8/8/8/8/8/R4RK1 b - - 1 1"}, // Black has castled
		{"crazyhouse", "1r4kr/8/8/8/8/8/8/1R4KR[] w HBhb - 0 1", "crazyhouse", "1r4kr/8/8/8/8/8/8/1R3RK1[] b kq - 1 1"},
	} {
		g := gameAt(t, c.variant, c.fen)
		if err := g.Play("O-O"); err != nil || g.Variant().Name() != c.becomes || g.FEN() != c.castled {
			t.Errorf("%s: %v, %s, %s", c.fen, err, g.Variant().Name(), g.FEN())
		}
	}
}

func TestAFormerPawnIsReadInEveryGameForTwo(t *testing.T) {
	for _, v := range engine.Variants() {
		if len(v.Seats()) > 2 {
			continue
		}
		at := strings.LastIndexAny(v.StartFEN(), "RP") + 1
		if g := gameAt(t, v.Name(), v.StartFEN()[:at]+"~"+v.StartFEN()[at:]); len(g.LegalMoves()) != len(engine.NewGame(v).LegalMoves()) {
			t.Errorf("%s: %s", v.Name(), g.FEN())
		}
	}
}

func TestOtherProgramsFENs(t *testing.T) {
	const shogi = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL"
	for _, c := range []struct {
		variant, fen, want, move string
		moves                    int
	}{
		{"xiangqi", "3k5/9/9/9/9/9/9/4E1H2/9/4K4 w - - 0 1", "3k5/9/9/9/9/9/9/4B1N2/9/4K4 w - - 0 1", "Hf5", 14},
		{"xiangqi", "3k5/9/9/9/9/9/9/4E1H2/9/4K4 r", "3k5/9/9/9/9/9/9/4B1N2/9/4K4 w - - 0 1", "Ec5", 14},
		{"minixiangqi", "2k4/7/7/7/7/7/H2K3", "2k4/7/7/7/7/7/N2K3 w - - 0 1", "Hb3", 4},
		{"giveaway", "7k/8/8/8/8/2K~5/8/4K2R w K - 0 1", "7k/8/8/8/8/2K5/8/4K2R w K - 0 1", "Rxh8", 1},
		{"shogi", shogi + " b - 1", shogi + "[] w - - 0 1", "c3c4", 30},
		{"shogi", shogi + " w - 1", shogi + "[] b - - 0 1", "g7g6", 30},
		{"shogi", shogi + " b - - 0 1", shogi + "[] b - - 0 1", "g7g6", 30},
		{"minishogi", "sfen k4/5/5/5/4K w 2Pg 6", "k4/5/5/5/4K[PPg] b - - 0 3", "G@c3", 26},
		{"crazyhouse", "k7/8/8/8/8/8/8/7K b - 1", "k7/8/8/8/8/8/8/7K[] b - - 1 1", "Kb8", 3},
	} {
		g := gameAt(t, c.variant, c.fen)
		if _, err := g.ParseMove(c.move); err != nil || g.FEN() != c.want || len(g.LegalMoves()) != c.moves {
			t.Errorf("%s: %v, %s with %d moves", c.fen, err, g.FEN(), len(g.LegalMoves()))
		}
	}
}

func TestNoTimeGivesNoRate(t *testing.T) {
	if nps := (engine.Progress{Nodes: 1386}).NodesPerSecond(); nps != 0 {
		t.Errorf("%d nodes a second in no time", nps)
	}
}
