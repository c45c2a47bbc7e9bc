package alphabeta

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
)

// quiesce plays out the captures that do not lose material, the ways out of check, and at the horizon
// the sprints, so that the evaluation sees only quiet positions. past counts the plies since the horizon.
// It mostly leaves the table alone: a cache miss costs more than these nodes do.
func (s *duel) quiesce(ply, past, alpha, beta int) int {
	f := &s.Frames[ply]
	s.SelDepth = max(s.SelDepth, ply)
	switch {
	case f.State.Is(rules.Barren):
		return 0
	case f.State.Is(rules.Decided):
		return s.scoreWithoutMoves(ply)
	case ply >= search.MaxPly || past >= depthfirst.QuiescencePlies:
		return s.evaluate()
	case f.State.Is(rules.MustCapture):
		return s.captureByForce(ply, past, alpha, beta)
	case f.State.Is(rules.InCheck):
		return s.escape(ply, past, alpha, beta)
	}
	// Standing pat: no one has to capture.
	eval := s.correctedEval(ply, 0, alpha, beta)
	if eval >= beta {
		return eval
	}
	best := eval
	alpha = max(alpha, eval)

	moves := s.Room[:s.Pos.Generate(rules.NoisyMoves, s.Room)]
	list := f.Resize(0, len(moves))[:0]
	for _, m := range moves {
		gain := s.Pos.Gain(m)
		switch hope := eval + gain + s.Params.DeltaMargin; {
		case gain == 0 && past > 0: // a check, where the game counts those as noisy
		case past >= depthfirst.RecapturesOnlyFrom && m.To() != f.Arrival.To():
		case gain > 0 && hope <= alpha && (past >= depthfirst.SprintsPrunedFrom || !s.IsSprint(m)): // delta pruning
			best = max(best, min(hope, search.MaxEval))
		default:
			list = append(list, s.RankNoisy(m, gain))
		}
	}
	for ; len(list) > 0 && best < beta && !s.Stopped; list = list[1:] {
		if m := depthfirst.TakeBest(list); s.Pos.Exchange(m, 0) {
			best = max(best, s.quiesceMove(ply, past, m, max(alpha, best), beta))
		}
	}
	if past == 0 && best < beta {
		for _, m := range s.Sprints(f) {
			if best < beta && !s.Stopped && s.Pos.Exchange(m, 0) {
				best = max(best, s.quiesceMove(ply, past, m, max(alpha, best), beta))
			}
		}
	}
	return best
}

// escape is quiescence in check. One way out shows that it is no mate, and after that only captures
// are likely to do much better.
func (s *duel) escape(ply, past, alpha, beta int) int {
	f := &s.Frames[ply]
	best := -search.Infinity
	var moves depthfirst.Picker
	for m := moves.Next(&s.Worker, f); m != rules.NoMove; m = moves.Next(&s.Worker, f) {
		best = max(best, s.quiesceMove(ply, past, m, max(alpha, best), beta))
		if best >= beta || s.Stopped {
			break
		}
		if best > -search.Decisive {
			moves.NoisyOnly, moves.GoodOnly = true, true
		}
	}
	if best == -search.Infinity {
		return s.scoreWithoutMoves(ply)
	}
	return best
}

// captureByForce is quiescence where a capture is compulsory. With no standing pat to end them, such
// lines are long and often transpose. So they use the table, and soon narrow to the likeliest capture.
func (s *duel) captureByForce(ply, past, alpha, beta int) int {
	f := &s.Frames[ply]
	known := s.Table.Probe(f.State.Key)
	n := node{Frame: f, beta: beta, known: known, onPV: beta-alpha > 1}
	if score := known.Score(ply); s.settles(&n, score) {
		return score
	}
	best := search.Finding{Score: -search.Infinity}
	moves := depthfirst.Picker{HashMove: known.Move()}
	for m := moves.Next(&s.Worker, f); m != rules.NoMove; m = moves.Next(&s.Worker, f) {
		score := s.quiesceMove(ply, past, m, max(alpha, best.Score), beta)
		if s.Stopped {
			return 0
		}
		if score > max(alpha, best.Score) {
			best.Move = m
		}
		if best.Score = max(best.Score, score); score >= beta || past >= depthfirst.RecapturesOnlyFrom && best.Score > -search.Decisive {
			break
		}
	}
	best.Bound = search.BoundOf(best.Score, alpha, beta)
	s.Table.Store(f.State.Key, ply, best)
	return best.Score
}

func (s *duel) quiesceMove(ply, past int, m rules.Move, alpha, beta int) int {
	next := s.Play(ply, m)
	score := -s.quiesce(ply+1, past+1, -beta, -alpha)
	if search.IsDecisive(score) && s.EndsFirst(next.State) {
		score = 0
	}
	s.Pos.Unmake()
	if score > alpha && search.IsDecisive(score) {
		s.ExtendLine(ply, m) // so that the line shows the mate
	}
	return score
}
