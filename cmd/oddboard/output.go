package main

import (
	"context"
	"errors"
	"fmt"
	"io"
)

var errOutput = errors.New("cannot write the output")

// watchedWriter stops a command at the first write that fails.
type watchedWriter struct {
	out  io.Writer
	stop context.CancelCauseFunc
}

func (w watchedWriter) Write(p []byte) (int, error) {
	n, err := w.out.Write(p)
	if err != nil {
		w.stop(fmt.Errorf("%w: %w", errOutput, err))
	}
	return n, err
}

// watchOutput runs a command so that it fails if its output is lost, as on a full disk. No command
// need check its own writes.
func watchOutput(ctx context.Context, args []string, std streams, act action) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if !isTerminal(std.out) { // commands know a terminal by its type
		std.out = watchedWriter{std.out, stop}
	}
	err := act(ctx, args, std)
	if cause := context.Cause(ctx); errors.Is(cause, errOutput) {
		return cause
	}
	return err
}
