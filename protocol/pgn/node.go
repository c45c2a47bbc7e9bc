package pgn

import (
	"iter"
	"slices"

	"oddboard/engine"
)

// Node is a move in a Tree, and stands for the position after it. The root has no move, and its
// Comment is the one before the game's first move. In a Conference each proposal and vote is a Node,
// and so is an engine.Departure.
type Node struct {
	Parent   *Node
	Children []*Node // the first goes on with the line, and the others start variations

	Move  engine.Move
	SAN   string
	Round int // the move's number
	Army  int // that moved, proposed, voted or left
	Ply   int // the moves from the root, this one included
	Notes
}

// Line yields the moves that follow n in its own line.
func (n *Node) Line() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for at := n; len(at.Children) > 0 && yield(at.Children[0]); {
			at = at.Children[0]
		}
	}
}

// End returns the last node of n's line.
func (n *Node) End() *Node {
	for len(n.Children) > 0 {
		n = n.Children[0]
	}
	return n
}

// branch returns the first move of the variation that n is in, or nil in the main line.
func (n *Node) branch() *Node {
	for ; n.Parent != nil; n = n.Parent {
		if n.Parent.Children[0] != n {
			return n
		}
	}
	return nil
}

func (n *Node) index() int { return slices.Index(n.Parent.Children, n) }

// IsMain reports whether n is in the game's main line.
func (n *Node) IsMain() bool { return n.branch() == nil }

// Path returns which child to take at each step from the root to n.
func (n *Node) Path() []int {
	path := make([]int, n.Ply)
	for ; n.Parent != nil; n = n.Parent {
		path[n.Ply-1] = n.index()
	}
	return path
}

// Find returns the node at the end of a path from n, or nil if there is none.
func (n *Node) Find(path []int) *Node {
	for _, i := range path {
		if i < 0 || i >= len(n.Children) {
			return nil
		}
		n = n.Children[i]
	}
	return n
}

// Promote puts the variation that n is in before its rivals, in place of the line that it leaves.
func (n *Node) Promote() {
	if first := n.branch(); first != nil {
		first.lead()
	}
}

// MakeMain makes the main line go through n.
func (n *Node) MakeMain() {
	for ; n.Parent != nil; n = n.Parent {
		n.lead()
	}
}

// lead makes n its parent's first child, and keeps the order of the others.
func (n *Node) lead() {
	rivals := n.Parent.Children
	copy(rivals[1:], rivals[:n.index()])
	rivals[0] = n
}

// Delete removes n and all that follows it; the next variation, if any, takes its place. It leaves
// the root as it is.
func (n *Node) Delete() {
	if n.Parent != nil {
		n.Parent.Children = slices.DeleteFunc(n.Parent.Children, func(child *Node) bool { return child == n })
	}
}
