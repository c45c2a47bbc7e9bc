package solve

import (
	"slices"
	"strings"

	"oddboard/engine/notation"
	"oddboard/engine/proof"
	"oddboard/engine/rules"
)

// analyst works out the play of a problem with one prover.
type analyst struct{ *proof.Prover }

// describe writes one of the legal moves.
func (p analyst) describe(legal []rules.Move, m rules.Move) Play {
	return Play{
		Move: notation.Coordinates(p.Position().Describe(m)), SAN: notation.SAN(p.Variant, p.Position(), legal, m),
		Army: p.Variant.Seats[p.Position().State().Turn].Name, move: m, attacking: p.Attacking(),
	}
}

func sorted(plays []Play) []Play {
	slices.SortFunc(plays, func(a, b Play) int { return strings.Compare(a.Move, b.Move) })
	return plays
}

// choices returns every legal move.
func (p analyst) choices() (plays []Play) {
	legal := p.Legal()
	for _, m := range legal {
		plays = append(plays, p.describe(legal, m))
	}
	return sorted(plays)
}

// follow fills in what comes after a move whose Mate is known, with every defence to a depth.
func (p analyst) follow(play *Play, depth int) {
	p.Make(play.move)
	defer p.Unmake()
	left := play.left()
	if p.Stop(p.Nodes) {
		return
	}
	if p.Over() {
		play.End = p.end()
		return
	}
	if !p.Attacking() {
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

// end says how the game has been won, unless that is by checkmating the defender.
func (p analyst) end() rules.Reason {
	if p.Checkmated() {
		return ""
	}
	return p.Reason()
}

// continuations returns the attacker's moves that mate within n, and whether it has more than it needs.
func (p analyst) continuations(n int) (plays []Play, dual bool) {
	legal := p.Legal()
	for _, m := range legal {
		if length := p.ShortestAfter(m, n-1) + 1; length <= n {
			play := p.describe(legal, m)
			play.Mate = length
			plays = append(plays, play)
		}
	}
	return sorted(plays), len(plays) > p.Wanted(len(legal))
}

// defences returns the defender's moves, the longest first. Past the depth, or after a defence that
// shortens the mate, it returns only the first.
func (p analyst) defences(n, depth int, threats []Play) []Play {
	plays := p.choices()
	for i := range plays {
		plays[i].Mate = p.ShortestAfter(plays[i].move, n)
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
		if threats != nil && defence.Mate > 0 {
			p.Make(defence.move)
			defence.Replies, defence.Dual = p.continuations(defence.Mate)
			p.Unmake()
			// Of the defences that only let the threat happen, one is enough to follow.
			idle := slices.EqualFunc(defence.Replies, threats, func(a, b Play) bool { return a.Move == b.Move && a.Mate == b.Mate })
			if idle && threatShown && defence.Mate > 1 {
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
func (p analyst) findThreats(play *Play, n int) {
	_, canPass := p.Position().(rules.Passer)
	if !canPass || len(p.Variant.Seats) > 2 || n == 0 || p.Position().State().Is(rules.InCheck) {
		return
	}
	if scenic, ok := p.Position().(rules.Scenic); ok && scenic.Scene().Duty != "" {
		return
	}
	p.Pass()
	defer p.Unmake()
	switch length := p.Shortest(n); {
	case length > n:
		play.Zugzwang = true
	case length > 0:
		play.Threats, _ = p.continuations(length)
	}
}

// refute gives a first move that fails its refutations, if it has no more than the defender needs.
func (p analyst) refute(try *Play, n int) {
	p.Make(try.move)
	defer p.Unmake()
	if p.Over() || p.Attacking() {
		return
	}
	legal := p.Ordered(n)
	wanted := p.Wanted(len(legal))
	var refutations []Play
	for _, m := range legal {
		if p.ProveAfter(m, n) <= n {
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
