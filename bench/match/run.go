package match

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"oddboard/bench/checkpoint"
	"oddboard/bench/child"
	"oddboard/bench/match/opening"
	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// match is a Config in progress. Workers only read it; the table and journal belong to Run's goroutine.
type match struct {
	Config
	engines     []player.Spec
	schedule    schedule
	book        *opening.Book
	id          string
	firstBook   string      // the Identity that the book had when the match began
	log         *log.Logger // nil unless asked for
	journal     *journal    // likewise
	past        past
	rut         *rut
	table       standings.Table
	pauses      *pauseWatch
	notes       chan string // from the workers, for the user
	bookWarning sync.Once
}

// Run plays a match and writes its progress to out. The evaluators judge which openings are
// balanced. The summary covers the games that were finished, even when there is an error.
func Run(ctx context.Context, c Config, evaluators engine.Evaluators, out io.Writer) (standings.Summary, error) {
	if err := c.Validate(); err != nil {
		return standings.Summary{}, err
	}
	if opening.NeedsChess960(c.Variant, c.Openings) {
		c.Variant = c.Variant.Chess960()
	}
	book, err := opening.Open(c.Variant, c.Openings, evaluators)
	if err != nil {
		return standings.Summary{}, err
	}
	m := &match{
		Config: c, engines: c.entrants(), schedule: newSchedule(c),
		past: newPast(), notes: make(chan string),
	}
	m.useBook(book)
	m.table = standings.Table{Watch: c.Watch, Completed: func(set int, counts bool) { m.rut.note(set, counts) }}
	ctx, release := child.Outlast(ctx)
	defer release()
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	m.pauses = watchPauses(running)
	err = m.run(running, vitalWriter{out, "the progress", stop})
	if ctx.Err() == nil && running.Err() != nil { // a write failed, perhaps after the last game
		err = context.Cause(running)
	}
	return m.summary(), err
}

func (m *match) useBook(book *opening.Book) {
	m.book, m.id, m.firstBook = book, m.identity(book.Identity), book.Identity
	m.rut = newRut(m.schedule, book.Size, m.engines)
}

func (m *match) summary() standings.Summary { return m.table.Summary(m.SPRT) }

func (m *match) event() string {
	if m.Format == SelfPlay {
		return standings.SurveyEvent
	}
	return standings.MatchEvent
}

func (m *match) run(ctx context.Context, out vitalWriter) (err error) {
	if m.Log != "" {
		file, openErr := os.OpenFile(m.Log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if openErr != nil {
			return openErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		m.log = log.New(vitalWriter{file, "the log", out.stop}, "", log.Ltime|log.Lmicroseconds)
	}
	// Every engine must start before a file is made, so that the mended command can run as it is.
	first := m.newWorker(1)
	defer first.close()
	cast, err := m.audition(ctx, first)
	if err != nil {
		return err
	}
	if m.PGN != "" {
		file, openErr := checkpoint.OpenJournal(m.PGN, m.Resume)
		if openErr != nil {
			return openErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		m.journal = &journal{file, m.event()}
	}
	if m.Resume {
		if err := m.resume(cast, first, out); err != nil {
			m.table = standings.Table{}
			return fmt.Errorf("cannot resume %s: %w", m.PGN, err)
		}
	}
	if m.summary().Decided() {
		return nil
	}
	m.introduce(out)
	m.rut.judge()
	if err := m.play(ctx, first, out); err != nil {
		return err
	}
	fmt.Fprint(out, m.explainRut())
	return nil
}

func (m *match) introduce(out io.Writer) {
	var engines []string
	for _, e := range m.engines {
		engines = append(engines, fmt.Sprintf("%s (%s)", e.Name, e.Limits))
	}
	games := standings.Count(m.schedule.games, "game")
	if m.SPRT != nil {
		games = "up to " + games
	}
	if m.Shard.Count > 1 {
		games = fmt.Sprintf("shard %d/%d, %d of %s", m.Shard.Index, m.Shard.Count, m.schedule.size(), games)
	}
	fmt.Fprintf(out, "%s, %s: %s\n", m.Variant.Title(), games, strings.Join(engines, ", "))
	for _, warning := range slices.Concat(m.idleSettings(), m.book.Warnings) {
		fmt.Fprintln(out, "Warning:", warning)
	}
}

const redrawInterval = 250 * time.Millisecond

// play runs the workers and counts their games, until all are played, a test is decided or they only repeat.
func (m *match) play(ctx context.Context, first *worker, out vitalWriter) error {
	shown := newProgress(out, m.schedule.size(), m.summary())
	defer shown.erase()
	working, stop := context.WithCancel(ctx)
	defer stop()
	games, wait := m.startWorkers(working, first, min(m.Concurrency, shown.total-len(m.past.rounds)))
	finish := func(err error) error {
		stop()
		_ = wait() // the workers only report that they were stopped
		return err
	}
	redraw := time.NewTicker(redrawInterval)
	defer redraw.Stop()
	for {
		select {
		case <-redraw.C:
			shown.draw()
		case note := <-m.notes:
			shown.note(note)
		case game, more := <-games:
			if !more {
				return wait()
			}
			if err := m.count(game); err != nil {
				return finish(err)
			}
			m.rut.judge()
			summary := m.summary()
			shown.finished(game, game.Players(m.Variant), summary)
			if summary.Decided() { // games still running are dropped, so the file bears the verdict out
				return finish(nil)
			}
		}
	}
}

func (m *match) count(game *pgn.Game) error {
	if m.journal != nil {
		if err := m.journal.file.Append([]byte(game.String()), true); err != nil {
			return fmt.Errorf("saving a game: %w", err)
		}
	}
	return m.table.Add(game)
}

// startWorkers returns the finished games, and the function that waits for the last worker to
// close its engines. The channel is closed after that, too.
func (m *match) startWorkers(ctx context.Context, first *worker, count int) (<-chan *pgn.Game, func() error) {
	group, ctx := errgroup.WithContext(ctx)
	rounds, games := make(chan standings.Round), make(chan *pgn.Game)
	group.Go(func() error {
		defer close(rounds)
		for round := range m.schedule.rounds() {
			if m.rut.ends(round) { // the games that are running may finish
				break
			}
			if !m.past.rounds[round] && !send(ctx, rounds, round) {
				return ctx.Err()
			}
		}
		return nil
	})
	for i := range count {
		w := first
		if i > 0 {
			w = m.newWorker(i + 1)
		}
		group.Go(func() error {
			defer w.close()
			for round := range rounds {
				game, err := w.play(ctx, m.schedule.fixture(round))
				if err != nil {
					return err
				}
				if !send(ctx, games, game) {
					return ctx.Err()
				}
			}
			return nil
		})
	}
	go func() {
		_ = group.Wait() // the caller asks again
		close(games)
	}()
	return games, group.Wait
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}
