package protocol_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"oddboard/protocol"
	pt "oddboard/protocol/protocoltest"
)

func TestTheFirstCommandChoosesTheProtocol(t *testing.T) {
	pt.Run(t, "", "xboard", "ping 1").One(t, "pong 1")
	pt.Run(t, "", "isready").One(t, "readyok")
	if out := pt.Run(t); len(out) > 0 {
		t.Errorf("no input gave %q", out)
	}
}

func TestAReadErrorIsReturned(t *testing.T) {
	broken := errors.New("broken")
	in := io.MultiReader(strings.NewReader("go infinite\n"), iotest.ErrReader(broken))
	if err := protocol.Serve(t.Context(), in, io.Discard, pt.Config()); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestTheContextEndsASession(t *testing.T) {
	for _, commands := range []string{"\n", "go movetime 99999999\n", "go perft 30\n", "xboard\nst 99999\ngo\n"} {
		ctx, cancel := context.WithCancel(t.Context())
		reader, writer := io.Pipe()
		go func() {
			_, _ = io.WriteString(writer, commands)
			time.Sleep(10 * time.Millisecond)
			cancel()
		}()
		if err := protocol.Serve(ctx, reader, io.Discard, pt.Config()); !errors.Is(err, context.Canceled) {
			t.Errorf("%q gave %v", commands, err)
		}
		_ = writer.Close()
	}
}
