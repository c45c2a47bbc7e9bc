package engine

import (
	"cmp"

	"oddboard/engine/odds"
	"oddboard/engine/rules"
	"oddboard/engine/search"
)

// Evaluators returns the evaluation that the options UseNNUE and EvalFile ask for. Pass eval.For.
type Evaluators func(Options) (Evaluation, error)

// Evaluation scores the positions of every game.
type Evaluation interface {
	// Scorer returns what scores a game. If the EvalFile is for another game, it returns an error
	// that says so, together with what serves instead.
	Scorer(v Variant) (Scorer, error)
}

// Scorer is one game's evaluation.
type Scorer struct {
	Name         string // "hand-written", or "network" and its checksum
	NewEvaluator func(rules.Position) rules.Evaluator
	// Parameters are the search's for this game; nil means the defaults. They serve the oddboard binary.
	Parameters *search.Parameters
	// Odds turn its scores into those that are reported; the zero value leaves them as they are.
	// They serve the oddboard binary.
	Odds odds.Model
	// Scale is the score that it was taught to give for a logit; zero to go by the Odds. It serves the oddboard binary.
	Scale int
}

// Equip has a search use the evaluation. It serves the oddboard binary.
func (s *Scorer) Equip(r *search.Request) {
	r.NewEvaluator, r.Parameters, r.Decided, r.Scale = s.NewEvaluator, s.Parameters, s.Odds.Decided(), cmp.Or(s.Scale, s.Odds.Scale())
}

// CheckEvalFile returns an error if the option EvalFile names a network for another game. Such a
// file is not used: the game is searched as if the option were empty.
func (e *Engine) CheckEvalFile(v Variant) error {
	_, err := e.evaluation.Scorer(v)
	return err
}

// Prepare loads what a variant's evaluation needs, so that the first search does not spend its time on that.
func (e *Engine) Prepare(v Variant) { _ = e.CheckEvalFile(v) }

func (e *Engine) scorer(v Variant) Scorer {
	scorer, _ := e.evaluation.Scorer(v) // CheckEvalFile tells of the error
	return scorer
}

// Evaluate returns the static worth of the position to the army to move, as in Score.Centipawns.
// It is zero once the game is over.
func (e *Engine) Evaluate(g *Game) int {
	if g.Outcome().Over() {
		return 0
	}
	scorer, pos := e.scorer(g.Variant()), g.position.Clone()
	situation := odds.Observe(g.variant, pos, scorer.NewEvaluator, pos.State().Turn)
	return scorer.Odds.Centipawns(situation, scorer.NewEvaluator(pos).Evaluate())
}
