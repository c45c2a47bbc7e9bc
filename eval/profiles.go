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
			Nodes: 300, OpeningMoves: 4, MaxMoves: 150, Games: 30_000,
			Hidden: 128, Epochs: 4, Rate: 0.002, Foresight: 1, Huber: 0.04, Forgetting: 2,
		},
	},
	"vesquj": {
		Terms: vesquj.Tunable, Inputs: inputs.VeSQuj, Endgame: vesquj.Endgame,
		Recipe: Recipe{
			Nodes: 300, OpeningMoves: 3, MaxMoves: 150, Games: 100_000,
			Hidden: 128, Epochs: 12, Rate: 0.005, ResultWeight: 0.15, Foresight: 1, Forgetting: 0.5,
		},
	},
	"meggido": {
		Terms: meggido.Tunable, Inputs: inputs.Meggido,
		Recipe: Recipe{
			Nodes: 400, OpeningMoves: 8, MaxMoves: 200, Games: 5000,
			Hidden: 64, Epochs: 4, Rate: 0.004, Foresight: 1.5, Huber: 0.015, Forgetting: 4,
		},
	},
	"fivequarters": {
		Terms: fivequarters.Tunable, Inputs: inputs.Fivequarters,
		Recipe: Recipe{
			Nodes: 200, OpeningMoves: 2, MaxMoves: 150, Games: 4000,
			Hidden: 32, Epochs: 5, Rate: 0.01, Foresight: 1.5, Forgetting: 50,
		},
	},
}
