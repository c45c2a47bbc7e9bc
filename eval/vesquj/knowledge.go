package vesquj

import (
	"oddboard/engine/rules"
	game "oddboard/engine/vesquj"
	"oddboard/eval/taper"
)

// Endgame adds to a network what its inputs leave out: how near the move-count draw is.
func Endgame(pos rules.Position, network rules.Evaluator) rules.Evaluator {
	return &knowledge{pos.(*game.Position), network}
}

type knowledge struct {
	pos     *game.Position
	network rules.Evaluator
}

func (k *knowledge) Evaluate() int { return taper.Fade(k.network.Evaluate(), k.pos.Board().Quiet()) }
