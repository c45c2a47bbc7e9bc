package eval

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/eval/inputs"
	"oddboard/eval/networks"
	"oddboard/eval/nnue"
)

// builtIn holds, by variant, what loads its network when that is first needed.
var builtIn = func() map[string]func() engine.Scorer {
	loaders := map[string]func() engine.Scorer{}
	for _, network := range networks.All {
		load := sync.OnceValue(func() (scorer engine.Scorer) {
			weights, err := nnue.Decode(network.File)
			if err == nil {
				scorer, err = scorerOf(weights)
			}
			if err != nil {
				panic(err) // every listed game is tested
			}
			return scorer
		})
		for _, variant := range network.Serves {
			loaders[variant] = load
		}
	}
	return loaders
}()

type evaluation struct {
	useNetworks bool
	path        string // of the network in file, which is for the variants; empty if there is none
	variants    []string
	file        engine.Scorer
}

// For returns the evaluation of every game: with UseNNUE the network in EvalFile or the built-in
// one, where there is either, and otherwise the hand-written one. It refuses a damaged file.
func For(o engine.Options) (engine.Evaluation, error) {
	e := &evaluation{useNetworks: o.UseNNUE, path: o.EvalFile}
	if e.path == "" {
		return e, nil
	}
	weights, err := nnue.ReadFile(e.path)
	if err == nil {
		e.variants = weights.Variants
		e.file, err = scorerOf(weights)
	}
	if err != nil {
		return nil, fmt.Errorf("EvalFile %.200q is refused: %w", e.path, err)
	}
	return e, nil
}

// Scorer implements engine.Evaluation.
func (e *evaluation) Scorer(v engine.Variant) (scorer engine.Scorer, err error) {
	if e.useNetworks && e.path != "" {
		if slices.Contains(e.variants, v.Name()) {
			return e.file, nil
		}
		err = fmt.Errorf("EvalFile %.200q is refused: it is for %.200s, not %s", e.path, strings.Join(e.variants, " and "), v.Name())
	}
	if load := builtIn[v.Name()]; e.useNetworks && load != nil {
		return load(), err
	}
	return engine.Scorer{Name: "hand-written", NewEvaluator: HandWritten}, err
}

func scorerOf(weights *nnue.Weights) (engine.Scorer, error) {
	var layout *nnue.Layout
	for _, name := range weights.Variants {
		v, err := engine.FindVariant(name)
		if err != nil {
			return engine.Scorer{}, err
		}
		if own := inputs.LayoutOf(v.Rules()); layout == nil {
			layout = own
		} else if own != layout {
			return engine.Scorer{}, fmt.Errorf("it claims both %s and %s, which have different boards", weights.Variants[0], name)
		}
	}
	net, err := nnue.NewNetwork(weights, layout)
	if err != nil {
		return engine.Scorer{}, err
	}
	return engine.Scorer{
		Name:         fmt.Sprintf("network %08x", weights.Checksum()),
		NewEvaluator: func(pos rules.Position) rules.Evaluator { return net.NewEvaluator(inputs.Follow(pos)) },
	}, nil
}
