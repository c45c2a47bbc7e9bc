package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"oddboard/eval"
	"oddboard/eval/train"
)

var tuneCommand = command{
	name:     "tune",
	operands: "FILE...",
	summary: "Fit a hand-written evaluation to the games that selfplay saved.\n" +
		"It prints the terms as they stand in the game's terms.txt, and its progress on stderr.\n" +
		"Given several defined games of one style, it fits the terms that they share.",
	examples: []string{
		"oddboard tune *.games",
		"oddboard tune --every 1 --alone sergeant,captain,brigadier,wing-commander,marshal,tempo *.games",
	},
	define: func(flags *pflag.FlagSet) action {
		t := train.DefaultTuning()
		flags.StringSliceVar(&t.Alone, "alone", nil, "fit only these `terms`, with all the others at zero")
		flags.IntVar(&t.Every, "every", t.Every, "use one position in this `number`")
		onlyOdds := flags.Bool("odds", false, "fit only what its scores mean, to games played with --nnue=false, and print that as in eval/odds.go")
		defineAim(flags, &t.Aim)
		return func(ctx context.Context, paths []string, std streams) error {
			switch err := t.Validate(); {
			case err != nil:
				return usageError{err}
			case len(paths) == 0:
				return usagef("name at least one file of games")
			}
			games, err := train.ReadFamilies(ctx, paths, std.err)
			if err != nil {
				return err
			}
			if *onlyOdds {
				return printOdds(ctx, games, std)
			}
			terms, err := train.Tune(ctx, t, games, std.err)
			if err != nil {
				return err
			}
			_, err = fmt.Fprint(std.out, terms)
			return err
		}
	},
}

func printOdds(ctx context.Context, games []*train.Data, std streams) error {
	for _, data := range games {
		model, err := train.Refit(ctx, data, eval.HandWritten(data.Rules()), std.err)
		if err != nil {
			return err
		}
		terms := strings.Trim(fmt.Sprintf("%.2f", model), "[]")
		if _, err := fmt.Fprintf(std.out, "%q: {%s},\n", data.Rules().FamilyName(), strings.ReplaceAll(terms, " ", ", ")); err != nil {
			return err
		}
	}
	return nil
}
