package spsa

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"oddboard/bench/selfplay"
	"oddboard/engine"
	"oddboard/engine/search"
	"oddboard/eval"
	"oddboard/internal/testtool"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// small uses the hand-written evaluation, so that a new network changes no test.
func small(t *testing.T, variant string) Config {
	v := must(engine.FindVariant(variant)).Rules()
	return Config{
		Format: selfplay.Format{Variant: v, Nodes: 50, OpeningMoves: 3, MaxMoves: 60, Seed: 1},
		Scorer: eval.HandWritten(v),
		Games:  48, Concurrency: 2, Path: filepath.Join(t.TempDir(), "state.json"),
	}
}

func run(ctx context.Context, c Config, progress io.Writer) (*search.Parameters, error) {
	if err := c.Prepare(); err != nil {
		return nil, err
	}
	return Run(ctx, c, progress)
}

func TestABadParameterIsRecovered(t *testing.T) {
	testtool.Lengthy(t)
	c, lateMoves := small(t, "vesquj"), must(search.FindParameter("LMPBase"))
	good, bad := c.Scorer, c.Scorer
	spoilt := *good.Parameters
	spoilt.LMPBase = lateMoves.Least // a node may try a single move
	bad.Parameters = &spoilt
	c.Scorer, c.Only, c.Nodes, c.Games = bad, []string{lateMoves.Name}, 300, 600
	tuned := c.Scorer
	tuned.Parameters = must(run(t.Context(), c, io.Discard))
	if tuned.Parameters.LMPBase < 2*spoilt.LMPBase {
		t.Errorf("LMPBase went from %d to %d, and the game's own is %d", spoilt.LMPBase, tuned.Parameters.LMPBase, good.Parameters.LMPBase)
	}

	rounds, wins := make([]selfplay.Round, 300), 0.0
	for i := range rounds {
		rounds[i] = selfplay.Round{Format: c.Format, Number: c.Games + i, Challenger: tuned, Holder: bad}
	}
	for _, result := range must(must(selfplay.NewArena(2, c.Variant.Players(), c.Nodes)).Play(t.Context(), rounds, new(selfplay.Seen))) {
		wins += result.Wins
	}
	if wins <= float64(len(rounds)) {
		t.Errorf("the tuned values won only %v of %d games against the bad", wins, 2*len(rounds))
	}
}

func TestEveryParameterOfAGameIsTunedAndReadsBack(t *testing.T) {
	for _, variant := range []string{"vesquj", "fivequarters-pawnless"} {
		c := small(t, variant)
		values := must(run(t.Context(), c, io.Discard))
		if *values == *c.Scorer.Parameters || *must(search.ParseParameters(values.Text(search.ParametersOf(c.Variant)))) != *values {
			t.Errorf("%s: the values are\n%s", variant, values.Text(search.ParametersOf(c.Variant)))
		}
	}
}

// patience is a context that ends once it has been asked so often.
type patience struct {
	context.Context
	left chan struct{}
}

func (p patience) Err() error {
	select {
	case <-p.left:
		return nil
	default:
		return context.Canceled
	}
}

func TestAnInterruptedRunEndsAsIfItNeverWas(t *testing.T) {
	c := small(t, "vesquj")
	want := must(run(t.Context(), c, io.Discard))
	c.Path = filepath.Join(t.TempDir(), "other.json")
	ctx := patience{t.Context(), make(chan struct{}, 500)}
	for range cap(ctx.left) {
		ctx.left <- struct{}{}
	}
	var progress strings.Builder
	if _, err := run(ctx, c, &progress); !errors.Is(err, context.Canceled) || strings.HasPrefix(progress.String(), "0/") {
		t.Fatalf("got %v, after %s", err, &progress)
	}
	if got := must(run(t.Context(), c, io.Discard)); *got != *want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestRefusalsLeaveTheStateAlone(t *testing.T) {
	begun := small(t, "vesquj")
	must(run(t.Context(), begun, io.Discard))
	for want, change := range map[string]func(*Config){
		`begun with --nodes "50", not "60"`: func(c *Config) { c.Nodes = 60 },
		"begun with --only":                 func(c *Config) { c.Only = []string{"LMPBase"} },
		"begun with --set":                  func(c *Config) { c.Set = []string{"LMPBase=3"} },
		`has no parameter "DrawAversion"`:   func(c *Config) { c.Set = []string{"DrawAversion=3"} },
		`"MovesLeft" that games without`:    func(c *Config) { c.Only = []string{"MovesLeft"} },
		"is not a state": func(c *Config) {
			c.Path += ".other"
			must(0, os.WriteFile(c.Path, []byte("{}"), 0o666))
		},
	} {
		c := begun
		change(&c)
		before := must(os.ReadFile(c.Path))
		if _, err := run(t.Context(), c, io.Discard); err == nil || !strings.Contains(err.Error(), want) || string(must(os.ReadFile(c.Path))) != string(before) {
			t.Errorf("got %v, want %q and no change", err, want)
		}
	}
}
