// Package eval joins each game to its evaluation. With package engine it makes up the Go library:
//
//	e := engine.New(eval.For)
package eval

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/eval/networks"
	"oddboard/eval/nnue"
)

// builtIns holds a *builtIn by its file's name.
var builtIns sync.Map

type builtIn struct {
	sync.Mutex
	*network
	claim *nnue.Weights // its games and their rules, with no rows, once it has been passed over
}

// loadBuiltIn loads a shipped network when that is first needed. It can fail in a build that was given another file,
// as by the Makefile's EVALFILE, and for a while in a browser.
func loadBuiltIn(name string) (n *network, err error) {
	entry, _ := builtIns.LoadOrStore(name, new(builtIn))
	b := entry.(*builtIn)
	b.Lock()
	defer b.Unlock()
	if b.network != nil {
		return b.network, nil
	}
	if b.claim != nil { // every search asks again, and need not wait for the file to be decoded
		if _, err := trainedOn(b.claim); err != nil {
			return nil, err
		}
	}
	b.network, err = load(func() (*nnue.Weights, error) {
		content, err := networks.Read(name)
		if err != nil {
			return nil, err
		}
		return nnue.Decode(content)
	})
	if other, is := errors.AsType[otherRules](err); is {
		b.claim = other.claim
	}
	return b.network, err
}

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
	e.file, err = load(func() (*nnue.Weights, error) { return nnue.ReadFile(e.path) })
	if err != nil {
		return nil, e.refuse(err)
	}
	return e, nil
}

func (e *evaluation) refuse(cause error) error {
	return fmt.Errorf("EvalFile %.200q is refused: %w", e.path, cause)
}

// Scorer implements engine.Evaluation.
func (e *evaluation) Scorer(v engine.Variant) (engine.Scorer, error) {
	var refusal error
	if e.useNetworks && e.file != nil {
		scorer, err := e.file.scorer(v.Rules())
		if err == nil {
			return scorer, nil
		}
		refusal = e.refuse(err)
	}
	if e.useNetworks {
		own, scorer, err := findBuiltIn(v.Rules())
		if own != nil {
			return scorer, refusal
		}
		scorer, is, lenderErr := Borrowed(v.Rules())
		if refusal = cmp.Or(refusal, err, lenderErr); is {
			return scorer, refusal
		}
	}
	return HandWritten(v.Rules()), refusal
}

// findBuiltIn returns a game's built-in network, or nil if it has none. It passes over one that
// is for other forms or rules of the game, and refuses one that is damaged or for another game.
func findBuiltIn(v *rules.Variant) (n *network, scorer engine.Scorer, err error) {
	for _, name := range networks.NamesFor(v) {
		if n, err = loadBuiltIn(name); err == nil {
			scorer, err = n.scorer(v)
		}
		if err == nil {
			return n, scorer, nil
		}
		if !errors.As(err, new(otherRules)) && (n == nil || ProfileOf(n.trained) != ProfileOf(v)) {
			return nil, scorer, fmt.Errorf("the built-in network cannot be used: %w", err)
		}
	}
	return nil, scorer, nil
}

// HandWrittenName is the Name of a HandWritten evaluation. It serves the oddboard binary.
const HandWrittenName = "hand-written"

// HandWritten returns a game's evaluation without a network. It serves the oddboard binary.
func HandWritten(v *rules.Variant) engine.Scorer {
	p := ProfileOf(v)
	return engine.Scorer{Name: HandWrittenName, NewEvaluator: p.Terms.NewEvaluator, Parameters: p.Parameters, Odds: p.Odds}
}

// BuiltInWeights returns a game's shipped network, or nil if it has none. It serves the oddboard binary.
func BuiltInWeights(v *rules.Variant) (*nnue.Weights, error) {
	n, _, err := findBuiltIn(v)
	if n == nil {
		return nil, err
	}
	return n.weights(v)
}
