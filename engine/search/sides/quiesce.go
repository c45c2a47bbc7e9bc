package sides

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
)

// quiesceFor is quiesce, with the window and the score those of one side, whoever is to move.
func (s *melee) quiesceFor(ours bool, ply, past, eval, alpha, beta int) int {
	survey := s.board.Survey()
	if score, over := s.result(ply); over {
		return signed(score, ours)
	}
	if s.ours.Has(s.Frames[ply].State.Turn) == ours {
		return s.quiesce(ply, past, eval, survey, alpha, beta)
	}
	return -s.quiesce(ply, past, search.NoEval, survey, -beta, -alpha)
}

// quiesce plays out the captures between the two sides, and every attack on a King. past counts
// the moves since the horizon; eval is the static score if that is known.
func (s *melee) quiesce(ply, past, eval int, survey rules.Survey, alpha, beta int) int {
	f := &s.Frames[ply]
	ours := s.ours.Has(f.State.Turn)
	s.SelDepth = max(s.SelDepth, ply)
	exhausted := ply >= search.MaxPly || past >= depthfirst.QuiescencePlies
	if survey.Urgent && !exhausted {
		return s.evade(ply, past, survey, alpha, beta)
	}
	if eval == search.NoEval {
		eval = signed(s.evaluate(), ours)
	}
	// Standing pat: no one has to capture. But an attacked King has yet to escape.
	floor := eval
	if survey.Attacked != 0 && !exhausted {
		floor = s.standAside(ply, past, search.NoEval, alpha, beta)
	}
	if floor >= beta || exhausted || s.Stopped {
		return floor
	}
	score := s.capture(ply, past, eval, newTally(floor, survey.Debated), alpha, beta)
	// What this army cannot take, the next of its side may.
	if score < beta && survey.Attacked == 0 && s.ours.Has(s.next(f.State.Turn, survey.Living)) == ours && !s.Stopped {
		score = max(score, s.standAside(ply, past, eval, max(alpha, score), beta))
	}
	return score
}

// next returns the living army that moves after the given one.
func (s *melee) next(army rules.Army, living rules.Armies) rules.Army {
	if later := living &^ (army.Set()<<1 - 1); later != 0 {
		return later.First()
	}
	return living.First()
}

// standAside stands for some quiet move of the mover's. Turns still come in order, so each mate
// falls when it should; but no such move may exist, so nothing is proved.
func (s *melee) standAside(ply, past, eval, alpha, beta int) int {
	ours := s.ours.Has(s.Frames[ply].State.Turn)
	s.pass(ply)
	score := s.quiesceFor(ours, ply+1, past, eval, alpha, beta)
	s.board.Unmake()
	return unproved(score, ply)
}

// capture tries the captures that do not lose material, and that could raise the score to alpha.
func (s *melee) capture(ply, past, eval int, scores tally, alpha, beta int) int {
	f := &s.Frames[ply]
	ours := s.ours.Has(f.State.Turn)
	for list := s.listCaptures(f, ours, alpha-eval-s.Params.DeltaMargin); len(list) > 0 && scores.value < beta && !s.Stopped; list = list[1:] {
		m := depthfirst.TakeBest(list)
		if (past < depthfirst.RecapturesOnlyFrom || m.To() == s.lastTarget(ply)) && s.board.Exchange(m, 0) && s.board.Safe(m) {
			scores.add(s.quiesceMove(ply, past, m, max(alpha, scores.value), beta))
		}
	}
	return scores.value
}

func (s *melee) quiesceMove(ply, past int, m rules.Move, alpha, beta int) int {
	ours := s.ours.Has(s.Frames[ply].State.Turn)
	state := s.advance(ply, m, ours).State
	score := s.quiesceFor(ours, ply+1, past+1, search.NoEval, alpha, beta)
	if search.IsDecisive(score) && s.EndsFirst(state) {
		score = 0
	}
	s.board.Unmake()
	return score
}

// beats reports whether a move scores above a bar in quiescence.
func (s *melee) beats(ply int, m rules.Move, bar int) bool {
	return !s.Stopped && s.quiesceMove(ply, 0, m, bar, bar+1) > bar && !s.Stopped
}

// lastTarget returns where the last real move ended.
func (s *melee) lastTarget(ply int) rules.Cell {
	for ply > 0 && s.Frames[ply].Arrival == rules.NoMove {
		ply--
	}
	return s.Frames[ply].Arrival.To()
}

// evade answers an attack on a King: with one quiet way out and any captures that are, or failing
// those with any move at all.
func (s *melee) evade(ply, past int, survey rules.Survey, alpha, beta int) int {
	f := &s.Frames[ply]
	scores := newTally(-search.Infinity, survey.Debated)
	for list := s.listAnswers(f, rules.NoMove); len(list) > 0 && scores.value < beta && !s.Stopped; list = list[1:] {
		m := depthfirst.TakeBest(list)
		if scores.value > -search.Decisive && !m.IsNoisy() {
			break
		}
		if s.board.Safe(m) && (scores.value <= -search.Decisive || s.board.Exchange(m, 0)) {
			scores.add(s.quiesceMove(ply, past, m, max(alpha, scores.value), beta))
		}
	}
	for moves := (depthfirst.Picker{}); scores.value < beta && scores.value <= -search.Decisive && !s.Stopped; {
		m := moves.Next(&s.Worker, f)
		if m == rules.NoMove {
			break
		}
		if !s.board.Safe(m) {
			scores.add(s.quiesceMove(ply, past, m, max(alpha, scores.value), beta))
		}
	}
	return scores.final()
}
