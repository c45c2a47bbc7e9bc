// Package spsa tunes a game's search parameters by simultaneous perturbation stochastic approximation.
// Each round moves every parameter up or down at random, plays that engine against its opposite, and
// steps toward the winner. It serves the oddboard binary.
package spsa

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"oddboard/bench/checkpoint"
	"oddboard/bench/selfplay"
	"oddboard/engine"
	"oddboard/engine/search"
)

// Config describes a run.
type Config struct {
	selfplay.Format
	Scorer      engine.Scorer
	Only        []string // the parameters to tune; empty for all that the game uses
	Set         []string // NAME=VALUE, in place of the game's own
	Games       int
	Concurrency int
	Path        string // of the state, which is all that going on needs

	tuned []search.Parameter
}

// Prepare comes before Run. It names the first flag that is wrong.
func (c *Config) Prepare() error {
	switch {
	case c.Games < 1 || c.Games > 1e9:
		return errors.New("--games must be from 1 to 1000000000")
	case c.Nodes < 1 || c.Nodes > 1e9:
		return errors.New("--nodes must be from 1 to 1000000000")
	case c.Concurrency < 1 || c.Concurrency > 1024:
		return errors.New("--concurrency must be from 1 to 1024")
	}
	c.Strict = true // or a value could win just by making the last iteration longer
	c.Lopsided = 60 // an opening that wins for both engines says nothing
	start := *c.Scorer.Parameters
	c.Scorer.Parameters = &start
	for _, setting := range c.Set {
		name, value, _ := strings.Cut(setting, "=")
		if err := cmp.Or(c.checkName(name), start.Set(name, value)); err != nil {
			return err
		}
	}
	for _, name := range c.Only {
		if err := c.checkName(name); err != nil {
			return err
		}
	}
	c.tuned = slices.DeleteFunc(c.tunable(), func(p search.Parameter) bool {
		return len(c.Only) > 0 && !slices.ContainsFunc(c.Only, func(name string) bool { return strings.EqualFold(name, p.Name) })
	})
	return nil
}

// tunable lists the parameters that have an effect on the tuner's games, which have no clock.
func (c *Config) tunable() []search.Parameter {
	return slices.DeleteFunc(search.ParametersOf(c.Variant), search.Parameter.NeedsClock)
}

// checkName refuses a parameter that is not tunable.
func (c *Config) checkName(name string) error {
	var names []string
	for _, p := range c.tunable() {
		if strings.EqualFold(p.Name, name) {
			return nil
		}
		names = append(names, p.Name)
	}
	return fmt.Errorf("the search of %s has no parameter %.64q that games without a clock can tune; choose from %s", c.Variant.Name, name, strings.Join(names, ", "))
}

// perturbation is how far a parameter is moved each way to try it: far enough that games can tell.
func perturbation(p search.Parameter) float64 { return max(float64(p.Most-p.Least)/8, 0.6) }

// gain returns the step for one game's lead, as a part of the perturbation. It is such that chance alone
// moves a parameter by about one perturbation in the whole run, and it falls to a third on the way.
func gain(round, rounds int) float64 {
	return (1.5 - float64(round)/float64(rounds)) / math.Sqrt(float64(rounds))
}

// Run plays the games that the state lacks. It returns the values so far even if ctx ends first.
func Run(ctx context.Context, c Config, progress io.Writer) (values *search.Parameters, err error) {
	release, err := checkpoint.Lock(c.Path+".lock", c.Path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, release()) }()
	s := c.newState()
	if err := s.resume(c.Path, c.Variant, progress); err != nil {
		return nil, fmt.Errorf("%s: %w", c.Path, err)
	}
	arena, err := selfplay.NewArena(c.Concurrency, c.Variant.Players(), c.Nodes)
	if err != nil {
		return nil, err
	}
	players := c.Variant.Players()
	rounds := (c.Games + players - 1) / players
	pace := checkpoint.NewPace(s.Rounds*players, rounds*players)
	for s.Rounds < rounds && err == nil {
		err = c.step(ctx, arena, s, rounds)
		if err != nil || s.Rounds == rounds || pace.Due() {
			fmt.Fprintln(progress, pace.Count(s.Rounds*players)+pace.Left(s.Rounds*players)+c.furthestMoved(s))
			err = errors.Join(err, checkpoint.Save(c.Path, s))
		}
	}
	return c.valuesAlong(s, make([]float64, len(c.tuned)), 0, func() float64 { return 0.5 }), err
}

// step plays a batch of rounds, and moves the values.
func (c *Config) step(ctx context.Context, arena *selfplay.Arena, s *state, rounds int) error {
	var batch []selfplay.Round
	var directions [][]float64
	for number := s.Rounds; number < rounds && len(batch) < 4*c.Concurrency; number++ {
		random := rand.New(rand.NewPCG(^c.Seed, uint64(number)))
		direction := make([]float64, len(c.tuned))
		for i, p := range c.tuned {
			direction[i] = perturbation(p) * float64(2*random.IntN(2)-1)
		}
		round := selfplay.Round{Format: c.Format, Number: number, Challenger: c.Scorer, Holder: c.Scorer}
		round.Challenger.Parameters = c.valuesAlong(s, direction, +1, random.Float64)
		round.Holder.Parameters = c.valuesAlong(s, direction, -1, random.Float64)
		batch, directions = append(batch, round), append(directions, direction)
	}
	results, err := arena.Play(ctx, batch, &s.Seen)
	if err != nil {
		return err
	}
	for round, direction := range directions {
		lead := 2 * (results[round].Wins - 1) // between two players, the wins less the losses
		if results[round].Repeat {
			lead = 0
		}
		for i, p := range c.tuned {
			s.Values[p.Name] = within(p, s.Values[p.Name]+gain(s.Rounds, rounds)*lead*direction[i])
		}
		s.Rounds++
	}
	return nil
}

// valuesAlong returns the values, moved so many times along a direction, as whole numbers. With a random
// dither, a value between two is tried as each in proportion.
func (c *Config) valuesAlong(s *state, direction []float64, times float64, dither func() float64) *search.Parameters {
	values := *c.Scorer.Parameters
	for i, p := range c.tuned {
		*p.In(&values) = int(within(p, math.Floor(s.Values[p.Name]+times*direction[i]+dither())))
	}
	return &values
}

func within(p search.Parameter, value float64) float64 {
	return max(float64(p.Least), min(value, float64(p.Most)))
}

func (c *Config) furthestMoved(s *state) (text string) {
	furthest := 0.0
	for _, p := range c.tuned {
		from, to := *p.In(c.Scorer.Parameters), s.Values[p.Name]
		if moved := math.Abs(to-float64(from)) / perturbation(p); moved > furthest {
			furthest, text = moved, fmt.Sprintf("; %s has moved furthest, from %d to %.1f", p.Name, from, to)
		}
	}
	return text
}
