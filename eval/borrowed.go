package eval

import (
	"cmp"
	"fmt"
	"sync"

	"oddboard/engine"
	"oddboard/engine/chess"
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/derived"
	"oddboard/eval/nnue"
)

// borrowed holds each Borrowed engine.Scorer by its game's *Profile.
var borrowed sync.Map

// Borrowed returns the chess network's evaluation of a defined game, if that is enough like chess. It serves the oddboard binary.
func Borrowed(v *rules.Variant) (scorer engine.Scorer, is bool, err error) {
	p := ProfileOf(v)
	if known, is := borrowed.Load(p); is {
		return known.(engine.Scorer), true, nil
	}
	g, isDefined := defined.GameOf(v)
	if !isDefined || v.PlayedAs != nil || !derived.IsChessLike(g.Build()) {
		return scorer, false, nil
	}
	weights, err := BuiltInWeights(chess.Variant)
	if weights == nil {
		return scorer, false, err
	}
	lender := ProfileOf(chess.Variant)
	converted, layout, _ := weights.Convert(lender.Inputs.Layout) // they have been found to fit
	scorer = engine.Scorer{
		Name:         fmt.Sprintf("chess network %08x", weights.Checksum()),
		NewEvaluator: derived.WithChessNetwork(g.Build(), nnue.NewNetwork(converted, layout)),
		Parameters:   lender.Parameters, Scale: weights.Scale, Odds: cmp.Or(weights.Odds, lender.Odds.WithScale(weights.Scale)),
	}
	if rules.HasGoals(v.Start()) {
		scorer.Parameters, scorer.Odds = p.Parameters, p.Odds
	}
	borrowed.Store(p, scorer)
	return scorer, true, nil
}

// Seed returns the chess network as a start for training a defined game's own, or nil if it would not help. It serves the oddboard binary.
func Seed(v *rules.Variant) (*nnue.Weights, error) {
	g, isDefined := defined.GameOf(v)
	if !isDefined || v.PlayedAs != nil || !derived.HasChessmen(g.Build()) {
		return nil, nil
	}
	weights, err := BuiltInWeights(chess.Variant)
	if weights == nil || !weights.Relative {
		return nil, err
	}
	seed := derived.Seed(g.Build(), weights)
	seed.Variants, seed.Rules = []string{v.Name}, v.Fingerprint()
	return seed, nil
}
