package engine

import (
	"oddboard/engine/odds"
	"oddboard/engine/rules"
)

// Chances tells how likely each result is if the engine plays on for every side. They add up to one.
type Chances struct {
	Wins []float64 // by player: of being first alone
	Draw float64   // of a shared first place
}

// Forecast turns the scores of one position into Chances. Any goroutine may use it.
type Forecast struct {
	situation odds.Situation
	weights   odds.Vector
	result    Chances // if the game is decided
}

// Forecast returns that of the game as it is now.
func (e *Engine) Forecast(g *Game) Forecast {
	if g.position.State().Is(rules.Decided) || len(g.legal()) == 0 {
		return Forecast{result: Certainty(g.Variant(), g.Outcome())}
	}
	scorer, pos := e.scorer(g.Variant()), g.position.Clone()
	return Forecast{situation: odds.Observe(g.variant, pos, scorer.NewEvaluator(pos), rules.Army(g.Turn())), weights: scorer.Odds}
}

// Chances takes a score of the player to act. A proved mate counts as certain.
func (f Forecast) Chances(s Score) Chances {
	if f.result.Wins != nil {
		return f.result
	}
	results := f.situation.Results(s.Centipawns)
	if s.IsMate {
		results = f.situation.AfterMate(s.Mate > 0)
	}
	all := f.weights.Chances(results)
	return Chances{Wins: all[:len(all)-1], Draw: all[len(all)-1]}
}

// Certainty returns the Chances of a game that is over.
func Certainty(v Variant, outcome Outcome) Chances {
	c := Chances{Wins: make([]float64, v.Players())}
	if winners := outcome.Winners(v.rules); len(winners) == 1 {
		c.Wins[winners[0]] = 1
	} else {
		c.Draw = 1
	}
	return c
}
