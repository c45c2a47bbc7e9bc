package eval

import (
	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
)

type newEvaluator = func(rules.Position) rules.Evaluator

// withDuel gives a network's Duel the searches that start with two players, under the rule books that it has learnt.
func (p *Profile) withDuel(crowd newEvaluator, duel *nnue.Weights) (newEvaluator, error) {
	scorer, err := p.Scorer(duel)
	if err != nil {
		return nil, err
	}
	bookOf := func(pos rules.Position) int {
		step, l := nnue.NewStep(), p.Inputs.Layout
		p.Inputs.Follow(pos).Step(0, &step)
		return step.Phase * l.Books / l.Phases
	}
	learnt := map[int]bool{}
	for _, name := range duel.Variants {
		if v, err := engine.FindVariant(name); err == nil && ProfileOf(v.Rules()) == p {
			learnt[bookOf(v.Rules().Start())] = true
		}
	}
	return func(pos rules.Position) rules.Evaluator {
		if _, crowded := p.Inputs.Follow(pos).(nnue.Watcher).Watching(); crowded || !learnt[bookOf(pos)] {
			return crowd(pos)
		}
		return scorer.NewEvaluator(pos)
	}, nil
}
