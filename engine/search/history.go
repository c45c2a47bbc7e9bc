package search

import "oddboard/engine/rules"

const (
	historyLimit = 1 << 13
	// followSlots is the side of the continuation table. A game with more pieces times cells than
	// this shares slots: in full, the largest game's table would take hundreds of megabytes.
	followSlots = 1 << 10
)

// merit says how often a move has refuted a line lately, within ±historyLimit.
type merit int16

// add moves the merit by bonus, and by less the nearer it is to the limit, so old lessons fade.
func (m *merit) add(bonus int) { *m += merit(bonus - int(*m)*max(bonus, -bonus)/historyLimit) }

// followUps holds the merits of moves as sequels to one earlier move.
type followUps [followSlots]merit

// history is one thread's experience of moves, each known by its piece and destination.
type history struct {
	cells               uint
	quiet, noisy, drops []merit
	continuation        *[followSlots]followUps
	unprompted          followUps // stands in before the first move and after a null move
}

func newHistory(v *rules.Variant) history {
	slots := v.Pieces * v.Cells
	return history{
		cells: uint(v.Cells), continuation: new([followSlots]followUps),
		quiet: make([]merit, slots), noisy: make([]merit, slots), drops: make([]merit, slots),
	}
}

func (h *history) slot(m rules.Move) uint { return uint(m.Piece())*h.cells + uint(m.To()) }

func (h *history) after(m rules.Move) *followUps { return &h.continuation[h.slot(m)%followSlots] }

// table returns the plain merits for moves of m's stage.
func (h *history) table(m rules.Move) []merit {
	switch {
	case m.IsNoisy():
		return h.noisy
	case m.IsDrop():
		return h.drops
	}
	return h.quiet
}

// quietMerit sums what is known of a move that is not noisy: alone, and after the last two moves.
func (w *worker) quietMerit(f *frame, m rules.Move) int {
	slot := w.history.slot(m)
	return int(w.history.table(m)[slot]) + int(f.sequels[0][slot%followSlots]) + int(f.sequels[1][slot%followSlots])
}

func (w *worker) credit(f *frame, m rules.Move, bonus int) {
	slot := w.history.slot(m)
	w.history.table(m)[slot].add(bonus)
	if !m.IsNoisy() {
		f.sequels[0][slot%followSlots].add(bonus)
		f.sequels[1][slot%followSlots].add(bonus)
	}
}

// learn rewards the move that refuted a line, and penalises those tried before it.
func (w *worker) learn(f *frame, best rules.Move, tried []rules.Move, depth int) {
	bonus := min(160*depth-80, 1400)
	w.credit(f, best, bonus)
	if !best.IsNoisy() && best != f.killers[0] {
		f.killers = [2]rules.Move{best, f.killers[0]}
	}
	for _, m := range tried {
		// That a capture refutes the line says nothing against the quiet moves.
		if m.IsNoisy() || !best.IsNoisy() {
			w.credit(f, m, -bonus)
		}
	}
}
