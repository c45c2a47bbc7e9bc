package search

import "oddboard/engine/rules"

// Among several players an even trade helps only the bystanders. A paranoid search expects its rivals
// to make every such trade, so it keeps its pieces at home. An enterprising search trusts them not to,
// and welcomes a trade of its own choosing. Its games end, at some cost in strength. Against one rival
// it is no different.

// These are no Parameters, since a tuner would take them to zero.
const (
	restraint = 10 // the percentage of its victim that a rival's capture must win
	appetite  = 60 // the percentage of its gain that a root move is marked up by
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

// embolden favours the root moves that take or promote.
func (s *melee) embolden() {
	if !s.bold() {
		return
	}
	for i, root := range s.roots {
		if root.move.IsNoisy() {
			s.roots[i].bias += s.board.Gain(root.move) * appetite / 100
		}
	}
}
