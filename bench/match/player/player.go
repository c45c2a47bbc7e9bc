// Package player drives an engine program through games, over UCI or CECP.
// It serves the oddboard binary and is not part of the Go library.
package player

import (
	"context"
	"errors"
	"fmt"
	"strings"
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
	// Terms are set too, as nearly as the engine allows, if it has them and Options does not.
	Terms  []Option
	Limits Limits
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
	// ErrUnfit is no fault of the engine's play: it cannot be set up as the match asks.
	ErrUnfit = errors.New("refuses its settings")
)

// client is what differs between the protocols.
type client interface {
	// greet opens the conversation, checks that the engine can play as asked, and sets it up.
	greet(ctx context.Context) error
	// audition has the engine search once, if only that can show whether it is set up as asked.
	audition(ctx context.Context) (searched bool, err error)
	newGame(ctx context.Context, board *engine.Game) error
	move(ctx context.Context, request Request) (Reply, error)
	// gameOver reports whether the engine can play another game.
	gameOver(result, reason string) (reusable bool)
	// questions returns what to ask an engine that has stalled.
	questions() []question
}

// Player is a running engine. One goroutine at a time may use it.
type Player struct {
	link      *link
	client    client
	checksums map[string]string
}

// Start runs an engine and readies it for a variant. It waits as long as patience for any answer
// but a move. If trace is not nil, it is told each line sent (">") and received ("<").
func Start(ctx context.Context, spec Spec, v engine.Variant, patience time.Duration, trace func(direction, line string)) (*Player, error) {
	started := time.Now()
	process, err := child.Start(spec.Command, spec.Dir)
	if err != nil {
		return nil, fmt.Errorf("engine %s: %w", spec.Name, err)
	}
	if trace == nil {
		trace = func(string, string) {}
	}
	p := &Player{link: &link{process: process, spec: spec, variant: v, patience: patience, trace: trace, options: declarations{}}}
	p.client = &uci{link: p.link}
	if spec.Protocol == XBoard {
		p.client = &cecp{link: p.link}
	}
	if err := p.client.greet(ctx); err != nil {
		p.Kill()
		return nil, fmt.Errorf("engine %s %w", spec.Name, err)
	}
	p.checksums = p.link.checksums(started)
	return p, nil
}

// Audition finds the refusals that an engine makes only when it searches. One that has searched
// is to be replaced, so that its first game is like any other.
func (p *Player) Audition(ctx context.Context) (searched bool, err error) {
	searched, err = p.client.audition(ctx)
	if err != nil {
		return searched, fmt.Errorf("engine %s %w", p.link.spec.Name, err)
	}
	return searched, nil
}

// onlyRefusal drops any other fault of an audition. It is for the games to show, and to punish.
func onlyRefusal(ctx context.Context, err error) error {
	if errors.Is(err, ErrUnfit) {
		return err
	}
	return ctx.Err()
}

func unfit(cause string) error { return fmt.Errorf("%w: %.300q", ErrUnfit, strings.TrimSpace(cause)) }

// NewGame readies the engine for a game on the board.
func (p *Player) NewGame(ctx context.Context, board *engine.Game) error {
	return p.client.newGame(ctx, board)
}

// Move has the engine search the board's position.
func (p *Player) Move(ctx context.Context, request Request) (Reply, error) {
	return p.client.move(ctx, request)
}

// GameOver tells the engine the result, and reports whether it can play another game.
func (p *Player) GameOver(result, reason string) (reusable bool) {
	return p.client.gameOver(result, reason)
}

// Close asks the engine to quit, and kills it if it does not.
func (p *Player) Close() {
	_ = p.link.send("quit") // one that has gone needs no telling
	p.link.process.Close()
}

// Kill ends the engine at once.
func (p *Player) Kill() { p.link.process.Kill() }
