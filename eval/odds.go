package eval

import (
	"oddboard/engine/odds"
	"oddboard/engine/rules"
)

// calibrated holds what oddboard calibrate has fitted to the games of each built-in network.
var calibrated = map[string]odds.Vector{
	"vesquj":       {0.7070, 0.0000, 4.60, -8.49, 0.00},
	"meggido":      {0.0188, 0.0000, -5.13, -4.48, 0.00},
	"fivequarters": {0.0328, 0.0980, -0.42, 0.34, 0.94},
	"chess":        {0.7601, 0.0000, 3.14, -3.32, 0.00},
}

// oddsOf returns a game's own weights, or else its family's, or else those of chess.
func oddsOf(v *rules.Variant) odds.Vector {
	for _, name := range []string{v.Name, v.FamilyName()} {
		if weights, found := calibrated[name]; found {
			return weights
		}
	}
	return calibrated["chess"]
}
