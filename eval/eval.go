// Package eval joins each game to its evaluation. With package engine it makes up the Go library:
//
//	e := engine.New(eval.For)
package eval

import (
	"fmt"

	"oddboard/engine/chess"
	"oddboard/engine/fivequarters"
	"oddboard/engine/meggido"
	"oddboard/engine/rules"
	"oddboard/engine/vesquj"
	chesseval "oddboard/eval/chess"
	fivequarterseval "oddboard/eval/fivequarters"
	meggidoeval "oddboard/eval/meggido"
	"oddboard/eval/terms"
	vesqujeval "oddboard/eval/vesquj"
)

// HandWritten returns the hand-written evaluator that follows a position of any of the engine's games.
// It serves the oddboard binary.
func HandWritten(position rules.Position) rules.Evaluator {
	return Tunable(position).NewEvaluator(position)
}

// Tunable returns a game's hand-written evaluation. It serves the oddboard binary.
func Tunable(position rules.Position) *terms.Tunable {
	switch position.(type) {
	case *chess.Position:
		return chesseval.Tunable
	case *fivequarters.Position:
		return fivequarterseval.Tunable
	case *meggido.Position:
		return meggidoeval.Tunable
	case *vesquj.Position:
		return vesqujeval.Tunable
	}
	panic(fmt.Sprintf("eval: no terms for %T", position)) // every listed game is tested
}
