package paranoid

import (
	"slices"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
)

// Among several rivals, most of what a deep paranoid search fears never happens, and the fear drowns the
// evaluation's judgement. So each root move is first scored by a glance: one ply and quiescence. What the
// deep search can force beyond that counts in full, and so does a mate. What it only fears is doubted.

// glance is a root move's score at first sight.
type glance struct {
	score int
	doubt int // what the deep search's shortfall is divided by
}

// temper returns the score of the move, given that of its deep search.
func (g glance) temper(deep int) int {
	if deep >= g.score || search.IsDecisive(deep) {
		return deep
	}
	return g.score - (g.score-deep+g.doubt-1)/g.doubt
}

// needs is the inverse of temper: the least deep score with which the move reaches a bar.
func (g glance) needs(bar int) int {
	if bar >= g.score || bar <= -search.Decisive {
		return bar
	}
	return max(g.score-(g.score-bar)*g.doubt, 1-search.Decisive)
}

// glanceAt scores a root move for the player whose view the search has.
func (s *melee) glanceAt(m rules.Move) glance {
	if s.rivals[s.living] < 2 {
		return glance{doubt: 1} // a sole rival does what is feared
	}
	// A capture may be poisoned, so a large gain is left for the deep search to prove.
	ceiling := min(s.evaluate(s.living)+s.Params.GlanceGain, maxMeleeEval)
	s.Trail.Push(s.advance(0, m, true).State)
	defer s.Ascend()
	score, doubt := s.searchFor(true, 1, 0, width{}, -search.Infinity, search.Infinity), s.Params.WaryDoubt
	if !s.Variant.HasDrops {
		score, doubt = s.beware(score, -search.Infinity), s.Params.Doubt
	}
	return glance{max(-maxMeleeEval, min(score, ceiling)), doubt}
}

// beware lowers the score of the root move just made, if a rival has a check that mates or wins material.
// A result at or below alpha is only a bound.
func (s *melee) beware(score, alpha int) int {
	const slack = 150 // a check that costs less than this is just one more move for a rival
	if score <= alpha || search.IsDecisive(score) {
		return score
	}
	return s.worstCheck(1, alpha-slack, score-slack) + slack
}

// worstCheck returns the searching player's score after the worst check that it can be given before its
// next turn, or the ceiling if that is lower.
func (s *melee) worstCheck(ply, alpha, ceiling int) int {
	f, survey := &s.Frames[ply], s.board.Survey()
	if _, over := s.result(ply, survey.Living); over || survey.Urgent || s.ours.Has(f.State.Turn) {
		return ceiling
	}
	for _, check := range s.listChecks(f, false) {
		if m := check.Move(); ceiling > alpha && s.board.Exchange(m, 0) {
			ceiling = min(ceiling, unproved(-s.quiesceMove(ply, 0, m, -ceiling, -alpha), ply))
		}
	}
	if ceiling <= alpha || s.Stopped {
		return ceiling
	}
	s.pass(ply)
	defer s.board.Unmake()
	return s.worstCheck(ply+1, alpha, ceiling)
}

// tempered is the tree of a melee, with each root move's score tempered by its glance.
type tempered struct {
	*melee
	glances map[rules.Move]glance
}

// glanceAtRoots also puts the root moves in the order of their glances, unless it is stopped.
func (s *melee) glanceAtRoots() tempered {
	t := tempered{s, make(map[rules.Move]glance, len(s.Roots))}
	for _, root := range s.Roots {
		t.glances[root.Move] = s.glanceAt(root.Move)
		if s.Stopped {
			return t
		}
	}
	promise := func(root depthfirst.RootMove) int { return t.glances[root.Move].score + root.Bias }
	slices.SortStableFunc(s.Roots, func(a, b depthfirst.RootMove) int { return promise(b) - promise(a) })
	return t
}

func (t tempered) SearchRootMove(m rules.Move, count, depth, alpha, beta int) int {
	g := t.glances[m]
	return g.temper(t.melee.SearchRootMove(m, count, depth, g.needs(alpha+1)-1, g.needs(beta)))
}
