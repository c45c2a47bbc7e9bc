package depthfirst

import (
	"math/bits"

	"oddboard/engine/rules"
)

const (
	// HistoryLimit bounds every HistoryScore.
	HistoryLimit = 1 << 13
	// continuationSlots is the side of the continuation history. A game with more pieces times cells
	// than this shares slots: in full, the largest game's would take hundreds of megabytes.
	continuationSlots = 1 << 10
	// victimClasses sorts captures by the power of two of their gain.
	victimClasses = 8
)

// HistoryScore says how often a move has refuted a line lately, within ±HistoryLimit.
type HistoryScore int16

// Add applies history gravity: the score moves by bonus, and by less the nearer it is to the limit,
// so old lessons fade.
func (h *HistoryScore) Add(bonus int) {
	*h += HistoryScore(bonus - int(*h)*max(bonus, -bonus)/HistoryLimit)
}

// Continuation is a row of the continuation history: the scores of moves as sequels to one earlier move.
type Continuation [continuationSlots]HistoryScore

// table has room for any move's slot, or its rules.Move.Departure, so that no index needs checking.
type table [1 << 16]HistoryScore

// History is one thread's experience of moves, each known by its piece and destination.
type History struct {
	cells         uint16
	slots         int
	quiet, drops  *table
	origins       *table // of quiet moves, by piece and where it leaves
	captures      [][victimClasses]HistoryScore
	continuations *[continuationSlots]Continuation
	Unprompted    Continuation // stands in before the first move and after a null move
}

func newHistory(v *rules.Variant) History {
	// One more cell stands for the hand. An odd number also keeps the two armies' pieces from sharing slots cell for cell.
	cells := (v.Cells + 1) | 1
	if v.Pieces*v.Cells <= continuationSlots && !v.HasDrops {
		cells = v.Cells
	}
	slots := v.Pieces * cells
	return History{
		cells: uint16(cells), slots: slots, continuations: new([continuationSlots]Continuation),
		quiet: new(table), drops: new(table), origins: new(table), captures: make([][victimClasses]HistoryScore, slots),
	}
}

// clear works in place, so that the next game's first move does not pay for new memory.
func (h *History) clear() {
	clear(h.quiet[:h.slots])
	clear(h.drops[:h.slots])
	clear(h.origins[:rules.Departures])
	clear(h.captures)
	clear(h.continuations[:min(h.slots, continuationSlots)])
	clear(h.Unprompted[:])
}

func slotOf(m rules.Move, cells uint16) uint16 { return uint16(m.Piece())*cells + uint16(m.To()) }

func (h *History) slot(m rules.Move) uint16 { return slotOf(m, h.cells) }

func (h *History) after(m rules.Move) *Continuation {
	return &h.continuations[h.slot(m)%continuationSlots]
}

// capture is the capture history, by piece, destination and victim.
func (h *History) capture(m rules.Move, gain int) *HistoryScore {
	return &h.captures[h.slot(m)][min(bits.Len(uint(gain)/32), victimClasses-1)]
}

// ofStage returns the main history for moves of the stage of m, which is not noisy.
func (h *History) ofStage(m rules.Move) *table {
	if m.IsDrop() {
		return h.drops
	}
	return h.quiet
}

// QuietHistory sums what is known of a move that is not noisy: by where it goes and what it leaves,
// and after the last two moves.
func (w *Worker) QuietHistory(f *Frame, m rules.Move) int {
	slot := w.History.slot(m)
	return int(w.History.ofStage(m)[slot]) + int(w.History.origins[m.Departure()])*w.Params.OriginWeight>>4 +
		int(f.Continuations[0][slot%continuationSlots]) + int(f.Continuations[1][slot%continuationSlots])
}

// addHistory is for a move of the current position.
func (w *Worker) addHistory(f *Frame, m rules.Move, bonus int) {
	if m.IsNoisy() {
		w.History.capture(m, w.Pos.Gain(m)).Add(bonus)
	} else {
		w.AddQuietHistory(f, m, bonus)
	}
}

// AddQuietHistory rewards or penalises a move that is not noisy, from a frame.
func (w *Worker) AddQuietHistory(f *Frame, m rules.Move, bonus int) {
	slot := w.History.slot(m)
	w.History.ofStage(m)[slot].Add(bonus)
	w.History.origins[m.Departure()].Add(bonus)
	f.Continuations[0][slot%continuationSlots].Add(bonus)
	f.Continuations[1][slot%continuationSlots].Add(bonus)
}

// UpdateHistory rewards the move that refuted a line, keeps it as a killer, and penalises those tried before it.
func (w *Worker) UpdateHistory(f *Frame, best rules.Move, tried []rules.Move, depth int) {
	bonus := w.Params.Bonus(depth)
	w.addHistory(f, best, bonus)
	if !best.IsNoisy() && best != f.Killers[0] {
		f.Killers = [2]rules.Move{best, f.Killers[0]}
	}
	for _, m := range tried {
		// That a capture refutes the line says nothing against the quiet moves.
		if m.IsNoisy() || !best.IsNoisy() {
			w.addHistory(f, m, -bonus)
		}
	}
}
