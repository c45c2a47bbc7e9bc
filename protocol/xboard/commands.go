package xboard

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/engine/notation"
	"oddboard/protocol/wire"
)

// timing says how a command gets on with a search that is under way.
type timing uint8

const (
	atOnce     timing = iota // goes ahead of every command that waits
	beside                   // leaves the search alone
	afterMove                // waits for the engine's move, and lets pondering and analysis go on
	whenIdle                 // waits for the engine's move, and ends pondering and analysis
	interrupts               // ends any search, with no move made
)

type handler struct {
	timing timing
	run    func(*session, wire.Command) error
}

// simple makes a handler of a command that has no arguments and cannot fail.
func simple(t timing, run func(*session)) handler {
	return handler{t, func(s *session, _ wire.Command) error {
		run(s)
		return nil
	}}
}

// withText makes a handler of a command that needs something after its name.
func withText(t timing, run func(*session, string) error) handler {
	return handler{t, func(s *session, c wire.Command) error {
		if c.Rest() == "" {
			return errors.New("too few parameters")
		}
		return run(s, c.Rest())
	}}
}

func (s *session) handlerFor(c wire.Command) handler {
	if s.editor != nil && !slices.Contains([]string{"", "new", "ping", "quit"}, c.Name) {
		return handler{whenIdle, (*session).edit}
	}
	if s.window != nil {
		if h, differs := s.windowHandler(c); differs {
			return h
		}
	}
	if s.solo != nil {
		if h, differs := s.soloHandler(c); differs {
			return h
		}
	}
	switch c.Name {
	case "":
		return handler{afterMove, func(*session, wire.Command) error { return c.Err }}
	case "accepted":
		return simple(atOnce, func(s *session) { s.showsBoard = s.showsBoard || c.Rest() == "highlight" })
	case "xboard", "rejected", "name", "rating", "ics", "egtpath", "otim", "hover":
		return simple(atOnce, func(*session) {})
	case "protover":
		return simple(beside, (*session).introduce)
	case "ping":
		return simple(afterMove, func(s *session) { s.pong(c.Rest()) })
	case "quit":
		return simple(interrupts, func(s *session) { s.plays, s.analysing, s.solo, s.ending = nobody, false, nil, true })

	case "new":
		return simple(interrupts, (*session).newGame)
	case "variant":
		return handler{whenIdle, (*session).setVariant}
	case "setboard":
		return handler{whenIdle, (*session).setBoard}
	case "edit":
		return simple(whenIdle, func(s *session) { s.editor = s.dialect.Edit(s.game, s.blackKludge) })
	case "usermove":
		return withText(afterMove, (*session).userMove)
	case "undo":
		return handler{whenIdle, func(s *session, _ wire.Command) error { return s.takeBack(1) }}
	case "remove":
		return handler{whenIdle, func(s *session, _ wire.Command) error { return s.takeBack(2) }}

	case "force", "result":
		return simple(interrupts, func(s *session) { s.plays = nobody })
	case "go":
		return handler{whenIdle, func(s *session, _ wire.Command) error { return s.take(player(s.game)) }}
	case "playother":
		return handler{whenIdle, func(s *session, _ wire.Command) error { return s.take(1 - player(s.game)) }}
	case "white", "black":
		return handler{whenIdle, func(s *session, _ wire.Command) error {
			return s.giveTurn(slices.Index([]string{"white", "black"}, c.Name))
		}}
	case "?":
		return simple(atOnce, (*session).moveNow)
	case "draw":
		return simple(beside, (*session).considerDraw)
	case "hint":
		return handler{afterMove, func(s *session, _ wire.Command) error { return s.hint() }}
	case "bk":
		return simple(beside, func(s *session) { s.conn.Say(" Oddboard has no opening book.\n") })

	case "analyze":
		return simple(interrupts, func(s *session) { s.plays, s.analysing = nobody, true })
	case "exit":
		return simple(whenIdle, func(s *session) { s.analysing = false })
	case ".":
		return simple(atOnce, (*session).status)
	case "exclude", "include":
		return withText(whenIdle, func(s *session, text string) error { return s.restrict(text, c.Name == "exclude") })

	case "level":
		return withText(afterMove, func(s *session, text string) error { return s.control.setLevel(strings.Fields(text), s.clockPly()) })
	case "st":
		return withText(beside, func(s *session, text string) error { return s.control.setMoveTime(text) })
	case "sd":
		return withText(beside, func(s *session, text string) error { return s.control.setDepth(text) })
	case "nps":
		return withText(beside, func(s *session, text string) error { return s.control.setNodeRate(text) })
	case "time":
		return withText(afterMove, func(s *session, text string) error { return s.control.setClock(text) })
	case "hard":
		return simple(beside, func(s *session) { s.ponders = true })
	case "easy":
		return simple(beside, (*session).stopPondering)
	case "post", "nopost":
		return simple(beside, func(s *session) { s.post.Store(c.Name == "post") })
	case "random":
		return simple(beside, func(s *session) { s.random = !s.random })
	case "computer":
		return simple(beside, func(s *session) { s.computer = true })
	case "memory":
		return withText(whenIdle, func(s *session, text string) error { return wire.Hash.Set(s.engine, text) })
	case "cores":
		return withText(whenIdle, func(s *session, text string) error { return wire.Threads.Set(s.engine, text) })
	case "option":
		if s.solo != nil && wire.SameName(c.Rest(), takeBackOption) {
			return withText(interrupts, (*session).setOption)
		}
		return withText(whenIdle, (*session).setOption)

	case "lift":
		return withText(s.mouseTiming(), (*session).lift)
	case "put":
		return withText(s.mouseTiming(), (*session).put)
	}
	return handler{afterMove, (*session).bareMove}
}

func (s *session) newGame() {
	s.engine.Reset()
	s.openings.gameEnded()
	s.begin()
	s.gameChosen = true
	if s.analysing {
		s.plays = nobody
	}
}

// standBack keeps the engine from moving unasked in a position that was handed to it.
func (s *session) standBack() {
	if s.plays == player(s.game) {
		s.plays = nobody
	}
}

func (s *session) noGame() error {
	if s.refused == nil {
		return nil
	}
	return fmt.Errorf("there is no position, as the last was refused: %w", s.refused)
}

func (s *session) take(side int) error {
	if s.refused == nil {
		s.plays, s.analysing = side, false
	}
	return s.noGame()
}

func (s *session) takeBack(plies int) error {
	if err := s.noGame(); err != nil {
		return err
	}
	if s.plies < plies {
		return engine.ErrNothingToUndo
	}
	for range plies {
		if err := s.game.Undo(); err != nil {
			return err
		}
		s.plies--
	}
	s.control.since = min(s.control.since, s.clockPly())
	s.forget()
	s.standBack()
	return nil
}

// bareMove takes a move that comes without usermove, as people type it.
func (s *session) bareMove(c wire.Command) error {
	_, err := s.dialect.ParseMove(s.game, c.Line)
	switch {
	case errors.Is(err, engine.ErrUnreadableMove) || !strings.ContainsAny(c.Name, "0123456789-@"):
		return errors.New("unknown command")
	case s.solo != nil:
		return s.soloMove(c.Line)
	}
	return s.userMove(c.Line)
}

func (s *session) userMove(text string) error {
	move, err := s.dialect.ParseMove(s.game, text)
	if err != nil && notation.IsNull(text) && s.plays == nobody { // in analysis, or on the way there
		move, err = engine.NullMove, s.game.Clone().Pass()
	}
	// Before edit, this move stands for "Black is to move", whether or not the game has it.
	s.blackKludge = err != nil && text == "a2a3" && s.plies == 0 && s.plays == nobody
	if s.refused != nil {
		err = s.noGame()
	}
	if err != nil {
		s.refuseMove(text, err)
		s.explainPromotion(text)
		return nil
	}
	if err := s.play(move); err != nil {
		return err
	}
	if !s.ponderHit(move) {
		s.abort()
	}
	if s.settle() {
		s.abort()
	}
	return nil
}

var (
	// causeSyntax finds the cause in the error of a refused move.
	causeSyntax = regexp.MustCompile(`^\w+ move ".*?"…?: `)
	// XBoard takes a refusal with one of these in it for that of a command, and leaves the move on its board.
	commandWords = regexp.MustCompile(`exit|name|rating|\?|result|board|bk|computer|variant|hint|random|bogus|depth|accepted|rejected|protover|draw|time|otim|analyze`)
	causeWords   = strings.NewReplacer("board", "grid", "(", "[", ")", "]")
)

func (s *session) refuseMove(text string, fault error) {
	cause := causeWords.Replace(causeSyntax.ReplaceAllString(wire.OneLine(fault), ""))
	if commandWords.MatchString(cause) {
		s.conn.Say("Illegal move: %.40s", text)
	} else {
		s.conn.Say("Illegal move (%s): %.40s", cause, text)
	}
}

func (s *session) play(move engine.Move) error {
	if err := s.game.PlayOrPass(move); err != nil {
		return err
	}
	s.plies++
	s.excluded, s.expected, s.lifted = nil, "", nil
	s.openings.used = true
	return nil
}

// restrict takes a move, or all, out of the analysis or puts it back.
func (s *session) restrict(text string, exclude bool) error {
	moves := s.game.LegalMoves()
	if !strings.EqualFold(text, "all") {
		move, err := s.dialect.ParseMove(s.game, text)
		if err != nil {
			return err
		}
		moves = []engine.Move{move}
	}
	s.excluded = slices.DeleteFunc(s.excluded, func(m engine.Move) bool { return slices.Contains(moves, m) })
	if exclude {
		s.excluded = append(s.excluded, moves...)
		slices.Sort(s.excluded)
	}
	return nil
}
