package eval

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/networks"
	"oddboard/eval/nnue"
)

// network is a network that is ready to play.
type network struct {
	variants []string
	trained  *rules.Variant                // one of them, under the rules that it learnt
	read     func() (*nnue.Weights, error) // a fresh copy
	scorers  sync.Map                      // an engine.Scorer by *Profile
}

// otherRules says that a network is for a game of the same name, which a file or an edition has replaced.
type otherRules struct {
	error
	claim *nnue.Weights // what trainedOn needs of the network, if that is what failed
}

// load reads a network, and readies it for the games that it claims.
func load(read func() (*nnue.Weights, error)) (*network, error) {
	weights, err := read()
	if err != nil {
		return nil, err
	}
	trained, err := trainedOn(weights)
	if err != nil {
		return nil, err
	}
	n, profile := &network{variants: weights.Variants, trained: trained, read: read}, ProfileOf(trained)
	scorer, err := profile.Scorer(weights)
	if err != nil {
		return nil, err
	}
	n.scorers.Store(profile, scorer)
	debug.FreeOSMemory() // laying it out leaves as much garbage again
	return n, nil
}

// trainedOn returns a game that some weights are for, under the rules that they learnt.
func trainedOn(weights *nnue.Weights) (trained *rules.Variant, err error) {
	for _, name := range weights.Variants {
		v, err := engine.FindVariant(name)
		if err != nil {
			return nil, err
		}
		then, err := v.Edition(weights.Rules)
		if err != nil {
			return nil, otherRules{err, &nnue.Weights{Variants: weights.Variants, Rules: weights.Rules}}
		}
		if then.Rules().Fingerprint() != v.Rules().Fingerprint() {
			v = then
		}
		if trained != nil && ProfileOf(trained) != ProfileOf(v.Rules()) {
			return nil, fmt.Errorf("it claims both %s and %s, which have different boards", weights.Variants[0], name)
		}
		trained = v.Rules()
	}
	return trained, nil
}

// scorer returns an error unless the network can serve a variant.
func (n *network) scorer(v *rules.Variant) (engine.Scorer, error) {
	// A defined game is known by its rules, and any other by its name.
	claimed := slices.Contains(n.variants, v.Name) || slices.Contains(n.variants, networks.WithoutVotes(v.Name))
	if err := checkRules(n.trained, v); claimed && err != nil {
		return engine.Scorer{}, err
	} else if !claimed && (err != nil || v.Fingerprint() == 0 && n.trained.PlayedAs != v) {
		return engine.Scorer{}, fmt.Errorf("it is for %.200s, not %s", strings.Join(n.variants, " and "), v.Name)
	}
	profile := ProfileOf(v)
	if scorer, known := n.scorers.Load(profile); known {
		return scorer.(engine.Scorer), nil
	}
	weights, err := n.weights(v)
	if err != nil {
		return engine.Scorer{}, err
	}
	scorer, err := profile.Scorer(weights)
	if err == nil {
		n.scorers.Store(profile, scorer)
	}
	return scorer, err
}

func (n *network) weights(v *rules.Variant) (*nnue.Weights, error) {
	weights, err := n.read()
	if err != nil {
		return nil, err
	}
	return Adapt(weights, v)
}

// checkRules lets a network of a game's first edition serve the game as it is now.
func checkRules(trained, v *rules.Variant) error {
	same := trained.Fingerprint() == v.Fingerprint() || trained.Fingerprint() == defined.FirstEdition(v).Fingerprint()
	switch {
	case cmp.Or(trained.PlayedAs, trained) == cmp.Or(v.PlayedAs, v):
		return nil
	case trained.FamilyName() != v.FamilyName() && (!same || trained.Fingerprint() == 0): // no hand-coded game has one
		return fmt.Errorf("it is for %s", trained.Name)
	case same:
		return nil
	}
	return otherRules{error: fmt.Errorf("it was made under other rules of %s", v.Name)}
}

// Adapt returns some weights as a game needs them, and refuses those for other rules. They may be of
// any form of the game. It serves the oddboard binary.
func Adapt(weights *nnue.Weights, v *rules.Variant) (*nnue.Weights, error) {
	trained, err := trainedOn(weights)
	if err != nil {
		return nil, err
	}
	if err := checkRules(trained, v); err != nil {
		return nil, err
	}
	if err := weights.Fit(ProfileOf(trained).Inputs.Layout); err != nil {
		return nil, err
	}
	if trained.Fingerprint() != v.Fingerprint() && ProfileOf(trained) != ProfileOf(v) {
		weights = migrate(weights, trained, v)
	}
	return weights, weights.Fit(ProfileOf(v).Inputs.Layout)
}

// migrate lays out the weights of a defined game's first edition for the game as it is now, which
// may have other kinds of piece, and may have gained or lost the symmetry by which Black shares White's rows.
// Chess960 has come to have the layout of chess, with the kinds in the same order.
func migrate(weights *nnue.Weights, first, v *rules.Variant) *nnue.Weights {
	from, to := ProfileOf(first).Inputs.Layout, ProfileOf(v).Inputs.Layout.Absolute()
	then, _ := defined.GameOf(first)
	now, _ := defined.GameOf(v)
	places := now.Build().Places()
	moved := *weights
	moved.Variants, moved.Rules, moved.Rows = []string{v.Name}, v.Fingerprint(), make([]int16, to.Rows()*weights.Hidden)
	moved.Heads, moved.Biases = slices.Repeat(weights.Heads, to.Phases), slices.Repeat(weights.Biases, to.Phases)
	row := func(w *nnue.Weights, input nnue.Input) []int16 { return w.Rows[int(input)*w.Hidden:][:w.Hidden] }
	copy(row(&moved, 0), row(weights, 0))
	for kind := range to.Kinds {
		old := from.Kinds - 1 // the count of checks comes after the pieces
		if kinds := now.Kinds()[1:]; kind < len(kinds) {
			old = counterpart(kinds[kind], then.Kinds()[1:])
		}
		for place := 0; old >= 0 && place < to.Places; place++ {
			seen := from.Turn(rules.Army(place/places), place%places)
			for army := range rules.Army(to.Armies) {
				copy(row(&moved, to.Input(army, kind, place)), row(weights, from.Input(army, old, seen)))
			}
		}
	}
	return &moved
}

// counterpart finds a kind among others, or else the one that looks like it. It is -1 if there is none.
func counterpart(kind defined.Kind, others []defined.Kind) int {
	if i := slices.IndexFunc(others, func(k defined.Kind) bool { return k.Spelling == kind.Spelling }); i >= 0 {
		return i
	}
	return slices.IndexFunc(others, func(k defined.Kind) bool { return k.Letter() == kind.Letter() })
}
