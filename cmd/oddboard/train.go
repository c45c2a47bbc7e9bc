package main

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"oddboard/eval"
	"oddboard/eval/nnue"
	"oddboard/eval/train"
	"oddboard/internal/atomicfile"
)

var trainCommand = command{
	name:     "train",
	operands: "FILE...",
	summary:  "Train a network on the games that selfplay saved. The option EvalFile plays with it.",
	examples: []string{
		"oddboard train --out first.nnue first.games",
		"oddboard train --hidden 64 --epochs 50 --out second.nnue *.games",
		"oddboard train --from old.nnue --epochs 0 --out fitted.nnue its-own.games",
	},
	define: func(flags *pflag.FlagSet) action {
		c := train.DefaultConfig()
		out := flags.String("out", "", "save the network in this new `file`")
		from := flags.String("from", "", "learn what to add to the network in this `file`, instead of starting from nothing")
		flags.IntVar(&c.Hidden, "hidden", c.Hidden, "the hidden `units` for each army, a multiple of 32; --from raises the default to its own")
		flags.IntVar(&c.Epochs, "epochs", c.Epochs, "the `passes` over the data; 0 only fits the odds of --from anew, to games that it played")
		flags.IntVar(&c.Batch, "batch", c.Batch, "the `positions` in each step")
		flags.Float64Var(&c.Rate, "rate", c.Rate, "the learning `rate` at the start")
		flags.Float64Var(&c.Decay, "decay", c.Decay, "the `strength` with which a piece's weights on different cells are drawn together")
		flags.Float64Var(&c.Huber, "huber", c.Huber, "count a `miss` in the chance of winning linearly beyond this, and not squared")
		defineAim(flags, &c.Aim)
		flags.Uint64Var(&c.Seed, "seed", c.Seed, "the `number` that decides the first weights and the order of the data")
		flags.IntVar(&c.Threads, "threads", c.Threads, "the `number` of threads")
		return func(ctx context.Context, paths []string, std streams) error {
			switch err := c.Validate(); {
			case err != nil:
				return usageError{err}
			case len(paths) == 0:
				return usagef("name at least one file of games")
			case *out == "":
				return usagef("name the file to write with --out")
			case c.Epochs == 0 && *from == "":
				return usagef("--epochs must be at least 1, unless --from names a network to fit")
			}
			if err := atomicfile.CheckNew(*out); err != nil {
				return err
			}
			if *from != "" {
				var err error
				if c.Start, err = nnue.ReadFile(*from); err != nil {
					return fmt.Errorf("cannot start from %s: %w", *from, err)
				}
				if !flags.Changed("hidden") {
					c.Hidden = c.Start.Hidden
				}
			}
			data, err := train.ReadData(ctx, paths, std.out)
			if err != nil {
				return err
			}
			if c.Start != nil {
				if c.Start, err = eval.Adapt(c.Start, data.Rules()); err != nil {
					return fmt.Errorf("cannot start from %s: %w", *from, err)
				}
			}
			weights, err := trainOrRefit(ctx, c, data, std.out)
			if err != nil {
				return err
			}
			if err := atomicfile.Create(*out, weights.Encode()); err != nil {
				return err
			}
			fmt.Fprintf(std.out, "Saved network %08x in %s.\n", weights.Checksum(), *out)
			return nil
		}
	},
}

func trainOrRefit(ctx context.Context, c train.Config, data *train.Data, progress io.Writer) (*nnue.Weights, error) {
	if c.Epochs > 0 {
		weights, _, err := train.Network(ctx, c, data, progress)
		return weights, err
	}
	scorer, err := eval.ProfileOf(data.Rules()).Scorer(c.Start)
	if err == nil {
		c.Start.Odds, err = train.Refit(ctx, data, scorer, progress)
	}
	return c.Start, err
}

func defineAim(flags *pflag.FlagSet, aim *train.Aim) {
	flags.Float64Var(&aim.ResultWeight, "result-weight", aim.ResultWeight, "the game's result as a `share` of the target; the rest is the search's scores")
	flags.Float64Var(&aim.Foresight, "foresight", aim.Foresight, "take those scores so many `moves` ahead, on average")
}
