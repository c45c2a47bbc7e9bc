// Package eval joins each game to its evaluation. With package engine it makes up the Go library:
//
//	e := engine.New(eval.For)
package eval

import (
	"fmt"

	"oddboard/engine"
	"oddboard/engine/chess"
	"oddboard/engine/fivequarters"
	"oddboard/engine/meggido"
	"oddboard/engine/rules"
	"oddboard/engine/vesquj"
	chesseval "oddboard/eval/chess"
	fivequarterseval "oddboard/eval/fivequarters"
	meggidoeval "oddboard/eval/meggido"
	"oddboard/eval/taper"
	vesqujeval "oddboard/eval/vesquj"
)

// HandWritten returns the hand-written evaluator that follows a position of any of the engine's games.
func HandWritten(position rules.Position) rules.Evaluator {
	switch pos := position.(type) {
	case *chess.Position:
		return chesseval.New(pos)
	case *fivequarters.Position:
		return fivequarterseval.New(pos)
	case *meggido.Position:
		return meggidoeval.New(pos)
	case *vesquj.Position:
		return vesqujeval.New(pos)
	}
	panic(fmt.Sprintf("eval: no evaluator for %T", position)) // every listed game is tested
}

// Tunable returns a game's hand-written evaluation as the tuner needs it. It serves the oddboard binary.
func Tunable(v engine.Variant) (taper.Tunable, error) {
	if v.Rules() != vesquj.Variant {
		return taper.Tunable{}, fmt.Errorf("the evaluation of %s has no terms to tune; only that of %s has", v.Name(), vesquj.Variant.Name)
	}
	return vesqujeval.Tunable, nil
}
