package main

import (
	"context"
	"runtime"

	"github.com/spf13/pflag"

	"oddboard/bench/learn"
)

var learnCommand = command{
	name: "learn",
	summary: "Teach the engine a game: play, train a network, keep it if it wins a match, and go round again.\n" +
		"Run the same command to go on. Any file of selfplay in the folder is learnt from too.",
	examples: []string{
		"oddboard learn --variant vesquj --dir vesquj-run --time 2h",
		"oddboard learn --variant fivequarters,fivequarters-great --dir run --from nothing",
	},
	define: func(flags *pflag.FlagSet) action {
		var c learn.Config
		variants := flags.StringSlice("variant", []string{"vesquj"}, "the `game`, or several of its forms that are to share a network")
		flags.StringVar(&c.Dir, "dir", "", "the `folder` for the games and the networks")
		flags.DurationVar(&c.Time, "time", 0, "stop after this `time`, such as 2h or 30m (default: only when interrupted)")
		flags.DurationVar(&c.Deep, "deep", 0, "spend this last `part` of --time on deeper searches (default: a quarter, in a run of two core-hours or more)")
		flags.IntVar(&c.Generations, "generations", 0, "stop once the folder has this `number` of generations")
		flags.StringVar(&c.From, "from", "", "the `start`: built-in, chess, nothing, or a network's file (default built-in)")
		defineLeague(flags, &c.League)
		flags.Uint64Var(&c.Nodes, "nodes", 0, "the `count` of nodes for each move (default: the game's own)")
		flags.IntVar(&c.Games, "games", 0, "the `number` of games in the first generation; later ones grow (default: the game's own)")
		flags.IntVar(&c.Hidden, "hidden", 0, "the hidden `units` for each army, a multiple of 32 (default: the game's own)")
		flags.Uint64Var(&c.Seed, "seed", 0, "the `number` that decides a new folder's openings (default: a random one)")
		flags.IntVar(&c.Concurrency, "concurrency", runtime.GOMAXPROCS(0), "how many `cores` to use")
		return func(ctx context.Context, _ []string, std streams) error {
			for _, name := range *variants {
				v, err := findVariant(name)
				if err != nil {
					return err
				}
				c.Variants = append(c.Variants, v)
			}
			if !flags.Changed("deep") {
				c.Deep = c.DefaultDeep()
			}
			if err := c.Validate(); err != nil {
				return usageError{err}
			}
			err := learn.Run(ctx, c, std.out)
			adviseResume(std, true, "", err)
			return err
		}
	},
}
