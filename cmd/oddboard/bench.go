package main

import (
	"context"
	"encoding/json"
	"io"

	"github.com/spf13/pflag"

	"oddboard/bench"
	"oddboard/engine"
)

var benchCommand = command{
	name: "bench",
	summary: "Measure the speed of the search, alone or beside another engine.\n" +
		"With one thread the node count is the same on every run and platform.",
	examples: []string{
		"oddboard bench",
		"oddboard bench --variant vesquj --depth 16 --threads 2 --json",
		"oddboard bench --peer fairy-stockfish",
	},
	define: func(flags *pflag.FlagSet) action {
		settings := bench.Settings{Options: engine.DefaultOptions()}
		variant := flags.String("variant", "", "one `game`, instead of all")
		flags.IntVar(&settings.Depth, "depth", 0, "the `plies` to search, instead of each game's own depth")
		flags.IntVar(&settings.Options.Threads, "threads", settings.Options.Threads, "the `number` of search threads")
		flags.IntVar(&settings.Options.Hash, "hash", settings.Options.Hash, "the size of the table, in `MB`")
		defineEvaluation(flags, &settings.Options)
		asJSON := flags.Bool("json", false, "print the result as JSON")
		peer := flags.String("peer", "", "the `command` of a UCI engine to compare with")
		rounds := flags.Int("rounds", 3, "with --peer, take the best of this `number` of runs")
		return func(ctx context.Context, _ []string, std streams) error {
			switch {
			case flags.Changed("depth") && settings.Depth < 1:
				return usagef("--depth must be at least 1")
			case flags.Changed("peer") && flags.Changed("depth"):
				return usagef("--peer searches for a fixed time, so it takes no --depth")
			case flags.Changed("rounds") && (!flags.Changed("peer") || *rounds < 1):
				return usagef("--rounds goes with --peer, and must be at least 1")
			case flags.Changed("variant"):
				v, err := findVariant(*variant)
				if err != nil {
					return err
				}
				settings.Only = &v
			}
			settings.Text = std.out
			if *asJSON {
				settings.Text = io.Discard
			}
			var result any
			var err error
			if flags.Changed("peer") {
				result, err = bench.Compare(ctx, settings, *peer, *rounds)
			} else {
				result, err = bench.Run(ctx, settings)
			}
			if err != nil || !*asJSON {
				return err
			}
			return writeJSON(std.out, result)
		}
	},
}

func writeJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
