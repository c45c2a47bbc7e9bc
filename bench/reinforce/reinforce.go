// Package reinforce teaches a game of more than two armies by reinforcement learning: the network plays
// very quick games, and learns from each round of them before it plays the next. It serves the oddboard binary.
package reinforce

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/engine/search/paranoid"
	"oddboard/eval"
	"oddboard/eval/nnue"
	"oddboard/eval/train"
	"oddboard/internal/atomicfile"
)

// roundGames are played with the same weights.
const roundGames = 128

// form is a variant, with the evaluation that the engine now has for it.
type form struct {
	variant *rules.Variant
	builtIn engine.Scorer
}

type run struct {
	Config
	profile  *eval.Profile
	forms    []form
	names    []string // of the forms, each once
	learner  *train.Online
	reflexes []*paranoid.Reflex // one for each game played at once
}

// Run saves the network whenever it tells of its progress, and at the end, even if that is because ctx
// ends. The same settings, the concurrency included, give the same weights.
func Run(ctx context.Context, c Config, out io.Writer) error {
	r, err := newRun(c)
	if err != nil {
		return err
	}
	progress := newProgress(c.Games)
	for first := 0; first < c.Games && ctx.Err() == nil; first += roundGames {
		round, err := r.play(first, min(roundGames, c.Games-first))
		if err != nil {
			return err
		}
		var examples []train.Example
		for _, p := range round {
			examples = append(examples, p.examples...)
		}
		rate := c.Rate * math.Pow(c.LastRate/c.Rate, float64(first)/float64(c.Games))
		progress.add(round, r.learner.Learn(examples, rate))
		if progress.due() {
			fmt.Fprintln(out, progress.describe())
			if err := atomicfile.Write(c.Path, r.learner.Weights(r.names).Encode()); err != nil {
				return err
			}
		}
	}
	weights := r.learner.Weights(r.names)
	if err := atomicfile.Write(c.Path, weights.Encode()); err != nil {
		return err
	}
	fmt.Fprintf(out, "%s\nSaved network %08x in %s.\n", progress.describe(), weights.Checksum(), c.Path)
	return ctx.Err()
}

func newRun(c Config) (*run, error) {
	first := c.Variants[0].Rules()
	r := &run{Config: c, profile: eval.ProfileOf(first)}
	builtIn, err := eval.For(engine.DefaultOptions())
	if err != nil {
		return nil, err
	}
	for _, v := range c.Variants {
		scorer, err := builtIn.Scorer(v)
		if err != nil {
			return nil, err
		}
		r.forms = append(r.forms, form{v.Rules(), scorer})
		if !slices.Contains(r.names, v.Name()) {
			r.names = append(r.names, v.Name())
		}
	}
	start, err := r.readStart()
	if err != nil {
		return nil, fmt.Errorf("cannot start from %s: %w", cmp.Or(c.From, "the built-in network"), err)
	}
	for range c.Concurrency {
		r.reflexes = append(r.reflexes, paranoid.NewReflex(first, r.profile.Parameters))
	}
	stakes, hidden := train.NewStakes(r.profile.Parameters), cmp.Or(c.Hidden, start.Hidden)
	r.learner, err = train.NewOnline(r.profile.Inputs.Layout, start, stakes, hidden, c.Concurrency, c.Seed)
	return r, err
}

func (r *run) readStart() (start *nnue.Weights, err error) {
	if r.From == "" {
		start, err = eval.BuiltInWeights(r.forms[0].variant)
	} else {
		start, err = nnue.ReadFile(r.From)
	}
	switch {
	case err != nil:
		return nil, err
	case start == nil:
		return nil, errors.New("this game has none; name a file with --from")
	}
	return start, cmp.Or(train.CheckWidth(r.Hidden, start), start.Fit(r.profile.Inputs.Layout))
}

// play plays a round with the latest weights. A game depends only on those and on its number.
func (r *run) play(first, games int) ([]played, error) {
	network, err := r.profile.Scorer(r.learner.Weights(r.names))
	if err != nil {
		return nil, err
	}
	round := make([]played, games)
	var taken atomic.Int64
	var group sync.WaitGroup
	for _, reflex := range r.reflexes {
		group.Go(func() {
			for i := int(taken.Add(1) - 1); i < games; i = int(taken.Add(1) - 1) {
				random := rand.New(rand.NewPCG(r.Seed, uint64(1+first+i)))
				round[i] = newGame(r.forms[random.IntN(len(r.forms))], network, r.Outlook, random).play(reflex)
			}
		})
	}
	group.Wait()
	return round, nil
}
