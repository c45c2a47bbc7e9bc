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
				sound := 0
				for board, err := range pgn.Check(file) {
					if ctx.Err() != nil {
						return ctx.Err()
					}
					if err != nil {
						faults++
						fmt.Fprintf(std.err, "%s: %v\n", name, err)
					} else if sound++; *finalFEN {
						fmt.Fprintln(std.out, board.FEN())
					}
				}
				if !*finalFEN && sound > 0 {
					fmt.Fprintf(std.out, "%s: %s OK\n", name, standings.Count(sound, "game"))
				}
				return nil
			})
			if err == nil && faults > 0 {
				return fmt.Errorf("found %s", standings.Count(faults, "fault"))
			}
			return err
		}
	},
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
