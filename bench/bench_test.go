package bench

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/internal/testtool"
)

func settings() Settings { return Settings{Options: engine.DefaultOptions(), Text: io.Discard} }

// A change to this count is a change to the search or the evaluation, and needs a match to justify it.
func TestNodeCountIsPinned(t *testing.T) {
	const depth, pinned = 9, 1033166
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
	if err != nil || result.Pairings[0].Search.Ratio == 0 || result.Pairings[0].Middle.Ratio == 0 || result.Pairings[0].Perft.Ratio == 0 {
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

func TestAPeerNeedsOnlyTheStandardCommands(t *testing.T) {
	// It dies of any other word, and tells no time.
	const script = `while read -r first second third; do case "$first $second" in
		"uci ") echo uciok;; "isready ") echo readyok;; "go movetime") echo info nodes 1000; echo bestmove e2e4;; go*|quit*) exit;;
	esac; done`
	path := filepath.Join(t.TempDir(), "peer")
	if err := os.WriteFile(path, []byte("#!"+testtool.Program(t, "sh")+"\n"+script), 0o777); err != nil {
		t.Fatal(err)
	}
	chess, _ := engine.FindVariant("chess")
	only := settings()
	only.Only = &chess
	result, err := Compare(t.Context(), only, path, 1)
	if err != nil || result.Pairings[0].Search.Peer == 0 || result.Pairings[0].Middle.Peer == 0 || result.Pairings[0].Perft.Peer != 0 {
		t.Errorf("%+v, %v", result, err)
	}
}

func TestMiddleGamesAreOpenAndPastTheStart(t *testing.T) {
	for _, name := range []string{"atomic", "shogi", "fivequarters-pawnless+conference"} {
		v, _ := engine.FindVariant(name)
		games, err := middleGames(t.Context(), engine.New(eval.For), v)
		if err != nil || len(games) != 3 || len(games[0].Moves()) == 0 || games[2].Outcome().Over() {
			t.Errorf("%s has %d: %v", name, len(games), err)
		}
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
