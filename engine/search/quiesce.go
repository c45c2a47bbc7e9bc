package search

import "oddboard/engine/rules"

// On a crowded board captures branch almost without end, and with drops so do checks and blocks.
// So quiescence narrows to recaptures after some plies, and later stops.
const (
	recapturesOnlyFrom = 5
	quiescencePlies    = 16
)

// quiesce plays out the captures that do not lose material, and the ways out of check, so that
// the evaluation sees only quiet positions. past counts the plies since the horizon. It leaves
// the table alone: a cache miss costs more than these nodes do.
func (s *duel) quiesce(ply, past, alpha, beta int) int {
	f := &s.frames[ply]
	s.selDepth = max(s.selDepth, ply)
	switch {
	case f.state.Is(rules.Barren):
		return 0
	case f.state.Is(rules.Decided):
		return s.scoreWithoutMoves(ply)
	case ply >= maxPly || past >= quiescencePlies:
		return s.evaluate()
	case f.state.Is(rules.InCheck | rules.MustCapture):
		return s.escape(ply, past, alpha, beta)
	}
	// Standing pat: no one has to capture.
	eval := s.correctedEval(ply)
	if eval >= beta {
		return eval
	}
	best := eval
	alpha = max(alpha, eval)

	moves := s.room[:s.pos.Generate(rules.NoisyMoves, s.room)]
	list := f.resize(0, len(moves))[:0]
	for _, m := range moves {
		gain := s.pos.Gain(m)
		switch hope := eval + gain + s.params.DeltaMargin; {
		case gain == 0 && past > 0: // a check, where the game counts those as noisy
		case past >= recapturesOnlyFrom && m.To() != f.arrival.To():
		case gain > 0 && hope <= alpha: // delta pruning
			best = max(best, min(hope, maxEval))
		default:
			list = append(list, s.rankNoisy(m, gain))
		}
	}
	for ; len(list) > 0 && best < beta && !s.stopped; list = list[1:] {
		if m := takeBest(list); s.pos.Exchange(m, 0) {
			best = max(best, s.quiesceMove(ply, past, m, max(alpha, best), beta))
		}
	}
	return best
}

// escape is quiescence in check, or where a capture is compulsory. One way out shows that it is no
// mate, and after that only captures are likely to do much better.
func (s *duel) escape(ply, past, alpha, beta int) int {
	f := &s.frames[ply]
	best := -infinity
	var moves picker
	for m := moves.next(&s.worker, f); m != rules.NoMove; m = moves.next(&s.worker, f) {
		best = max(best, s.quiesceMove(ply, past, m, max(alpha, best), beta))
		if best >= beta || s.stopped {
			break
		}
		if best > -decisive {
			moves.noisyOnly, moves.goodOnly = true, true
		}
	}
	if best == -infinity {
		return s.scoreWithoutMoves(ply)
	}
	return best
}

func (s *duel) quiesceMove(ply, past int, m rules.Move, alpha, beta int) int {
	next := s.play(ply, m)
	score := -s.quiesce(ply+1, past+1, -beta, -alpha)
	if isDecisive(score) && s.endsFirst(next.state) {
		score = 0
	}
	s.pos.Unmake()
	if score > alpha && isDecisive(score) {
		s.extendLine(ply, m) // so that the line shows the mate
	}
	return score
}
