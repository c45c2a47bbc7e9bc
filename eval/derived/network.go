package derived

import (
	"sync"

	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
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

// knownWin is above what a network says of any ending that is not yet won, so the search heads for these.
const knownWin = 4000

// Evaluate implements rules.Evaluator.
func (e *finishedNetwork) Evaluate() int {
	const few = 4 // pieces, with which an army may be hunted, or unable to mate
	var pieces [2]int
	for word := range e.words {
		pieces[0], pieces[1] = pieces[0]+count(e.pos.Army(0)[word]), pieces[1]+count(e.pos.Army(1)[word])
	}
	if min(pieces[0], pieces[1]) > few {
		return e.fade(e.network.Evaluate())
	}
	var sum tally
	for piece, place := range e.pos.Pieces {
		sum.add(e.of(piece, place), 1)
	}
	// A network's noise would swamp the small steps of a hunt.
	if hunter := rules.Army(boolean.Int(pieces[1] > pieces[0])); e.pos.CanForceMate(hunter) {
		material := sum.score.Times(sign(hunter)).Blend(0, 1)
		return sign(hunter) * sign(e.pos.Board().Turn()) * (knownWin + e.fade(material+e.hunt(hunter)))
	}
	return e.fade(e.finish(e.network.Evaluate(), sum.phases))
}
