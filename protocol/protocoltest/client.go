// Package protocoltest plays the front end in the tests of the oddboard binary's protocols.
package protocoltest

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/protocol"
)

// patience is long, so that only a hang, and never a busy machine, fails a test.
const patience = time.Minute

// Config returns the real engine, with a bench that echoes its arguments, or waits if told to.
func Config() protocol.Config {
	return protocol.Config{
		Version:   "test",
		NewEngine: func() *engine.Engine { return engine.New(eval.For) },
		Bench: func(ctx context.Context, args []string, out io.Writer) error {
			if len(args) > 0 && args[0] == "--wait" {
				<-ctx.Done()
			}
			fmt.Fprintf(out, "bench %q\n", args)
			return ctx.Err()
		},
	}
}

// Client is a front end with a session of its own.
type Client struct {
	t     testing.TB
	in    *io.PipeWriter
	ended chan error

	mu      sync.Mutex
	unread  []string
	arrived chan struct{}
}

// Start begins a session that ends with the test, and sends it some first lines.
func Start(t testing.TB, lines ...string) *Client {
	t.Helper()
	reader, writer := io.Pipe()
	c := &Client{t: t, in: writer, ended: make(chan error, 1), arrived: make(chan struct{}, 1)}
	go func() {
		c.ended <- protocol.Serve(t.Context(), reader, output{c}, Config())
		close(c.ended)
		_ = reader.Close()
	}()
	t.Cleanup(func() { <-c.ended })
	c.Send(lines...)
	return c
}

type output struct{ *Client }

func (o output) Write(p []byte) (int, error) {
	text, whole := strings.CutSuffix(string(p), "\n")
	if !whole {
		o.t.Errorf("wrote part of a line: %q", p)
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.unread = append(o.unread, strings.Split(text, "\n")...)
	select {
	case o.arrived <- struct{}{}:
	default:
	}
	return len(p), nil
}

// Send writes lines in one burst.
func (c *Client) Send(lines ...string) {
	if len(lines) > 0 {
		c.SendRaw(strings.Join(lines, "\n") + "\n")
	}
}

// SendRaw writes bytes as they are. Those after a quit are dropped.
func (c *Client) SendRaw(text string) { _, _ = io.WriteString(c.in, text) }

// Until returns the output up to and with the next line that has a prefix.
func (c *Client) Until(prefix string) Lines {
	c.t.Helper()
	deadline := time.After(patience)
	for seen := 0; ; {
		c.mu.Lock()
		unread := c.unread
		for ; seen < len(unread); seen++ {
			if strings.HasPrefix(unread[seen], prefix) {
				c.unread = unread[seen+1:]
				c.mu.Unlock()
				return unread[: seen+1 : seen+1]
			}
		}
		c.mu.Unlock()
		select {
		case <-c.arrived:
		case <-deadline:
			c.t.Fatalf("no %q after %.200q", prefix, unread[max(len(unread)-20, 0):])
		}
	}
}

// End closes the input, and returns the rest of the output once the session is over.
func (c *Client) End() Lines {
	c.t.Helper()
	_ = c.in.Close()
	return c.Wait()
}

// Wait returns the rest of the output once the session is over.
func (c *Client) Wait() Lines {
	c.t.Helper()
	select {
	case err := <-c.ended:
		if err != nil {
			c.t.Fatal(err)
		}
	case <-time.After(patience):
		c.t.Fatal("the session did not end")
	}
	return c.unread
}

// Run returns the whole output of a session whose input is these lines.
func Run(t testing.TB, lines ...string) Lines {
	t.Helper()
	return Start(t, lines...).End()
}

// Lines is some of a session's output.
type Lines []string

// With returns what follows a prefix, in each line that has it.
func (l Lines) With(prefix string) []string {
	var found []string
	for _, line := range l {
		if rest, has := strings.CutPrefix(line, prefix); has {
			found = append(found, strings.TrimSpace(rest))
		}
	}
	return found
}

// One returns what follows a prefix in the only line that has it.
func (l Lines) One(t testing.TB, prefix string) string {
	t.Helper()
	found := l.With(prefix)
	if len(found) != 1 {
		t.Fatalf("%d lines start with %q, want 1, in %.200q", len(found), prefix, l[max(len(l)-20, 0):])
	}
	return found[0]
}

// None fails the test if a line has any of the prefixes.
func (l Lines) None(t testing.TB, prefixes ...string) {
	t.Helper()
	for _, prefix := range prefixes {
		if found := l.With(prefix); len(found) > 0 {
			t.Fatalf("unwanted line: %s %.300s", prefix, found[0])
		}
	}
}
