package xboard

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"oddboard/engine"
	"oddboard/protocol/dialect"
	"oddboard/protocol/wire"
)

const (
	hintTime  = 300 * time.Millisecond
	mateScore = 100000 // the protocol's: mate in N is this plus N
)

type purpose uint8

const (
	thinking purpose = iota
	pondering
	analysing
	hinting
	rivalling // for a rival of the person in a solo game
	finishing // the same, once the person is out and waits for nothing
)

// task is a search that is under way.
type task struct {
	purpose   purpose
	search    *engine.Search
	limits    engine.Limits
	started   time.Time       // when the engine's clock began to run
	notBefore time.Time       // the earliest that its move is shown
	ready     <-chan struct{} // closed when the search is done and that time has come
	guess     engine.Move     // the move that is pondered on
	hit       atomic.Bool     // the guess has been played; the search's reports read it
}

// resume starts the search that the session's state calls for, unless one is under way.
func (s *session) resume() {
	if s.task != nil || s.refused != nil || s.editor != nil {
		return
	}
	switch {
	case s.solo != nil:
		s.resumeSolo()
	case s.analysing:
		s.analyse()
	case s.plays == nobody:
	case s.plays == player(s.game):
		if !s.settle() {
			limits := s.limits(s.plies)
			if len(s.excluded) > 0 {
				limits.Moves = s.allowed() // a move is owed, so with every move excluded none is
			}
			s.start(&task{purpose: thinking, limits: limits})
		}
	case s.ponders && s.expected != "":
		limits := s.limits(s.plies + 1)
		limits.Ponder = true
		s.start(&task{purpose: pondering, limits: limits, guess: s.expected})
	}
}

func (s *session) analyse() {
	limits := engine.Limits{Infinite: true}
	if len(s.excluded) > 0 {
		limits.Moves = s.allowed()
		if len(limits.Moves) == 0 {
			return
		}
	}
	s.start(&task{purpose: analysing, limits: limits})
}

func (s *session) limits(ply int) engine.Limits { return s.varied(s.control.limits(ply)) }

func (s *session) varied(limits engine.Limits) engine.Limits {
	if s.random {
		limits.Variety = rand.Uint64() | 1
	}
	return limits
}

func (s *session) start(t *task) {
	t.started = time.Now()
	game, spelling := s.game.Clone(), s.dialect // the reports play their lines on this copy
	if err := wire.DropWrongEvalFile(s.engine, game.Variant()); err != nil {
		s.tell("%s", err)
	}
	var lead string
	var err error
	if t.guess != "" {
		lead = spelling.Move(game, t.guess) + " "
		err = game.Play(t.guess)
	}
	if err == nil {
		purpose, silent := t.purpose, t.purpose == hinting || s.solo != nil
		t.search, err = s.engine.Go(game, t.limits, func(p engine.Progress) {
			switch {
			case silent, purpose != analysing && !s.post.Load():
			case t.hit.Load():
				s.conn.Say("%s", thought(p, writeLine(spelling, game, p.Line)))
			default:
				s.conn.Say("%s", thought(p, lead+writeLine(spelling, game, p.Line)))
			}
		})
	}
	if err != nil {
		s.plays, s.analysing = nobody, false
		s.tell("cannot search: %s", err)
		return
	}
	s.task, t.ready = t, t.search.Done()
	if time.Now().Before(t.notBefore) {
		ready := make(chan struct{})
		time.AfterFunc(time.Until(t.notBefore), func() {
			<-t.search.Done()
			close(ready)
		})
		t.ready = ready
	}
}

// writeLine spells a line of play, and leaves the game as it found it.
func writeLine(d dialect.Dialect, game *engine.Game, line []engine.Move) string {
	var written []engine.Move
	for _, move := range line {
		text := d.Move(game, move)
		if game.Play(move) != nil {
			break
		}
		written = append(written, engine.Move(text))
	}
	for range written {
		_ = game.Undo() // each was played just now
	}
	return wire.Join(written)
}

// thought writes a line of thinking output: depth, score, centiseconds, nodes and the moves.
func thought(p engine.Progress, line string) string {
	score := p.Score.Centipawns
	switch {
	case p.Score.IsMate && p.Score.Mate > 0:
		score = mateScore + p.Score.Mate
	case p.Score.IsMate:
		score = -mateScore + p.Score.Mate
	}
	switch p.Bound {
	case engine.AtLeast:
		line += " !"
	case engine.AtMost:
		line += " ?"
	}
	return fmt.Sprintf("%d %d %d %d %s", p.Depth, score, centiseconds(p.Elapsed), p.Nodes, line)
}

func centiseconds(span time.Duration) int64 { return span.Milliseconds() / 10 }

// abort ends any search and drops its result.
func (s *session) abort() {
	if s.task != nil {
		s.task.search.Stop()
		s.task.search.Wait()
		s.task = nil
	}
}

// finish gives the answer that the task owes.
func (s *session) finish() {
	t := s.task
	result := t.search.Wait()
	s.task = nil
	if t.purpose == hinting {
		s.suggest(result.Best)
		return
	}
	if s.solo != nil {
		s.finishSolo(result)
		return
	}
	if s.post.Load() {
		s.conn.Say("%s", thought(result.Progress, writeLine(s.dialect, s.game, result.Line)))
	}
	text := s.dialect.Move(s.game, result.Best)
	if err := s.play(result.Best); err != nil {
		s.plays = nobody
		s.tell("cannot move: %s", err)
		return
	}
	s.control.spend(s.plies-1, time.Since(t.started), result.Nodes)
	s.expected, s.lastScore = result.Ponder, result.Score
	s.drawn = s.drawn || isDraw(s.game.Outcome())
	if s.drawn && s.computer {
		s.conn.Say("offer draw")
	}
	s.conn.Say("move %s", text)
	s.settle()
}

// moveNow makes every move that has been asked for.
func (s *session) moveNow() {
	for s.owesAnswer() {
		s.hurry()
	}
}

// ponderHit turns pondering into thinking, if it was on this move and with about the right clock.
func (s *session) ponderHit(move engine.Move) bool {
	t := s.task
	if t == nil || t.purpose != pondering || t.guess != move || !affords(s.control.limits(s.plies), t.limits) {
		return false
	}
	t.purpose, t.started = thinking, time.Now()
	t.hit.Store(true)
	t.search.PonderHit()
	return true
}

func (s *session) stopPondering() {
	s.ponders = false
	if s.task != nil && s.task.purpose == pondering {
		s.abort()
	}
}

func (s *session) hint() error {
	switch {
	case s.refused != nil:
		return s.noGame()
	case len(s.game.Choices()) == 0, s.solo != nil && !s.awaitsPerson():
		return errors.New("the game is over")
	case s.expected != "":
		s.suggest(s.expected)
	default:
		s.abort()
		s.start(&task{purpose: hinting, limits: engine.Limits{MoveTime: hintTime, Depth: s.control.depth}})
	}
	return nil
}

func (s *session) suggest(move engine.Move) {
	if s.solo != nil {
		s.showHint(move)
		return
	}
	s.conn.Say("Hint: %s", s.dialect.Move(s.game, move))
}

// status answers the "." that XBoard sends every few seconds of an analysis.
func (s *session) status() {
	if s.task == nil || s.task.purpose != analysing {
		return
	}
	p := s.task.search.Snapshot()
	// Threads work on different first moves, so there is no count of those left.
	s.conn.Say("stat01: %d %d %d 0 %d", centiseconds(p.Elapsed), p.Nodes, p.Depth, len(s.allowed()))
}
