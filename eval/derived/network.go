package derived

import (
	"sync"

	"oddboard/engine/defined"
	"oddboard/engine/rules"
)

// Endgame returns what adds to a network the way to mate, and the nearness of a draw by the move count.
// It is nil where captured pieces return, since such a game has no ending.
func Endgame(t *defined.Tables) func(pos rules.Position, network rules.Evaluator) rules.Evaluator {
	if Style(&t.Game) == "drops" {
		return nil
	}
	w := sync.OnceValue(func() *weights { return newWeights(newBoard(t), Terms(t).Terms) })
	return func(pos rules.Position, network rules.Evaluator) rules.Evaluator {
		return &finishedNetwork{finisher{w(), pos.(*defined.Position)}, network}
	}
}

type finishedNetwork struct {
	finisher
	network rules.Evaluator
}

// Evaluate implements rules.Evaluator.
func (e *finishedNetwork) Evaluate() int {
	const few = 4 // pieces, with which an army may be hunted, or unable to mate
	lead := e.network.Evaluate()
	var pieces [2]int
	for word := range e.words {
		pieces[0], pieces[1] = pieces[0]+count(e.pos.Army(0)[word]), pieces[1]+count(e.pos.Army(1)[word])
	}
	if min(pieces[0], pieces[1]) <= few {
		var sum tally
		for piece, place := range e.pos.Pieces {
			sum.add(e.of(piece, place), 1)
		}
		lead = e.finish(lead, sum.phases)
	}
	return e.fade(lead)
}
