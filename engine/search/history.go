package search

import "oddboard/engine/rules"

const (
	historyLimit = 1 << 13
	// continuationSlots is the side of the continuation history. A game with more pieces times cells
	// than this shares slots: in full, the largest game's would take hundreds of megabytes.
	continuationSlots = 1 << 10
)

// historyScore says how often a move has refuted a line lately, within ±historyLimit.
type historyScore int16

// add applies history gravity: the score moves by bonus, and by less the nearer it is to the limit,
// so old lessons fade.
func (h *historyScore) add(bonus int) {
	*h += historyScore(bonus - int(*h)*max(bonus, -bonus)/historyLimit)
}

// continuation is a row of the continuation history: the scores of moves as sequels to one earlier move.
type continuation [continuationSlots]historyScore

// history is one thread's experience of moves, each known by its piece and destination.
type history struct {
	cells               uint
	quiet, noisy, drops []historyScore
	continuations       *[continuationSlots]continuation
	unprompted          continuation // stands in before the first move and after a null move
}

func newHistory(v *rules.Variant) history {
	slots := v.Pieces * v.Cells
	return history{
		cells: uint(v.Cells), continuations: new([continuationSlots]continuation),
		quiet: make([]historyScore, slots), noisy: make([]historyScore, slots), drops: make([]historyScore, slots),
	}
}

// clear works in place, so that the next game's first move does not pay for new memory.
func (h *history) clear() {
	clear(h.quiet)
	clear(h.noisy)
	clear(h.drops)
	clear(h.continuations[:])
	clear(h.unprompted[:])
}

func (h *history) slot(m rules.Move) uint { return uint(m.Piece())*h.cells + uint(m.To()) }

func (h *history) after(m rules.Move) *continuation {
	return &h.continuations[h.slot(m)%continuationSlots]
}

// ofStage returns the main history for moves of m's stage.
func (h *history) ofStage(m rules.Move) []historyScore {
	switch {
	case m.IsNoisy():
		return h.noisy
	case m.IsDrop():
		return h.drops
	}
	return h.quiet
}

// quietHistory sums what is known of a move that is not noisy: alone, and after the last two moves.
func (w *worker) quietHistory(f *frame, m rules.Move) int {
	slot := w.history.slot(m)
	return int(w.history.ofStage(m)[slot]) + int(f.continuations[0][slot%continuationSlots]) + int(f.continuations[1][slot%continuationSlots])
}

func (w *worker) addHistory(f *frame, m rules.Move, bonus int) {
	slot := w.history.slot(m)
	w.history.ofStage(m)[slot].add(bonus)
	if !m.IsNoisy() {
		f.continuations[0][slot%continuationSlots].add(bonus)
		f.continuations[1][slot%continuationSlots].add(bonus)
	}
}

// updateHistory rewards the move that refuted a line, keeps it as a killer, and penalises those tried before it.
func (w *worker) updateHistory(f *frame, best rules.Move, tried []rules.Move, depth int) {
	bonus := min(w.params.HistoryBonus*depth-w.params.HistoryOffset, w.params.HistoryMax)
	w.addHistory(f, best, bonus)
	if !best.IsNoisy() && best != f.killers[0] {
		f.killers = [2]rules.Move{best, f.killers[0]}
	}
	for _, m := range tried {
		// That a capture refutes the line says nothing against the quiet moves.
		if m.IsNoisy() || !best.IsNoisy() {
			w.addHistory(f, m, -bonus)
		}
	}
}
