package paranoid

import "oddboard/engine/rules"

// Among several players an even trade helps only the bystanders. A paranoid search expects its rivals
// to make every such trade, so it keeps its pieces at home. An enterprising search trusts them not to,
// welcomes a trade of its own choosing, and picks a quarrel when nothing happens. Its games end, at a large
// cost in strength. Against one rival it is no different.

// These are no Parameters, since a tuner would take them to zero.
const (
	restraint    = 10 // the percentage of its victim that a rival's capture must win
	appetite     = 60 // the percentage of its gain that a root move is marked up by
	patience     = 3  // the quiet rounds that are no lull yet
	restlessness = 3  // the percentage of its threat that a root move is marked up by, for each round of a lull
)

// bold reports whether the search is enterprising in this position.
func (s *melee) bold() bool { return s.enterprising && s.rivals[s.living] > 1 }

// pays reports whether a capture or promotion is worth its mover's while.
func (s *melee) pays(m rules.Move, ours bool) bool {
	least := 0
	if !ours && s.bold() {
		least = s.board.Gain(m) * restraint / 100
	}
	return s.board.Exchange(m, least)
}

// embolden favours the root moves that take or promote, and in a lull those that threaten to.
func (s *melee) embolden() {
	if !s.bold() {
		return
	}
	lull := s.board.QuietRounds() - patience
	for i, root := range s.Roots {
		if root.Move.IsNoisy() {
			s.Roots[i].Bias += s.board.Gain(root.Move) * appetite / 100
		}
		if lull > 0 {
			s.Descend(0, root.Move)
			s.Roots[i].Bias += s.greatestThreat(1) * lull * restlessness / 100
			s.Ascend()
		}
	}
}

// greatestThreat returns the most that the searching player can take without loss, if all pass until its turn.
func (s *melee) greatestThreat(ply int) (gain int) {
	f, survey := &s.Frames[ply], s.board.Survey()
	if _, over := s.result(ply, survey.Living); over || survey.Attacked&s.ours != 0 {
		return 0
	}
	if !s.ours.Has(f.State.Turn) {
		s.pass(ply)
		defer s.board.Unmake()
		return s.greatestThreat(ply + 1)
	}
	for _, capture := range s.listCaptures(f, true, 0) {
		if m := capture.Move(); s.pays(m, true) {
			gain = max(gain, s.board.Gain(m))
		}
	}
	return gain
}
