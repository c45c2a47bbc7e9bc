package montecarlo

import (
	"math"
	"slices"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// slope returns by how much a unit of the evaluation changes a share. Margins are multiplied by it, so
// that they mean the same to a player who is far ahead or far behind.
func (s *thread) slope(share float32) float32 {
	const least = 1e-4
	return max(share*(1-share), least) * s.perUnit
}

// rescore follows any change to a node. Selection looks at a node far more often than it changes.
func (n *node) rescore() {
	n.appeal, n.doubt = n.worth()-float32(boolean.Int(n.isLost())), n.prior/float32(1+n.visits+uint32(n.pending))
}

// rescore adds the virtual loss, which keeps the threads apart.
func (s *thread) rescore(n *node) {
	const pendingCost = 200
	if n.rescore(); n.pending > 0 {
		n.appeal -= pendingCost * s.slope(n.shares[n.chooser%maxPlayers]) * float32(n.pending) / float32(1+n.visits+uint32(n.pending))
	}
}

// urgency is a child's PUCT score above the complement of its index, so that the first of the best has the largest.
type urgency int64

func (u urgency) index() uint32 { return ^uint32(u) }

// mostUrgent returns the highest urgency below a limit. It has no branch to mispredict.
func mostUrgent(children []node, firstPlay, exploration float32, limit urgency) urgency {
	best, untried := urgency(math.MinInt64), math.Float32bits(firstPlay)
	for i := range children {
		child := &children[i]
		appeal := math.Float32bits(child.appeal)
		if child.visits == 0 {
			appeal = untried
		}
		score := int32(math.Float32bits(math.Float32frombits(appeal) + float32(exploration*child.doubt)))
		u := urgency(score^score>>31&math.MaxInt32)<<32 | urgency(^uint32(i)) // negative floats count backward
		if u >= limit {
			u = math.MinInt64
		}
		best = max(best, u)
	}
	return best
}

// choose returns the index of the child to go to, and passes over the excluded moves.
func (s *thread) choose(n *node, excluded []rules.Move) uint32 {
	// A few more visits hardly change a child that has many, so it is given them without another look.
	const visitsPerTurn = 16
	children := s.tree.children(n)
	if n.turns > 0 && !children[n.chosen].isLost() && (len(s.leaders) == 0 || n != s.tree.root()) {
		n.turns--
	} else {
		n.chosen = uint16(s.puct(n, excluded).index())
		n.turns = uint16(min(children[n.chosen].visits/visitsPerTurn, math.MaxUint8))
	}
	child := &children[n.chosen]
	child.pending++
	if s.hasCompany {
		s.rescore(child)
	}
	return n.first + uint32(n.chosen)
}

// puct returns the child that is best for its chooser, once those that are little visited and have a high prior are given the benefit of the doubt.
func (s *thread) puct(n *node, excluded []rules.Move) urgency {
	children, atRoot := s.tree.children(n), n == s.tree.root()
	share := n.shares[children[0].chooser%maxPlayers]
	slope := s.slope(share)
	exploration := float32(s.Params.Exploration) * slope * float32(math.Sqrt(float64(n.visits+1)))
	firstPlay := share + float32(float32(s.Params.FirstPlayBonus+s.Params.RootPlayBonus*boolean.Int(atRoot))*slope)
	best := mostUrgent(children, firstPlay, exploration, math.MaxInt64)
	for slices.Contains(excluded, children[best.index()].move) {
		best = mostUrgent(children, firstPlay, exploration, best)
	}
	// In a Conference the chooser proposes its best two. The root's votes are cast when it has been searched.
	if n.is(debated) && !atRoot {
		if second := mostUrgent(children, firstPlay, exploration, best); outvotes(n.left, &children[second.index()], &children[best.index()]) {
			return second
		}
	}
	return best
}

// outvotes reports whether more voters prefer the second move of a proposal. One that is untried gets its try.
func outvotes(voters players, second, first *node) bool {
	if first.visits == 0 || second.visits == 0 {
		return first.visits > 0
	}
	lead := 0
	for voter := range uint8(maxPlayers) {
		if voters.has(voter) && voter != first.chooser {
			lead += boolean.Int(second.shares[voter] > first.shares[voter]) - boolean.Int(second.shares[voter] < first.shares[voter])
		}
	}
	return lead > 0
}
