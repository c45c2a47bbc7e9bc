package search

import "oddboard/engine/rules"

// staleness is what a repeating move is marked down by. It is no Parameter, since a tuner would take it to zero.
const staleness = 100

// listRoots lists the moves to choose from. Those that leave the player's only King attacked are
// left out while there are enough others: against three, a paranoid search may think that every
// move loses, but a King left attacked falls without anyone's help.
func (s *melee) listRoots(r *Request) {
	s.enterprising = r.Enterprising
	s.begin(r.Army)
	f := &s.frames[0]
	eval := 0
	if !f.state.Is(rules.Decided) {
		eval = s.evaluate(s.living)
	}
	var risky []rootMove
	all := s.rootMoves(r, s.tt.probe(s.key(f.state, width{turns: wideTurns})).move(), eval)
	s.roots = all[:0]
	for _, root := range all {
		if s.exposesKing(root.move) {
			risky = append(risky, root)
		} else {
			s.roots = append(s.roots, root)
		}
	}
	if r.Propose {
		s.lines, s.assured = max(r.MultiPV+1, candidates, len(r.Moves)), 1
	}
	// An ally may come to the rescue, and a voter's King is not the mover's.
	if len(s.roots) < s.lines || r.Limits.Mate > 0 || s.ours&s.living != f.state.Turn.Set() {
		s.roots = append(s.roots, risky...)
	}
	s.reported = r.MultiPV
	if r.Propose {
		s.openConference(r)
	}
}

func (s *melee) run(leads bool) {
	s.embolden()
	s.markDownRepeats()
	if tree := s.glanceAtRoots(); !s.stopped {
		s.deepen(tree, leads)
	}
	// A proposal wins by force only if both of its moves do.
	wanted := s.reported + s.assured
	if !leads || !s.lacksMates(wanted) {
		return
	}
	if s.proveMates(s.army, wanted) > s.assured {
		s.proved = true
		s.reportLines(min(wanted, len(s.roots)))
	}
}

func (s *melee) best() Line {
	switch {
	case len(s.roots) == 0:
		return Line{Score: s.finalScore(), Bound: Exact}
	case s.proposing:
		return s.proposal
	}
	return s.roots[0].honestLine()
}

// reportLines reports the first root moves, or in a Conference the proposals made from them.
func (s *melee) reportLines(count int) {
	if s.proposing {
		s.confer(count)
	} else {
		s.worker.reportLines(count)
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

// markDownRepeats counts against the root moves that lead to a position that has stood before. Among several
// rivals, a player would otherwise settle in its best position and wait for ever.
func (s *melee) markDownRepeats() {
	if s.rivals[s.living] < 2 {
		return
	}
	for i, root := range s.roots {
		s.descend(0, root.move)
		if _, again := s.trail.Occurs(2); again {
			s.roots[i].bias -= staleness
		}
		s.ascend()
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
