package eval

import (
	"fmt"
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
	for variant, file := range networks.Files {
		loaders[variant] = sync.OnceValue(func() (scorer engine.Scorer) {
			weights, err := nnue.Decode(file)
			if err == nil {
				scorer, err = scorerOf(weights)
			}
			if err != nil {
				panic(err) // every listed game is tested
			}
			return scorer
		})
	}
	return loaders
}()

type evaluation struct {
	useNetworks bool
	path        string // of the network in file, which is for the variant; empty if there is none
	variant     string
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
		e.variant = weights.Variant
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
		if e.variant == v.Name() {
			return e.file, nil
		}
		err = fmt.Errorf("EvalFile %.200q is refused: it is for %.64s, not %s", e.path, e.variant, v.Name())
	}
	if load := builtIn[v.Name()]; e.useNetworks && load != nil {
		return load(), err
	}
	return engine.Scorer{Name: "hand-written", NewEvaluator: HandWritten}, err
}

func scorerOf(weights *nnue.Weights) (engine.Scorer, error) {
	v, err := engine.FindVariant(weights.Variant)
	if err != nil {
		return engine.Scorer{}, err
	}
	net, err := nnue.NewNetwork(weights, inputs.LayoutOf(v.Rules()))
	if err != nil {
		return engine.Scorer{}, err
	}
	return engine.Scorer{
		Name:         fmt.Sprintf("network %08x", weights.Checksum()),
		NewEvaluator: func(pos rules.Position) rules.Evaluator { return net.NewEvaluator(inputs.Follow(pos)) },
	}, nil
}
