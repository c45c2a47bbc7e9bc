// Package player drives an engine program through games, over UCI or CECP.
// It serves the oddboard binary and is not part of the Go library.
package player

import (
	"context"
	"errors"
	"fmt"
	"time"

	"oddboard/bench/child"
	"oddboard/engine"
)

// Protocol names the language that an engine speaks.
type Protocol string

// The protocols.
const (
	UCI    Protocol = "uci"
	XBoard Protocol = "xboard"
)

// Option is a setting of the engine's own.
type Option struct{ Name, Value string }

// Spec describes an engine.
type Spec struct {
	Name     string
	Command  string // as child.Words reads it
	Dir      string
	Protocol Protocol
	Options  []Option
	Limits   Limits
}

// Request asks for a move.
type Request struct {
	Board *engine.Game
	// Clocks holds each player's clock. It is nil if the player to act has none.
	Clocks []engine.Clock
	// Allowed is how long to wait for the reply.
	Allowed time.Duration
}

// Reply is an engine's move, unchecked, and what it last said of its search.
type Reply struct {
	Move    engine.Move
	Score   *engine.Score // nil if it gave none
	Depth   int
	Elapsed time.Duration
}

// Besides these, a Player's errors wrap those of package child or of the context.
var (
	ErrResigned    = errors.New("resigns")
	ErrIllegalMove = errors.New("makes an illegal move")
	errDispute     = errors.New("disputes the rules")
)

// dialect is what differs between the protocols.
type dialect interface {
	// greet opens the conversation, checks that the engine can play as asked, and sets it up.
	greet(ctx context.Context) error
	newGame(ctx context.Context, board *engine.Game) error
	move(ctx context.Context, request Request) (Reply, error)
	// gameOver reports whether the engine can play another game.
	gameOver(result, reason string) (reusable bool)
}

// Player is a running engine. One goroutine at a time may use it.
type Player struct {
	link    *link
	dialect dialect
}

// Start runs an engine and readies it for a variant. It waits as long as patience for any answer
// but a move. If trace is not nil, it is told each line sent (">") and received ("<").
func Start(ctx context.Context, spec Spec, v engine.Variant, patience time.Duration, trace func(direction, line string)) (*Player, error) {
	process, err := child.Start(spec.Command, spec.Dir)
	if err != nil {
		return nil, fmt.Errorf("engine %s: %w", spec.Name, err)
	}
	if trace == nil {
		trace = func(string, string) {}
	}
	p := &Player{link: &link{process: process, spec: spec, variant: v, patience: patience, trace: trace}}
	p.dialect = &uci{link: p.link}
	if spec.Protocol == XBoard {
		p.dialect = &cecp{link: p.link}
	}
	if err := p.dialect.greet(ctx); err != nil {
		p.Kill()
		return nil, fmt.Errorf("engine %s %w", spec.Name, err)
	}
	return p, nil
}

// NewGame readies the engine for a game on the board.
func (p *Player) NewGame(ctx context.Context, board *engine.Game) error {
	return p.dialect.newGame(ctx, board)
}

// Move has the engine search the board's position.
func (p *Player) Move(ctx context.Context, request Request) (Reply, error) {
	return p.dialect.move(ctx, request)
}

// GameOver tells the engine the result, and reports whether it can play another game.
func (p *Player) GameOver(result, reason string) (reusable bool) {
	return p.dialect.gameOver(result, reason)
}

// Close asks the engine to quit, and kills it if it does not.
func (p *Player) Close() {
	_ = p.link.send("quit") // one that has gone needs no telling
	p.link.process.Close()
}

// Kill ends the engine at once.
func (p *Player) Kill() { p.link.process.Kill() }

// link is the conversation with one engine, and what both protocols need to know of it.
type link struct {
	process  *child.Process
	spec     Spec
	variant  engine.Variant
	patience time.Duration
	trace    func(direction, line string)
}

func (l *link) send(lines ...string) error {
	for _, line := range lines {
		l.trace(">", line)
	}
	return l.process.Send(lines...)
}

// exchange sends lines, then hands each line that comes back to hear, until that is done or fails.
// It returns the time from sending to the arrival of the last line.
func (l *link) exchange(ctx context.Context, wait time.Duration, lines []string, hear func(line string) (done bool, err error)) (time.Duration, error) {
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
		if done, err := hear(line.Text); done || err != nil {
			return max(line.At.Sub(start), 0), err
		}
	}
}

// await is exchange for an answer that is not a move, which it names if that does not come.
func (l *link) await(ctx context.Context, answer string, lines []string, hear func(line string) (done bool, err error)) error {
	_, err := l.exchange(ctx, l.patience, lines, hear)
	if errors.Is(err, child.ErrTimeout) {
		return fmt.Errorf("%w: no %s within %v", child.ErrTimeout, answer, l.patience)
	}
	return err
}
