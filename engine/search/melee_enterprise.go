package search

import "oddboard/engine/rules"

// Among several players an even trade helps only the bystanders. A paranoid search expects its rivals
// to make every such trade, so it keeps its pieces at home. An enterprising search trusts them not to,
// and dislikes repeating itself. Its games end, at some cost in strength. Against one rival it is no different.

// These are no Parameters, since a tuner would take them to zero.
const (
	restraint = 10  // the percentage of its victim that a rival's capture must win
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

// markDownRepeats counts against the root moves that lead to a position that has stood before.
func (s *melee) markDownRepeats() {
	if !s.bold() {
		return
	}
	for i, root := range s.roots {
		s.trail.Push(s.play(0, root.move).state)
		if _, again := s.trail.Occurs(2); again {
			s.roots[i].bias -= staleness
		}
		s.ascend()
	}
}
