package chess

import (
	"math/rand/v2"
	"slices"
	"testing"

	"oddboard/engine/rules"
)

func TestKeepChecksLosesNone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, fen := range []string{
		Variant.StartFEN,
		"5k2/8/8/8/8/8/8/R3K2R w KQ - 0 1",       // by castling
		"8/8/8/R2pP2k/8/8/1P6/4K3 w - d6 0 1",    // by en passant
		"8/1P2k2P/8/8/4N3/4R3/p1K4p/8 w - - 0 1", // by promotion and by discovery
	} {
		for range 30 {
			pos, err := Variant.Parse(fen)
			if err != nil {
				t.Fatal(err)
			}
			for range 100 {
				legal := rules.LegalMoves(Variant, pos)
				if len(legal) == 0 {
					break
				}
				kept := pos.(rules.Checker).KeepChecks(slices.Clone(legal))
				for _, m := range legal {
					if pos.Make(m).Is(rules.InCheck) && !slices.Contains(kept, m) {
						t.Fatalf("the check that leads to %s is lost", pos.FEN())
					}
					pos.Unmake()
				}
				pos.Make(legal[random.IntN(len(legal))])
			}
		}
	}
}
