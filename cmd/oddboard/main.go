// Command oddboard plays chess variants that the well-known engines cannot. With no arguments it
// speaks UCI or XBoard's protocol; run it with --help for the rest.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"oddboard/internal/await"
	"oddboard/internal/memory"
)

// streams are the standard ones, or a test's.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

// action runs a command, given the arguments that are not flags.
type action func(ctx context.Context, args []string, std streams) error

type command struct {
	name     string
	operands string // such as "FILE..."; a command with none refuses any
	summary  string
	examples []string
	// define declares the flags, and returns the action that reads them.
	define func(flags *pflag.FlagSet) action
}

var commands = []command{
	serveCommand,
	playCommand,
	variantsCommand,
	perftCommand,
	benchCommand,
	matchCommand,
	reportCommand,
	surveyCommand,
	pgnCommand,
	annotateCommand,
	solveCommand,
	learnCommand,
	selfplayCommand,
	trainCommand,
	tuneCommand,
	spsaCommand,
}

// usageError is a mistake on the command line, as against a failure of the work asked for.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Exit codes.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

func main() {
	memory.FitAddressLimit()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	os.Exit(run(ctx, os.Args[1:], streams{await.NewReader(os.Stdin), os.Stdout, os.Stderr}))
}

func run(ctx context.Context, args []string, std streams) (exitCode int) {
	cmd, args, err := choose(args)
	if err == nil {
		err = watchOutput(ctx, args, std, cmd.execute)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.As(err, new(usageError)):
		fmt.Fprintf(std.err, "oddboard: %v\nTry '%s --help'.\n", err, cmd.invocation())
		return exitUsage
	}
	fmt.Fprintf(std.err, "oddboard: %v\n", err)
	return exitFailure
}

// choose returns the command that the arguments name, and the arguments left for it.
func choose(args []string) (command, []string, error) {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return protocolCommand, args, nil
	}
	if args[0] == "help" {
		return choose(append(args[1:len(args):len(args)], "--help"))
	}
	names := make([]string, len(commands))
	for i, cmd := range commands {
		if strings.EqualFold(cmd.name, args[0]) {
			return cmd, args[1:], nil
		}
		names[i] = cmd.name
	}
	return protocolCommand, nil, usagef("unknown command %q; choose from %s", args[0], strings.Join(names, ", "))
}

func (c command) invocation() string { return strings.TrimSpace("oddboard " + c.name) }

func (c command) execute(ctx context.Context, args []string, std streams) error {
	flags := pflag.NewFlagSet(c.invocation(), pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	act := c.define(flags)
	loadVariants := defineVariantPath(flags)
	wantsHelp := flags.BoolP("help", "h", false, "show this help")
	switch err := flags.Parse(args); {
	case err != nil:
		return usageError{err}
	case *wantsHelp:
		c.writeHelp(std.out, flags)
		return nil
	case c.operands == "" && flags.NArg() > 0:
		return usagef("unexpected argument %q", flags.Arg(0))
	}
	if err := loadVariants(std); err != nil {
		return err
	}
	return act(ctx, flags.Args(), std)
}
