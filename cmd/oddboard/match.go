package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"oddboard/bench/match"
	"oddboard/eval"
)

var matchCommand = command{
	name:    "match",
	summary: "Play engines against each other, and measure their strength.",
	examples: []string{
		"oddboard match",
		`oddboard match --variant vesquj --games 200 --tc 10+0.1 --concurrency 2 --pgn out.pgn --engine cmd=./new,name=new --engine "cmd=./old,name=old,option.Hash=64"`,
		"oddboard match --variant chess --engine name=oddboard --engine cmd=fairymax,proto=xboard,tc=5+0.05",
		"oddboard match --engine ./new --engine ./old --sprt elo0=0,elo1=10 --pgn test.pgn --resume",
	},
	define: func(flags *pflag.FlagSet) action {
		c := match.DefaultConfig()
		variant := flags.String("variant", "vesquj", "the `game`")
		defineMatch(flags, &c)
		asJSON := flags.Bool("json", false, "print the summary as JSON, and progress on stderr")
		return func(ctx context.Context, _ []string, std streams) (err error) {
			if c.Variant, err = findVariant(*variant); err != nil {
				return err
			}
			if err := checkMatch(flags, c); err != nil {
				return err
			}
			progress := progressStream(std, *asJSON)
			summary, err := match.Run(ctx, c, eval.For, progress)
			if err == nil || summary.Games > 0 {
				fmt.Fprintln(progress)
				err = errors.Join(err, writeSummary(std.out, summary, *asJSON))
			}
			adviseResume(std, c.PGN != "", "--resume", err)
			return err
		}
	},
}

func checkMatch(flags *pflag.FlagSet, c match.Config) error {
	if flags.Changed("games") && c.Games < 1 {
		return usagef("--games must be at least 1")
	}
	if err := c.Validate(); err != nil {
		return usageError{err}
	}
	return nil
}

// progressStream leaves standard output to the JSON, if that is asked for.
func progressStream(std streams, asJSON bool) io.Writer {
	if asJSON {
		return std.err
	}
	return std.out
}

func adviseResume(std streams, saved bool, flags string, err error) {
	if flags != "" {
		flags = " with " + flags
	}
	if errors.Is(err, context.Canceled) && saved {
		fmt.Fprintf(std.err, "Interrupted. To go on, run the same command%s.\n", flags)
	}
}

// into returns a flag's handler, which stores what parse reads.
func into[T any](to *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*to, err = parse(text)
		return err
	}
}

// onto is into for a flag that may be repeated.
func onto[T any](list *[]T, parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		item, err := parse(text)
		*list = append(*list, item)
		return err
	}
}

func defineMatch(flags *pflag.FlagSet, c *match.Config) {
	flags.Func("engine", "an engine, as `KEY=VALUE,...` with the keys cmd, name, proto (uci or xboard), dir, "+
		"option.NAME, tc, movetime, nodes and depth; repeat it for each (default: this program)", onto(&c.Engines, match.ParseEngine))
	flags.Func("option", "set `NAME=VALUE` in every engine", onto(&c.Options, match.ParseOption))
	flags.IntVar(&c.Games, "games", 0, "the `total` (default: about 10, or 100000 with --sprt)")
	defineLimits(flags, c, "1+0.01")
	flags.IntVar(&c.Concurrency, "concurrency", c.Concurrency, "how many `games` to play at once")
	flags.Func("tournament", "the `format` for more than two engines: round-robin (default) or gauntlet", into(&c.Format, match.ParseFormat))
	flags.Func("sprt", "stop when a sequential test is decided: "+sprtUsage, into(&c.SPRT, match.ParseSPRT))
	defineSaving(flags, c, "")
	flags.StringVar(&c.Openings.Source, "openings", "",
		"an EPD or PGN `file`, or random, named or start (default: named for chess, else random)")
	flags.IntVar(&c.Openings.Moves, "opening-moves", 0, "the `moves` each side makes in a random opening, and at most in any other")
	flags.BoolVar(&c.Openings.Shuffle, "shuffle", false, "take a file's openings in random order")
	defineRules(flags, c)
}

func defineLimits(flags *pflag.FlagSet, c *match.Config, usual string) {
	limits := match.LimitSetters(&c.Limits)
	flags.Func("tc", "the clock, as `[MOVES/]SECONDS[+INC]` (default "+usual+", if no limit is given)", limits["tc"])
	flags.Func("movetime", "the `time` for each move, in milliseconds or like 0.2s", limits["movetime"])
	flags.Func("nodes", "the `count` of nodes for each move", limits["nodes"])
	flags.Func("depth", "the `plies` to search for each move", limits["depth"])
}

func defineSaving(flags *pflag.FlagSet, c *match.Config, usual string) {
	flags.StringVar(&c.PGN, "pgn", "", "save the games in this new `file`"+usual)
	flags.BoolVar(&c.Resume, "resume", false, "go on with the games in the --pgn file, if there is one")
	flags.BoolVar(&c.AllowChanges, "allow-changes", false, "resume although a program, a network, the rules or the file of openings has changed")
	flags.Func("shard", "play only share `I/N` of the games, with I from 1", into(&c.Shard, match.ParseShard))
}

func defineRules(flags *pflag.FlagSet, c *match.Config) {
	flags.Uint64Var(&c.Openings.Seed, "seed", c.Openings.Seed, "the `number` that decides the openings, and the arrays of Chess960")
	rules := &c.Adjudication
	flags.Func("resign", "the `rule` for a win by agreed scores, or off (default "+rules.Resign.String()+")", into(&rules.Resign, match.ParseResign))
	flags.Func("draw", fmt.Sprintf("the `rule` for a draw by level scores, or off (default %s)", rules.Draw), into(&rules.Draw, match.ParseDraw))
	flags.IntVar(&rules.MaxMoves, "max-moves", rules.MaxMoves, "draw after so many `moves` by each side")
	flags.Func("margin", fmt.Sprintf("the `time` by which a move may overstep the clock (default 0, but %v a game for an engine "+
		"whose Move Overhead the match lowers)", c.Allowance), func(text string) error {
		c.Allowance = 0
		return into(&c.Margin, match.ParseTime)(text)
	})
	flags.Func("timeout", fmt.Sprintf("the `time` after which a move with no time limit is a hang (default %gs)", c.Timeout.Seconds()),
		into(&c.Timeout, match.ParseTime))
	flags.Func("ready-timeout", fmt.Sprintf("the `time` an engine has to start, and to get ready for a game (default %v)", c.Patience),
		into(&c.Patience, match.ParseTime))
	flags.StringVar(&c.Log, "log", "", "add every line to and from the engines to this `file`")
}
