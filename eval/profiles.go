package eval

import (
	"oddboard/eval/chess"
	"oddboard/eval/fivequarters"
	"oddboard/eval/inputs"
	"oddboard/eval/meggido"
	"oddboard/eval/vesquj"
)

// profiles holds what is known of how to play each game, by its family's name.
var profiles = map[string]Profile{
	"chess": {
		Terms: chess.Tunable, Inputs: inputs.Chess, Endgame: chess.Endgame,
		Recipe: Recipe{
			Nodes: 300, OpeningMoves: 4, MaxMoves: 150, Games: 60_000,
			Hidden: 128, Epochs: 6, Batch: 8192, Rate: 0.003, Decay: 0.1, Huber: 0.04, Foresight: 1,
		},
	},
	"vesquj": {
		Terms: vesquj.Tunable, Inputs: inputs.VeSQuj, Endgame: vesquj.Endgame,
		Recipe: Recipe{
			Nodes: 300, OpeningMoves: 3, MaxMoves: 150, Games: 100_000,
			Hidden: 128, Epochs: 12, Batch: 8192, Rate: 0.005, Decay: 0.04, Huber: 1, ResultWeight: 0.15, Foresight: 1,
		},
	},
	"meggido": {
		Terms: meggido.Tunable, Inputs: inputs.Meggido, KeepsPieces: true,
		Recipe: Recipe{
			Nodes: 400, OpeningMoves: 8, MaxMoves: 200, Games: 28_000,
			Hidden: 64, Epochs: 4, Batch: 8192, Rate: 0.008, Decay: 1, Huber: 0.015, Foresight: 2.5,
		},
	},
	"fivequarters": {
		Terms: fivequarters.Tunable, Inputs: inputs.Fivequarters, Endgame: fivequarters.Endgame, Emphasis: fivequarters.Emphasis,
		Recipe: Recipe{
			Nodes: 80, OpeningMoves: 2, MaxMoves: 150, Games: 2500, Varied: true,
			Hidden: 128, Epochs: 1, Batch: 2048, Rate: 0.002, Decay: 5, Huber: 0.02, Foresight: 1.5, Window: 2,
		},
	},
}
