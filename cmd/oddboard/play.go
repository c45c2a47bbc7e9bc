package main

import (
	"context"
	"os"

	"github.com/spf13/pflag"

	"oddboard/protocol/table"
	"oddboard/protocol/terminal"
)

var playCommand = command{
	name:    "play",
	summary: "Play any game in the terminal.\nType help at its prompt for the commands. Set NO_COLOR for a plain board.",
	examples: []string{
		"oddboard play",
		"oddboard play --variant meggido --as black --level 4 --clock 30+10",
		"oddboard play --variant fivequarters-pawnless+conference --as red,green",
	},
	define: func(flags *pflag.FlagSet) action {
		variant := flags.String("variant", "vesquj", "the game's `NAME`; see oddboard variants")
		fen := flags.String("fen", "", "start from a `POSITION`")
		people := flags.String("as", "", "the `ARMIES` that people play, joined by commas, or all or none (default: the first to move)")
		level := flags.Int("level", int(table.DefaultLevel), "the engine's `SKILL`: "+terminal.LevelNames())
		clock := flags.String("clock", "", "`MINUTES+SECONDS` for each player, as in 5+3 (default: no clock)")
		manner := mannerFlags(flags)
		return func(ctx context.Context, _ []string, std streams) error {
			v, err := findVariant(*variant)
			if err != nil {
				return err
			}
			session, err := terminal.New(terminal.Config{
				Variant: v, FEN: *fen, People: *people, Level: table.Level(*level), Clock: *clock,
				Engine: newEngine(), Manner: manner(),
				Colour: isTerminal(std.out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb",
			})
			if err != nil {
				return usageError{err}
			}
			return session.Run(ctx, std.in, std.out)
		}
	},
}
