package search

import (
	"slices"

	"oddboard/engine/rules"
)

// listRoots lists the moves to choose from. Those that leave the player's only King attacked are
// left out while there are enough others: against three, a paranoid search may think that every
// move loses, but a King left attacked falls without anyone's help.
func (s *melee) listRoots(r *Request) {
	f := &s.frames[0]
	eval := 0
	if !f.state.Is(rules.Decided) {
		eval = s.evaluate(s.living)
	}
	known := s.table.probe(s.key(f.state, width{turns: wideTurns}))
	var risky []rootMove
	s.roots = s.roots[:0]
	moves := picker{hashMove: known.move()}
	for m := moves.next(s.worker, f); m != rules.NoMove; m = moves.next(s.worker, f) {
		root := rootMove{Line: Line{Score: eval, Bound: Exact}, move: m, bias: r.Noise.bias(m)}
		switch {
		case len(r.Moves) > 0 && !slices.Contains(r.Moves, m):
		case s.exposesKing(m):
			risky = append(risky, root)
		default:
			s.roots = append(s.roots, root)
		}
	}
	if r.Propose {
		s.job.multiPV = max(r.MultiPV+1, candidates, len(r.Moves))
	}
	// An ally may come to the rescue, and a voter's King is not the mover's.
	if len(s.roots) < s.job.multiPV || r.Limits.Mate > 0 || s.ours&s.living != f.state.Turn.Set() {
		s.roots = append(s.roots, risky...)
	}
	if len(s.roots) > 0 {
		s.roots[0].Moves = []rules.Move{s.roots[0].move}
	}
	if r.Propose {
		s.openConference(r)
	}
}

// exposesKing reports whether a King of the searching player's is attacked or gone after a root move.
func (s *melee) exposesKing(m rules.Move) bool {
	state := s.board.Make(m)
	defer s.board.Unmake()
	if state.Is(rules.Decided) {
		return !s.ours.Has(state.Turn)
	}
	survey := s.board.Survey()
	return (survey.Attacked|s.living&^survey.Living)&s.ours != 0
}

// markDownSacrifices counts twice what a root move loses at once. Among several rivals a deep threat
// is often never carried out, and the search would otherwise pay now what it only might lose later.
func (s *melee) markDownSacrifices() {
	const (
		slack = 100 // for what is not material
		most  = 1500
	)
	if s.rivals[s.living] < 2 {
		return
	}
	scores, best := make([]int, len(s.roots)), -infinity
	for i, root := range s.roots {
		if scores[i] = s.searchRootMove(root.move, 1, 1, -infinity, infinity); s.stopped {
			return
		}
		best = max(best, scores[i])
	}
	// A move is not blamed for passing up a capture, which may be poisoned.
	par := min(best, s.evaluate(s.living)) - slack
	for i, score := range scores {
		s.roots[i].bias -= max(0, min(par-score, most))
	}
}

// searchRootMove returns the score of the count'th move tried, for the searching player even if it
// is only voting on the move.
func (s *melee) searchRootMove(m rules.Move, count, depth, alpha, beta int) int {
	t := &s.turns[0]
	t.frame, t.survey, t.ours, t.onPV = &s.frames[0], s.board.Survey(), true, true
	t.count, t.depth, t.alpha, t.beta = count, depth, alpha, beta
	s.cast(t, width{})
	return s.searchMove(t, m)
}

// proveMate puts first the root moves that win soonest, if enough of them win within the given moves.
func (s *melee) proveMate(within int) {
	s.exact = true
	s.adopt(s.army)
	needed := 1 + one(s.proposing)
	for moves := 1; moves <= within; moves++ {
		target, depth, found := mate-(2*moves-1), min(moves*len(s.variant.Seats)+1, maxPly), 0
		for i := 0; i < len(s.roots) && found < needed; i++ {
			root := &s.roots[i]
			score := s.searchRootMove(root.move, 1, depth, target-1, target)
			if score >= target && !s.stopped {
				score = s.searchRootMove(root.move, 1, depth, target-1, infinity)
			}
			if s.stopped {
				return
			}
			if score >= target {
				line := append([]rules.Move{root.move}, s.frames[1].line...)
				root.Line = Line{Depth: depth, SelDepth: depth, Score: score, Bound: Exact, Moves: line}
				s.promote(i, found)
				found++
			}
		}
		if found == needed {
			s.conclude(needed)
			return
		}
	}
}
