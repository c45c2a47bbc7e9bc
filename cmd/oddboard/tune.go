package main

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"oddboard/eval"
	"oddboard/eval/train"
)

var tuneCommand = command{
	name:     "tune",
	operands: "FILE...",
	summary: "Fit a hand-written evaluation to the games that selfplay saved.\n" +
		"It prints the terms as Go source, and its progress on stderr.",
	examples: []string{
		"oddboard tune --variant vesquj *.games",
		"oddboard tune --alone sergeant,captain,brigadier,wing-commander,marshal,tempo *.games",
	},
	define: func(flags *pflag.FlagSet) action {
		var t train.Tuning
		variant := flags.String("variant", "vesquj", "the `game`")
		flags.StringSliceVar(&t.Alone, "alone", nil, "fit only these `terms`, with all the others at zero")
		flags.Float64Var(&t.ResultWeight, "result-weight", train.DefaultConfig().ResultWeight, resultWeightUsage)
		return func(ctx context.Context, paths []string, std streams) error {
			v, err := findVariant(*variant)
			if err != nil {
				return err
			}
			t.Variant = v.Rules()
			if t.Evaluation, err = eval.Tunable(v); err == nil {
				err = t.Validate()
			}
			switch {
			case err != nil:
				return usageError{err}
			case len(paths) == 0:
				return usagef("name at least one file of games")
			}
			terms, err := train.Tune(ctx, t, paths, std.err)
			if err != nil {
				return err
			}
			for _, term := range terms {
				fmt.Fprintf(std.out, "\t{Name: %q, Middle: %d, End: %d},\n", term.Name, term.Middle, term.End)
			}
			return nil
		}
	},
}
