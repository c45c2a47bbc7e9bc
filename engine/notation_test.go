package engine_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/internal/testtool"
)

// eachWanderedGame tests a position some random moves into every game.
func eachWanderedGame(t *testing.T, test func(*testing.T, *engine.Game)) {
	for _, v := range engine.Variants() {
		t.Run(v.Name(), func(t *testing.T) {
			g, random := engine.NewGame(v), rand.New(rand.NewPCG(12, 0))
			for range 12 {
				if moves := g.LegalMoves(); len(moves) > 0 {
					play(t, g, moves[random.IntN(len(moves))])
				}
			}
			test(t, g)
		})
	}
}

func TestTwoCellsNameThatMoveOrNone(t *testing.T) {
	testtool.Lengthy(t)
	eachWanderedGame(t, func(t *testing.T, g *engine.Game) {
		squares := append(g.Variant().Squares(), g.Variant().Guide().Holes...)
		for _, from := range squares {
			for _, to := range squares {
				text := from.String() + to.String()
				if (from.File+to.Rank)%2 == 0 {
					text = strings.ToUpper(from.String() + "-" + to.String())
				}
				c, err := g.ParseChoice(text)
				if err == nil && (c.From != from || c.To != to && c.Name == "") {
					t.Errorf("%s reads as %s in %s", text, c.Move, g.FEN())
				}
			}
		}
	})
}

func TestAPiecesLetterNamesThatPieceOrNone(t *testing.T) {
	eachWanderedGame(t, func(t *testing.T, g *engine.Game) {
		pieces := g.Variant().Guide().Pieces
		for _, legal := range g.Choices() {
			for _, piece := range pieces {
				text := piece.Letter + legal.To.String()
				if c, err := g.ParseChoice(text); err == nil && c.Letter != piece.Letter {
					t.Errorf("%s reads as %s in %s", text, c.Move, g.FEN())
				}
			}
		}
	})
}

func TestSANReadsBack(t *testing.T) {
	eachWanderedGame(t, func(t *testing.T, g *engine.Game) {
		moves := g.LegalMoves()
		for _, move := range moves[:min(len(moves), 200)] {
			san, _ := g.SAN(move)
			if got, err := g.ParseMove(san); got != move {
				t.Errorf("%s reads as %q, not %s, in %s: %v", san, got, move, g.FEN(), err)
			}
		}
	})
}

const (
	castles   = "r3k3/8/8/8/8/8/8/R3K2R w KQq"
	enPassant = "8/4k3/8/3pP3/8/8/8/4K3 w - d6"
)

func TestOtherProgramsSpellings(t *testing.T) {
	for _, c := range []struct{ variant, fen, want, spellings string }{
		{"vesquj", "5p/6/B5/6/6/B1P3 w", "a1a2", "B1a2,a1a2,A1a2"},
		{"vesquj", "5p/6/6/6/6/BMP3 w", "a1b3", "B1b3,Bb3,bb3"},
		{"vesquj", "", "c2c3", "C2c3"},
		{"chess", castles, "e1g1", "e1h1,E1H1,Ke1xh1,OO,00,oo,O-O!+"},
		{"chess", castles, "e1c1", "e1a1,OOO,000,O-OO"},
		{"chess", enPassant, "e5d6", "exd6 e.p.+,exd6+ e.p.,exd6ep,exd6 ep,exd6e.p+!,ed,exd,e5xd,eXd6,e:d6,Exd6"},
		{"chess", "3r3k/4P3/8/8/8/8/8/4K3 w", "e7d8q", "exd8Q,ed8=q+,edQ,exd=Q+,exd8=D,exd8D"},
		{"chess", "", "g1f3", "NXf3,N:f3,N-f3,n1f3,Sf3,Sg1-f3,Nf3+?"},
		{"chess", "4k3/8/8/8/8/8/1P6/4KB2 w", "f1b5", "Lb5,bb5"},
		{"chess", "4k3/8/8/8/8/8/1P6/4BK2 w", "e1b4", "bb4,BB4"},
		{"chess", "4k3/8/8/8/8/8/8/R2QK3 w", "d1d4", "Dd4"},
		{"chess", "4k3/8/8/8/4p3/3P4/8/4K3 w", "d3e4", "Dxe4"},
	} {
		g := gameAt(t, c.variant, c.fen)
		for text := range strings.SplitSeq(c.spellings, ",") {
			if got, err := g.ParseMove(text); string(got) != c.want {
				t.Errorf("%q reads as %q (%v), want %s", text, got, err, c.want)
			}
		}
	}
	if _, err := gameAt(t, "chess", "k7/8/8/8/4p3/3P4/4Q3/4K3 w").ParseMove("Dxe4"); !errors.Is(err, engine.ErrAmbiguousMove) {
		t.Errorf("a German Queen or a pawn: %v", err)
	}
}

func TestNoOtherPieceMovesInstead(t *testing.T) {
	for _, c := range []struct{ variant, fen, move, cause string }{
		{"vesquj", "", "b1b3", "the Marshal on b1 cannot move to b3"},
		{"vesquj", "", "Cb3", "no C of White's can move to b3"},
		{"chess", "4k3/8/8/8/8/8/8/1N2KB2 w", "b1c4", "the Knight on b1 cannot move to c4"},
		{"chess", "", "Bb4", "no B of White's can move to b4"},
		{"chess", "1r2k3/8/8/8/8/2n5/1P1B4/1K6 w", "bxc3", "leaves the King in check"},
		{"chess", "3rk3/8/8/8/8/2n5/1P1B4/3K4 w", "BXC3", "leaves the King in check"},
		{"chess", "4k3/8/8/8/8/2n5/1P6/4K3 w", "Bxc3", "no B of White's"},
		{"meggido", "", "c2b2", "c2"},
		{"fivequarters", "", "a1f1", "no piece on a1"},
		{"fivequarters", "", "A1f1", "no piece on a1"},
	} {
		if got, err := gameAt(t, c.variant, c.fen).ParseMove(c.move); !errors.Is(err, engine.ErrIllegalMove) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s reads as %q (%v), want %q", c.move, got, err, c.cause)
		}
	}
}

func TestRefusalsNameTheRule(t *testing.T) {
	for _, c := range []struct{ variant, fen, moves, cause string }{
		{"vesquj", "", "c1d1 Pxd1", "only when in check"},
		{"vesquj", "2m2p/5c/6/4s1/1S4/2P3 w", "c1b2 Pb2", "other than a Sergeant"},
		{"vesquj", "2m2p/6/6/6/M3s1/2P2B w", "c1f1 Pxf1", "f1 is attacked too"},
		{"vesquj", "", "O-O", "no castling"},
		{"chess", "4kr2/8/8/8/8/8/8/4K2R w K", "O-O e1g1 e1h1 Kg1", "through check, and f1"},
		{"chess", "4k1r1/8/8/8/8/8/8/4K2R w K", "O-O e1g1 e1h1", "into check, and g1"},
		{"chess", "k3r3/8/8/8/8/8/8/4K2R w K", "O-O e1g1 e1h1", "out of check"},
		{"chess", "4k3/8/8/8/8/8/8/4K2R w -", "O-O e1g1 e1h1", "right to castle"},
		{"chess", "", "O-O-O e1c1 e1a1", "on b1 stands in the way"},
		{"chess", "4k3/8/8/b7/8/8/3P4/4K3 w", "d4 d2d4 d3", "leaves the King in check"},
		{"chess", "", "ed", "from the e-file to the d-file"},
		{"fivequarters+rivers", "gK3/4/4/4/bK11/12/12/11oK/4/4/2rQ1/rK3 r - - 0 1", "Qg10 g2g10", "the rivers keep"},
	} {
		g := gameAt(t, c.variant, c.fen)
		for move := range strings.FieldsSeq(c.moves) {
			if _, err := g.ParseMove(move); !errors.Is(err, engine.ErrIllegalMove) || !strings.Contains(err.Error(), c.cause) {
				t.Errorf("%s in %s: %v, want %q", move, g.FEN(), err, c.cause)
			}
		}
	}
}

func TestAPawnMayPromoteToItsOwnLetter(t *testing.T) {
	const text = "[same:gardner]\npromotionPieceTypes = pq\nmandatoryPawnPromotion = false\npromotionRegionWhite = *4 *5"
	g, err := engine.NewGameFromFEN(engine.ReadVariants("", text).Variants()[0], "4k/5/P4/5/4K w")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range []engine.Move{"a3a4", "a3a4p", "a3a4q"} {
		if got, err := g.ParseMove(string(m)); got != m {
			t.Errorf("%s is read as %q: %v", m, got, err)
		}
	}
}
