package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"oddboard/bench/reinforce"
	"oddboard/engine"
	"oddboard/internal/atomicfile"
)

var reinforceCommand = command{
	name: "reinforce",
	summary: "Teach the engine Fivequarters by reinforcement learning: a network learns while it plays very quick games.\n" +
		"It is saved every minute. The option EvalFile plays with it.",
	examples: []string{
		"oddboard reinforce --games 100000 --out first.nnue",
		"oddboard reinforce --variant fivequarters:3,fivequarters+rivers --from first.nnue --seed 2 --out second.nnue",
	},
	define: func(flags *pflag.FlagSet) action {
		c := reinforce.DefaultConfig()
		variants := flags.StringSlice("variant", []string{"fivequarters"}, "the `forms` that the network is for; NAME:3 is played three times as often")
		flags.StringVar(&c.Path, "out", "", "save the network in this new `file`")
		flags.StringVar(&c.From, "from", "", "go on from the network in this `file` (default: the built-in one)")
		flags.IntVar(&c.Games, "games", c.Games, "the `number` of games")
		flags.IntVar(&c.Hidden, "hidden", 0, "the hidden `units` for each army, a multiple of 32 (default: as many as it starts with)")
		flags.Float64Var(&c.Rate, "rate", c.Rate, "the learning `rate` at the start")
		flags.Float64Var(&c.LastRate, "last-rate", c.LastRate, "the learning `rate` at the end")
		flags.Float64Var(&c.Foresight, "foresight", c.Foresight, "learn from the network's forecasts so many `moves` ahead, on average")
		flags.Float64Var(&c.Horizon, "horizon", c.Horizon, "aim to stand well so many `moves` ahead, on average")
		flags.Uint64Var(&c.Seed, "seed", c.Seed, "the `number` that decides the games")
		flags.IntVar(&c.Concurrency, "concurrency", c.Concurrency, "how many `cores` to use")
		return func(ctx context.Context, _ []string, std streams) error {
			for _, text := range *variants {
				copies, err := weightedVariant(text)
				if err != nil {
					return err
				}
				c.Variants = append(c.Variants, copies...)
			}
			if err := c.Validate(); err != nil {
				return usageError{err}
			}
			if err := atomicfile.CheckNew(c.Path); err != nil {
				return err
			}
			err := reinforce.Run(ctx, c, std.out)
			if errors.Is(err, context.Canceled) {
				fmt.Fprintln(std.err, "Interrupted. To go on, name that file in --from, and give a new --out and --seed.")
			}
			return err
		}
	},
}

// weightedVariant reads NAME or NAME:WEIGHT, and lists the variant so many times.
func weightedVariant(text string) ([]engine.Variant, error) {
	const mostWeight = 1000
	name, number, weighted := strings.Cut(text, ":")
	weight, err := 1, error(nil)
	if weighted {
		weight, err = strconv.Atoi(number)
	}
	if err != nil || weight < 1 || weight > mostWeight {
		return nil, usagef("--variant %.80q: after the colon comes a whole number from 1 to %d", text, mostWeight)
	}
	v, err := findVariant(name)
	return slices.Repeat([]engine.Variant{v}, weight), err
}
