package derived

import (
	"oddboard/engine/defined"
	"oddboard/engine/rules"
)

// evaluator keeps a tally for each ply, and brings that up to date from the moves only when asked for a score.
type evaluator struct {
	*weights
	pos   *defined.Position
	plies []known
}

// known is the tally of the position with a key.
type known struct {
	key uint64
	tally
}

// Evaluate implements rules.Evaluator.
func (e *evaluator) Evaluate() int {
	f := e.pos.Board()
	sum, found := e.catchUp(0)
	if !found {
		sum = e.sumAfresh()
	}
	us := f.Turn()
	score := sum.score.Times(sign(us)) + e.tempo
	if e.countsChecks {
		score += e.checks.Times(urgency(f.ChecksLeft(us)) - urgency(f.ChecksLeft(us.Other())))
	}
	lead := score.Blend(int(sum.phases[0]+sum.phases[1]), e.fullPhase)
	return lead + e.hunt(lead, sum.phases)
}

// urgency counts the last two checks that an army needs.
func urgency(checksLeft int) int { return max(3-checksLeft, 0) }

// catchUp returns the tally of the position so many moves back, if that or one shortly before it is known.
func (e *evaluator) catchUp(back int) (sum tally, found bool) {
	const furthest = 8 // plies, beyond which it is quicker to start afresh
	before, after, ply := e.pos.MoveAt(back)
	switch {
	case ply == 0 || ply >= len(e.plies) || back == furthest:
		return sum, false
	case e.plies[ply-1].key == before.Key():
		sum = e.plies[ply-1].tally
	default:
		sum, found = e.catchUp(back + 1)
		if !found {
			return sum, false
		}
	}
	for _, change := range after.Changes() {
		sum.add(e.of(change.On, change.Place), 1)
		sum.add(e.of(change.Off, change.Place), -1)
	}
	e.plies[ply] = known{after.Key(), sum}
	return sum, true
}

func (e *evaluator) sumAfresh() (sum tally) {
	for piece, place := range e.pos.Pieces {
		sum.add(e.of(piece, place), 1)
	}
	_, now, ply := e.pos.MoveAt(0)
	if ply >= len(e.plies) {
		e.plies = append(e.plies, make([]known, ply+16)...)
	}
	e.plies[ply] = known{now.Key(), sum}
	return sum
}

func (w *weights) of(piece rules.Piece, place rules.Cell) *tally {
	return &w.tallies[int(piece)*w.places+int(place)]
}
