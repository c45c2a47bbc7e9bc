package montecarlo

import (
	"cmp"
	"math"
	"slices"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
	"oddboard/internal/boolean"
)

// score returns a share as a lead over equal rivals, in the evaluation's units.
func (s *thread) score(share float32) int {
	rivals := float64(s.playersOf[s.living].count() - 1)
	lead := math.Log(rivals*float64(max(share, 0))/float64(max(1-share, 0))) / float64(s.perUnit)
	return int(max(-search.MaxEval, min(lead, search.MaxEval)))
}

// preference puts the soonest proved win first and a fall last, and goes by visits otherwise.
func preference(a, b *node) int {
	switch {
	case a.isWon() && b.isWon():
		return cmp.Compare(a.ending, b.ending)
	case a.isWon() != b.isWon():
		return boolean.Int(b.isWon()) - boolean.Int(a.isWon())
	case a.isLost() != b.isLost():
		return boolean.Int(a.isLost()) - boolean.Int(b.isLost())
	}
	if a.visits != b.visits {
		return cmp.Compare(b.visits, a.visits)
	}
	return cmp.Compare(b.worth(), a.worth())
}

// favourite returns the first by preference.
func favourite(nodes []node) *node {
	best := &nodes[0]
	for i := range nodes {
		if preference(&nodes[i], best) < 0 {
			best = &nodes[i]
		}
	}
	return best
}

// rankRoots puts the root moves in order, and gives the first their lines.
func (s *thread) rankRoots() search.Iteration {
	t := s.tree
	t.mu.Lock()
	defer t.mu.Unlock()
	s.choices = append(s.choices[:0], t.children(t.root())...)
	lines := min(s.Lines, len(s.choices))
	for i := range lines {
		best := favourite(s.choices[i:])
		s.choices[i], *best = *best, s.choices[i]
	}
	if lines > 1 { // they have had about equal visits
		slices.SortStableFunc(s.choices[:lines], func(a, b node) int {
			return cmp.Or(boolean.Int(b.visits > 0)-boolean.Int(a.visits > 0), cmp.Compare(b.worth(), a.worth()))
		})
	}
	s.leaders = s.leaders[:0]
	for i := range s.choices[:lines] {
		n := &s.choices[i]
		at := slices.IndexFunc(s.Roots, func(root depthfirst.RootMove) bool { return root.Move == n.move })
		s.Roots[i], s.Roots[at] = s.Roots[at], s.Roots[i]
		if root := &s.Roots[i]; n.visits > 0 && root.Score < search.Decisive {
			root.Line = search.Line{Depth: s.RootDepth, Score: s.score(n.shares[n.chooser] - n.siege), Bound: search.Exact, Moves: t.line(n)}
			root.SelDepth = max(s.SelDepth, len(root.Moves))
			// With two armies, the tree leaves out the moves that give one of them away.
			if n.isLost() && (s.living&s.sides[s.army]).Count() == 1 {
				root.Score = 2*(1+t.lasts(n, n.chooser)) - search.Mate
			}
		}
		if i < lines-1 {
			s.leaders = append(s.leaders, n.move)
		}
	}
	s.Propose(s.outvoted)
	best := &s.choices[0]
	return search.Iteration{
		Depth: s.RootDepth, Choices: len(s.Roots), Move: best.move,
		Nodes: s.Nodes(), MoveNodes: uint64(float64(s.Nodes()) * float64(best.visits) / float64(t.root().visits+1)),
	}
}

// line returns the play that a node expects.
func (t *Tree) line(n *node) []rules.Move {
	moves := append(make([]rules.Move, 0, 32), n.move)
	for n.count > 0 {
		if n = favourite(t.children(n)); n.visits == 0 {
			break
		}
		moves = append(moves, n.move)
	}
	return moves
}

// lasts returns how many more moves a player makes, after a node at which its fall is proved.
func (t *Tree) lasts(n *node, player uint8) int {
	most, fewest := 0, math.MaxInt
	for i := range t.children(n) {
		switch child := &t.children(n)[i]; {
		case child.visits == 0 || child.left.has(player):
		case child.chooser == player:
			most = max(most, 1+t.lasts(child, player))
		default:
			fewest = min(fewest, t.lasts(child, player))
		}
	}
	if fewest < math.MaxInt {
		return fewest
	}
	return most
}

// confirmWins asks the prover about the lines that the tree has as won. The tree's players seek their own
// good, but a mate must hold even if the others act together.
func (s *thread) confirmWins() {
	for i, n := range s.choices[:min(s.Lines, len(s.choices))] {
		if root := &s.Roots[i]; n.isWon() && !search.IsDecisive(root.Score) {
			s.path = s.path[:0]
			s.followPath()
			s.ProveMove(s.army, root, int(n.ending)+1)
			s.Propose(s.outvoted)
		}
	}
}

func (s *thread) outvoted(first, second *depthfirst.RootMove) bool {
	find := func(root *depthfirst.RootMove) *node {
		return &s.choices[placeOf(s.choices, root.Move)]
	}
	return outvotes(s.playersOf[s.living], find(second), find(first))
}

func (s *thread) Best() search.Line { return s.BestOffer() }
