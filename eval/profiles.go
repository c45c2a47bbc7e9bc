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
	"chess":        {Terms: chess.Tunable, Inputs: inputs.Chess},
	"vesquj":       {Terms: vesquj.Tunable, Inputs: inputs.VeSQuj},
	"meggido":      {Terms: meggido.Tunable, Inputs: inputs.Meggido},
	"fivequarters": {Terms: fivequarters.Tunable, Inputs: inputs.Fivequarters},
}
