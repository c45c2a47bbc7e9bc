package proof

import (
	"slices"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// Line follows a win of exactly n more moves after m, along a defence that lasts that long. It returns
// the moves from m on, and whether they end with the defender checkmated.
func (p *Prover) Line(m rules.Move, n int) (line []rules.Move, checkmate bool) {
	p.Make(m)
	defer p.Unmake()
	if p.Over() {
		return []rules.Move{m}, p.Checkmated()
	}
	moves := p.Ordered(n)
	attacking := p.Attacking()
	n -= boolean.Int(attacking)
	next := slices.IndexFunc(moves, func(m rules.Move) bool {
		return n >= 0 && p.ProveAfter(m, n) <= n && (attacking || n == 0 || p.ProveAfter(m, n-1) >= n)
	})
	if next >= 0 {
		line, checkmate = p.Line(moves[next], n)
	}
	return slices.Insert(line, 0, m), checkmate
}

// Checkmated reports whether a game that the attacker has won ended with the defender checkmated.
func (p *Prover) Checkmated() bool {
	return p.Reason() == rules.Checkmate && (p.melee != nil || !p.Attacking())
}
