package search

import "oddboard/engine/rules"

// Among several players an even trade helps only the bystanders. A paranoid search expects its rivals
// to make every such trade, so it keeps its pieces at home. An enterprising search trusts them not to,
// welcomes a trade of its own choosing, and dislikes repeating itself. Its games end, at some cost in
// strength. Against one rival it is no different.

// These are no Parameters, since a tuner would take them to zero.
const (
	restraint = 10  // the percentage of its victim that a rival's capture must win
	appetite  = 60  // the percentage of its gain that a root move is marked up by
	staleness = 100 // what a repeating move is marked down by
)

// bold reports whether the search is enterprising in this position.
func (s *melee) bold() bool { return s.enterprising && !s.exact && s.rivals[s.living] > 1 }

// pays reports whether a capture or promotion is worth its mover's while.
func (s *melee) pays(m rules.Move, ours bool) bool {
	least := 0
	if !ours && s.bold() {
		least = s.board.Gain(m) * restraint / 100
	}
	return s.board.Exchange(m, least)
}

// embolden favours the root moves that take or promote, and counts against those that lead to a position
// that has stood before. The scores that are reported leave both out.
func (s *melee) embolden() {
	if !s.bold() {
		return
	}
	for i, root := range s.roots {
		liking := 0
		if root.move.IsNoisy() {
			liking = s.board.Gain(root.move) * appetite / 100
		}
		s.descend(0, root.move)
		if _, again := s.trail.Occurs(2); again {
			liking -= staleness
		}
		s.ascend()
		s.roots[i].bias += liking
		s.roots[i].noise += liking
	}
}
