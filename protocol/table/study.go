package table

import (
	"errors"
	"fmt"
	"slices"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// Root returns the start of the game's tree, to be looked at and not changed.
func (t *Table) Root() *pgn.Node { return t.tree.Root }

// At returns the node whose position is on the board.
func (t *Table) At() *pgn.Node { return t.at }

// AtEnd reports whether the board has the last position of the main line.
func (t *Table) AtEnd() bool { return len(t.at.Children) == 0 && t.at.IsMain() }

// Goto puts a node's position on the board.
func (t *Table) Goto(n *pgn.Node) {
	if n != t.at {
		t.at, t.board = n, t.tree.Board(n)
	}
}

// GotoPly puts the main line's position after so many plies on the board.
func (t *Table) GotoPly(plies int) error {
	if length := t.Root().End().Ply; plies < 0 || plies > length {
		return fmt.Errorf("there is no ply %d in a game of %d", plies, length)
	}
	t.Goto(t.Root().Find(make([]int, plies)))
	return nil
}

// Final returns the table as it stands at the end of the main line, to be looked at and not changed.
func (t *Table) Final() *Table {
	final := *t
	final.Goto(t.Root().End())
	return &final
}

// Try makes a move in study: no clock runs, and the game's moves and result stay as they are. A move
// that is new there makes a variation, or lengthens a line that has no result.
func (t *Table) Try(move engine.Move) error {
	end := t.at
	if !t.AtEnd() || !t.Outcome().Over() || t.tried || end.Parent == nil {
		return t.reshape(func() error { return t.add(end, move) })
	}
	// PGN has a variation only in place of a move, so one that goes on from the end repeats the last.
	rivals := end.Parent.Children
	if i := slices.IndexFunc(rivals, func(n *pgn.Node) bool { return n != end && n.Move == end.Move }); i >= 0 {
		return t.add(rivals[i], move)
	}
	twin := *end
	twin.Notes = pgn.Notes{}
	end.Parent.Children = append(end.Parent.Children, &twin)
	err := t.add(&twin, move)
	if err != nil {
		twin.Delete()
	}
	return err
}

// reshape makes a change that may give the main line another end. A finished game keeps its result,
// unless the new end is a dead one and gives another; the old is then noted where it stood.
func (t *Table) reshape(change func() error) error {
	before := t.Final()
	result, status := before.Outcome(), before.Status()
	if err := change(); err != nil || t.Root().End() == before.at {
		return err
	}
	after := t.Final()
	switch ruling := after.ruling(); {
	case !result.Over() || t.tried:
		t.tried = true
	case !after.HasMoves() && !slices.Equal(ruling.Places, result.Places):
		before.at.Comment += " " + status + "."
		t.setVerdict(engine.Outcome{})
	case t.verdict.Reason == "": // the old end's reason is not the new one's
		t.record.DeleteTag(reasonTag)
		t.verdict = engine.Outcome{}
		if !slices.Equal(ruling.Places, result.Places) {
			t.verdict = engine.Outcome{Places: result.Places}
		}
	}
	return nil
}

// HasMoves reports whether any move is legal on the board, whether or not the game ended there.
func (t *Table) HasMoves() bool { return len(t.board.Choices()) > 0 }

// Promote puts the variation on the board in place of the line that it leaves, or with toMain of the main line.
func (t *Table) Promote(toMain bool) error {
	return t.reshape(func() error {
		switch {
		case t.at.IsMain():
			return errors.New("that move is in the main line already")
		case toMain:
			t.at.MakeMain()
		default:
			t.at.Promote()
		}
		return nil
	})
}

// Delete removes the move on the board and all that follow it.
func (t *Table) Delete() error {
	return t.reshape(func() error {
		if t.at.Parent == nil {
			return errors.New("there is no move on the board to delete")
		}
		t.at.Delete()
		t.Goto(t.at.Parent)
		return nil
	})
}

// Playable reports whether the rules let a game be played on from the position on the board.
func (t *Table) Playable() bool { return !t.board.Outcome().Over() }

// Continuable reports whether Continue would succeed.
func (t *Table) Continuable() bool {
	return t.Playable() && len(t.at.Children) == 0 && !t.Result().Over()
}

// Continue makes the line on the board the main line of an unfinished game, to be played on from its end.
func (t *Table) Continue(levels []Level) error {
	if !t.Continuable() {
		return errors.New("the game cannot go on from that position")
	}
	if err := t.Seat(levels); err != nil {
		return err
	}
	t.at.MakeMain()
	return nil
}

// Branch returns a new game, with the moves and the clocks that lead to the position on the board.
func (t *Table) Branch(levels []Level) (*Table, error) {
	if !t.Playable() {
		return nil, ErrOver
	}
	branch, err := New(Setup{Variant: t.Variant(), FEN: t.board.StartFEN(), Levels: levels, Control: t.control})
	if err != nil {
		return nil, err
	}
	n := t.Root()
	for _, i := range t.at.Path() {
		n = n.Children[i]
		if err := branch.add(branch.at, n.Move); err != nil {
			return nil, err
		}
		if t.control.Base > 0 {
			branch.at.Comment = pgn.SetCommand("", clockCommand, pgn.Command(n.Comment, clockCommand))
		}
	}
	return branch, nil
}
