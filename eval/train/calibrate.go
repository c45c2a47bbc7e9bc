package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"oddboard/engine/odds"
	"oddboard/engine/rules"
)

// observation is a position's possible results, and the one that came.
type observation struct {
	results []*odds.Vector
	came    int
}

// Calibrate returns the weights under which the games' results are likeliest. The evaluators are
// those that played. It tells progress how true the forecasts come in the games that it held out.
func Calibrate(ctx context.Context, data *Data, newEvaluator func(rules.Position) rules.Evaluator, progress io.Writer) (odds.Vector, error) {
	// A fifth is held out, since all the positions of a game share one result.
	const heldOut, enough = 5, 200_000
	var fitted, checked []observation
	finished, stride := 0, 1+data.Positions()/enough
	for _, s := range data.shards {
		for i := 0; i < len(s.games) && ctx.Err() == nil; i++ {
			if s.games[i].wasCut() {
				continue
			}
			to := &fitted
			if finished++; finished%heldOut == 0 {
				to = &checked
			}
			*to = append(*to, s.games[i].observe(newEvaluator, stride)...)
		}
	}
	if ctx.Err() == nil && finished < LeastGames {
		return odds.Vector{}, fmt.Errorf("only %d games ended before their --max-moves, and at least %d are needed", finished, LeastGames)
	}
	fmt.Fprintf(progress, "%d of %d games were played to their end\n", finished, data.Games())
	weights, err := likeliest(fitted)
	printReliability(progress, weights, checked)
	return weights, errors.Join(ctx.Err(), err)
}

func (g *game) observe(newEvaluator func(rules.Position) rules.Evaluator, stride int) (seen []observation) {
	v := g.from.Variant
	outcome := rules.Outcome{Places: make([]int, len(v.Seats))}
	for army := range outcome.Places {
		outcome.Places[army] = int(g.places[army])
	}
	came := v.Players() // the draw
	if winners := outcome.Winners(v); len(winners) == 1 {
		came = winners[0]
	}
	// Whole rounds are taken, so that a stride favours no army.
	index := g.firstMove
	g.visitQuiet(func(pos rules.Position, score int) {
		if index++; index/len(v.Seats)%stride == 0 {
			seen = append(seen, observation{odds.Observe(v, pos, newEvaluator(pos), pos.State().Turn).Results(score), came})
		}
	})
	return seen
}

// likeliest is Newton's method. A slight pull toward zero settles the weights that the games say nothing of.
func likeliest(seen []observation) (weights odds.Vector, err error) {
	const mostSteps, settled, pullPerPosition = 100, 1e-4, 1e-5
	pull := pullPerPosition * float64(len(seen)+1)
	for range mostSteps {
		q := newEquations(odds.Features)
		for _, o := range seen {
			o.addTo(q, weights.Chances(o.results))
		}
		largest := 0.0
		for f, change := range q.solve(pull, weights[:]) {
			weights[f] += max(-1, min(change, 1))
			largest = max(largest, math.Abs(change))
		}
		if largest < settled {
			return weights, nil
		}
	}
	return weights, errors.New("the fit does not settle; more games may help")
}

// addTo adds the slope and the curvature of the observation's log-likelihood.
func (o observation) addTo(q equations, chances []float64) {
	var mean odds.Vector
	for i, features := range o.results {
		if features != nil {
			addTimes(mean[:], features[:], chances[i])
		}
	}
	for i, features := range o.results {
		if features == nil {
			continue
		}
		apart := *features
		addTimes(apart[:], mean[:], -1)
		for f, row := range q.rows {
			addTimes(row[:f+1], apart[:], chances[i]*apart[f])
			if i == o.came {
				row[odds.Features] += apart[f]
			}
		}
	}
}

// printReliability groups the forecasts by size, and sets each group's mean beside how often it came true.
func printReliability(w io.Writer, weights odds.Vector, seen []observation) {
	const groups = 5
	type group struct{ count, forecast, came float64 }
	var wins, draws [groups]group
	for _, o := range seen {
		for i, chance := range weights.Chances(o.results) {
			if o.results[i] == nil {
				continue
			}
			kind := &wins
			if i == len(o.results)-1 {
				kind = &draws
			}
			g := &kind[min(int(chance*groups), groups-1)]
			g.count, g.forecast = g.count+1, g.forecast+chance
			if i == o.came {
				g.came++
			}
		}
	}
	fmt.Fprintln(w, "Result  Forecast  Came true  Positions held out")
	for i, g := range append(wins[:], draws[:]...) {
		if g.count > 0 {
			fmt.Fprintf(w, "%-6s %8.0f%% %9.0f%% %10.0f\n", [...]string{"win", "draw"}[i/groups], 100*g.forecast/g.count, 100*g.came/g.count, g.count)
		}
	}
}
