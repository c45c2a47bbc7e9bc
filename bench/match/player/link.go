package player

import (
	"context"
	"errors"
	"fmt"
	"time"

	"oddboard/bench/child"
	"oddboard/engine"
)

// link is the conversation with one engine, and what both protocols need to know of it.
type link struct {
	process  *child.Process
	spec     Spec
	variant  engine.Variant
	patience time.Duration
	trace    func(direction, line string)
	options  declarations

	sent, received recentLines
}

// listener takes in a line from the engine, and reports whether it was the last that is wanted.
type listener func(line string) (done bool, err error)

func (l *link) send(lines ...string) error {
	if len(lines) == 0 {
		return nil
	}
	now := time.Now()
	for _, line := range lines {
		l.trace(">", line)
		l.sent.add(child.Line{Text: line, At: now})
	}
	return l.process.Send(lines...)
}

// exchange sends lines, then hands each line that comes back to hear, until that is done or fails.
// It returns the time from sending to the arrival of the last line.
func (l *link) exchange(ctx context.Context, wait time.Duration, lines []string, hear listener) (time.Duration, error) {
	start := time.Now()
	if err := l.send(lines...); err != nil {
		return 0, err
	}
	for {
		line, err := l.process.Read(ctx, start.Add(wait))
		if err != nil {
			return 0, err
		}
		l.trace("<", line.Text)
		l.received.add(line)
		if done, err := hear(line.Text); done || err != nil {
			return max(line.At.Sub(start), 0), err
		}
	}
}

// await is exchange for an answer that is not a move, which it names if that does not come.
func (l *link) await(ctx context.Context, answer string, lines []string, hear listener) error {
	_, err := l.exchange(ctx, l.patience, lines, hear)
	if errors.Is(err, child.ErrTimeout) {
		return fmt.Errorf("%w: no %s within %v", child.ErrTimeout, answer, l.patience)
	}
	return err
}
