package search

import "oddboard/engine/rules"

// listCaptures lists the promotions, and the captures from the other side, that gain more than least.
func (s *melee) listCaptures(f *frame, ours bool, least int) []ranked {
	moves := s.room[:s.board.GenerateAgainst(s.targets(ours), s.room)]
	list := f.resize(0, len(moves))[:0]
	for _, m := range moves {
		if gain := s.board.Gain(m); gain > least {
			list = append(list, s.rankNoisy(m, gain))
		}
	}
	return list
}

// listChecks lists the safe moves that attack a King of the other side.
func (s *melee) listChecks(f *frame, ours bool) []ranked {
	moves := s.room[:s.board.GenerateChecks(s.targets(ours), s.room)]
	list := f.resize(0, len(moves))[:0]
	for _, m := range moves {
		if s.board.Safe(m) {
			list = append(list, ranked(m))
		}
	}
	return list
}

// listAnswers lists the moves that may answer an attack on a King: captures first.
func (s *melee) listAnswers(f *frame, hashMove rules.Move) []ranked {
	const first = 1 << 24
	moves := s.room[:s.board.GenerateAnswers(s.room)]
	list := f.resize(0, len(moves))
	for i, m := range moves {
		switch {
		case m == hashMove:
			list[i] = rank(m, 2*first)
		case m.IsNoisy():
			list[i] = rank(m, first+s.board.Gain(m))
		default:
			list[i] = rank(m, s.quietHistory(f, m))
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
