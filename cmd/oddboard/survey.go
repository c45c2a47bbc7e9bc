package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/pflag"

	"oddboard/bench/match"
	"oddboard/bench/survey"
	"oddboard/engine"
	"oddboard/eval"
)

var surveyCommand = command{
	name:     "survey",
	operands: "[FILE...]",
	summary: "Find out whether a game is fair, from the engine's games against itself.\n" +
		"Given PGN files, such as those of several shards, it reports on them and plays nothing.",
	examples: []string{
		"oddboard survey --variant vesquj",
		`oddboard survey --variant vesquj --fen "cbwpbm/1ssss1/6/6/1SSSS1/MBPWBC w" --games 2000 --pgn mine.pgn --resume`,
		"oddboard survey --html all.html part-*.pgn",
	},
	define: func(flags *pflag.FlagSet) action {
		c := survey.DefaultConfig()
		variant := flags.String("variant", "vesquj", "the `game`")
		defineSurvey(flags, &c)
		page := flags.String("html", "", "write the page to this `file` (default: named after the --pgn file, or survey-GAME.html)")
		asJSON := flags.Bool("json", false, "print the findings as JSON, and progress on stderr")
		return func(ctx context.Context, files []string, std streams) (err error) {
			var findings survey.Findings
			progress := progressStream(std, *asJSON)
			if len(files) > 0 {
				findings, err = readSurvey(ctx, flags, files, std)
				*page = cmp.Or(*page, pageName("", findings.Variant))
			} else if c.Variant, err = findVariant(*variant); err == nil {
				*page = cmp.Or(*page, pageName(c.PGN, c.Variant.Name()))
				findings, err = playSurvey(ctx, flags, c, *page, progress)
			}
			defer adviseResume(std, c, err)
			if findings.Games == 0 {
				return cmp.Or(err, errors.New("no finished games found"))
			}
			failure := errors.Join(writeSummary(std.out, findings, *asJSON), findings.SavePage(*page))
			if failure == nil {
				fmt.Fprintf(progress, "The page with the charts is %s\n", *page)
			}
			return cmp.Or(failure, err)
		}
	},
}

func defineSurvey(flags *pflag.FlagSet, c *match.Config) {
	flags.StringVar(&c.Openings.FEN, "fen", "", "the `position`, if not the start")
	flags.IntVar(&c.Games, "games", c.Games, "the `total`")
	defineLimits(flags, c, survey.DefaultLimits.String())
	flags.IntVar(&c.Openings.Moves, "opening-moves", 0, "the `moves` of each side that are varied (default 4, or 2 with four armies)")
	flags.IntVar(&c.Openings.Spread, "spread", c.Openings.Spread, "how many `centipawns` worse than the best a varied move may be")
	flags.Func("engine", "the engine, as `KEY=VALUE,...` with the keys that match takes (default: this program)", onto(&c.Engines, match.ParseEngine))
	flags.Func("option", "set `NAME=VALUE` in the engine", onto(&c.Options, match.ParseOption))
	flags.IntVar(&c.Concurrency, "concurrency", runtime.GOMAXPROCS(0), "how many `games` to play at once")
	defineSaving(flags, c)
	defineRules(flags, c)
}

func pageName(games, variant string) string {
	if games == "" {
		return "survey-" + variant + ".html"
	}
	return strings.TrimSuffix(games, filepath.Ext(games)) + ".html"
}

func playSurvey(ctx context.Context, flags *pflag.FlagSet, c match.Config, page string, progress io.Writer) (survey.Findings, error) {
	err := checkMatch(flags, c)
	switch {
	case err != nil:
	case match.SamePath(page, c.PGN) || match.SamePath(page, c.Log):
		err = usagef("the page needs a file of its own; choose another name with --html")
	case flags.Changed("opening-moves") && c.Openings.Moves < 1:
		err = usagef("--opening-moves must be at least 1, or every game would be the same")
	case flags.Changed("fen"):
		_, err = engine.NewGameFromFEN(c.Variant, c.Openings.FEN)
	}
	if err = cmp.Or(err, survey.CheckPagePath(page)); err != nil {
		return survey.Findings{}, err
	}
	findings, err := survey.Run(ctx, c, eval.For, progress)
	if findings.Games > 0 {
		fmt.Fprintln(progress)
	}
	return findings, err
}

func readSurvey(ctx context.Context, flags *pflag.FlagSet, files []string, std streams) (survey.Findings, error) {
	var err error
	flags.Visit(func(f *pflag.Flag) {
		if f.Name != "html" && f.Name != "json" {
			err = usagef("--%s is for playing games, and has no effect on those of a file", f.Name)
		}
	})
	if err != nil {
		return survey.Findings{}, err
	}
	var reader survey.Reader
	if err := eachFile(files, std, func(_ string, file io.Reader) error { return reader.Read(ctx, file) }); err != nil {
		return survey.Findings{}, err
	}
	return reader.Findings(), nil
}
