package montecarlo

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
)

// maxTreePly leaves room for a playout.
const maxTreePly = search.MaxPly - playoutPlies - 1

// step is a move of a simulation's path.
type step struct {
	index uint32
	move  rules.Move
}

// simulate goes down the tree to a new leaf, values that, and backs the value up.
func (s *thread) simulate() {
	t := s.tree
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.nodes) > maxNodes {
		t.prune(maxNodes / 2)
	}
	epoch := t.epoch
	// aside does some work on this thread's own board. It reports whether the simulation can go on.
	aside := func(work func()) bool {
		size := len(t.nodes)
		t.mu.Unlock()
		if s.followPath(); !s.Stopped {
			work()
		}
		t.mu.Lock()
		return t.epoch == epoch && !s.Stopped && (len(t.nodes) == size || s.retrace())
	}

	s.path = s.path[:0]
	var leaf value
	for index := uint32(0); ; {
		n := &t.nodes[index]
		if index > 0 && (n.visits == 0 || n.is(over) || len(s.path) >= maxTreePly) {
			exact := n.is(over)
			leaf = value{shares: n.shares, left: n.left, over: exact}
			if !aside(func() {
				if !exact || !leaf.isWin() {
					leaf = s.evaluateLeaf()
				}
			}) {
				return
			}
			break
		}
		if index > 0 && n.wantsChildren() {
			width := n.width()
			if !aside(func() { s.listChildren(width) }) {
				return
			}
			// Another thread may have widened it further.
			if index = s.path[len(s.path)-1].index; len(s.expansion.moves) >= int(t.nodes[index].count) {
				t.expand(index, &s.expansion)
			}
			n = &t.nodes[index]
		}
		var excluded []rules.Move
		if index == 0 {
			excluded = s.leaders[:t.simulations%uint64(len(s.leaders)+1)]
		}
		index = s.choose(n, excluded)
		s.path = append(s.path, step{index, t.nodes[index].move})
	}
	s.backUp(&leaf)
}

// retrace finds the path's nodes again, since widening moves them. It reports whether all are still there.
func (s *thread) retrace() bool {
	parent := s.tree.root()
	for i := range s.path {
		place := placeOf(s.tree.children(parent), s.path[i].move)
		if place < 0 {
			return false
		}
		s.path[i].index = parent.first + uint32(place)
		parent = &s.tree.nodes[s.path[i].index]
	}
	return true
}

// followPath brings the board to the end of the path. It keeps the moves that the last path shares with it, but for one.
func (s *thread) followPath() {
	shared := 0
	for shared < min(s.ply, len(s.path)-1) && s.Frames[shared+1].Arrival == s.path[shared].move {
		shared++
	}
	for ; s.ply > shared; s.ply-- {
		s.Ascend()
	}
	for ; s.ply < len(s.path) && !s.Stopped; s.ply++ {
		m := s.path[s.ply].move
		s.rewards[s.ply] = float32(s.reward(m))
		s.Descend(s.ply, m)
	}
}

// reward returns what a move is worth to its chooser, besides the chances that it leads to.
func (s *thread) reward(m rules.Move) (reward int) {
	if m.IsNoisy() && s.enterprising.Has(s.Frames[s.ply].State.Turn) {
		if victim, takes := s.board.Victim(m); takes {
			reward = s.board.Gain(m) * s.bounties[victim] / 100
		}
	}
	if s.ply == 0 {
		reward += s.noise.Of(m)
	}
	return reward
}

func (s *thread) backUp(leaf *value) {
	t := s.tree
	last := &t.nodes[s.path[len(s.path)-1].index]
	news := last.visits == 0
	if news {
		last.left = leaf.left
		if leaf.over {
			last.flags |= over
		}
	}
	for ply := len(s.path) - 1; ply >= 0; ply-- {
		n, parent := &t.nodes[s.path[ply].index], t.root()
		if ply > 0 {
			parent = &t.nodes[s.path[ply-1].index]
		}
		chooser := n.chooser % maxPlayers
		leaf.bonus[chooser] += float32(s.rewards[ply] * s.slope(leaf.shares[chooser]))
		n.pending--
		n.add(leaf)
		s.rescore(n)
		news = news && ply > 0 && n.left != parent.left && !parent.is(over) && t.prove(parent)
	}
	t.root().add(leaf)
	t.simulations++
	s.simulations = t.simulations
	s.SelDepth = max(s.SelDepth, len(s.path))
}

func (n *node) add(v *value) {
	if n.visits++; n.is(over) && n.ending > 0 {
		return // a proved win is no mean
	}
	weight := 1 / float32(n.visits)
	for player := range n.shares {
		n.shares[player] += float32((v.shares[player] - n.shares[player]) * weight)
	}
	n.bonus += float32((v.bonus[n.chooser%maxPlayers] - n.bonus) * weight)
	n.siege += float32((v.siege[n.chooser%maxPlayers] - n.siege) * weight)
}
