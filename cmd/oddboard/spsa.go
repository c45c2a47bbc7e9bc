package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime"

	"github.com/spf13/pflag"

	"oddboard/bench/spsa"
	"oddboard/engine"
	"oddboard/engine/search"
	"oddboard/eval"
)

var spsaCommand = command{
	name: "spsa",
	summary: "Tune a game's search parameters by self-play, all at once. Run the same command to go on.\n" +
		"It prints the values as they stand in the game's search.txt, and its progress on stderr.",
	examples: []string{
		"oddboard spsa --variant vesquj --games 40000",
		"oddboard spsa --variant chess --only LMRBase,LMRSlope --set LMRSlope=100 --state lmr.json",
	},
	define: func(flags *pflag.FlagSet) action {
		var c spsa.Config
		variant := flags.String("variant", "vesquj", "the `game`")
		flags.IntVar(&c.Games, "games", 20_000, "the `total`; raise it to go on with a finished run")
		flags.Uint64Var(&c.Nodes, "nodes", 10_000, "the `count` of nodes for each move")
		flags.StringVar(&c.Path, "state", "", "keep the progress in this `file` (default GAME.spsa.json)")
		flags.StringSliceVar(&c.Only, "only", nil, "tune only these `parameters`")
		flags.StringSliceVar(&c.Set, "set", nil, "start from `NAME=VALUE` instead of the game's own; may be repeated")
		options := engine.DefaultOptions()
		defineEvaluation(flags, &options)
		flags.Uint64Var(&c.Seed, "seed", 1, "the `number` that decides the openings and the trials")
		flags.IntVar(&c.Concurrency, "concurrency", runtime.GOMAXPROCS(0), "how many `games` to play at once")
		return func(ctx context.Context, _ []string, std streams) error {
			v, err := findVariant(*variant)
			if err != nil {
				return err
			}
			c.Path = cmp.Or(c.Path, v.Name()+".spsa.json")
			v, begunWith := spsa.Begun(v, c.Path, std.err)
			keepEvaluation(flags, &options, begunWith)
			recipe := eval.ProfileOf(v.Rules()).Recipe
			c.Variant, c.DrawStart, c.OpeningMoves, c.MaxMoves = v.Rules(), v.DrawStart, recipe.OpeningMoves, recipe.MaxMoves
			if c.Scorer, err = chooseScorer(v, options); err != nil {
				return err
			}
			if err := c.Prepare(); err != nil {
				return usageError{err}
			}
			values, err := spsa.Run(ctx, c, std.err)
			if values != nil {
				fmt.Fprint(std.out, values.Text(search.ParametersOf(c.Variant)))
			}
			adviseResume(std, true, "", err)
			return err
		}
	},
}
