package eval

import (
	"oddboard/engine/defined"
	"oddboard/engine/odds"
	"oddboard/engine/rules"
)

// fitted holds the odds of each game's hand-written evaluation, as oddboard tune --odds prints them.
var fitted = map[string]odds.Model{
	"3check":        {1.21, 0.16, 0, 0.08, 0, -3.64, 5.34, 0, 0, -1.81},
	"breakthrough":  {2.48, -2.80, 0, 0.24, 0, -4.59, -0.55, 0, 0, -0.34},
	"capablanca":    {1.64, -0.97, 0, -0.02, 0, -2.82, 1.86, 0, 0, 1.18},
	"chess":         {0.20, 0.30, 0, -0.01, 0, -1.44, 3.50, 0, 0, 0.59},
	"courier":       {1.04, 0.63, 0, 0.26, 0, -0.90, 2.82, 0, 0, 1.06},
	"crazyhouse":    {2.57, 0.81, 0, -0.08, 0, -4.60, -0.23, 0, 0, -0.55},
	"extinction":    {1.57, 0.03, 0, 0.64, 0, -3.93, -0.12, 0, 0, -0.45},
	"fischerandom":  {1.28, -0.58, 0, 0.06, 0, -1.97, 3.85, 0, 0, 1.87},
	"fivequarters":  {2.14, -0.90, 1.20, -0.05, 0.01, -0.37, 0.46, -1.33, -1.33, 0.27},
	"gardner":       {0.31, 1.03, 0, 0.31, 0, 0.49, 2.68, 0, 0, 1.78},
	"giveaway":      {1.97, 0.78, 0, 0.27, 0, -6.03, 7.57, 0, 0, 0.03},
	"grand":         {2.57, -2.19, 0, 0.21, 0, -3.62, 5.25, 0, 0, 0.56},
	"kingofthehill": {1.82, -0.77, 0, -0.16, 0, -3.03, -0.07, 0, 0, -0.73},
	"losalamos":     {0.32, 0.24, 0, -0.01, 0, -1.24, 4.27, 0, 0, 0.36},
	"meggido":       {3.23, 0.63, 0, 0.12, 0, -3.68, -0.55, 0, 0, -0.68},
	"minishogi":     {1.55, 0.52, 0, 0.55, 0, 0, 0, 0, 0, 0},
	"minixiangqi":   {1.09, -0.43, 0, -0.05, 0, -2.75, 5.66, 0, 0, -1.33},
	"racingkings":   {2.73, -1.78, 0, -0.08, 0, -3.24, 2.92, 0, 0, 1.46},
	"shako":         {1.73, 0.02, 0, 0.30, 0, -2.53, 3.30, 0, 0, -0.59},
	"shatranj":      {1.89, -1.09, 0, 0.14, 0, -0.53, 2.56, 0, 0, -0.09},
	"shogi":         {2.21, 2.30, 0, 0.24, 0, -4.12, -0.27, 0, 0, -0.40},
	"vesquj":        {0.24, 0.27, 0, 0.03, 0, -3.57, 7.54, 0, 0, -3.98},
	"xiangqi":       {1.19, 0.48, 0, 0.62, 0, -1.46, 5.14, 0, 0, 1.22},
}

// handWrittenOdds returns a game's own, or else those of the built-in game that is most like it.
func handWrittenOdds(v *rules.Variant) odds.Model {
	if own, found := fitted[v.FamilyName()]; found {
		return own
	}
	switch g, isDefined := defined.GameOf(v); {
	case isDefined && g.PlaysToLose():
		return fitted["giveaway"]
	case v.HasDrops:
		return fitted["crazyhouse"]
	}
	return fitted["fischerandom"]
}
