package derived

import (
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
)

// front holds the cells that a runner can come to in some number of steps, by the moves that it loses on the way.
type front [4]defined.CellSet

// weighRun is for a King with a goal. It follows the shortest ways there, and scores the best of them by the moves
// that it takes, delays included. The next two cells of the goal count too, since the enemy must guard them all.
func (e *evaluator) weighRun(us rules.Army) (score taper.Score) {
	const horizon = 5 // moves, beyond which the way is not worth finding
	runner := e.sides[us&1].king
	if runner == nil {
		return 0
	}
	toGoal := e.kinds[runner.Piece%pieceSlots].toGoal
	if toGoal == nil || toGoal[runner.Cell] > horizon {
		return 0
	}
	var reached front
	reached[0].Add(runner.Cell)
	moves := toGoal[runner.Cell]
	for left := moves; left > 0; left-- {
		if reached = e.advance(us, runner.Piece, &reached, left-1); reached == (front{}) {
			return 0
		}
	}
	weights := []taper.Score{e.run, e.runChoice, e.runChoice}
	for delay := range reached {
		for range reached[delay].All {
			if len(weights) > 0 {
				score, weights = score+weights[0].Percent(fade(100, moves+delay, 60)), weights[1:]
			}
		}
	}
	return score
}

// advance takes a step to the cells that are so many moves from the goal. One that the enemy attacks or its own army
// fills costs a move, and two if the attack is a pawn's or twofold.
func (e *evaluator) advance(us rules.Army, runner rules.Piece, from *front, left int) (to front) {
	toGoal := e.kinds[runner%pieceSlots].toGoal
	for w := range e.words {
		foe := &e.sides[us&1^1].planes[w]
		held, shut := foe.all|e.pos.Army(us)[w], foe.twice|foe.attacks[pawn]
		var steps [len(to) + 2]uint64
		var seen uint64
		for delay := range from {
			var next uint64
			for c := range from[delay].All {
				reach, _ := e.Reach(runner, c)
				next |= reach[w]
			}
			steps[delay] |= next &^ held
			steps[delay+1] |= next & held &^ shut
			steps[delay+2] |= next & shut
			for word := steps[delay] &^ seen; word != 0; word &= word - 1 {
				if c := defined.Lowest(w, word); toGoal[c] == left {
					to[delay].Add(c)
				}
			}
			seen |= steps[delay]
		}
	}
	return to
}
