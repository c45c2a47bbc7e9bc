package proof

import (
	"cmp"
	"slices"

	"oddboard/engine/rules"
)

// The order of moves changes only the time that a proof takes.

// Ordered is Legal, with the moves first that are likely to settle whether there is a win within n.
func (p *Prover) Ordered(n int) []rules.Move {
	moves := p.Legal()
	if p.Attacking() {
		promote(moves, p.hint(n))
	} else {
		p.orderDefences(moves, n, p.hint(n))
	}
	return moves
}

// sortBy puts the moves of lowest cost first.
func (p *Prover) sortBy(moves []rules.Move, cost func(rules.Move) int) {
	const lowest = -1 << 30
	f := p.frames[p.ply]
	f.ranked = f.ranked[:0]
	for _, m := range moves {
		f.ranked = append(f.ranked, uint64(cost(m)-lowest)<<32|uint64(m))
	}
	slices.Sort(f.ranked)
	for i, entry := range f.ranked {
		moves[i] = rules.Move(entry)
	}
}

// replies counts the moves that are left after a move.
func (p *Prover) replies(m rules.Move) int {
	p.Nodes++
	p.pos.Make(m)
	count := p.pos.Generate(rules.AllMoves, p.room)
	p.pos.Unmake()
	return count
}

func promote(moves []rules.Move, m rules.Move) {
	if i := slices.Index(moves, m); i > 0 {
		moves[0], moves[i] = m, moves[0]
	}
}

// orderAttacks puts first the moves that leave the fewest defences.
func (p *Prover) orderAttacks(moves []rules.Move, n int) {
	if n > 2 && p.melee == nil {
		p.sortBy(moves, p.replies)
	}
	promote(moves, p.frames[p.ply].killer)
}

// orderDefences looks for the refutation that is cheapest to prove. Every move of the attacker's must
// then be tried, so that is the one which leaves it the fewest moves and the fewest pieces.
func (p *Prover) orderDefences(moves []rules.Move, n int, hint rules.Move) {
	const gainPerMove, hintBonus = 50, 5 // a reply fewer is worth half a pawn, and the table's move five replies
	if n < 2 || p.melee != nil {
		promote(moves, cmp.Or(hint, p.frames[p.ply].killer))
		return
	}
	p.sortBy(moves, func(m rules.Move) int {
		cost := p.replies(m)
		if m.IsNoisy() {
			cost -= p.pos.Gain(m) / gainPerMove
		}
		if m == hint {
			cost -= hintBonus
		}
		return cost
	})
}
