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

// All yields n and every node that follows it, each before its children.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for waiting := []*Node{n}; len(waiting) > 0 && yield(waiting[0]); {
			waiting = append(waiting[1:], waiting[0].Children...)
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

// Twins returns n's rivals that have the same move. PGN has a variation only in place of a move, so a
// line that goes on after the main line's end starts with one.
func (n *Node) Twins() (twins []*Node) {
	if n.Parent == nil {
		return nil
	}
	for _, rival := range n.Parent.Children {
		if rival != n && rival.Move == n.Move {
			twins = append(twins, rival)
		}
	}
	return twins
}

// Split ends n's line at n, which is not the root. What followed goes on from the twin that it returns.
func (n *Node) Split() *Node {
	twin := *n
	twin.Notes, twin.Children = Notes{}, nil
	twin.adopt(n)
	n.Parent.Children = append(n.Parent.Children, &twin)
	return &twin
}

// adopt takes another node's children, after n's own.
func (n *Node) adopt(other *Node) {
	for _, child := range other.Children {
		child.Parent = n
	}
	n.Children, other.Children = append(n.Children, other.Children...), nil
}

// MergeTwins makes one node of n and its twins, in the place of the first, with all their notes and
// lines. It returns the node that then stands for another, which may have been merged too.
func (n *Node) MergeTwins(other *Node) *Node {
	twins := n.Twins()
	if len(twins) == 0 {
		return other
	}
	if twins[0].index() < n.index() {
		return twins[0].MergeTwins(other)
	}
	for _, twin := range twins {
		n.merge(twin.Notes)
		n.adopt(twin)
		twin.Delete()
		if twin == other {
			other = n
		}
	}
	for i := 0; i < len(n.Children); i++ { //nolint:intrange // they get fewer on the way
		other = n.Children[i].MergeTwins(other)
	}
	return other
}

func (n *Notes) merge(other Notes) {
	n.Before, n.Comment = mergeComments(n.Before, other.Before), mergeComments(n.Comment, other.Comment)
	if len(n.NAGs) == 0 {
		n.suffixed = other.suffixed
	}
	for _, nag := range other.NAGs {
		if !slices.Contains(n.NAGs, nag) {
			n.NAGs = append(slices.Clip(n.NAGs), nag)
		}
	}
}
