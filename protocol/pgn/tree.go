package pgn

import (
	"fmt"
	"slices"

	"oddboard/engine"
	"oddboard/engine/notation"
)

// Tree is a game's moves and variations, all legal. It is not safe for concurrent use.
type Tree struct {
	Root *Node
	// Warnings holds a *Fault for each liberty taken, as with a variation that could not be played.
	Warnings []error

	scribe
	board *engine.Game
	at    *Node // whose position is on the board
}

// NewTree returns a tree with no moves, from a board on which none has been made.
func NewTree(start *engine.Game) *Tree {
	root := &Node{}
	return &Tree{Root: root, scribe: newScribe(start.Variant()), board: start.Clone(), at: root}
}

// Clone returns an independent copy. It only reads, so several may be made at once.
func (t *Tree) Clone() *Tree {
	clone := &Tree{Warnings: t.Warnings, scribe: t.scribe, board: t.board.Clone()}
	copies := make(map[*Node]*Node, t.at.Ply+1)
	for n := range t.Root.All() {
		twin := *n
		twin.Parent, twin.Children, twin.NAGs = copies[n.Parent], nil, slices.Clone(n.NAGs)
		if copies[n] = &twin; twin.Parent != nil {
			twin.Parent.Children = append(twin.Parent.Children, &twin)
		}
	}
	at := t.at
	for ; copies[at] == nil; at = at.Parent { // it has been deleted since it was visited
		_ = clone.board.Undo() // it has a move for each ply
	}
	clone.Root, clone.at = copies[t.Root], copies[at]
	return clone
}

// Variant returns the game's rules.
func (t *Tree) Variant() engine.Variant { return t.board.Variant() }

// Board returns a new board with the moves that lead to a node.
func (t *Tree) Board(n *Node) *engine.Game {
	t.visit(n)
	return t.board.Clone()
}

// visit puts a node's position on the board, by the shortest way from the one that is there.
func (t *Tree) visit(n *Node) {
	var way []*Node
	for shared := n; shared != t.at; {
		if shared.Ply > t.at.Ply {
			way, shared = append(way, shared), shared.Parent
		} else {
			_ = t.board.Undo() // it has a move for each ply
			t.at = t.at.Parent
		}
	}
	for _, step := range slices.Backward(way) {
		_ = t.board.PlayOrPass(step.Move) // it was played when it was added
	}
	t.at = n
}

// Walk shows every node, from the root on and each line before its variations, with a board that
// holds its position and must be left as it is. It stops at the first error.
func (t *Tree) Walk(show func(*Node, *engine.Game) error) error {
	for waiting := []*Node{t.Root}; len(waiting) > 0; {
		n := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		t.visit(n)
		if err := show(n, t.board); err != nil {
			return err
		}
		for _, child := range slices.Backward(n.Children) {
			waiting = append(waiting, child)
		}
	}
	return nil
}

// Add returns the node for a move after a parent, which it adds as the last child unless it is
// there already. The move may be in any form that engine.Game.PlayOrPass takes.
func (t *Tree) Add(parent *Node, move engine.Move) (*Node, error) {
	n, err := t.grow(parent, move)
	if err != nil {
		return nil, err
	}
	first := parent.Children[slices.IndexFunc(parent.Children, func(child *Node) bool { return child.Move == n.Move })]
	if first != n {
		n.Delete()
	}
	return first, nil
}

// grow adds a child even if another has the same move, as a file's variation may.
func (t *Tree) grow(parent *Node, text engine.Move) (*Node, error) {
	t.visit(parent)
	n := &Node{Parent: parent, Round: t.board.Round(), Army: t.board.Turn(), Ply: parent.Ply + 1}
	if err := t.spell(n, text); err != nil {
		return nil, err
	}
	if err := t.board.PlayOrPass(n.Move); err != nil {
		return nil, err
	}
	parent.Children, t.at = append(parent.Children, n), n
	return n, nil
}

// spell gives a node the standard forms of a move that is to be made on the board.
func (t *Tree) spell(n *Node, text engine.Move) error {
	move, err := t.board.ParseMove(string(text))
	switch {
	case err == nil:
		n.Move = move
		n.SAN, err = t.san(t.board, move)
	case notation.IsNull(string(text)):
		n.Move, n.SAN, err = engine.NullMove, string(engine.NullMove), nil
	case text.IsDeparture():
		var d engine.Departure
		d, err = t.board.ParseDeparture(text)
		n.Move, n.SAN, n.Army = d.Move, string(d.Move), d.Army
	}
	return err
}

// Tree plays the game and its variations by the rules. An error is a *Fault, as from Replay.
func (g *Game) Tree() (*Tree, error) {
	r, err := g.newReplay()
	if err != nil {
		return nil, err
	}
	t := NewTree(r.board)
	t.Root.Comment, r.board = g.Comment, t.board
	if _, _, err := t.readLine(r, t.Root, g.Moves); err != nil {
		return nil, err
	}
	t.Warnings = r.warnings
	t.visit(t.Root.End())
	if err := g.checkResult(t.board); err != nil {
		return nil, err
	}
	return t, nil
}

// readLine adds moves after a node. It returns the last node reached, and any moves left unplayed.
func (t *Tree) readLine(r *replay, at *Node, moves []Move) (last *Node, left []Move, err error) {
	for i, written := range moves {
		t.visit(at)
		var n *Node
		err := r.play(written, func(move engine.Move) (err error) {
			n, err = t.grow(at, move)
			return err
		})
		if err != nil {
			return at, moves[i:], err
		}
		n.Notes = written.Notes
		t.readVariations(r, n, written.Variations)
		at = n
	}
	return at, nil, nil
}

// readVariations keeps as a comment whatever it cannot play, since books do write such lines.
func (t *Tree) readVariations(r *replay, rival *Node, variations [][]Move) {
	var unplayable prose
	for _, moves := range variations {
		last, left, err := t.readLine(r, rival.Parent, moves)
		if err == nil {
			continue
		}
		r.warnings = append(r.warnings, fmt.Errorf("%w (in a variation, which is kept as a comment from there on)", err))
		text := "(" + movetext(left) + ")"
		if last == rival.Parent {
			unplayable.add(text)
		} else {
			last.Comment = join(last.Comment, text)
		}
	}
	rival.Comment = join(rival.Comment, unplayable.take())
}

// SetTree replaces the game's moves with those of a tree that has the same start.
func (g *Game) SetTree(t *Tree) {
	if notation := g.xboardNotation(t.Variant()); notation != nil && (len(t.Variant().Seats()) > 2 || notation.HasOwnSAN()) {
		g.DeleteTag("VariantMen")
		g.setStart(t.board)
	}
	g.Comment, g.Moves = t.Root.Comment, t.Root.writeLine(nil)
}

// writeLine appends the moves that follow n, with their variations.
func (n *Node) writeLine(moves []Move) []Move {
	for next := range n.Line() {
		move := next.written()
		for _, rival := range next.Parent.Children[1:] {
			move.Variations = append(move.Variations, rival.writeLine([]Move{rival.written()}))
		}
		moves = append(moves, move)
	}
	return moves
}

func (n *Node) written() Move {
	continues := n.Round == n.Parent.Round || n.Ply == 1 && n.Army != 0
	return Move{Number: n.Round, Continues: continues, Text: n.SAN, Notes: n.Notes}
}
