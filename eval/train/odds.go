package train

import (
	"context"
	"fmt"
	"io"
	"math"

	"oddboard/engine"
	"oddboard/engine/odds"
	"oddboard/engine/rules"
)

// observation is a position's score, with what came of the game.
type observation struct {
	situation *odds.Situation
	score     int
	share     float64 // the actor's
	drawn     float64 // 1 or 0
}

func (o *observation) expectedShare(m *odds.Model) float64 {
	return odds.Share(m.Lead(o.situation, o.score)/odds.PerLogit, o.situation.Rivals())
}

func (o *observation) results(m *odds.Model) (win, draw float64) {
	wins, draw := m.Results(o.situation, m.Shares(o.situation, m.Lead(o.situation, o.score)))
	return wins[o.situation.Actor], draw
}

// Refit returns the odds that best suit an evaluation's own games. It tells progress how true the
// forecasts of its present odds came in them.
func Refit(ctx context.Context, data *Data, scorer engine.Scorer, progress io.Writer) (odds.Model, error) {
	for _, s := range data.shards {
		if s.header.Evaluation != scorer.Name {
			return odds.Model{}, fmt.Errorf("%s: its games were played by the evaluation %.64q, and not %q", s.path, s.header.Evaluation, scorer.Name)
		}
	}
	seen, games := data.observe(ctx, scorer, func(*Shard) float64 { return 1 })
	if ctx.Err() == nil && games < LeastGames {
		return odds.Model{}, fmt.Errorf("only %d games ended before their --max-moves, and at least %d are needed", games, LeastGames)
	}
	fmt.Fprintf(progress, "The forecasts of the present odds, in %d finished games:\n", games)
	printReliability(progress, &scorer.Odds, seen)
	return fitOdds(scorer.Odds, seen, games), ctx.Err()
}

// observe samples the games that were played to their end. It multiplies each file's scores by a factor.
func (d *Data) observe(ctx context.Context, scorer engine.Scorer, factor func(*Shard) float64) (seen []observation, games int) {
	const enough, enoughGames = 40_000, 10_000
	const drawnByLength = 500 // moves: a game that lasts so long is a draw in a match too
	gameStride := 1 + d.Games()/enoughGames
	stride := 1 + d.Positions()/gameStride/enough
	for _, s := range d.shards {
		for i := 0; i < len(s.games) && ctx.Err() == nil; i += gameStride {
			if g := &s.games[i]; !g.wasCut() || s.header.MaxMoves >= drawnByLength {
				seen, games = append(seen, g.observe(scorer, factor(s), stride)...), games+1
			}
		}
	}
	return seen, games
}

func (g *game) observe(scorer engine.Scorer, factor float64, stride int) (seen []observation) {
	v, outcome := g.from.Variant, g.outcome()
	drawn := float64(min(len(outcome.Winners(v))-1, 1))
	// Whole rounds are taken, so that a stride favours no army.
	index := g.firstMove
	g.visit(func(pos rules.Position, l label) {
		if index++; index/len(v.Seats)%stride == 0 {
			s := odds.Observe(v, pos, scorer.NewEvaluator, pos.State().Turn)
			s.Enterprise = g.from.header.Enterprise
			seen = append(seen, observation{s, int(factor * float64(l.score)), outcome.Share(v, s.Actor), drawn})
		}
	})
	return seen
}

// fitOdds fits the terms of the lead to the shares, and then the rest to the draws.
func fitOdds(m odds.Model, seen []observation, games int) odds.Model {
	// The positions of a game share one result, so the start counts for as much as a few games do.
	const startWeight = 0.02
	pull := startWeight * float64(len(seen)+1) / float64(games+1)
	leastSquares(m[:odds.Draw], len(seen), pull, func(i int) float64 { return seen[i].share - seen[i].expectedShare(&m) })
	shares := make([]odds.ByPlayer, len(seen))
	for i, o := range seen {
		shares[i] = m.Shares(o.situation, m.Lead(o.situation, o.score))
	}
	leastSquares(m[odds.Draw:], len(seen), pull, func(i int) float64 {
		_, draw := m.Results(seen[i].situation, shares[i])
		return seen[i].drawn - draw
	})
	return m
}

// leastSquares moves some terms, on which so many misses depend, by the Gauss-Newton method. Each is
// pulled toward where it started.
func leastSquares(terms []float32, misses int, pull float64, miss func(i int) float64) {
	const mostSteps, longestStep, settled, nudge = 12, 1, 0.02, 1.0 / 256
	moved, slopes := make([]float64, len(terms)), make([]float64, len(terms))
	for range mostSteps {
		q := newEquations(len(terms))
		for i := range misses {
			missed := miss(i)
			for t, term := range terms {
				terms[t] += nudge
				slopes[t], terms[t] = (missed-miss(i))/nudge, term
				addTimes(q.rows[t][:t+1], slopes, slopes[t])
				q.rows[t][len(terms)] += slopes[t] * missed
			}
		}
		changes, largest := q.solve(pull, moved), 0.0
		for _, change := range changes {
			largest = max(largest, math.Abs(change))
		}
		for t, change := range changes {
			change /= max(largest/longestStep, 1)
			moved[t], terms[t] = moved[t]+change, max(-odds.MaxTerm, min(terms[t]+float32(change), odds.MaxTerm))
		}
		if largest < settled {
			return
		}
	}
}

// printReliability groups the forecasts by fifths, and sets each group's mean beside what came.
func printReliability(w io.Writer, m *odds.Model, seen []observation) {
	var groups [3][5]struct{ count, forecast, came float64 }
	for _, o := range seen {
		win, draw := o.results(m)
		for kind, pair := range [][2]float64{{o.expectedShare(m), o.share}, {win, math.Floor(o.share)}, {draw, o.drawn}} {
			g := &groups[kind][min(int(5*pair[0]), 4)]
			g.count, g.forecast, g.came = g.count+1, g.forecast+pair[0], g.came+pair[1]
		}
	}
	fmt.Fprintln(w, "Of     Forecast  Came true  Positions")
	for kind, name := range []string{"share", "win", "draw"} {
		for _, g := range groups[kind] {
			if g.count > 0 {
				fmt.Fprintf(w, "%-6s %7.0f%% %9.0f%% %10.0f\n", name, 100*g.forecast/g.count, 100*g.came/g.count, g.count)
			}
		}
	}
}
