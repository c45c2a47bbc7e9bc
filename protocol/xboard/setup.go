package xboard

import (
	"cmp"
	"fmt"

	"oddboard/engine"
	"oddboard/protocol/dialect"
	"oddboard/protocol/wire"
)

// emptyBoard stands in for a game that is too large. With no setup, XBoard would hide the note under an error of its own.
const emptyBoard = "setup (Kk) 8x8+0_fairy 8/8/8/8/8/8/8/8 w - - 0 1"

func (s *session) setVariant(c wire.Command) error {
	chosen, err := dialect.FindAny(c.Rest())
	if err != nil {
		s.refused = err
		s.tell("%s", err)
		return nil
	}
	if s.chequered {
		chosen = chosen.Chequered()
	}
	s.solo, s.window = nil, nil
	if chosen.Oversized() && !s.largeBoards {
		chosen = chosen.WithoutSetup() // the front end must know the game already, or take a window on it
		if pictures, found := chosen.Window(); found && s.showsBoard {
			s.window = newWindow(pictures, chosen.Variant())
		} else {
			s.explainOversized(chosen.Variant())
		}
	}
	s.dialect, s.gameChosen = chosen, true
	s.engine.Prepare(chosen.Variant())
	s.setGame(chosen.Start())
	if !chosen.NeedsSetup() && s.window == nil {
		return nil
	}
	if game, err := s.openings.current(chosen.Variant()); err != nil {
		s.tell("%s", err)
	} else if game != nil {
		s.setGame(game)
	}
	s.define()
	if (s.solo != nil || s.window != nil) && s.showsBoard && s.welcomed != chosen.Name() {
		s.welcomed = chosen.Name()
		s.welcome()
	}
	return nil
}

// define tells XBoard of the board and the pieces, in the position as it stands.
func (s *session) define() {
	if s.window != nil {
		s.conn.Say("%s", s.window.pictures.Setup(s.picture()))
	} else {
		s.conn.Say("%s", s.dialect.Setup(s.game))
	}
}

func (s *session) explainOversized(v engine.Variant) {
	if s.showsBoard {
		s.conn.Say(emptyBoard)
	}
	files, ranks := v.Size()
	s.note(fmt.Sprintf("This game, of %d by %d, is too large to show.", files, ranks),
		fmt.Sprintf("XBoard's limit is %d by %[1]d, hands included, and it misreads a move on rank %[1]d.", dialect.MaxSide),
		`To play it in a browser, run "oddboard serve".`)
}

func (s *session) setBoard(c wire.Command) error {
	game, err := s.dialect.ParseFEN(c.Rest())
	if err == nil && s.isNullMove(game) {
		return s.play(engine.NullMove)
	}
	s.adopt(game, err)
	return nil
}

// isNullMove reports whether a position is XBoard's way to pass in an analysis. In a game of four
// armies its FEN cannot say which is next, so it must not be taken at its word.
func (s *session) isNullMove(next *engine.Game) bool {
	if !s.analysing || s.refused != nil || len(s.game.Variant().Seats()) == 2 {
		return false
	}
	passed := s.game.Clone()
	return passed.PlayOrPass("0000") == nil && s.dialect.FEN(passed) == s.dialect.FEN(next)
}

// adopt takes a position that the front end has set up, or tells why there is none.
func (s *session) adopt(game *engine.Game, fault error) {
	if fault != nil {
		s.refused = fault
		s.tell("Illegal position: %s", fault)
		return
	}
	s.setGame(game)
	s.standBack()
}

// edit obeys a command between "edit" and ".".
func (s *session) edit(c wire.Command) error {
	if c.Line != "." {
		err := s.editor.Obey(c.Line)
		s.editFault = cmp.Or(s.editFault, err)
		return err
	}
	game, err := s.editor.Game()
	s.adopt(game, cmp.Or(s.editFault, err))
	s.editor, s.editFault = nil, nil
	return nil
}

// giveTurn obeys version 1's white and black: that side is to move, and the engine plays the other.
func (s *session) giveTurn(side int) error {
	var err error
	moves := s.game.Moves()
	switch {
	case player(s.game) == side:
	case len(moves) > 0 && moves[len(moves)-1] == engine.NullMove:
		err = s.takeBack(1) // front ends send both in a row, only to set the clocks
	default:
		err = s.play(engine.NullMove)
	}
	if err != nil || s.analysing {
		return err
	}
	return s.take(1 - side)
}
