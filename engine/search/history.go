package search

import (
	"math/bits"

	"oddboard/engine/rules"
)

const (
	historyLimit = 1 << 13
	// continuationSlots is the side of the continuation history. A game with more pieces times cells
	// than this shares slots: in full, the largest game's would take hundreds of megabytes.
	continuationSlots = 1 << 10
	// victimClasses sorts captures by the power of two of their gain.
	victimClasses = 8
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
	cells         uint
	quiet, drops  []historyScore
	origins       []historyScore // of quiet moves, by piece and where it leaves
	captures      [][victimClasses]historyScore
	continuations *[continuationSlots]continuation
	unprompted    continuation // stands in before the first move and after a null move
}

func newHistory(v *rules.Variant) history {
	// One more cell stands for the hand. An odd number also keeps the two armies' pieces from sharing slots cell for cell.
	cells := (v.Cells + 1) | 1
	if v.Pieces*v.Cells <= continuationSlots && !v.HasDrops {
		cells = v.Cells
	}
	slots := v.Pieces * cells
	return history{
		cells: uint(cells), continuations: new([continuationSlots]continuation),
		quiet: make([]historyScore, slots), drops: make([]historyScore, slots),
		origins: make([]historyScore, slots), captures: make([][victimClasses]historyScore, slots),
	}
}

// clear works in place, so that the next game's first move does not pay for new memory.
func (h *history) clear() {
	clear(h.quiet)
	clear(h.origins)
	clear(h.captures)
	clear(h.drops)
	clear(h.continuations[:])
	clear(h.unprompted[:])
}

func (h *history) slot(m rules.Move) uint { return uint(m.Piece())*h.cells + uint(m.To()) }

func (h *history) after(m rules.Move) *continuation {
	return &h.continuations[h.slot(m)%continuationSlots]
}

func (h *history) origin(m rules.Move) *historyScore {
	return &h.origins[uint(m.Piece())*h.cells+min(uint(m.From()), h.cells-1)]
}

// capture is the capture history, by piece, destination and victim.
func (h *history) capture(m rules.Move, gain int) *historyScore {
	return &h.captures[h.slot(m)][min(bits.Len(uint(gain)/32), victimClasses-1)]
}

// ofStage returns the main history for moves of the stage of m, which is not noisy.
func (h *history) ofStage(m rules.Move) []historyScore {
	if m.IsDrop() {
		return h.drops
	}
	return h.quiet
}

// quietHistory sums what is known of a move that is not noisy: by where it goes and what it leaves,
// and after the last two moves.
func (w *worker) quietHistory(f *frame, m rules.Move) int {
	slot := w.history.slot(m)
	return int(w.history.ofStage(m)[slot]) + int(*w.history.origin(m))*w.params.OriginWeight>>4 +
		int(f.continuations[0][slot%continuationSlots]) + int(f.continuations[1][slot%continuationSlots])
}

// addHistory is for a move of the current position.
func (w *worker) addHistory(f *frame, m rules.Move, bonus int) {
	if m.IsNoisy() {
		w.history.capture(m, w.pos.Gain(m)).add(bonus)
	} else {
		w.addQuietHistory(f, m, bonus)
	}
}

func (w *worker) addQuietHistory(f *frame, m rules.Move, bonus int) {
	slot := w.history.slot(m)
	w.history.ofStage(m)[slot].add(bonus)
	w.history.origin(m).add(bonus)
	f.continuations[0][slot%continuationSlots].add(bonus)
	f.continuations[1][slot%continuationSlots].add(bonus)
}

func (p *Parameters) historyBonus(depth int) int {
	return min(p.HistoryBonus*depth-p.HistoryOffset, p.HistoryMax)
}

// updateHistory rewards the move that refuted a line, keeps it as a killer, and penalises those tried before it.
func (w *worker) updateHistory(f *frame, best rules.Move, tried []rules.Move, depth int) {
	bonus := w.params.historyBonus(depth)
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
