package reinforce

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/eval/nnue"
	"oddboard/internal/testtool"
)

const samples = "../../testdata/formats/"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func small(t *testing.T, variants ...string) Config {
	c := DefaultConfig()
	c.From, c.Path, c.Games, c.Concurrency = samples+"fivequarters.v1.nnue", filepath.Join(t.TempDir(), "out.nnue"), 40, 2
	for _, name := range variants {
		c.Variants = append(c.Variants, must(engine.FindVariant(name)))
	}
	return c
}

func reinforced(t *testing.T, c Config) *nnue.Weights {
	t.Helper()
	if err := errors.Join(c.Validate(), Run(t.Context(), c, io.Discard)); err != nil {
		t.Fatal(err)
	}
	return must(nnue.ReadFile(c.Path))
}

func TestABlankNetworkLearnsWhatAQueenIsWorth(t *testing.T) {
	testtool.Lengthy(t)
	c := small(t, "fivequarters-pawnless")
	blank := must(nnue.ReadFile(c.From))
	clear(blank.Heads)
	c.From, c.Games, c.Horizon, c.Rate, c.LastRate = filepath.Join(t.TempDir(), "blank.nnue"), 1500, 0, 0.02, 0.005
	must(0, os.WriteFile(c.From, blank.Encode(), 0o666))
	v := c.Variants[0].Rules()
	scorer := must(eval.ProfileOf(v).Scorer(reinforced(t, c)))
	score := func(fen string) int { return scorer.NewEvaluator(must(v.Parse(fen))).Evaluate() }
	if with, without := score(v.StartFEN), score(strings.Replace(v.StartFEN, "rQ", "1", 1)); with < without+100 {
		t.Errorf("Red scores %d with its Queen, and %d without", with, without)
	}
}

func TestOnlyTheSeedChangesTheWeights(t *testing.T) {
	testtool.Lengthy(t)
	c := small(t, "fivequarters", "fivequarters-pawnless+ring", "fivequarters+handicap", "fivequarters-pawnless+bishogi+teams", "fivequarters")
	c.Hidden, c.Games = 64, 100
	first := reinforced(t, c)
	if len(first.Variants) != 4 || first.Hidden != 64 {
		t.Errorf("it has %d units, for %v", first.Hidden, first.Variants)
	}
	if !bytes.Equal(first.Encode(), reinforced(t, c).Encode()) {
		t.Error("a second run gave other weights")
	}
	c.Seed++
	if slices.Equal(first.Heads, reinforced(t, c).Heads) {
		t.Error("another seed gave the same heads")
	}
}

func TestAnInterruptedRunSavesItsNetwork(t *testing.T) {
	c := small(t, "fivequarters")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Run(ctx, c, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, err := nnue.ReadFile(c.Path); err != nil {
		t.Error(err)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for want, change := range map[string]func(*Config){
		"teach it with oddboard learn": func(c *Config) { *c = small(t, "fivequarters", "chess") },
		"without conference":           func(c *Config) { *c = small(t, "fivequarters+conference") },
		"--games must be":              func(c *Config) { c.Games = 0 },
		"--last-rate must be":          func(c *Config) { c.LastRate = 0 },
		"--hidden must be":             func(c *Config) { c.Hidden = 40 },
		"--hidden is 32, but":          func(c *Config) { c.From, c.Hidden = samples+"../../eval/networks/chess.nnue", 32 },
		"but its game needs":           func(c *Config) { c.From = samples + "chess.v1.nnue" },
		"does not start like":          func(c *Config) { c.From = samples + "chess.v1.games" },
	} {
		c := small(t, "fivequarters")
		change(&c)
		err := c.Validate()
		if err == nil {
			err = Run(t.Context(), c, io.Discard)
		}
		if _, missing := os.Stat(c.Path); err == nil || !strings.Contains(err.Error(), want) || missing == nil {
			t.Errorf("got %v, want %q and no file", err, want)
		}
	}
}
