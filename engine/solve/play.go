package solve

import (
	"slices"
	"strings"

	"oddboard/engine/notation"
	"oddboard/engine/rules"
)

// describe writes one of the legal moves.
func (p *prover) describe(legal []rules.Move, m rules.Move) Play {
	return Play{
		Move: notation.Coordinates(p.pos.Describe(m)), SAN: notation.SAN(p.variant, p.pos, legal, m),
		Army: p.variant.Seats[p.pos.State().Turn].Name, move: m, attacking: p.attacking(),
	}
}

func sorted(plays []Play) []Play {
	slices.SortFunc(plays, func(a, b Play) int { return strings.Compare(a.Move, b.Move) })
	return plays
}

// choices returns every legal move.
func (p *prover) choices() (plays []Play) {
	legal := p.legal()
	for _, m := range legal {
		plays = append(plays, p.describe(legal, m))
	}
	return sorted(plays)
}

// follow fills in what comes after a move whose Mate is known, with every defence to a depth.
func (p *prover) follow(play *Play, depth int) {
	p.make(play.move)
	defer p.unmake()
	left := play.Mate
	if play.attacking {
		left--
	}
	if _, over := p.ending(p.pos.State()); over || p.stopped() {
		return
	}
	if !p.attacking() {
		p.findThreats(play, left)
		play.Replies = p.defences(left, depth, play.Threats)
		return
	}
	if play.Replies == nil {
		play.Replies, play.Dual = p.continuations(left)
	}
	if len(play.Replies) > 0 {
		p.follow(&play.Replies[0], depth)
	}
}

// continuations returns the attacker's moves that mate within n, and whether it has more than it needs.
func (p *prover) continuations(n int) (plays []Play, dual bool) {
	legal := p.legal()
	for _, m := range legal {
		p.make(m)
		length := p.shortest(n-1) + 1
		p.unmake()
		if length <= n {
			play := p.describe(legal, m)
			play.Mate = length
			plays = append(plays, play)
		}
	}
	return sorted(plays), len(plays) > p.wanted(len(legal))
}

// defences returns the defender's moves, the longest first. Past the depth, or after a defence that
// shortens the mate, it returns only the first.
func (p *prover) defences(n, depth int, threats []Play) []Play {
	plays := p.choices()
	for i := range plays {
		p.make(plays[i].move)
		plays[i].Mate = p.shortest(n)
		p.unmake()
	}
	// In a Conference the attacker may vote one move down.
	plays = slices.DeleteFunc(plays, func(defence Play) bool { return defence.Mate > n })
	slices.SortStableFunc(plays, func(a, b Play) int { return b.Mate - a.Mate })
	if depth <= 0 {
		plays = plays[:min(len(plays), 1)]
	}
	threatShown := false
	for i := range plays {
		defence := &plays[i]
		if threats != nil {
			p.make(defence.move)
			defence.Replies, defence.Dual = p.continuations(defence.Mate)
			p.unmake()
			// Of the defences that only let the threat happen, one is enough to follow.
			idle := slices.EqualFunc(defence.Replies, threats, func(a, b Play) bool { return a.Move == b.Move && a.Mate == b.Mate })
			if idle && threatShown {
				continue
			}
			threatShown = threatShown || idle
		}
		if defence.Mate == n {
			p.follow(defence, depth-1)
		} else {
			p.follow(defence, 0)
		}
	}
	return plays
}

// findThreats lets the defender of two pass, if the rules leave it free to.
func (p *prover) findThreats(play *Play, n int) {
	passer, canPass := p.pos.(rules.Passer)
	if !canPass || p.melee != nil || n == 0 || p.pos.State().Is(rules.InCheck) {
		return
	}
	if scenic, ok := p.pos.(rules.Scenic); ok && scenic.Scene().Duty != "" {
		return
	}
	p.enter(passer.Pass())
	defer p.unmake()
	if length := p.shortest(n); length <= n {
		play.Threats, _ = p.continuations(length)
	} else {
		play.Zugzwang = true
	}
}

// refute gives a first move that fails its refutations, if it has no more than the defender needs.
func (p *prover) refute(try *Play, n int) {
	p.make(try.move)
	defer p.unmake()
	if _, over := p.ending(p.pos.State()); over || p.attacking() {
		return
	}
	legal := p.legal()
	wanted := p.wanted(len(legal))
	p.orderDefences(legal, n, p.table.load(p.frames[p.ply].key).move)
	var refutations []Play
	for _, m := range legal {
		if p.proveAfter(m, n) <= n {
			continue
		}
		if len(refutations) == wanted {
			return
		}
		refutations = append(refutations, p.describe(legal, m))
	}
	try.Replies = sorted(refutations)
	if refutations != nil {
		p.findThreats(try, n)
		try.Zugzwang = try.Zugzwang && len(legal) > wanted // or nothing shows that having to move hurts
	}
}
