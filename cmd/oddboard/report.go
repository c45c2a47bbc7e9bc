package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"oddboard/bench/match"
	"oddboard/bench/match/standings"
	"oddboard/bench/match/stats"
)

const sprtUsage = "`elo0=E,elo1=E`, then if wanted alpha and beta (0.05) and model (logistic or normalised)"

var reportCommand = command{
	name:     "report",
	operands: "FILE...",
	summary:  "Merge the games of PGN files into the statistics of a match.",
	examples: []string{"oddboard report out.pgn", "oddboard report --sprt elo0=0,elo1=5 --json shard-*.pgn"},
	define: func(flags *pflag.FlagSet) action {
		var test *stats.Test
		flags.Func("sprt", "add a sequential test of the first engine: "+sprtUsage, into(&test, match.ParseSPRT))
		asJSON := flags.Bool("json", false, "print the summary as JSON")
		return func(ctx context.Context, files []string, std streams) error {
			var table standings.Table
			err := eachFile(files, std, func(_ string, file io.Reader) error { return table.Read(ctx, file) })
			if err != nil {
				return err
			}
			summary := table.Summary(test)
			if summary.Games == 0 {
				return errors.New("no finished games found")
			}
			if test != nil && len(summary.Engines) != 2 {
				return fmt.Errorf("--sprt compares two engines, but the games have %d", len(summary.Engines))
			}
			return writeSummary(std.out, summary, *asJSON)
		}
	},
}

// results are those of a match or a survey.
type results interface {
	fmt.Stringer
	WriteJSON(io.Writer) error
}

func writeSummary(out io.Writer, summary results, asJSON bool) error {
	if asJSON {
		return summary.WriteJSON(out)
	}
	_, err := fmt.Fprint(out, summary)
	return err
}
