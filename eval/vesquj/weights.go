package vesquj

import (
	_ "embed"
	"math/bits"

	"oddboard/engine/rules"
	game "oddboard/engine/vesquj"
	"oddboard/eval/taper"
	"oddboard/eval/terms"
)

// fullPhase is the number of officers at the start.
const fullPhase = 10

// weights are the terms, laid out for speed.
type weights struct {
	material [game.Marshal + 1]taper.Score
	// centre is for each step, by file or by rank, from the edge toward the middle.
	centre [game.Marshal + 1]taper.Score
	// advance is by a Sergeant's rank. One that reaches the last rank unpromoted is dead wood.
	advance  [game.Side]taper.Score
	abreast  taper.Score    // for two Sergeants side by side
	control  taper.Score    // for each cell attacked that no enemy Sergeant guards
	threat   taper.Score    // for an officer attacked by a Sergeant, or attacked and unguarded
	exposure [4]taper.Score // by the President's safe partners
	tempo    taper.Score

	// placement holds each officer's worth on each cell, material included.
	placement [2][game.Marshal + 1][64]taper.Score
	// sergeantRanks holds the worth of each arrangement of Sergeants along each rank.
	sergeantRanks [2][game.Side][1 << game.Side]taper.Score
}

//go:embed terms.txt
var termsText string

// Tunable is the evaluation.
var Tunable = &terms.Tunable{
	Terms: terms.Parse(termsText),
	With: func(t terms.List) func(rules.Position) rules.Evaluator {
		w := newWeights(t)
		return func(pos rules.Position) rules.Evaluator { return w.newEvaluator(pos.(*game.Position)) }
	},
}

func newWeights(t terms.List) *weights {
	w := &weights{abreast: t.Score("abreast"), control: t.Score("control"), threat: t.Score("threat"), tempo: t.Score("tempo")}
	for i, name := range []string{"sergeant", "captain", "brigadier", "wing-commander", "marshal"} {
		w.material[int(game.Sergeant)+i] = t.Score(name)
	}
	t.Scores("central-officers", w.centre[game.Captain:])
	t.Scores("sergeant-advance", w.advance[2:])
	t.Scores("safe-partners", w.exposure[:3])
	w.tabulate()
	return w
}

func (w *weights) tabulate() {
	const last = game.Side - 1
	for rank := range game.Side {
		for file := range game.Side {
			for kind := game.Captain; kind <= game.Marshal; kind++ {
				value := w.material[kind] + w.centre[kind].Times(min(file, last-file)+min(rank, last-rank))
				w.placement[rules.White][kind][rank*game.Side+file] = value
				w.placement[rules.Black][kind][(last-rank)*game.Side+file] = value
			}
		}
		for row := range uint(1 << game.Side) {
			value := (w.material[game.Sergeant] + w.advance[rank]).Times(bits.OnesCount(row)) + w.abreast.Times(bits.OnesCount(row&(row>>1)))
			w.sergeantRanks[rules.White][rank][row], w.sergeantRanks[rules.Black][last-rank][row] = value, value
		}
	}
}
