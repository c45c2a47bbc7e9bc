package chess

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	reference "github.com/corentings/chess/v2"

	"oddboard/engine/fen"
	"oddboard/engine/notation"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func TestSliders(t *testing.T) {
	rulestest.Sliders(t, "chess", grid, map[string]rulestest.Slider{
		"bishopMultipliers": {Table: &bishopSlider, Reach: bishopReach},
		"rookMultipliers":   {Table: &rookSlider, Reach: rookReach},
	})
}

func TestProperties(t *testing.T) {
	rulestest.Properties(t, Variant, Variant.StartFEN, 15, 250)
	rulestest.Properties(t, Variant, kiwipete, 60, 40)
	for _, checks := range []string{
		"5k2/8/8/8/8/8/8/R3K2R w KQ - 0 1",       // by castling
		"8/8/8/R2pP2k/8/8/1P6/4K3 w - d6 0 1",    // by en passant
		"8/1P2k2P/8/8/4N3/4R3/p1K4p/8 w - - 0 1", // by promotion and by discovery
	} {
		rulestest.Properties(t, Variant, checks, 10, 40)
	}
	rulestest.Properties(t, Variant, "8/2p1p1P1/3p4/KP3P1r/1R3p1k/8/1p2P1P1/8 w - - 0 1", 100, 16)
}

// The same random games are played here and in an independent library.
func TestRandomGamesAgreeWithReference(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 3))
		ours, theirs := rulestest.Parse(t, Variant, Variant.StartFEN), reference.StartingPosition()
		for range 250 {
			legal, theirMoves := rules.LegalMoves(Variant, ours), theirs.ValidMoves()
			var got, want []string
			for _, m := range legal {
				got = append(got, notation.Coordinates(ours.Describe(m)))
			}
			for i := range theirMoves {
				want = append(want, reference.UCINotation{}.Encode(theirs, &theirMoves[i]))
			}
			if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
				t.Fatalf("%s: moves %v, want %v", ours.FEN(), got, want)
			}
			if len(legal) == 0 {
				if mated := theirs.Status() == reference.Checkmate; ours.State().Is(rules.InCheck) != mated {
					t.Fatalf("%s: checkmate should be %v", ours.FEN(), mated)
				}
				break
			}
			i := random.IntN(len(legal))
			theirMove := &theirMoves[slices.Index(want, got[i])]
			san, wantSAN := notation.SAN(Variant, ours, legal, legal[i]), reference.AlgebraicNotation{}.Encode(theirs, theirMove)
			if promotionOf(legal[i]) != 0 {
				// The library marks every promotion with the check that a Queen would give.
				san, wantSAN = strings.TrimRight(san, "+#"), strings.TrimRight(wantSAN, "+#")
			}
			if san != wantSAN {
				t.Fatalf("%s: SAN %s, want %s", ours.FEN(), san, wantSAN)
			}
			ours.Make(legal[i])
			// Reading the position afresh also clears such a false check.
			next, err := reference.FEN(theirs.Update(theirMove).String())
			if err != nil {
				t.Fatal(err)
			}
			theirs = reference.NewGame(next).Position()
			// The library names an en passant cell after every double step; reading drops an idle one.
			if want := rulestest.Parse(t, Variant, theirs.String()).FEN(); ours.FEN() != want {
				t.Fatalf("after %s: %s, want %s", san, ours.FEN(), want)
			}
		}
	}
}

func TestMeaninglessRightsAreDropped(t *testing.T) {
	for text, want := range map[string]string{
		"4k2r/8/8/8/8/8/8/R2K4 w KQkq e6 0 1":  "4k2r/8/8/8/8/8/8/R2K4 w k - 0 1",
		"r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1": "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1",
		"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1":    "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1",
		"4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 1":    "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 1",
	} {
		if got := rulestest.Parse(t, Variant, text).FEN(); got != want {
			t.Errorf("%s reads as %s, want %s", text, got, want)
		}
	}
}

func TestImpossiblePositions(t *testing.T) {
	for text, cause := range map[string]string{
		"8/8/8/8/8/8/8/4K3 w":     "Black has 0 Kings",
		"P3k3/8/8/8/8/8/8/4K3 w":  "a pawn stands on a8",
		"4k3/8/8/8/8/8/8/3KR3 w":  "Black's King is in check",
		"8/8/8/8/8/8/8/3Kk3 b - ": "White's King is in check",
	} {
		if _, err := Variant.Parse(text); !errors.Is(err, fen.ErrImpossible) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}

func TestExchange(t *testing.T) {
	for _, c := range []struct {
		about, fen, move string
		want             int
	}{
		{"guarded pawn", "4k3/2p5/3p4/8/8/8/3R4/4K3 w", "d2d6", 100 - 500},
		{"a Rook behind a Rook", "3rk3/8/3p4/8/8/8/3R4/3RK3 w", "d2d6", 100},
		{"the King cannot retake a guarded piece", "8/4k3/3p4/8/8/8/3R4/3RK3 w", "d2d6", 100},
		{"the King retakes", "8/4k3/3p4/8/8/8/3R4/4K3 w", "d2d6", 100 - 500},
		{"en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", 100},
		{"a new Queen is lost", "r3k3/2P5/8/8/8/8/8/4K3 w", "c7c8q", -100},
	} {
		pos := rulestest.Parse(t, Variant, c.fen)
		m := rulestest.Move(t, Variant, pos, c.move)
		if !pos.Exchange(m, c.want) || pos.Exchange(m, c.want+1) {
			t.Errorf("%s: the exchange is not worth %d", c.about, c.want)
		}
	}
}

func BenchmarkPerft(b *testing.B) { rulestest.BenchmarkPerft(b, Variant, 5) }
