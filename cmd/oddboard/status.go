package main

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

// status tells how long work is going: at a terminal on one line that is redrawn, and elsewhere on
// a new line now and then. Quick work shows none.
type status struct {
	out      io.Writer
	terminal bool

	mu    sync.Mutex
	last  time.Time
	width int // of the line on the screen
}

func newStatus(out io.Writer) *status {
	return &status{out: out, terminal: isTerminal(out), last: time.Now()}
}

func (s *status) show(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch waited := time.Since(s.last); {
	case s.terminal && waited > 200*time.Millisecond:
		line := fmt.Sprintf("%-*.79s", s.width, fmt.Sprintf(format, args...))
		fmt.Fprint(s.out, "\r", line)
		s.last, s.width = time.Now(), len(line)
	case waited > 5*time.Second:
		fmt.Fprintf(s.out, format+"\n", args...)
		s.last = time.Now()
	}
}

// erase makes way for other output.
func (s *status) erase() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.width > 0 {
		fmt.Fprint(s.out, "\r", strings.Repeat(" ", s.width), "\r")
		s.width = 0
	}
}
