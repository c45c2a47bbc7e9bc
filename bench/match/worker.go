package match

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"sync"
	"time"

	"oddboard/bench/child"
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
	p, err := player.Start(ctx, spec, w.Variant, w.Patience, trace)
	if err == nil {
		w.running[who] = p
	}
	return p, err
}

func (w *worker) close() {
	var all sync.WaitGroup
	for _, p := range w.running {
		all.Go(p.Close)
	}
	all.Wait()
	clear(w.running)
}

func (w *worker) play(ctx context.Context, f fixture) (*pgn.Game, error) {
	opening, err := w.book.Get(f.opening)
	if err != nil {
		return nil, err
	}
	var (
		instances []instance
		specs     []player.Spec
		engines   []*player.Player
	)
	for _, e := range f.engines {
		who := instance{engine: e}
		for slices.Contains(instances, who) {
			who.copy++
		}
		p, err := w.summon(ctx, who)
		if err != nil {
			return nil, err
		}
		instances, specs, engines = append(instances, who), append(specs, w.engines[e]), append(engines, p)
	}
	r, err := newReferee(&w.Config, opening, specs, engines)
	if err != nil {
		return nil, err
	}
	game, start := &r.record.Game, time.Now()
	v, err := r.play(ctx)
	if err != nil {
		return nil, err
	}
	for i, p := range engines {
		if i == r.offender {
			p.Kill()
		} else if p.GameOver(game.Ending, r.announce(v)) {
			continue
		}
		p.Close()
		delete(w.running, instances[i])
	}

	game.SetTag("Event", event)
	game.SetTag("Date", start.Format("2006.01.02"))
	game.SetTag("Round", f.round.String())
	game.SetTag(standings.MatchTag, w.id)
	game.SetTag(standings.StartTimeTag, start.Format("2006-01-02T15:04:05.000Z07:00"))
	w.tagLimits(game, specs)
	for _, tag := range []pgn.Tag{{Name: "ECO", Value: opening.ECO}, {Name: "Opening", Value: opening.Name}} {
		if tag.Value != "" {
			game.SetTag(tag.Name, tag.Value)
		}
	}
	game.SetTag("Adjudication", w.Adjudication.String())
	game.SetTag("PlyCount", strconv.Itoa(len(game.Moves)))
	game.SetTag(standings.TerminationTag, string(v.termination))
	game.SetTag(standings.DetailsTag, v.details)
	return game, nil
}

// tagLimits states the limits once if all play under the same, and otherwise for each army.
func (w *worker) tagLimits(game *pgn.Game, specs []player.Spec) {
	tag := func(prefix string, limits player.Limits) {
		game.SetTag(prefix+"TimeControl", limits.TimeControl.String())
		if limits.TimeControl = (player.TimeControl{}); limits != (player.Limits{}) {
			game.SetTag(prefix+"Limits", limits.String())
		}
	}
	if !slices.ContainsFunc(specs, func(s player.Spec) bool { return s.Limits != specs[0].Limits }) {
		tag("", specs[0].Limits)
		return
	}
	for _, seat := range w.Variant.Seats() {
		tag(seat.Name, specs[seat.Player].Limits)
	}
}
