// Package bench measures the engine's speed, alone or beside another engine.
// It serves the oddboard binary.
package bench

import (
	"context"
	"fmt"
	"io"
	"time"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/internal/rate"
)

// Settings says what to measure.
type Settings struct {
	Only    *engine.Variant // nil for every game
	Depth   int             // zero for each game's own
	Options engine.Options
	Text    io.Writer // gets the result for people, as it comes
}

// Tally is the work of some searches.
type Tally struct {
	Nodes   uint64  `json:"nodes"`
	Seconds float64 `json:"seconds"`
	NPS     uint64  `json:"nps"`
}

func (t *Tally) add(nodes uint64, seconds float64) {
	t.Nodes += nodes
	t.Seconds += seconds
	t.NPS = rate.PerSecond(t.Nodes, time.Duration(t.Seconds*float64(time.Second)))
}

// GameResult is the benchmark of one variant.
type GameResult struct {
	Variant   string `json:"variant"`
	Positions int    `json:"positions"`
	Depth     int    `json:"depth"`
	Tally
}

// Result is a whole benchmark.
type Result struct {
	Threads int          `json:"threads"`
	Hash    int          `json:"hash"`
	Games   []GameResult `json:"games"`
	Tally
}

// Run searches fixed positions to a fixed depth, each with a fresh engine state.
func Run(ctx context.Context, settings Settings) (Result, error) {
	result := Result{Threads: settings.Options.Threads, Hash: settings.Options.Hash}
	e := engine.New(eval.For)
	if err := e.Configure(settings.Options); err != nil {
		return result, err
	}
	for _, s := range chosenSuites(settings.Only) {
		if settings.Depth > 0 {
			s.depth = settings.Depth
		}
		game, err := s.run(ctx, e)
		if err != nil {
			return result, err
		}
		fmt.Fprintf(settings.Text, "%-30s %2d positions  depth %2d %10d nodes %6.2f s %9d nps\n",
			game.Variant, game.Positions, game.Depth, game.Nodes, game.Seconds, game.NPS)
		result.Games = append(result.Games, game)
		result.add(game.Nodes, game.Seconds)
	}
	fmt.Fprintf(settings.Text, "%d nodes %d nps\n", result.Nodes, result.NPS)
	return result, nil
}

func (s suite) run(ctx context.Context, e *engine.Engine) (GameResult, error) {
	games, err := s.games()
	if err == nil {
		err = e.CheckEvalFile(games[0].Variant())
	}
	if err != nil {
		return GameResult{}, err
	}
	result := GameResult{Variant: s.variant, Positions: len(games), Depth: s.depth}
	for _, game := range games {
		found, err := searchAfresh(ctx, e, game, engine.Limits{Depth: s.depth})
		if err != nil {
			return result, err
		}
		result.add(found.Nodes, found.Elapsed.Seconds())
	}
	return result, nil
}

func searchAfresh(ctx context.Context, e *engine.Engine, game *engine.Game, limits engine.Limits) (engine.Result, error) {
	e.Reset()
	search, err := e.Go(game, limits, nil)
	if err != nil {
		return engine.Result{}, err
	}
	defer context.AfterFunc(ctx, search.Stop)()
	result := search.Wait()
	return result, ctx.Err()
}
