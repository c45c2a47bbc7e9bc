package bench

import (
	"io"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/internal/testtool"
)

func settings() Settings { return Settings{Options: engine.DefaultOptions(), Text: io.Discard} }

// A change to this count is a change to the search or the evaluation, and needs a match to justify it.
func TestNodeCountIsPinned(t *testing.T) {
	const depth, pinned = 9, 889432
	short := settings()
	short.Depth = depth
	result, err := Run(t.Context(), short)
	if err != nil || len(result.Games) != len(suites) || result.Nodes != pinned {
		t.Fatalf("bench --depth %d counts %d nodes, not %d (%v)", depth, result.Nodes, pinned, err)
	}
}

func TestCompareWithRealPeers(t *testing.T) {
	vesquj, err := engine.FindVariant("vesquj")
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	only := settings()
	only.Only, only.Text = &vesquj, &text

	result, err := Compare(t.Context(), only, testtool.Program(t, "fairy-stockfish"), 1)
	if err != nil || result.Pairings[0].Search.Ratio == 0 || result.Pairings[0].Perft.Ratio == 0 {
		t.Fatalf("%+v, %v", result, err)
	}
	for _, name := range []string{"oddboard", "Fairy-Stockfish", "vesquj", "losalamos"} {
		if !strings.Contains(text.String(), name) {
			t.Errorf("the table does not name %s:\n%s", name, text.String())
		}
	}
	if _, err := Compare(t.Context(), only, testtool.Program(t, "stockfish"), 1); err == nil || !strings.Contains(err.Error(), "losalamos") {
		t.Errorf("a peer without the game: %v", err)
	}
}

// BenchmarkSearch is also what default.pgo is a profile of.
func BenchmarkSearch(b *testing.B) {
	for _, s := range slices.Concat(suites, sameGames) {
		b.Run(s.variant, func(b *testing.B) {
			v, err := engine.FindVariant(s.variant)
			if err != nil {
				b.Fatal(err)
			}
			only := settings()
			only.Only = &v
			var total Tally
			for b.Loop() {
				result, err := Run(b.Context(), only)
				if err != nil {
					b.Fatal(err)
				}
				total.add(result.Nodes, result.Seconds)
			}
			b.ReportMetric(float64(total.NPS), "nodes/s")
		})
	}
}
