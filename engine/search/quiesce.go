package search

import "oddboard/engine/rules"

// On a crowded board captures branch almost without end, and with drops so do checks and blocks.
// So quiescence narrows to recaptures after some plies, and later stops.
const (
	recapturesOnlyFrom = 5
	quiescencePlies    = 16
	// deltaMargin is the most that a capture is expected to win beyond its victim.
	deltaMargin = 150
)

// quiesce plays out the captures that do not lose material, and the ways out of check, so that
// the evaluation sees only quiet positions. past counts the plies since the horizon. It leaves
// the table alone: a cache miss costs more than these nodes do.
func (w *worker) quiesce(ply, past, alpha, beta int) int {
	f := &w.frames[ply]
	w.selDepth = max(w.selDepth, ply)
	switch {
	case f.state.Is(rules.Barren):
		return 0
	case ply >= maxPly || past >= quiescencePlies:
		return w.evaluate()
	case f.state.Is(rules.InCheck):
		return w.escape(ply, past, alpha, beta)
	}
	// Standing pat: no one has to capture.
	eval := w.evaluate()
	if eval >= beta {
		return eval
	}
	best := eval
	alpha = max(alpha, eval)

	moves := w.room[:w.pos.Generate(rules.NoisyMoves, w.room)]
	list := f.resize(0, len(moves))[:0]
	for _, m := range moves {
		gain := w.pos.Gain(m)
		switch hope := eval + gain + deltaMargin; {
		case gain == 0 && past > 0: // a check, where the game counts those as noisy
		case past >= recapturesOnlyFrom && m.To() != f.arrival.To():
		case gain > 0 && hope <= alpha:
			best = max(best, min(hope, maxEval))
		default:
			list = append(list, w.rankNoisy(m, gain))
		}
	}
	for ; len(list) > 0 && best < beta && !w.stopped; list = list[1:] {
		if m := takeBest(list); w.pos.Exchange(m, 0) {
			best = max(best, w.quiesceMove(ply, past, m, max(alpha, best), beta))
		}
	}
	return best
}

// escape is quiescence in check. One way out shows that it is no mate, and after that only
// captures are likely to do much better.
func (w *worker) escape(ply, past, alpha, beta int) int {
	f := &w.frames[ply]
	best := ply - mate
	var moves picker
	for m := moves.next(w, f); m != rules.NoMove; m = moves.next(w, f) {
		if best = max(best, w.quiesceMove(ply, past, m, max(alpha, best), beta)); best >= beta || w.stopped {
			break
		}
		if best > -decisive {
			moves.noisyOnly, moves.goodOnly = true, true
		}
	}
	return best
}

func (w *worker) quiesceMove(ply, past int, m rules.Move, alpha, beta int) int {
	w.play(ply, m)
	score := -w.quiesce(ply+1, past+1, -beta, -alpha)
	w.pos.Unmake()
	if score > alpha && isDecisive(score) {
		w.extendLine(ply, m) // so that the line shows the mate
	}
	return score
}
