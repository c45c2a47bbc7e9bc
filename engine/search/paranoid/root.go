package paranoid

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
)

// staleness is what a repeating move is marked down by. It is no Parameter, since a tuner would take it to zero.
const staleness = 100

// Prepare lists the moves to choose from. Those that leave the player's only King attacked are
// left out while there are enough others: against three, a paranoid search may think that every
// move loses, but a King left attacked falls without anyone's help.
func (s *melee) Prepare(job *search.Job, r *search.Request) {
	s.TakeUp(job, r)
	s.enterprising = r.Enterprising
	s.begin(r.Army)
	f := &s.Frames[0]
	eval := 0
	if !f.State.Is(rules.Decided) {
		eval = s.evaluate(s.living)
	}
	var risky []depthfirst.RootMove
	all := s.RootMoves(r, s.Table.Probe(s.key(f.State, width{turns: wideTurns})).Move(), eval)
	s.Roots = all[:0]
	for _, root := range all {
		if s.exposesKing(root.Move) {
			risky = append(risky, root)
		} else {
			s.Roots = append(s.Roots, root)
		}
	}
	if r.Propose {
		s.Lines, s.Assured = max(r.MultiPV+1, candidates, len(r.Moves)), 1
	}
	// An ally may come to the rescue, and a voter's King is not the mover's.
	if len(s.Roots) < s.Lines || r.Limits.Mate > 0 || s.ours&s.living != f.State.Turn.Set() {
		s.Roots = append(s.Roots, risky...)
	}
	s.reported = r.MultiPV
	if r.Propose {
		s.openConference(r)
	}
}

func (s *melee) Run(leads bool) {
	defer s.Publish()
	s.embolden()
	s.markDownRepeats()
	if tree := s.glanceAtRoots(); !s.Stopped {
		s.Deepen(tree, leads)
	}
	// A proposal wins by force only if both of its moves do.
	wanted := s.reported + s.Assured
	if !leads || !s.LacksMates(wanted) {
		return
	}
	if s.ProveMates(s.army, wanted) > s.Assured {
		s.proved = true
		s.ReportLines(min(wanted, len(s.Roots)))
	}
}

func (s *melee) Best() search.Line {
	switch {
	case len(s.Roots) == 0:
		return search.Line{Score: s.finalScore(), Bound: search.Exact}
	case s.proposing:
		return s.proposal
	}
	return s.Roots[0].HonestLine()
}

// ReportLines reports the first root moves, or in a Conference the proposals made from them.
func (s *melee) ReportLines(count int) {
	if s.proposing {
		s.confer(count)
	} else {
		s.Worker.ReportLines(count)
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
	for i, root := range s.Roots {
		s.Descend(0, root.Move)
		if _, again := s.Trail.Occurs(2); again {
			s.Roots[i].Bias -= staleness
		}
		s.Ascend()
	}
}

// SearchRootMove returns the score of the count'th move tried, for the searching player even if it
// is only voting on the move.
func (s *melee) SearchRootMove(m rules.Move, count, depth, alpha, beta int) int {
	t := &s.turns[0]
	t.Frame, t.survey, t.ours, t.onPV = &s.Frames[0], s.board.Survey(), true, true
	t.count, t.depth, t.alpha, t.beta = count, depth, alpha, beta
	s.cast(t, width{})
	return s.searchMove(t, m)
}
