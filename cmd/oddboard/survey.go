package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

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
		html := flags.String("html", "", "write the page to this new `file` (default: named after the games' file)")
		asJSON := flags.Bool("json", false, "print the findings as JSON, and progress on stderr")
		return func(ctx context.Context, files []string, std streams) (err error) {
			var findings survey.Findings
			page, progress := survey.PageFile{Path: *html, Chosen: *html != ""}, progressStream(std, *asJSON)
			if len(files) > 0 {
				findings, err = readSurvey(ctx, flags, files, std)
				page.Path = cmp.Or(page.Path, surveyStem(findings.Variant, c.Shard)+survey.PageExtension)
			} else if c.Variant, err = findVariant(*variant); err == nil {
				findings, err = playSurvey(ctx, flags, &c, &page, progress)
			}
			if findings.Games == 0 {
				return cmp.Or(err, errors.New("no finished games found"))
			}
			resumeWith := "--resume"
			if !flags.Changed("pgn") {
				resumeWith = `--pgn "` + c.PGN + `" --resume`
			}
			defer adviseResume(std, c.PGN != "", resumeWith, err)
			failure := writeSummary(std.out, findings, *asJSON)
			if c.PGN != "" {
				fmt.Fprintf(progress, "The games are in %s\n", c.PGN)
			}
			path, unsaved := page.Save(findings)
			if unsaved == nil {
				fmt.Fprintf(progress, "The page with the charts is %s\n", path)
			}
			return cmp.Or(errors.Join(failure, unsaved), err)
		}
	},
}

func defineSurvey(flags *pflag.FlagSet, c *match.Config) {
	flags.StringVar(&c.Openings.FEN, "fen", "", "the `position` (default: the start, or in Chess960 a drawn array for each game)")
	flags.IntVar(&c.Games, "games", c.Games, "the `total`")
	defineLimits(flags, c, survey.DefaultLimits.String())
	flags.IntVar(&c.Openings.Moves, "opening-moves", 0, "the `moves` of each side that are varied (default 4, or 2 with four armies)")
	flags.IntVar(&c.Openings.Spread, "spread", c.Openings.Spread, "how many `centipawns` worse than the best a varied move may be")
	flags.Func("engine", "the engine, as `KEY=VALUE,...` with the keys that match takes (default: this program)", onto(&c.Engines, match.ParseEngine))
	flags.Func("option", "set `NAME=VALUE` in the engine", onto(&c.Options, match.ParseOption))
	flags.IntVar(&c.Concurrency, "concurrency", runtime.GOMAXPROCS(0), "how many `games` to play at once")
	defineSaving(flags, c, " (default: named after the page, or survey-GAME.pgn, with a number if that is taken)")
	defineRules(flags, c)
}

// surveyStem names a survey's files if the user does not.
func surveyStem(variant string, shard match.Shard) string {
	if shard.Count > 1 {
		return fmt.Sprintf("survey-%s-%dof%d", variant, shard.Index, shard.Count)
	}
	return "survey-" + variant
}

func checkSurvey(flags *pflag.FlagSet, c match.Config) error {
	err := checkMatch(flags, c)
	switch {
	case err != nil:
	case flags.Changed("opening-moves") && c.Openings.Moves < 1:
		err = usagef("--opening-moves must be at least 1, or every game would be the same")
	case flags.Changed("fen"):
		_, err = engine.NewGameFromFEN(c.Variant, c.Openings.FEN)
	}
	return err
}

// playSurvey also names the files that the user has not.
func playSurvey(ctx context.Context, flags *pflag.FlagSet, c *match.Config, page *survey.PageFile, progress io.Writer) (findings survey.Findings, err error) {
	if err := checkSurvey(flags, *c); err != nil {
		return findings, err
	}
	if c.PGN == "" {
		stem := cmp.Or(survey.Stem(page.Path), surveyStem(c.Variant.Name(), c.Shard))
		if c.PGN, err = survey.ReserveGames(stem); err != nil {
			return findings, fmt.Errorf("cannot write the games beside the page: %w", err)
		}
		defer func() {
			if info, err := os.Stat(c.PGN); err == nil && info.Size() == 0 {
				_ = os.Remove(c.PGN) // an empty file is no loss either way
			}
		}()
	}
	_, absent := os.Stat(c.PGN)
	page.Path, page.Resumed = cmp.Or(page.Path, survey.Stem(c.PGN)+survey.PageExtension), c.Resume && absent == nil
	if match.SamePath(page.Path, c.PGN) || match.SamePath(page.Path, c.Log) {
		return findings, usagef("the page needs a file of its own; choose another name with --html")
	}
	if err := page.Check(); err != nil {
		return findings, err
	}
	findings, err = survey.Run(ctx, *c, eval.For, progress)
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
