package eval

import (
	"cmp"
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

// network is a network that is ready to play.
type network struct {
	variants []string
	scorer   engine.Scorer
}

// builtIn holds, by variant, what loads its network when that is first needed. That can fail in a
// build that was given another file, as by the Makefile's EVALFILE.
var builtIn = func() map[string]func() (*network, error) {
	loaders := map[string]func() (*network, error){}
	for _, shipped := range networks.All {
		load := sync.OnceValues(func() (*network, error) { return prepare(nnue.Decode(shipped.File)) })
		for _, variant := range shipped.Serves {
			loaders[variant] = load
		}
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
	var refusal error
	if e.useNetworks && e.file != nil {
		if refusal = e.file.check(v); refusal == nil {
			return e.file.scorer, nil
		}
		refusal = e.refuse(refusal)
	}
	if load := builtIn[withoutVotes(v)]; e.useNetworks && load != nil {
		own, err := load()
		if err == nil {
			err = own.check(v)
		}
		if err == nil {
			return own.scorer, refusal
		}
		refusal = cmp.Or(refusal, fmt.Errorf("the built-in network is refused: %w", err))
	}
	return engine.Scorer{Name: "hand-written", NewEvaluator: HandWritten}, refusal
}

// withoutVotes names the variant whose networks also serve this one. A Conference changes only who
// chooses the move.
func withoutVotes(v engine.Variant) string { return strings.Replace(v.Name(), "+conference", "", 1) }

// check returns an error unless the network can serve a variant.
func (n *network) check(v engine.Variant) error {
	if slices.Contains(n.variants, v.Name()) || slices.Contains(n.variants, withoutVotes(v)) {
		return nil
	}
	return fmt.Errorf("it is for %.200s, not %s", strings.Join(n.variants, " and "), v.Name())
}

// prepare takes what came of reading a network's file.
func prepare(weights *nnue.Weights, err error) (*network, error) {
	if err != nil {
		return nil, err
	}
	var layout *nnue.Layout
	for _, name := range weights.Variants {
		v, err := engine.FindVariant(name)
		if err != nil {
			return nil, err
		}
		if own := inputs.LayoutOf(v.Rules()); layout == nil {
			layout = own
		} else if own != layout {
			return nil, fmt.Errorf("it claims both %s and %s, which have different boards", weights.Variants[0], name)
		}
	}
	net, err := nnue.NewNetwork(weights, layout)
	if err != nil {
		return nil, err
	}
	return &network{weights.Variants, engine.Scorer{
		Name:         fmt.Sprintf("network %08x", weights.Checksum()),
		NewEvaluator: func(pos rules.Position) rules.Evaluator { return net.NewEvaluator(inputs.Follow(pos)) },
	}}, nil
}
