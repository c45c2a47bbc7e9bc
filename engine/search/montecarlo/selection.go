package montecarlo

import (
	"math"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// slope returns by how much a unit of the evaluation changes a share. Margins are multiplied by it, so
// that they mean the same to a player who is far ahead or far behind.
func (s *thread) slope(share float32) float32 {
	const least = 1e-4
	return max(share*(1-share), least) * s.perUnit
}

// pendingCost is the virtual loss, which keeps the threads apart.
const pendingCost = 200

// choose is PUCT: it returns the child that is best for its chooser, once those that are little
// visited and have a high prior are given the benefit of the doubt. It passes over the excluded moves.
func (s *thread) choose(n *node, excluded []rules.Move) uint32 {
	children := s.tree.children(n)
	share := n.shares[children[0].chooser%maxPlayers]
	slope := s.slope(share)
	exploration := float32(s.Params.Exploration) * slope * float32(math.Sqrt(float64(n.visits+1)))
	firstPlay, virtualLoss := share+float32(s.Params.FirstPlayBonus)*slope, pendingCost*slope
	if n == s.tree.root() {
		firstPlay += float32(s.Params.RootPlayBonus) * slope
	}
	const lowest = -math.MaxFloat32
	best, second, highest, nextHighest := 0, 0, float32(lowest), float32(lowest)
	for i := range children {
		child := &children[i]
		urgency := firstPlay
		if child.visits > 0 {
			urgency = child.worth()
		}
		urgency += (exploration*child.prior - virtualLoss*float32(child.pending)) / float32(1+child.visits+uint32(child.pending))
		if child.isLost() {
			urgency--
		}
		for _, m := range excluded {
			if m == child.move {
				urgency = lowest
			}
		}
		switch {
		case urgency > highest:
			best, second, highest, nextHighest = i, best, urgency, highest
		case urgency > nextHighest:
			second, nextHighest = i, urgency
		}
	}
	// In a Conference the chooser proposes its best two. The root's votes are cast when it has been searched.
	if n.is(debated) && n != s.tree.root() && outvotes(n.left, &children[second], &children[best]) {
		best = second
	}
	return n.first + uint32(best)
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
