package meggido_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/engine/meggido"
	"oddboard/engine/odds"
	"oddboard/engine/rules/rulestest"
	"oddboard/eval"
)

const (
	fullHands = "QQQQRRRRBBBBNNXXCCVVVVGGSSDDDDEEEEAAAAHHLLYYYYTTJJPPPPPPPPqqqqrrrrbbbbnnxxccvvvvggssddddeeeeaaaahhllyyyyttjjpppppppp"
	openBoard = "5fmkmf5/7m7/15/15/15/15/15/15/15/15/15/15/15/15/15/15/7M7/5FMKMF5[" + fullHands + "] w"
)

func gameAt(t *testing.T, fen string) *engine.Game {
	t.Helper()
	v, err := engine.FindVariant("meggido")
	if err != nil {
		t.Fatal(err)
	}
	if fen == "" {
		return engine.NewGame(v)
	}
	g, err := engine.NewGameFromFEN(v, fen)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func search(t *testing.T, e *engine.Engine, g *engine.Game, limits engine.Limits) engine.Result {
	t.Helper()
	s, err := e.Go(g, limits, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s.Wait()
}

// board returns a FEN with the given ranks at the top and the bottom, and empty ones between.
func board(top, bottom, hands string) string {
	gap := 16 - strings.Count(top+bottom, "/")
	return top + strings.Repeat("/15", gap) + "/" + bottom + "[" + hands + "] w"
}

// The ordinary search must find these, with all its pruning: no Mate limit asks for a proof.
func TestFindsShortMates(t *testing.T) {
	for _, c := range []struct {
		about, fen string
		moves      int
		last       string // a pattern for the mating move
	}{
		{"a dropped Rook", board("6k8/R14", "7K7", "R"), 1, `R@.18`},
		{"a dropped Knight", board("5km8/5mm8", "7K7", "N"), 1, `N@e16|N@d17`},
		{"a dropped screen", board("C5k8/R14", "7K7", "G"), 1, `G@.18`},
		{"a screen moved in", board("C5k8/R~14/3N11", "7K7", ""), 1, `d16[ce]18`},
		{"one of two screens moved away", board("C1N1G1k8/R~14", "7K7", ""), 1, `c18[bd]16`},
		{"a Rook's drop, then a screen's", board("C14/6k8/R14", "7K7", "RG"), 2, `G@.18`},
		{"a King hunt that ends in a drop",
			"4Xffmff1bb1d/ce6s2v3/d2y4g1agn2/dNe1aQ5eehd/X1v1T2k5jl/pp1bp2pa1y1ppp/3p1pp3p4/1B4+v4p3/15/14V/2Y2P1P7/P3P1P3P1J2/" +
				"1PP+c3APP1PPPP/1J4AG1WT1Y1L/DHEEA3A3EHD/DcN1AW1K5RD/2RV1QS1SE1V2C/5FFMFF2qNR[RBBVGSHLYYTPPPqbbxxvlyytjp] w", 2, `@`},
		{"a cannon dropped behind a screen",
			"2b2ffmffr4/q1cve1s3snv1c/d5a1k3t1d/dh1e6A1ehd/l1yy+B2Q1wt4/ppppp2g1p1pp1p/2j7p2p1/2B4X7/5p9/15/6p1P1y4/1PJ2P1E1P2JT1/" +
				"P1PPP1Psq1PPPPP/L1YYcW4YYY1L/DHEEA1GGW1G2HD/D3A3A5D/C1V3+v1KENVN1E/R1BN1FFMFF1+j3[QBBBXVAALTPPPrrbxxvvsa] w", 2, `[VX]@`},
		{"a Queen given up for a drop",
			"2+R4mfks1E1r/eR1Cv2f4N1c/d1v1X1E2bQ1b1d/dh2a5a1e1d/l1yy1wgm1w1Ag1l/pppppex1T1p1hpp/5p1p1p4j/6p8/1jV12/4r10/3V11/2JP1P1P2P2P1/" +
				"PPP1P1P1PP1PP1P/L2YqW1M1W3JL/D1E1A3G1AEEHD/D1NcV1AK1XA3D/2H5S2BV1C/5MF1FF1x1N1[BBBBBVSAYPPPqqnvgsyyyyttt] w", 3, ``},
	} {
		g := gameAt(t, c.fen)
		found := search(t, engine.New(eval.For), g, engine.Limits{Depth: 4 * c.moves})
		if !found.Score.IsMate || found.Score.Mate != c.moves {
			t.Errorf("%s: got %+v with %v", c.about, found.Score, found.Line)
			continue
		}
		for _, m := range found.Line {
			if err := g.Play(m); err != nil {
				t.Fatal(err)
			}
		}
		if last := found.Line[len(found.Line)-1]; !g.Outcome().Over() || !regexp.MustCompile(c.last).MatchString(string(last)) {
			t.Errorf("%s: the line is %v", c.about, found.Line)
		}
	}
}

// White holds a Silver, since a pawn could be dropped to promote, and so replace the Queen.
func TestFindsDefensiveDrops(t *testing.T) {
	const top, bottom = "5mkm7/5mmm7/15/15/15/7g7/", "/15/15/15/15/7Q7/15/15/15/15/6M1M6/6MKM6"
	for _, c := range []struct {
		about, fen string
		first      []engine.Move // the only move to search, so that the drop must be found below the root
	}{
		{"a Queen that a Lance has pinned", top + "7l7" + bottom + "[S] w", nil},
		{"the same pin, by a drop", top + "15" + bottom + "[Sl] b", []engine.Move{"L@h12"}},
		{"a pin by a Rook's move", top + "6l7r" + bottom + "[S] b", []engine.Move{"o12h12"}},
	} {
		line := search(t, engine.New(eval.For), gameAt(t, c.fen), engine.Limits{Depth: 8, Moves: c.first}).Line
		if len(line) <= len(c.first) || !regexp.MustCompile(`^S@h(8|9|10|11)$`).MatchString(string(line[len(c.first)])) {
			t.Errorf("%s: the line is %v", c.about, line)
		}
	}
}

func TestMovesWithFullHands(t *testing.T) {
	g := gameAt(t, openBoard)
	legal := g.LegalMoves()
	if len(legal) < 3900 {
		t.Fatalf("only %d moves", len(legal))
	}
	if best := search(t, engine.New(eval.For), g, engine.Limits{MoveTime: 100 * time.Millisecond}).Best; !slices.Contains(legal, best) {
		t.Errorf("%q is not legal", best)
	}
}

func TestClaimsTheWinAgainstPerpetualCheck(t *testing.T) {
	g := gameAt(t, board("6k8/R14", "7K7", "qqq"))
	for _, m := range strings.Fields("a17a18 g18g17 a18a17 g17g18 a17a18 g18g17 a18a17") {
		if err := g.Play(engine.Move(m)); err != nil {
			t.Fatal(err)
		}
	}
	// Black now wins at once by repeating the first position a third time.
	if found := search(t, engine.New(eval.For), g, engine.Limits{Depth: 2}); found.Best != "g17g18" || found.Score.Centipawns != odds.MaxLead {
		t.Errorf("got %s with %+v", found.Best, found.Score)
	}
}

func TestSelfPlayEndsInMate(t *testing.T) {
	g, e := gameAt(t, ""), engine.New(eval.For)
	for len(g.Moves()) < 600 && !g.Outcome().Over() {
		if err := g.Play(search(t, e, g, engine.Limits{Nodes: 4000}).Best); err != nil {
			t.Fatal(err)
		}
	}
	if g.Outcome().Reason != "checkmate" {
		t.Errorf("%+v after %d plies: %s", g.Outcome(), len(g.Moves()), g.FEN())
	}
}

func TestPreferences(t *testing.T) {
	const home = "7M7/5FMKMF5"
	for _, c := range []struct{ about, better, worse string }{
		{"a Knight in hand, to a pawn", board("6k8", home, "N"), board("6k8", home, "P")},
		{"a developed Bishop", board("6k8", "4B10/15/15/15/15/"+home, ""), board("6k8", "7M7/4BFMKMF5", "")},
		{"a promoted Rook", board("6k8/15/+R14", home, ""), board("6k8/15/R14", home, "")},
		{"pawns on two files", board("6k8", "6P8/8P6/15/15/15/15/"+home, ""), board("6k8", "6P8/6P8/15/15/15/15/"+home, "")},
		{"no cannon aimed at the King", board("6k8/15/15/15/15/15/15/15/8c6", "7K7", "q"), board("6k8/15/15/15/15/15/15/15/7c7", "7K7", "q")},
		{"closed lines while the enemy holds sliders", board("6k8", "6MMM6/6MKM6", "qr"), board("6k8", "5M1M1M5/5M1K1M5", "qr")},
		{"attackers near the enemy's King", board("6k8/15/3GG10", home, ""), board("6k8/15/13GG", home, "")},
	} {
		worth := func(fen string) int {
			return eval.HandWritten(meggido.Variant).NewEvaluator(rulestest.Parse(t, meggido.Variant, fen)).Evaluate()
		}
		if better, worse := worth(c.better), worth(c.worse); better <= worse {
			t.Errorf("%s: %d is not above %d", c.about, better, worse)
		}
	}
}
