package engine

import (
	"math"

	"oddboard/engine/odds"
	"oddboard/engine/rules"
	"oddboard/engine/search"
)

// Chances tells how likely each result is if the engine plays on for every side. Wins and Draw add up to one.
type Chances struct {
	Wins   []float64 // by player: of being first alone
	Draw   float64   // of a shared first place
	Shares []float64 // by player: the expected score, which counts its part of the draws
}

// Forecast tells what the scores of one position mean. Any goroutine may use it.
type Forecast struct {
	model     odds.Model
	situation odds.Situation
	variant   Variant
	outcome   Outcome
}

// Forecast returns that of the game as it is now, for players with this engine's options.
func (e *Engine) Forecast(g *Game) Forecast {
	v, outcome := g.Variant(), g.Outcome()
	if outcome.Over() {
		return Forecast{variant: v, outcome: outcome, situation: odds.Situation{Actor: v.rules.Seats[g.Turn()].Player}}
	}
	scorer := e.scorer(v)
	situation := odds.Observe(v.rules, g.position.Clone(), scorer.NewEvaluator, rules.Army(g.Turn()))
	situation.Enterprise = e.options.Enterprise
	return Forecast{model: scorer.Odds, situation: *situation, variant: v}
}

// Among returns what a score of this engine's comes to among players who have Enterprise on, or off.
func (f Forecast) Among(enterprising bool, s Score) (Score, Chances) {
	own := f.situation
	f.situation.Enterprise = enterprising
	s.Centipawns = f.model.Restate(&own, &f.situation, s.Centipawns)
	return s, f.Chances(s)
}

// score converts one of the search's. A game that is over has its result, even if the search can go on.
func (f *Forecast) score(found int) Score {
	if f.outcome.Over() {
		switch f.outcome.Share(f.variant.rules, f.situation.Actor) {
		case 0:
			return Score{IsMate: true}
		case 1:
			return Score{IsMate: true, Mate: 1}
		}
		return Score{}
	}
	plies, proved := search.MatePlies(found)
	switch {
	case !proved:
		return Score{Centipawns: f.model.Centipawns(&f.situation, found)}
	case found > 0:
		return Score{IsMate: true, Mate: (plies + 1) / 2}
	}
	return Score{IsMate: true, Mate: -max(plies/2, min(plies, 1))} // a move may lose at once
}

// noise returns that which moves a reported score by up to so much.
func (f *Forecast) noise(seed uint64, centipawns int) search.Noise {
	return search.Noise{Seed: seed, Amplitude: f.model.Margin(&f.situation, centipawns)}
}

// Chances takes a score of the player to act. A proved mate counts as certain.
func (f Forecast) Chances(s Score) Chances {
	if f.outcome.Over() {
		return Certainty(f.variant, f.outcome)
	}
	lead := float64(s.Centipawns)
	if s.IsMate {
		lead = math.Inf(s.Mate - 1)
	}
	shares := f.model.Shares(&f.situation, lead)
	wins, draw := f.model.Results(&f.situation, shares)
	return Chances{Wins: wins[:f.variant.Players()], Draw: draw, Shares: shares[:f.variant.Players()]}
}

// Certainty returns the Chances of a game that is over.
func Certainty(v Variant, outcome Outcome) Chances {
	c := Chances{Wins: make([]float64, v.Players()), Shares: make([]float64, v.Players())}
	for player := range c.Shares {
		c.Shares[player] = outcome.Share(v.rules, player)
		c.Wins[player] = math.Floor(c.Shares[player])
	}
	if len(outcome.Winners(v.rules)) > 1 {
		c.Draw = 1
	}
	return c
}
