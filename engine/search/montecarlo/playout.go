package montecarlo

import (
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// An evaluation that is no rules.Tactician judges only quiet positions, so a short playout leads to one.

// playoutPlies is the most that a playout takes, passes included.
const playoutPlies = 24

// playOut has each army make its urgent move, or pass, until a whole round has none. It returns how many plies it leaves made.
func (s *thread) playOut() (plies int) {
	passes, living := 0, s.board.Survey().Living
	for f := &s.Frames[s.ply]; !f.State.Is(rules.Decided) && passes < living.Count() && plies < playoutPlies && !s.Stopped; plies++ {
		survey := s.board.Survey()
		if m := s.urgentMove(f.State.Turn, survey); m != rules.NoMove {
			f, passes = s.Play(s.ply+plies, m), 0
		} else if passes++; passes == living.Count() && survey.Attacked == 0 {
			passes-- // there is no need to make the last
			break
		} else {
			f = &s.Frames[s.ply+plies+1]
			f.State, _ = s.board.MakeNull()
		}
		if survey.Attacked != 0 {
			passes = 0
		}
		if now := s.board.Survey().Living; now != living {
			passes, living = 0, now
		}
	}
	// The evaluation would have to follow the passes.
	for range passes {
		s.board.Unmake()
	}
	return plies - passes
}

// urgentMove returns an answer to a check, a capture that wins material or a retreat, if there is one.
func (s *thread) urgentMove(mover rules.Army, survey rules.Survey) rules.Move {
	if survey.Urgent {
		return s.answer()
	}
	rivals := survey.Living &^ s.sides[mover]
	best, most := rules.NoMove, 0
	for _, m := range s.Room[:s.board.GenerateAgainst(rivals, s.Room)] {
		if gain := s.board.Gain(m); gain > most && s.board.Exchange(m, s.worthTaking(gain)) && s.board.Safe(m) {
			best, most = m, gain
		}
	}
	if best != rules.NoMove {
		return best
	}
	if m := s.board.Retreat(rivals); m != rules.NoMove && s.board.Safe(m) {
		return m
	}
	return rules.NoMove
}

// answer prefers the best capture, and then any move that loses nothing.
func (s *thread) answer() rules.Move {
	best, most := rules.NoMove, -2
	for _, m := range s.Room[:s.board.GenerateAnswers(s.Room)] {
		gain := 0
		if m.IsNoisy() {
			gain = s.board.Gain(m)
		}
		if gain <= most || !s.board.Safe(m) {
			continue
		}
		if !s.board.Exchange(m, 0) {
			gain = -1
		}
		if gain > most {
			best, most = m, gain
		}
	}
	return best
}

// worthTaking returns the least that a capture must win in the exchange. Without drops, a trade helps only the bystanders.
func (s *thread) worthTaking(gain int) int { return max(gain*3/5*boolean.Int(!s.Variant.HasDrops), 1) }
