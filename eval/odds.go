package eval

import (
	"oddboard/engine/defined"
	"oddboard/engine/odds"
	"oddboard/engine/rules"
)

// fitted holds the odds of each game's hand-written evaluation, as oddboard tune --odds prints them.
var fitted = map[string]odds.Model{
	"3check":        {1.09, -0.31, 0, 0.05, 0, -4.38, 5.26, 0, 0, -3.05},
	"atomic":        {0.78, 1.35, 0, -0.50, 0, -2.00, 5.08, 0, 0, -0.53},
	"breakthrough":  {1.55, -2.81, 0, 0.40, 0, -4.59, -0.55, 0, 0, -0.34},
	"capablanca":    {1.27, -0.25, 0, 0.19, 0, -2.41, 4.62, 0, 0, 0.94},
	"chess":         {0.20, 0.30, 0, -0.01, 0, -1.44, 3.50, 0, 0, 0.59},
	"courier":       {0.82, 1.74, 0, 0.37, 0, 0.32, 2.85, 0, 0, 1.27},
	"crazyhouse":    {1.91, 1.38, 0, -0.08, 0, -5.00, -0.26, 0, 0, -0.61},
	"extinction":    {1.00, 0.31, 0, 0.19, 0, -2.56, 2.85, 0, 0, -2.31},
	"fivequarters":  {2.14, -0.90, 1.20, -0.05, 0.01, -0.37, 0.46, -1.33, -1.33, 0.27},
	"gardner":       {-0.55, 1.55, 0, -0.29, 0, 0.84, 3.82, 0, 0, -0.32},
	"giveaway":      {2.12, -0.83, 0, 0.02, 0, -2.18, 4.02, 0, 0, -0.38},
	"grand":         {1.92, -0.91, 0, -0.08, 0, -1.86, 3.32, 0, 0, -0.30},
	"horde":         {1.16, 0.63, 0, 0.28, 0, -5.37, 5.42, 0, 0, 1.21},
	"kingofthehill": {1.13, -0.13, 0, -0.04, 0, -3.85, 6.49, 0, 0, -1.06},
	"losalamos":     {-0.02, -0.12, 0, -0.07, 0, -1.10, 5.04, 0, 0, 0.08},
	"meggido":       {3.23, 0.63, 0, 0.12, 0, -3.68, -0.55, 0, 0, -0.68},
	"minishogi":     {0.70, 0.42, 0, 0.16, 0, 0, 0, 0, 0, 0},
	"minixiangqi":   {0.55, 0.13, 0, -0.03, 0, -1.77, 3.65, 0, 0, -0.21},
	"racingkings":   {1.41, 0.31, 0, -0.03, 0, -2.89, 5.10, 0, 0, -0.29},
	"shako":         {0.68, 0.93, 0, -0.15, 0, -0.82, 3.03, 0, 0, -0.10},
	"shatranj":      {0.38, 1.11, 0, -0.01, 0, -0.02, 3.18, 0, 0, 0.74},
	"shogi":         {1.90, 2.43, 0, -0.26, 0, -3.45, 0.12, 0, 0, -0.41},
	"vesquj":        {0.24, 0.27, 0, 0.03, 0, -3.57, 7.54, 0, 0, -3.98},
	"xiangqi":       {1.27, 0.73, 0, 0.30, 0, -0.84, 4.29, 0, 0, -0.93},
}

// ordinary is fitted likewise, to a definition that adds nothing to chess.
var ordinary = odds.Model{0.38, 0.63, 0, 0.24, 0, -1.50, 3.90, 0, 0, -0.14}

// handWrittenOdds returns a game's own, or else those of the game that is most like it.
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
	return ordinary
}
