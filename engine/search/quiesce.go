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
func (w *worker) quiesce(ply, past, alpha, beta int) int {
	f := &w.frames[ply]
	w.selDepth = max(w.selDepth, ply)
	if f.state.Is(rules.Barren) {
		return 0
	}
	if ply >= maxPly || past >= quiescencePlies {
		return w.evaluate()
	}
	inCheck, eval, best := f.state.Is(rules.InCheck), noEval, -infinity
	if !inCheck {
		// Standing pat: no one has to capture.
		if eval = w.evaluate(); eval >= beta {
			return eval
		}
		best, alpha = eval, max(alpha, eval)
	}

	moves := picker{noisyOnly: !inCheck, goodOnly: !inCheck}
	for m := moves.next(w, f); m != rules.NoMove; m = moves.next(w, f) {
		if !inCheck {
			if past >= recapturesOnlyFrom && m.To() != f.arrival.To() {
				continue
			}
			// Delta pruning: even winning the piece for nothing is not enough.
			if hope := eval + w.pos.Gain(m) + 150; hope <= alpha {
				best = max(best, min(hope, maxEval))
				continue
			}
		}
		w.play(ply, m)
		score := -w.quiesce(ply+1, past+1, -beta, -alpha)
		w.pos.Unmake()
		if w.stopped {
			return 0
		}
		best = max(best, score)
		if score > alpha {
			alpha = score
			if isDecisive(score) {
				w.extendLine(ply, m) // so that the line shows the mate
			}
			if score >= beta {
				break
			}
		}
		// One way out of check shows that it is no mate; only captures can improve on it much.
		if best > -decisive {
			moves.noisyOnly, moves.goodOnly = true, true
		}
	}
	return max(best, ply-mate)
}
