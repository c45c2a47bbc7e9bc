package main

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"oddboard/engine"
)

var perftCommand = command{
	name:    "perft",
	summary: "Count the lines of play to a depth, after each move and in all.",
	examples: []string{
		"oddboard perft --variant vesquj --depth 5",
		`oddboard perft --variant vesquj --depth 3 --fen "2p3/4c1/5b/M3b1/P1Sw2/6 b - - 0 1"`,
	},
	define: func(flags *pflag.FlagSet) action {
		variant := flags.String("variant", "chess", "the `game`")
		depth := flags.Int("depth", 0, "the `plies` in a line (required)")
		fen := flags.String("fen", "", "the `position`, if not the start")
		return func(ctx context.Context, _ []string, std streams) error {
			v, err := findVariant(*variant)
			if err != nil {
				return err
			}
			if *depth < 1 || *depth > engine.MaxPerftDepth {
				return usagef("give a --depth from 1 to %d", engine.MaxPerftDepth)
			}
			if !flags.Changed("fen") {
				*fen = v.StartFEN()
			}
			game, err := engine.NewGameFromFEN(v, *fen)
			if err != nil {
				return err
			}
			total, err := game.Perft(ctx, *depth, func(first engine.Move, lines uint64) {
				fmt.Fprintf(std.out, "%s: %d\n", first, lines)
			})
			if err == nil {
				fmt.Fprintf(std.out, "\nNodes searched: %d\n", total)
			}
			return err
		}
	},
}
