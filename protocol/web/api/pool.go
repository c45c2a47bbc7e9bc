package api

import (
	"context"
	"errors"
	"time"

	"oddboard/engine"
)

// Pool bounds the searches that run at once. It makes each engine when first needed.
type Pool struct {
	slots     chan struct{}
	idle      chan *engine.Engine
	newEngine func() *engine.Engine
	patience  time.Duration // how long a search waits for its turn
}

func newPool(size int, newEngine func() *engine.Engine) *Pool {
	return &Pool{slots: make(chan struct{}, size), idle: make(chan *engine.Engine, size), newEngine: newEngine, patience: 2 * time.Second}
}

var errBusy = Refuse(statusUnavailable, errors.New("the engine is busy with other searches; see --searches"))

// Lend runs a search of a game. It refuses one whose network cannot be had, since that would play weaker in silence.
func (p *Pool) Lend(ctx context.Context, v engine.Variant, search func(*engine.Engine) error) error {
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
	case <-time.After(p.patience):
		return errBusy
	case <-ctx.Done():
		return ctx.Err()
	}
	var e *engine.Engine
	select {
	case e = <-p.idle:
	default:
		e = p.newEngine()
	}
	defer func() { p.idle <- e }()
	if err := e.CheckEvalFile(v); err != nil {
		return Refuse(statusUnavailable, err)
	}
	return search(e)
}
