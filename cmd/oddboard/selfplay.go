package main

import (
	"context"

	"github.com/spf13/pflag"

	"oddboard/bench/match"
	"oddboard/bench/selfplay"
	"oddboard/engine"
	"oddboard/eval"
)

var selfplayCommand = command{
	name:    "selfplay",
	summary: "Play the engine against itself, and save the games as training data.",
	examples: []string{
		"oddboard selfplay --variant vesquj --games 20000 --out first.games",
		"oddboard selfplay --variant fivequarters+bishogi --shard 2/4 --out part2.games --resume",
	},
	define: func(flags *pflag.FlagSet) action {
		c := selfplay.DefaultConfig()
		shard := match.Shard{Index: c.Shard, Count: c.Shards}
		variant := flags.String("variant", "vesquj", "the `game`")
		flags.StringVar(&c.Path, "out", "", "save the games in this new `file`")
		flags.IntVar(&c.Games, "games", c.Games, "the exact `total`")
		flags.Uint64Var(&c.Nodes, "nodes", c.Nodes, "search each move to the first depth that takes this `count` of nodes")
		options := engine.DefaultOptions()
		defineEvaluation(flags, &options)
		flags.IntVar(&c.OpeningMoves, "opening-moves", c.OpeningMoves, "the random `moves` that each side makes first")
		flags.IntVar(&c.MaxMoves, "max-moves", c.MaxMoves, "draw after so many searched `moves` by each side")
		flags.BoolVar(&c.Varied, "varied", false, "in Fivequarters, start some games unbalanced or with three armies, and give some players Enterprise")
		flags.BoolVar(&c.Enterprise, "enterprise", false, "in Fivequarters, give every player Enterprise")
		var paths []string
		defineLeague(flags, &paths)
		flags.Uint64Var(&c.Seed, "seed", c.Seed, "the `number` that decides the openings")
		flags.IntVar(&c.Concurrency, "concurrency", c.Concurrency, "how many `games` to play at once")
		flags.BoolVar(&c.Resume, "resume", false, "go on with the games in the --out file, if there is one")
		flags.Func("shard", "play only share `I/N` of the games, with I from 1", into(&shard, match.ParseShard))
		return func(ctx context.Context, _ []string, std streams) error {
			v, err := findVariant(*variant)
			if err != nil {
				return err
			}
			if c.Resume {
				var begunWith string
				v, begunWith = selfplay.Begun(v, c.Path, std.out)
				keepEvaluation(flags, &options, begunWith)
			}
			c.Variant, c.DrawStart, c.Shard, c.Shards = v.Rules(), v.DrawStart, shard.Index, shard.Count
			if err := c.Validate(); err != nil {
				return usageError{err}
			}
			if c.Scorer, err = chooseScorer(v, options); err != nil {
				return err
			}
			league, err := selfplay.LoadLeague(paths, v)
			if err != nil {
				return err
			}
			c.League = league[v.Name()]
			err = selfplay.Run(ctx, c, std.out)
			adviseResume(std, true, "--resume", err)
			return err
		}
	},
}

func defineEvaluation(flags *pflag.FlagSet, o *engine.Options) {
	flags.BoolVar(&o.UseNNUE, "nnue", o.UseNNUE, "evaluate by a network where there is one; --nnue=false never does")
	flags.StringVar(&o.EvalFile, "eval-file", "", "a network's `file`, instead of the built-in one")
}

// keepEvaluation has a run go on without a network, even if its game has come to have one, unless a flag asks for that.
func keepEvaluation(flags *pflag.FlagSet, o *engine.Options, begunWith string) {
	if begunWith == eval.HandWrittenName && !flags.Changed("nnue") && o.EvalFile == "" {
		o.UseNNUE = false
	}
}

func defineLeague(flags *pflag.FlagSet, paths *[]string) {
	flags.StringArrayVar(paths, "league", nil, "a network's `file`, which takes some seats in some games; may be repeated")
}

// chooseScorer returns the evaluation that the flags of defineEvaluation ask for.
func chooseScorer(v engine.Variant, o engine.Options) (engine.Scorer, error) {
	if o.EvalFile != "" && !o.UseNNUE {
		return engine.Scorer{}, usagef("--eval-file names a network, but --nnue=false turns networks off")
	}
	evaluation, err := eval.For(o)
	if err != nil {
		return engine.Scorer{}, err
	}
	return evaluation.Scorer(v)
}
