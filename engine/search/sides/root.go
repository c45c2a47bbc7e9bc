package sides

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
)

func (s *melee) Prepare(job *search.Job, r *search.Request) {
	s.TakeUp(job, r)
	s.board, s.judge = s.Pos.(rules.Melee), s.Evaluator.(rules.MeleeEvaluator)
	s.army, s.ours, s.living = r.Army, s.Variant.Side(r.Army), s.board.Survey().Living
	source := rules.KeySource(s.ours)
	s.salt = source.Next()
	state, eval := s.Frames[0].State, 0
	if !state.Is(rules.Decided) {
		eval = s.evaluate()
	}
	s.TakeUpMelee(r, s.Table.Probe(state.Key^s.salt).Move(), eval, 0)
}

func (s *melee) Run(leads bool) {
	defer s.Publish()
	s.Deepen(s, leads)
	if leads && s.OfferMates(s.army) {
		s.ReportLines(0)
	}
}

func (s *melee) Best() search.Line {
	switch {
	case len(s.Roots) > 0:
		return s.BestOffer()
	case s.board.Outcome("").Places[s.army] == 1:
		return search.Line{Score: search.MaxEval, Bound: search.Exact}
	}
	return search.Line{Score: -search.Mate, Bound: search.Exact}
}

// ReportLines expects a sole voter to choose the worse move of a proposal.
func (s *melee) ReportLines(int) {
	s.Propose(func(first, second *depthfirst.RootMove) bool { return second.Score < first.Score })
	s.ReportOffer()
}

// SearchRootMove returns the score of the count'th move tried, for the searching player even if it
// is only voting on the move.
func (s *melee) SearchRootMove(m rules.Move, count, depth, alpha, beta int) int {
	t := &s.turns[0]
	t.Frame, t.survey, t.ours, t.onPV = &s.Frames[0], s.board.Survey(), true, true
	t.count, t.depth, t.alpha, t.beta = count, depth, alpha, beta
	return s.searchMove(t, m)
}
