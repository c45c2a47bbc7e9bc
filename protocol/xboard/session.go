// Package xboard speaks version 2 of the Chess Engine Communication Protocol, with what the real
// XBoard needs to show each game. It serves the oddboard binary.
package xboard

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"oddboard/engine"
	"oddboard/protocol/dialect"
	"oddboard/protocol/wire"
)

// maxWaiting bounds the commands that wait for a move. Past it the session stops reading for a while.
const maxWaiting = 1 << 12

// nobody is the player that the engine takes in force mode.
const nobody = -1

// session is driven by one goroutine. Commands change its state; after each, resume starts the
// search that the state then calls for, if any.
type session struct {
	conn   *wire.Conn
	cfg    wire.Config
	engine *engine.Engine

	dialect dialect.Dialect
	game    *engine.Game
	plies   int
	refused error   // why the last setboard or variant failed; there is no game to play until the next
	solo    *solo   // nil in a game that XBoard follows move by move
	window  *window // nil unless the board is too long for XBoard, and has been offered to it in part

	editor      *dialect.Editor // nil unless a position is being edited
	editFault   error           // the first in it
	blackKludge bool            // the next edit gives Black the turn

	drawn bool // the rules have said so, and the front end has let the game go on

	plays     int // the player that the engine is, or nobody
	analysing bool
	excluded  []engine.Move        // from the analysis of this position
	expected  engine.Move          // the reply that the last search foresaw, while it is still to come
	lastScore engine.Score         // of the engine's last move
	lifted    []engine.Description // the moves of the piece in the hand of the person

	control     timeControl
	ponders     bool
	random      bool
	computer    bool        // the opponent is an engine
	post        atomic.Bool // searches read it
	showsBoard  bool        // the front end has accepted highlights, so a person is looking
	welcomed    string      // the solo game that the person was last told about
	largeBoards bool
	chequered   bool
	pause       time.Duration // between the moves of a solo game
	gameFile    string
	openings    openings
	// gameChosen says that new or variant has come. Until then a setting for another game is no fault.
	gameChosen bool
	notice     wire.Notice

	task    *task          // nil when idle
	waiting []wire.Command // for the task to end
	ending  bool           // no further command will be read
}

// Run answers the commands after "xboard", until quit, the end of the input or the end of ctx.
func Run(ctx context.Context, conn *wire.Conn, cfg wire.Config) {
	s := &session{conn: conn, cfg: cfg, engine: cfg.NewEngine(), control: defaultControl(), pause: defaultPause, gameFile: defaultGameFile}
	s.begin()
	defer s.abort()
	for !s.ending || s.owesAnswer() {
		var commands <-chan wire.Command
		var done <-chan struct{}
		if !s.ending && len(s.waiting) < maxWaiting {
			commands = conn.Commands()
		}
		if s.owesAnswer() || s.task != nil && s.task.purpose == finishing {
			done = s.task.ready
		}
		select {
		case command, open := <-commands:
			s.ending = !open
			if open {
				s.receive(command)
			}
		case <-done:
			s.finish()
			s.advance()
		case <-ctx.Done():
			return
		}
	}
}

// owesAnswer reports whether a search is under way whose result the front end awaits.
func (s *session) owesAnswer() bool {
	return s.task != nil && slices.Contains([]purpose{thinking, hinting, rivalling}, s.task.purpose)
}

// receive keeps commands in order: each waits for the move that those before it asked for. Only
// those that are ignored or cut thinking short go ahead.
func (s *session) receive(command wire.Command) {
	timing := s.handlerFor(command).timing
	switch {
	case timing == atOnce:
		s.execute(command)
		return
	case timing == interrupts:
		s.interrupt()
	case s.owesAnswer() && (timing != beside || len(s.waiting) > 0):
		s.waiting = append(s.waiting, command)
		return
	}
	s.execute(command)
	s.resume()
}

// interrupt ends the search with no move, unless a command that waits was sent in the belief that
// the move would be made.
func (s *session) interrupt() {
	for s.task != nil && s.task.purpose == hinting || s.owesAnswer() && slices.ContainsFunc(s.waiting, s.followsMove) {
		s.hurry()
	}
	s.abort()
	waiting := s.waiting
	s.waiting = nil
	for _, setting := range waiting {
		s.execute(setting)
	}
}

func (s *session) followsMove(c wire.Command) bool {
	return s.handlerFor(c).timing != beside && !slices.Contains([]string{"option", "memory", "cores", "level", "time", "ping"}, c.Name)
}

// advance runs the commands that waited, as far as the next that asks for a move.
func (s *session) advance() {
	for s.resume(); len(s.waiting) > 0 && !s.owesAnswer(); s.resume() {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		s.execute(next)
	}
}

// hurry makes the move that is being thought about, and goes on from there.
func (s *session) hurry() {
	s.task.search.Stop()
	s.finish()
	s.advance()
}

func (s *session) execute(command wire.Command) {
	h := s.handlerFor(command)
	if h.timing == whenIdle {
		s.abort()
	}
	if err := h.run(s, command); err != nil {
		s.conn.Say("Error (%s): %.80s", wire.OneLine(err), command.Line)
	}
}

// tell puts a fault before the person at the board.
func (s *session) tell(format string, err error) {
	s.conn.Say("tellusererror "+format, wire.OneLine(err))
}

// begin sets up a game of chess, with the engine as Black.
func (s *session) begin() {
	s.dialect, s.window = dialect.Chess(), nil
	s.setGame(s.dialect.Start())
	s.plays, s.editor, s.editFault = 1, nil, nil
	s.random, s.computer = false, false
	s.control.restart()
}

func (s *session) setGame(game *engine.Game) {
	s.game, s.plies, s.control.since, s.refused = game, 0, 0, nil
	s.blackKludge = false
	switch {
	case dialect.IsSolo(game.Variant()):
		s.seat(0)
	case s.solo != nil && s.window != nil:
		s.seat(s.solo.person)
		s.redraw()
	default:
		s.solo = nil
	}
	s.forget()
}

// clockPly returns the ply as the time control counts it, for which the rivals of a solo game are one player.
func (s *session) clockPly() int {
	if s.solo != nil {
		return 2 * s.solo.rounds
	}
	return s.plies
}

// forget drops what was learnt on the way to a position that has been left.
func (s *session) forget() {
	s.drawn, s.excluded, s.expected, s.lastScore = false, nil, "", engine.Score{}
	s.lifted = nil
}

// player returns whose turn it is: 0 for White and 1 for Black.
func player(game *engine.Game) int { return game.Variant().Seats()[game.Turn()].Player }

// allowed returns the legal moves that are not excluded from analysis.
func (s *session) allowed() []engine.Move {
	return slices.DeleteFunc(s.game.LegalMoves(), func(m engine.Move) bool {
		_, found := slices.BinarySearch(s.excluded, m)
		return found
	})
}
