package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"oddboard/bench/match/standings"
	"oddboard/protocol/pgn"
)

var pgnCommand = command{
	name:     "pgn",
	operands: "FILE...",
	summary:  "Check the games of PGN files against the rules.",
	examples: []string{"oddboard pgn out.pgn", "oddboard pgn --final-fen out.pgn"},
	define: func(flags *pflag.FlagSet) action {
		finalFEN := flags.Bool("final-fen", false, "print only each game's last FEN, one a line")
		return func(ctx context.Context, files []string, std streams) error {
			faults := 0
			err := eachFile(files, std, func(name string, file io.Reader) error {
				found, err := checkGames(ctx, name, file, *finalFEN, std)
				faults += found
				return err
			})
			if err == nil && faults > 0 {
				return fmt.Errorf("found %s", standings.Count(faults, "fault"))
			}
			return err
		}
	},
}

// checkGames reports on one file, and returns how many faults it has.
func checkGames(ctx context.Context, name string, file io.Reader, finalFEN bool, std streams) (faults int, err error) {
	sound, unplayed := 0, 0
	for game, err := range pgn.Check(file) {
		if ctx.Err() != nil {
			return faults, ctx.Err()
		}
		if err != nil {
			faults++
			fmt.Fprintf(std.err, "%s: %v\n", name, err)
			continue
		}
		warn(std, name, game.Warnings)
		if game.Unplayed {
			unplayed++
		} else {
			sound++
		}
		if finalFEN {
			fmt.Fprintln(std.out, game.End.FEN())
		}
	}
	switch {
	case finalFEN:
	case unplayed > 0:
		fmt.Fprintf(std.out, "%s: %s OK, and %d unplayed\n", name, standings.Count(sound, "game"), unplayed)
	case sound > 0:
		fmt.Fprintf(std.out, "%s: %s OK\n", name, standings.Count(sound, "game"))
	}
	return faults, nil
}

func warn(std streams, name string, warnings []error) {
	for _, warning := range warnings {
		fmt.Fprintf(std.err, "%s: warning: %v\n", name, warning)
	}
}

// eachFile opens each file in turn, or for "-" standard input, and stops at the first error.
func eachFile(names []string, std streams, read func(name string, file io.Reader) error) error {
	if len(names) == 0 {
		return usagef("name a PGN file, or - for standard input")
	}
	for _, name := range names {
		file := io.NopCloser(std.in)
		if name != "-" {
			var err error
			if file, err = os.Open(name); err != nil {
				return err
			}
		}
		err := read(name, file)
		_ = file.Close() // it was only read
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
