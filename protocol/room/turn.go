package room

import (
	"context"
	"errors"
	"time"

	"oddboard/engine"
	"oddboard/protocol/table"
)

const (
	// enginePace is the least time to the engine's move, so that people can follow several in a row.
	enginePace = 400 * time.Millisecond
	retryPause = time.Second
)

// beginTurn sets going what happens unless a person acts first: the engine's move, or the fall of a flag.
func (r *room) beginTurn(spent time.Duration) {
	r.endTurn()
	r.turnBegan = time.Now().Add(-spent)
	t := r.table
	if !r.begun || !t.AwaitsEngine() && !t.Ticking() {
		return
	}
	ctx, end := context.WithCancel(r.hall.ctx)
	r.endTurn = end
	if problem, err := t.Problem(r.hall.Manner); err == nil {
		v := t.Variant()
		r.hall.keepOpen(r, func() { r.reply(ctx, v, problem) })
		return
	}
	left := t.Clock(t.Actor()) - spent
	r.hall.keepOpen(r, func() {
		if wait(ctx, left) {
			r.persist(ctx, func(t *table.Table, spent time.Duration) error {
				t.Flag(spent)
				return nil
			})
		}
	})
}

// reply charges the engine for its search alone, and not for the wait until it may start.
func (r *room) reply(ctx context.Context, v engine.Variant, problem *table.Problem) {
	due := time.Now().Add(enginePace)
	var result engine.Result
	solve := func(e *engine.Engine) (err error) {
		result, err = problem.Solve(ctx, e)
		return err
	}
	for err := r.hall.Lend(ctx, v, solve); err != nil; err = r.hall.Lend(ctx, v, solve) {
		r.complain(ctx, err)
		if !wait(ctx, retryPause) {
			return
		}
	}
	if wait(ctx, time.Until(due)) {
		r.persist(ctx, func(t *table.Table, _ time.Duration) error { return t.Play(result.Best, result.Elapsed) })
	}
}

// persist plays, unless the turn has ended, and tries again for as long as the disk refuses.
func (r *room) persist(ctx context.Context, edit func(*table.Table, time.Duration) error) {
	for {
		r.mu.Lock()
		err := ctx.Err()
		if err == nil {
			err = r.play(edit)
		}
		r.mu.Unlock()
		if err != nil {
			r.complain(ctx, err)
		}
		if !errors.Is(err, ErrStorage) || !wait(ctx, retryPause) {
			return
		}
	}
}

func (r *room) complain(ctx context.Context, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if fault := table.Sentence(err); ctx.Err() == nil && fault != r.fault {
		r.fault = fault
		r.tell()
	}
}

// wait reports whether the time passed before the context ended.
func wait(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
