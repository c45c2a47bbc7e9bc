package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"
)

const (
	helpWidth = 100
	// switchValues is what pflag puts after every switch, and nobody types.
	switchValues = "[=true|false]"
)

func (c command) writeHelp(out io.Writer, flags *pflag.FlagSet) {
	fmt.Fprintf(out, "%s\n\nUsage:\n  %s\n", c.summary, strings.TrimSpace(c.invocation()+" [flags] "+c.operands))
	if c.name == "" {
		fmt.Fprint(out, "  oddboard COMMAND [flags]\n\nCommands:\n")
		for _, sub := range commands {
			headline, _, _ := strings.Cut(sub.summary, "\n")
			fmt.Fprintf(out, "  %-10s%s\n", sub.name, headline)
		}
	}
	fmt.Fprintf(out, "\nFlags:\n%s\nExamples:\n", strings.ReplaceAll(flags.FlagUsagesWrapped(helpWidth), switchValues, strings.Repeat(" ", len(switchValues))))
	for _, example := range c.examples {
		fmt.Fprintf(out, "  %s\n", example)
	}
}
