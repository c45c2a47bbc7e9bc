// Package eval joins each game to its evaluation. With package engine it makes up the Go library:
//
//	e := engine.New(eval.For)
package eval

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/eval/networks"
	"oddboard/eval/nnue"
)

// network is a network that is ready to play.
type network struct {
	variants []string
	profile  *Profile
	scorer   engine.Scorer
}

// builtIn holds, by file name, what loads a shipped network when that is first needed. That can fail
// in a build that was given another file, as by the Makefile's EVALFILE.
var builtIn = func() map[string]func() (*network, error) {
	loaders := map[string]func() (*network, error){}
	files, _ := networks.Files.ReadDir(".") // what is embedded can be read
	for _, file := range files {
		loaders[file.Name()] = sync.OnceValues(func() (*network, error) {
			content, _ := networks.Files.ReadFile(file.Name())
			return prepare(nnue.Decode(content))
		})
	}
	return loaders
}()

type evaluation struct {
	useNetworks bool
	path        string
	file        *network // from the path; nil if there is none
}

// For returns the evaluation of every game: with UseNNUE the network in EvalFile or the built-in
// one, where there is either, and otherwise the hand-written one. It refuses a damaged file.
func For(o engine.Options) (engine.Evaluation, error) {
	e := &evaluation{useNetworks: o.UseNNUE, path: o.EvalFile}
	if e.path == "" {
		return e, nil
	}
	var err error
	if e.file, err = prepare(nnue.ReadFile(e.path)); err != nil {
		return nil, e.refuse(err)
	}
	return e, nil
}

func (e *evaluation) refuse(cause error) error {
	return fmt.Errorf("EvalFile %.200q is refused: %w", e.path, cause)
}

// Scorer implements engine.Evaluation.
func (e *evaluation) Scorer(v engine.Variant) (engine.Scorer, error) {
	scorer, err := e.choose(v)
	scorer.Odds = oddsOf(v.Rules())
	return scorer, err
}

func (e *evaluation) choose(v engine.Variant) (engine.Scorer, error) {
	var refusal error
	if e.useNetworks && e.file != nil {
		refusal = e.file.check(v.Rules())
		if refusal == nil {
			return e.file.scorer, nil
		}
		refusal = e.refuse(refusal)
	}
	if e.useNetworks {
		name, err := findBuiltIn(v.Rules())
		if name != "" {
			own, _ := builtIn[name]() // it has loaded
			return own.scorer, refusal
		}
		refusal = cmp.Or(refusal, err)
	}
	return HandWritten(v.Rules()), refusal
}

// findBuiltIn returns the file name of a game's built-in network, or "" if it has none. It passes over one
// that is for other forms of the game, and refuses one that is damaged or for another game.
func findBuiltIn(v *rules.Variant) (string, error) {
	for _, name := range networks.NamesFor(v) {
		n, err := builtIn[name]()
		if err == nil {
			err = n.check(v)
		}
		if err == nil {
			return name, nil
		}
		if n == nil || n.profile != ProfileOf(v) {
			return "", fmt.Errorf("the built-in network is refused: %w", err)
		}
	}
	return "", nil
}

// HandWritten returns a game's evaluation without a network. It serves the oddboard binary.
func HandWritten(v *rules.Variant) engine.Scorer {
	p := ProfileOf(v)
	// Only a network's first sight of a move is worth much trust.
	parameters := *p.Parameters
	parameters.Doubt = search.DefaultParameters().Doubt
	return engine.Scorer{Name: "hand-written", NewEvaluator: p.Terms.NewEvaluator, Parameters: &parameters}
}

// BuiltInWeights returns a game's shipped network, or nil if it has none. It serves the oddboard binary.
func BuiltInWeights(v *rules.Variant) (*nnue.Weights, error) {
	name, err := findBuiltIn(v)
	if name == "" {
		return nil, err
	}
	content, _ := networks.Files.ReadFile(name) // what is embedded can be read
	return nnue.Decode(content)
}

// check returns an error unless the network can serve a variant.
func (n *network) check(v *rules.Variant) error {
	if slices.Contains(n.variants, v.Name) || slices.Contains(n.variants, networks.WithoutVotes(v.Name)) {
		return nil
	}
	return fmt.Errorf("it is for %.200s, not %s", strings.Join(n.variants, " and "), v.Name)
}

// prepare takes what came of reading a network's file.
func prepare(weights *nnue.Weights, err error) (*network, error) {
	if err != nil {
		return nil, err
	}
	var profile *Profile
	for _, name := range weights.Variants {
		v, err := engine.FindVariant(name)
		if err != nil {
			return nil, err
		}
		if profile != nil && profile != ProfileOf(v.Rules()) {
			return nil, fmt.Errorf("it claims both %s and %s, which have different boards", weights.Variants[0], name)
		}
		profile = ProfileOf(v.Rules())
	}
	scorer, err := profile.Scorer(weights)
	if err != nil {
		return nil, err
	}
	return &network{weights.Variants, profile, scorer}, nil
}
