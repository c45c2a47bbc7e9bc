// Package child runs an engine program and exchanges lines with it, trusting it in nothing.
// It serves the oddboard binary and is not part of the Go library.
package child

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"oddboard/internal/await"
)

const (
	maxLine      = 1 << 20  // bytes
	maxReply     = 64 << 20 // bytes between two calls of Send
	lineOverhead = 64       // counted for each line, so that a flood of empty ones is caught as soon
	sendTimeout  = 10 * time.Second
	quitGrace    = 500 * time.Millisecond
)

// The errors of Send and Read wrap these.
var (
	ErrExited  = errors.New("exited")
	ErrTimeout = errors.New("did not answer in time")
	ErrFlood   = errors.New("flooded its output")
	// ErrEnded is the ErrExited of a program that someone else told to end.
	ErrEnded = fmt.Errorf("%w on request", ErrExited)
)

// Line is a line of output that is not empty, without the spaces at its ends.
type Line struct {
	Text string
	At   time.Time // when it arrived, however much later it was read
}

// Process is a running program. One goroutine at a time may use it.
type Process struct {
	args                  []string
	stdin, stdout, stderr *os.File

	lines     chan Line // closed when output ends
	readErr   error     // why, once lines is closed
	received  atomic.Int64
	lastWords atomic.Pointer[string] // the last line on stderr
	quiet     chan struct{}          // closed when stderr ends

	kill    func()
	exited  chan struct{}
	state   *os.ProcessState // set once exited is closed
	closing chan struct{}
	close   sync.Once
}

// Start runs a command line, as Words reads it, in the folder dir, or here if dir is empty.
// A bare name is looked for on PATH and then in /usr/games, and a relative path in dir and here.
// The caller must Close the Process.
func Start(commandLine, dir string) (*Process, error) {
	args, err := Words(commandLine, dir)
	if err != nil {
		return nil, err
	}
	path, err := locate(args[0], dir)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, args[1:]...)
	cmd.Dir = dir

	p := &Process{
		args: cmd.Args, lines: make(chan Line, 64), quiet: make(chan struct{}),
		exited: make(chan struct{}), closing: make(chan struct{}),
	}
	theirs, err := p.connect(cmd)
	defer closeAll(theirs...)
	if err == nil {
		started := make(chan error)
		go p.supervise(cmd, started)
		err = <-started
	}
	if err != nil {
		closeAll(p.stdin, p.stdout, p.stderr)
		return nil, fmt.Errorf("cannot run %s: %w", args[0], err)
	}
	go p.readOutput()
	go p.readErrors()
	return p, nil
}

// Args returns the program's absolute path, and then its arguments.
func (p *Process) Args() []string { return p.args }

// connect makes the three pipes and returns the program's ends. Those of package exec would be
// closed at the program's exit, with its last lines unread.
func (p *Process) connect(cmd *exec.Cmd) (theirs []*os.File, err error) {
	var in, out, errs *os.File
	if in, p.stdin, err = os.Pipe(); err == nil {
		if p.stdout, out, err = os.Pipe(); err == nil {
			p.stderr, errs, err = os.Pipe()
		}
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out, errs
	return []*os.File{in, out, errs}, err
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close() // a pipe has nothing to flush, and a nil or closed one is harmless
	}
}

// supervise starts the program, waits for it, and then kills whatever it left running.
func (p *Process) supervise(cmd *exec.Cmd, started chan<- error) {
	// Linux kills the program when the thread that started it ends, so keep that thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	killFamily, err := startFamily(cmd)
	p.kill = sync.OnceFunc(killFamily)
	started <- err
	if err != nil {
		return
	}
	_ = await.Exit(cmd) // ProcessState says the same
	p.kill()
	p.state = cmd.ProcessState
	close(p.exited)
}

func (p *Process) readOutput() {
	defer close(p.lines)
	scanner := bufio.NewScanner(await.NewReader(p.stdout))
	scanner.Buffer(nil, maxLine)
	scanner.Split(scanLines)
	for scanner.Scan() {
		if p.received.Add(int64(len(scanner.Bytes())+lineOverhead)) > maxReply {
			p.readErr = fmt.Errorf("%w with over %d MB in one reply", ErrFlood, maxReply>>20)
			return
		}
		text := strings.TrimSpace(scanner.Text())
		if text == "" {
			continue
		}
		select {
		case p.lines <- Line{Text: text, At: time.Now()}:
		case <-p.closing: // keep draining, so that the program can reach its exit
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		p.readErr = fmt.Errorf("%w with a line of over %d MB", ErrFlood, maxLine>>20)
	}
}

// scanLines also ends a line at a lone carriage return, which UCI allows.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	if end < 0 {
		return bufio.ScanLines(data, atEOF)
	}
	return end + 1, data[:end], nil
}

func (p *Process) readErrors() {
	defer close(p.quiet)
	reader := bufio.NewReader(await.NewReader(p.stderr))
	for {
		line, _, err := reader.ReadLine()
		if err != nil {
			return
		}
		if text := strings.TrimSpace(string(line)); text != "" {
			p.lastWords.Store(&text)
		}
	}
}

// Send writes lines, each with a newline, in one go. A program that takes none of its input is killed.
func (p *Process) Send(lines ...string) error {
	p.received.Store(0)
	watchdog := time.AfterFunc(sendTimeout, p.kill)
	_, err := p.stdin.WriteString(strings.Join(lines, "\n") + "\n")
	switch {
	case !watchdog.Stop():
		return fmt.Errorf("%w: it stopped reading its input", ErrTimeout)
	case err != nil:
		return p.obituary()
	}
	return nil
}

// Read returns the next line of output. It gives ErrTimeout if none came by the deadline, and the
// context's error if that ends first. A zero deadline waits for ever.
func (p *Process) Read(ctx context.Context, deadline time.Time) (Line, error) {
	var expired <-chan time.Time
	if !deadline.IsZero() {
		timer := time.NewTimer(time.Until(deadline))
		defer timer.Stop()
		expired = timer.C
	}
	var (
		line Line
		open bool
	)
	select {
	case <-ctx.Done():
		return Line{}, ctx.Err()
	case line, open = <-p.lines:
	case <-expired:
		select {
		case line, open = <-p.lines: // the reader may be late, and not the program
		default:
			return Line{}, ErrTimeout
		}
	}
	switch {
	case !open && p.readErr != nil:
		return Line{}, p.readErr
	case !open:
		return Line{}, p.obituary()
	case expired != nil && line.At.After(deadline):
		return Line{}, ErrTimeout
	}
	return line, nil
}

// obituary describes the end of a program that has closed a pipe.
func (p *Process) obituary() error {
	if !closedWithin(p.exited, quitGrace) {
		return fmt.Errorf("%w or closed its input or output", ErrExited)
	}
	closedWithin(p.quiet, quitGrace)
	cause := ErrExited
	if wasToldToEnd(p.state) {
		cause = ErrEnded
	}
	if words := p.lastWords.Load(); words != nil {
		return fmt.Errorf("%w (%s) after printing %.200q", cause, p.state, *words)
	}
	return fmt.Errorf("%w (%s)", cause, p.state)
}

func closedWithin(c <-chan struct{}, wait time.Duration) bool {
	select {
	case <-c:
		return true
	case <-time.After(wait):
		return false
	}
}

// Close ends the program's input, gives it half a second to exit, and kills it and all it started.
// Send "quit" first for a tidy end. Further calls do nothing.
func (p *Process) Close() { p.end(quitGrace) }

// Kill is Close without the wait.
func (p *Process) Kill() { p.end(0) }

func (p *Process) end(grace time.Duration) {
	p.close.Do(func() {
		close(p.closing)
		closeAll(p.stdin)
		closedWithin(p.exited, grace)
		p.kill()
		<-p.exited
		closeAll(p.stdout, p.stderr)
	})
}
