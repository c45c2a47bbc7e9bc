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
	if !t.AtEnd() || !t.endedAt(end) || end.Parent == nil {
		return t.add(end, move)
	}
	if twins := end.Twins(); twins != nil {
		return t.add(twins[0], move)
	}
	twin := end.Split()
	err := t.add(twin, move)
	if err != nil {
		twin.Delete()
	}
	return err
}

// settle follows a change that may have given the main line another end than it had. Twins become
// one move, and the main line stops at the first ending from the board on, so that a result returns
// with its line.
func (t *Table) settle(oldEnd *pgn.Node) {
	if t.Root().End() == oldEnd {
		t.dropIdleTwins()
		return
	}
	// From a twin of the old end, only what follows can have been meant to become the main line.
	passing := slices.Contains(oldEnd.Twins(), t.at)
	for _, n := range []*pgn.Node{oldEnd, t.at} {
		t.mergeTwinsTo(n)
	}
	for _, n := range slices.AppendSeq([]*pgn.Node{t.at}, t.at.Line()) {
		if t.goesPastEnding(n) && (n != t.at || !passing) {
			n.Split()
			return
		}
	}
}

// mergeTwinsTo merges the twins of each move that leads to a node, as far as those are still in the tree.
func (t *Table) mergeTwinsTo(n *pgn.Node) {
	for ; n.Parent != nil; n = n.Parent {
		if slices.Contains(n.Parent.Children, n) {
			t.at = n.MergeTwins(t.at)
		}
	}
}

// dropIdleTwins removes the repeat of the game's last move once nothing follows it.
func (t *Table) dropIdleTwins() {
	end := t.Root().End()
	if !slices.ContainsFunc(end.Twins(), func(twin *pgn.Node) bool { return len(twin.Children) > 0 }) {
		t.at = end.MergeTwins(t.at)
	}
}

// goesPastEnding reports whether a line goes on from a move at which the game once ended.
func (t *Table) goesPastEnding(n *pgn.Node) bool {
	return n.Parent != nil && len(n.Children) > 0 && t.endedAt(n)
}

// HasMoves reports whether any move is legal on the board, whether or not the game ended there.
func (t *Table) HasMoves() bool { return len(t.board.Choices()) > 0 }

// Promote puts the variation on the board in place of the line that it leaves, or with toMain of the main
// line. At a move of the main line where the game once ended, it has the game end there again.
func (t *Table) Promote(toMain bool) error {
	defer t.settle(t.Root().End())
	switch {
	case t.at.IsMain() && t.goesPastEnding(t.at):
		t.at.Split()
	case t.at.IsMain():
		return errors.New("that move is in the main line already")
	case toMain:
		t.at.MakeMain()
	default:
		t.at.Promote()
	}
	return nil
}

// Delete removes the move on the board and all that follow it.
func (t *Table) Delete() error {
	if t.at.Parent == nil {
		return errors.New("there is no move on the board to delete")
	}
	defer t.settle(t.Root().End())
	t.deleteSequel()
	t.at.Delete()
	t.Goto(t.at.Parent)
	return nil
}

// deleteSequel removes what was tried after the game's end, if that is on the board.
func (t *Table) deleteSequel() {
	if t.AtEnd() && t.endedAt(t.at) {
		for _, twin := range t.at.Twins() {
			twin.Delete()
		}
	}
}

// Playable reports whether the rules let a game be played on from the position on the board.
func (t *Table) Playable() bool { return !t.board.Outcome().Over() }

// Continuable reports whether Continue would succeed.
func (t *Table) Continuable() bool {
	return t.Playable() && len(t.at.Children) == 0 && !t.Outcome().Over() && !t.Result().Over()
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
