package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"oddboard/engine"
	"oddboard/eval/train"
)

var calibrateCommand = command{
	name:     "calibrate",
	operands: "FILE...",
	summary: "Fit the chances of each result to the games that selfplay saved.\n" +
		"It prints the weights as they stand in eval/odds.go, and on stderr how true the forecasts come.",
	examples: []string{"oddboard calibrate *.games"},
	define: func(flags *pflag.FlagSet) action {
		options := engine.DefaultOptions()
		defineEvaluation(flags, &options)
		return func(ctx context.Context, paths []string, std streams) error {
			if len(paths) == 0 {
				return usagef("name at least one file of games")
			}
			data, err := train.ReadData(ctx, paths, std.err)
			if err != nil {
				return err
			}
			names := data.Variants()
			if len(names) > 1 {
				return fmt.Errorf("the files are of %s; calibrate one game at a time", strings.Join(names, " and "))
			}
			v, err := findVariant(names[0])
			if err == nil {
				v, err = v.Edition(data.Rules().Fingerprint())
			}
			if err != nil {
				return err
			}
			scorer, err := chooseScorer(v, options)
			if err != nil {
				return err
			}
			weights, err := train.Calibrate(ctx, data, scorer.NewEvaluator, std.err)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(std.out, "%q: {%.4f, %.4f, %.2f, %.2f, %.2f},\n", v.Name(), weights[0], weights[1], weights[2], weights[3], weights[4])
			return err
		}
	},
}
