// Package wire holds what UCI and CECP share: commands in, lines out, numbers and options.
// It serves the oddboard binary.
package wire

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"unicode"

	"oddboard/engine"
	"oddboard/protocol/textio"
)

// Config is what a session needs from the program around it.
type Config struct {
	Version   string
	NewEngine func() *engine.Engine
	// Bench runs the bench command, given the words after it. It returns soon after ctx ends.
	Bench func(ctx context.Context, args []string, out io.Writer) error
}

// Title returns the name by which the engine introduces itself.
func (c Config) Title() string { return strings.TrimSpace("Oddboard " + c.Version) }

// Command is a line of input that is not blank.
type Command struct {
	Name string // the first word, in lower case
	Line string // all of it as written, without the space around it
	Err  error  // why the line could not be read; the other fields are then empty
}

// NewCommand splits off a line's first word. A blank line gives the zero Command.
func NewCommand(line string) Command {
	name, _ := CutWord(line)
	return Command{Name: strings.ToLower(name), Line: strings.TrimSpace(line)}
}

// CutWord returns a text's first word and what follows it, each without the space around it.
func CutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimSpace(text[end:])
}

// Rest returns what follows the first word.
func (c Command) Rest() string {
	_, rest := CutWord(c.Line)
	return rest
}

// Args returns the words after the first.
func (c Command) Args() []string { return strings.Fields(c.Rest()) }

// Conn is a line to a front end. It reads in a goroutine of its own, so that a session can wait
// for a command and for a search at once. Any goroutine may write to it.
type Conn struct {
	commands chan Command
	closed   chan struct{}

	mu      sync.Mutex
	out     io.Writer
	readErr error
}

// Open starts to read commands from in.
func Open(in io.Reader, out io.Writer) *Conn {
	c := &Conn{commands: make(chan Command), closed: make(chan struct{}), out: out}
	go c.read(textio.NewLines(in))
	return c
}

func (c *Conn) read(lines *textio.Lines) {
	defer close(c.commands)
	for {
		line, err := lines.Next()
		if err != nil && !errors.Is(err, textio.ErrLineTooLong) {
			if !errors.Is(err, io.EOF) {
				c.mu.Lock()
				c.readErr = fmt.Errorf("reading commands: %w", err)
				c.mu.Unlock()
			}
			return
		}
		command := NewCommand(line)
		command.Err = err
		if command == (Command{}) {
			continue
		}
		select {
		case c.commands <- command:
		case <-c.closed:
			return
		}
	}
}

// Commands returns a channel that is closed when the input ends.
func (c *Conn) Commands() <-chan Command { return c.commands }

// Close lets the reading goroutine end, once its read returns.
func (c *Conn) Close() { close(c.closed) }

// Err returns what ended the input, unless that was its plain end.
func (c *Conn) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.readErr
}

// Write passes text on whole, never mixed with that of another goroutine.
func (c *Conn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.out.Write(p)
}

// Say writes a line.
func (c *Conn) Say(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

// OneLine returns an error's message in a form that cannot pass for further lines of a protocol.
func OneLine(err error) string {
	return strings.Join(strings.FieldsFunc(err.Error(), func(r rune) bool { return r != ' ' && unicode.IsSpace(r) }), " ")
}

// Join writes moves with a space between them.
func Join(moves []engine.Move) string {
	var text strings.Builder
	for i, move := range moves {
		if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(string(move))
	}
	return text.String()
}
