package sides

import (
	"oddboard/engine/rules"
	"oddboard/engine/search/depthfirst"
)

// listCaptures lists the promotions, and the captures from the other side, that gain more than least.
func (s *melee) listCaptures(f *depthfirst.Frame, ours bool, least int) []depthfirst.Ranked {
	moves := s.Room[:s.board.GenerateAgainst(s.targets(ours), s.Room)]
	list := f.Resize(0, len(moves))[:0]
	for _, m := range moves {
		if gain := s.board.Gain(m); gain > least {
			list = append(list, s.RankNoisy(m, gain))
		}
	}
	return list
}

// listChecks lists the safe moves that attack a King of the other side.
func (s *melee) listChecks(f *depthfirst.Frame, ours bool) []depthfirst.Ranked {
	moves := s.Room[:s.board.GenerateChecks(s.targets(ours), s.Room)]
	list := f.Resize(0, len(moves))[:0]
	for _, m := range moves {
		if s.board.Safe(m) {
			list = append(list, depthfirst.Ranked(m))
		}
	}
	return list
}

// listAnswers lists the moves that may answer an attack on a King: captures first.
func (s *melee) listAnswers(f *depthfirst.Frame, hashMove rules.Move) []depthfirst.Ranked {
	const first = 1 << 24
	moves := s.Room[:s.board.GenerateAnswers(s.Room)]
	list := f.Resize(0, len(moves))
	for i, m := range moves {
		switch {
		case m == hashMove:
			list[i] = depthfirst.Rank(m, 2*first)
		case m.IsNoisy():
			list[i] = depthfirst.Rank(m, first+s.board.Gain(m))
		default:
			list[i] = depthfirst.Rank(m, s.QuietHistory(f, m))
		}
	}
	return list
}

// targets returns the armies of the other side.
func (s *melee) targets(ours bool) rules.Armies {
	if ours {
		return s.living &^ s.ours
	}
	return s.ours
}
