package eval

import (
	"cmp"
	"embed"
	"fmt"
	"sync"

	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/engine/odds"
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/eval/derived"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
	"oddboard/eval/plain"
	"oddboard/eval/terms"
)

// Profile is what is known of how to play a game, in all its forms. Whatever a game's entry in
// profiles leaves out has a plain default. Its shipped networks are found by name, in package
// networks. It serves the oddboard binary.
type Profile struct {
	Terms  *terms.Tunable // the hand-written evaluation
	Inputs *inputs.Set    // what a network sees
	// Endgame adds to a network's evaluator what that cannot learn.
	Endgame func(pos rules.Position, network rules.Evaluator) rules.Evaluator
	Recipe  Recipe
	// Emphasis returns how much of the self-play a form of the game gets, beside the others.
	Emphasis func(*rules.Variant) float64
	// Odds are those of the hand-written evaluation. A network without a fit borrows their draws.
	Odds odds.Model
	// Parameters are those of the search, from the file GAME/search.txt if there is one, or that of a defined game's style.
	Parameters *search.Parameters
	// KeepsPieces says that nearly all the pieces stay on the board or in a hand, however long a game lasts.
	KeepsPieces bool

	variant *rules.Variant // any one of its forms
}

//go:embed */search.txt derived/*/search*.txt
var parameterFiles embed.FS

// completed holds each *Profile asked for so far, by its family's name, its definition and its edition.
var completed sync.Map

// ProfileOf returns a game's profile, which all its forms share. It serves the oddboard binary.
func ProfileOf(v *rules.Variant) *Profile {
	v = cmp.Or(v.PlayedAs, v)
	identity := [...]any{v.FamilyName(), v.Definition, v.Fingerprint()} // a file may be changed, and loaded again
	p, known := completed.Load(identity)
	if !known {
		p, _ = completed.LoadOrStore(identity, complete(stated(v), v))
	}
	return p.(*Profile)
}

// stated returns a game's entry in profiles, with what can be worked out from its definition if it has one.
func stated(v *rules.Variant) Profile {
	p := profiles[v.FamilyName()]
	if g, isDefined := defined.GameOf(v); isDefined {
		p.Terms, p.Inputs, p.Endgame = derived.Terms(g.Build()), derived.Inputs(g.Build()), derived.Endgame(g.Build())
		p.KeepsPieces = derived.Style(g) == "drops" && !g.Definition().Blast
	}
	return p
}

func complete(p Profile, v *rules.Variant) *Profile {
	if p.Terms == nil {
		p.Terms = plain.Terms(v)
	}
	if p.Inputs == nil {
		p.Inputs = plain.Inputs(v)
	}
	if p.Endgame == nil {
		p.Endgame = func(_ rules.Position, network rules.Evaluator) rules.Evaluator { return network }
	}
	if p.Emphasis == nil {
		p.Emphasis = func(*rules.Variant) float64 { return 1 }
	}
	if p.Recipe == (Recipe{}) {
		p.Recipe = plainRecipe(p.Inputs.Layout)
	}
	p.variant, p.Odds = v, handWrittenOdds(v)
	path := v.FamilyName() + "/search.txt"
	if g, isDefined := defined.GameOf(v); isDefined {
		path = "derived/" + derived.SearchFile(g)
	}
	text, _ := parameterFiles.ReadFile(path) // no file is as good as an empty one
	var err error
	p.Parameters, err = search.ParseParameters(string(text))
	if err != nil {
		panic(fmt.Errorf("%s: %w", path, err)) // the files are built in, and tested
	}
	return &p
}

// Scorer returns the evaluation by a network. It refuses weights that do not fit the game.
func (p *Profile) Scorer(weights *nnue.Weights) (engine.Scorer, error) {
	converted, layout, err := weights.Convert(p.Inputs.Layout)
	if err != nil {
		return engine.Scorer{}, err
	}
	net := nnue.NewNetwork(converted, layout)
	scorer := engine.Scorer{
		Name: fmt.Sprintf("network %08x", weights.Checksum()),
		NewEvaluator: p.exceptComposed(func(pos rules.Position) rules.Evaluator {
			if layout.PolicyRows > 0 {
				return p.Endgame(pos, net.NewTactician(p.Inputs.Follow(pos)))
			}
			return p.Endgame(pos, net.NewEvaluator(p.Inputs.Follow(pos)))
		}),
		Parameters: p.Parameters,
		Scale:      weights.Scale,
		Odds:       cmp.Or(weights.Odds, p.Odds.WithScale(weights.Scale)),
	}
	if weights.Duel != nil {
		scorer.NewEvaluator, err = p.withDuel(scorer.NewEvaluator, weights.Duel)
	}
	return scorer, err
}
