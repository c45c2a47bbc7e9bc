package main

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/protocol"
)

var protocolCommand = command{
	summary: "A chess-variant engine. With no command it speaks UCI, or XBoard's protocol if the first line is xboard.",
	examples: []string{
		"xboard -fcp oddboard -variant vesquj",
		`printf 'setoption name UCI_Variant value vesquj\ngo depth 12\n' | oddboard`,
		"oddboard bench --help",
	},
	define: func(flags *pflag.FlagSet) action {
		wantsVersion := flags.Bool("version", false, "print the version")
		return func(ctx context.Context, _ []string, std streams) error {
			if *wantsVersion {
				fmt.Fprintln(std.out, "oddboard", version())
				return nil
			}
			if isTerminal(std.in) && isTerminal(std.out) {
				fmt.Fprintf(std.out, "oddboard %s is waiting for UCI or XBoard commands: try \"d\", \"go depth 12\" or \"quit\".\n"+
					"To play it, run \"oddboard serve\" or \"oddboard play\". \"oddboard --help\" lists the other commands.\n", version())
			}
			return protocol.Serve(ctx, std.in, std.out, protocol.Config{Version: version(), NewEngine: newEngine, Bench: benchAtPrompt})
		}
	},
}

func newEngine() *engine.Engine { return engine.New(eval.For) }

func benchAtPrompt(ctx context.Context, args []string, out io.Writer) error {
	return benchCommand.execute(ctx, args, streams{out: out, err: out})
}

func isTerminal(stream any) bool {
	file, ok := stream.(interface{ Fd() uintptr })
	return ok && term.IsTerminal(int(file.Fd()))
}
