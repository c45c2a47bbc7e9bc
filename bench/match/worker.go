package match

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"oddboard/bench/child"
	"oddboard/bench/match/opening"
	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
	"oddboard/protocol/pgn"
)

// worker plays one game at a time, and keeps its engines running between games.
type worker struct {
	*match
	number  int
	running map[instance]*player.Player
}

// instance names a process. Each player gets one of its own, so that copies share no thoughts.
type instance struct{ engine, copy int }

func (m *match) newWorker(number int) *worker {
	return &worker{match: m, number: number, running: map[instance]*player.Player{}}
}

// summon returns an engine's process, starting it if need be.
func (w *worker) summon(ctx context.Context, who instance) (*player.Player, error) {
	if p := w.running[who]; p != nil {
		return p, nil
	}
	spec := w.engines[who.engine]
	if spec.Command == "" {
		self, err := os.Executable()
		if err != nil {
			return nil, fmt.Errorf("finding this program, to play with: %w", err)
		}
		spec.Command = child.Quote(self)
	}
	var trace func(direction, line string)
	if w.log != nil {
		trace = func(direction, line string) {
			w.log.Printf("%s#%d.%d %s %s", spec.Name, w.number, who.copy+1, direction, line)
		}
	}
	paused := w.pauses.mark()
	p, err := player.Start(ctx, spec, w.Variant, w.Patience, trace)
	switch {
	case err == nil:
		w.running[who] = p
	case settle(ctx) != nil:
		return nil, ctx.Err()
	case errors.Is(err, child.ErrTimeout) && paused():
		return w.summon(ctx, who)
	}
	return p, err
}

// settleTime is how long a signal that explains an engine's fault may come after it. A shutdown
// or a job's end reaches the runner and its engines in any order.
const settleTime = 250 * time.Millisecond

// settle waits for such a signal, and returns the context's error.
func settle(ctx context.Context) error {
	select {
	case <-ctx.Done():
	case <-time.After(settleTime):
	}
	return ctx.Err()
}

// casting is what an audition shows of all the engines.
type casting struct {
	files standings.Checksums
	terms []player.Term
}

func (w *worker) audition(ctx context.Context) (casting, error) {
	c := casting{files: standings.Checksums{}}
	for e := range w.engines {
		who := instance{engine: e}
		p, err := w.summon(ctx, who)
		if err != nil {
			return c, err
		}
		c.files.Add(e, p.Checksums())
		c.terms = append(c.terms, p.Terms()...)
		searched, err := p.Audition(ctx)
		if err != nil {
			return c, err
		}
		if searched {
			w.dismiss(who)
		}
	}
	return c, nil
}

func (w *worker) dismiss(who instance) {
	w.running[who].Close()
	delete(w.running, who)
}

func (w *worker) close() {
	var all sync.WaitGroup
	for _, p := range w.running {
		all.Go(p.Close)
	}
	all.Wait()
	clear(w.running)
}

// play plays a fixture, and again for as long as something other than the engines decides it.
func (w *worker) play(ctx context.Context, f fixture) (*pgn.Game, error) {
	o, err := w.opening(ctx, f)
	if err != nil {
		return nil, err
	}
	for endedBefore := false; ; {
		paused := w.pauses.mark()
		r, err := w.attempt(ctx, f, o)
		if err != nil {
			return nil, err
		}
		var cause string
		switch {
		case paused() && (r.offender != nobody || r.clocks.anyTimed()):
			cause = "the runner was paused during it"
		case errors.Is(r.fault, child.ErrEnded) && !endedBefore: // twice is the engine's own doing
			cause, endedBefore = fmt.Sprintf("engine %s %v", r.names[r.offender], r.fault), true
		default:
			return &r.record.Game, nil
		}
		send(ctx, w.notes, fmt.Sprintf("Round %s is played again, since %s.", f.round, cause))
	}
}

func (w *worker) opening(ctx context.Context, f fixture) (opening.Opening, error) {
	if o, begun := w.past.begun[f.round.Set]; begun {
		return o, nil
	}
	o, err := w.book.Get(f.opening)
	if err != nil && w.book.FromFile && w.PGN != "" {
		return o, fmt.Errorf("%w; mend that opening, and go on with --resume", err)
	}
	if o.Warning != "" {
		w.bookWarning.Do(func() { send(ctx, w.notes, "Warning: "+o.Warning) })
	}
	return o, err
}

// lineup holds those who play a game, by player.
type lineup struct {
	instances []instance
	specs     []player.Spec
	engines   []*player.Player
}

func (w *worker) lineUp(ctx context.Context, f fixture) (l lineup, err error) {
	for _, e := range f.engines {
		who := instance{engine: e}
		for slices.Contains(l.instances, who) {
			who.copy++
		}
		p, err := w.summon(ctx, who)
		if err != nil {
			return l, err
		}
		l.instances, l.specs, l.engines = append(l.instances, who), append(l.specs, w.engines[e]), append(l.engines, p)
	}
	return l, nil
}

// attempt plays a game to its end, and returns its referee.
func (w *worker) attempt(ctx context.Context, f fixture, o opening.Opening) (*referee, error) {
	players, err := w.lineUp(ctx, f)
	if err != nil {
		return nil, err
	}
	r, err := newReferee(&w.Config, o, players.specs, players.engines)
	if err != nil {
		return nil, err
	}
	game := &r.record.Game
	w.tagSetting(game, f, o, players)
	v, err := r.play(ctx)
	if err != nil {
		return nil, err
	}
	tagVerdict(game, v)
	for i, p := range players.engines {
		if i == r.offender {
			p.Kill()
		} else if p.GameOver(game.Ending, r.announce(v)) {
			continue
		}
		w.dismiss(players.instances[i])
	}
	if r.offender != nobody {
		return r, settle(ctx)
	}
	return r, nil
}
