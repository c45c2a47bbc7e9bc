package engine_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/internal/testtool"
)

// vector is a line of any file in testdata/vectors, whose README explains the fields.
type vector struct {
	About, Variant, FEN, After, Legal, Moves, Winner string
	Play                                             []engine.Move
	Perft                                            []uint64
	Counts                                           []int
}

// eachVector runs check on the game that each line of the file starts from.
func eachVector(t *testing.T, file string, check func(*testing.T, *engine.Game, vector)) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("..", "testdata", "vectors", "*", file))
	if len(paths) == 0 {
		t.Fatalf("no %s: %v", file, err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n") {
			var v vector
			if err := json.Unmarshal([]byte(line), &v); err != nil {
				t.Fatal(err)
			}
			t.Run(fmt.Sprintf("%s line %d %s", v.Variant, i+1, v.About), func(t *testing.T) {
				check(t, gameAt(t, v.Variant, v.FEN), v)
			})
		}
	}
}

// gameAt returns a game at a FEN, or at its start if that is empty, after the moves.
func gameAt(t *testing.T, variant, fen string, moves ...engine.Move) *engine.Game {
	t.Helper()
	v, err := engine.FindVariant(variant)
	if err != nil {
		t.Fatal(err)
	}
	g := engine.NewGame(v)
	if fen != "" {
		if g, err = engine.NewGameFromFEN(v, fen); err != nil {
			t.Fatal(err)
		}
	}
	play(t, g, moves...)
	return g
}

func play(t *testing.T, g *engine.Game, moves ...engine.Move) {
	t.Helper()
	for _, m := range moves {
		if err := g.Play(m); err != nil {
			t.Fatalf("%s: %v", g.FEN(), err)
		}
	}
}

func movesOf(text string) (moves []engine.Move) {
	for _, word := range strings.Fields(text) {
		moves = append(moves, engine.Move(word))
	}
	return moves
}

func TestRuleVectors(t *testing.T) {
	eachVector(t, "rules.jsonl", func(t *testing.T, g *engine.Game, v vector) {
		play(t, g, v.Play...)
		if g.FEN() != v.After {
			t.Errorf("FEN %s, want %s", g.FEN(), v.After)
		}
		if got := g.LegalMoves(); !slices.Equal(got, movesOf(v.Legal)) {
			t.Errorf("moves %v, want %s", got, v.Legal)
		}
	})
}

func TestPerftVectors(t *testing.T) {
	testtool.Lengthy(t)
	eachVector(t, "perft.jsonl", func(t *testing.T, g *engine.Game, v vector) {
		for i, want := range v.Perft {
			if got, err := g.Perft(t.Context(), i+1, nil); got != want || err != nil {
				t.Fatalf("depth %d: %d lines (%v), want %d", i+1, got, err, want)
			}
		}
	})
}

func TestGameVectors(t *testing.T) {
	testtool.Lengthy(t)
	eachVector(t, "games.jsonl", func(t *testing.T, g *engine.Game, v vector) {
		for i, m := range movesOf(v.Moves) {
			if got := len(g.LegalMoves()); got != v.Counts[i] {
				t.Fatalf("%s: %d choices, want %d", g.FEN(), got, v.Counts[i])
			}
			play(t, g, m)
		}
		winner := ""
		for army, place := range g.Outcome().Places {
			if place == 1 {
				winner += string(g.Variant().Seats()[army].Letter)
			}
		}
		if g.FEN() != v.After || winner != v.Winner {
			t.Errorf("ends at %s won by %q, want %s won by %q", g.FEN(), winner, v.After, v.Winner)
		}
	})
}
