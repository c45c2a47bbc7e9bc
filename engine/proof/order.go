package proof

import (
	"cmp"
	"slices"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// The order of moves changes only the time that a proof takes.

// Ordered is Legal, with the moves first that are likely to settle whether there is a win within n.
func (p *Prover) Ordered(n int) []rules.Move {
	moves := p.Legal()
	if p.Attacking() {
		promote(moves, p.load(p.key()).Move)
	} else {
		p.orderDefences(moves, n, p.load(p.key()).Move)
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
		copy(moves[1:], moves[:i])
		moves[0] = m
	}
}

// orderAttacks puts first the moves that leave the fewest defences.
func (p *Prover) orderAttacks(moves []rules.Move, n int) {
	if n > 2 && p.melee == nil {
		p.sortBy(moves, p.replies)
	}
	promote(moves, p.frames[p.ply].killer)
}

// hasKiller reports whether the move that last refuted at this ply can do so here by itself.
func (p *Prover) hasKiller() bool {
	killer := p.frames[p.ply].killer
	return killer != rules.NoMove && !p.Variant.Conference && p.pos.Legal(killer)
}

// orderDefences looks for the refutation that is cheapest to prove. Every move of the attacker's must
// then be tried, so that is the one which leaves it the fewest moves and the fewest pieces.
func (p *Prover) orderDefences(moves []rules.Move, n int, hint rules.Move) {
	const gainPerMove, hintBonus, killerBonus = 50, 5, 3 // a reply fewer is worth half a pawn; the bonuses are in replies
	killer := p.frames[p.ply].killer
	if n == 1 && p.melee == nil && p.checker != nil {
		// A check leaves the attacker least to try, here and wherever it goes on to be the killer.
		for _, check := range p.room[:p.checker.GenerateMates(p.room)] {
			promote(moves, check)
		}
		return
	}
	if n < 2 || p.melee != nil {
		promote(moves, cmp.Or(hint, killer))
		return
	}
	p.sortBy(moves, func(m rules.Move) int {
		cost := p.defenceCost(m, n) - hintBonus*boolean.Int(m == hint) - killerBonus*boolean.Int(m == killer)
		if m.IsNoisy() {
			cost -= p.pos.Gain(m) / gainPerMove
		}
		return cost
	})
}

// defenceCost is the number of replies, as far as that is worth finding out.
func (p *Prover) defenceCost(m rules.Move, n int) int {
	const many, refutes = 10_000, -10_000
	p.Make(m)
	defer p.Unmake()
	switch {
	case n == 2 && !p.frames[p.ply].state.Is(rules.InCheck|rules.MustCapture):
		return many
	case n > 2 && int(p.load(p.key()).Least) > n: // the enhanced transposition cutoff
		return refutes
	}
	return p.pos.Generate(rules.AllMoves, p.room)
}
