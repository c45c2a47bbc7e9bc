package vesquj

import "oddboard/eval/taper"

// terms are in hundredths of a Sergeant, in the order in which newWeights takes them. The lines
// are as oddboard tune prints them.
var terms = []taper.Term{
	{Name: "sergeant", Middle: 109, End: 107},
	{Name: "captain", Middle: 313, End: 145},
	{Name: "brigadier", Middle: 317, End: 148},
	{Name: "wing-commander", Middle: 554, End: 390},
	{Name: "marshal", Middle: 538, End: 456},
	{Name: "central-captain", Middle: 26, End: 11},
	{Name: "central-brigadier", Middle: 22, End: 58},
	{Name: "central-wing-commander", Middle: -22, End: 55},
	{Name: "central-marshal", Middle: -3, End: 51},
	{Name: "sergeant-on-3", Middle: 34, End: 28},
	{Name: "sergeant-on-4", Middle: 73, End: 231},
	{Name: "sergeant-on-5", Middle: 116, End: 387},
	{Name: "sergeant-on-6", Middle: -126, End: -93},
	{Name: "abreast", Middle: 6, End: 19},
	{Name: "control", Middle: 5, End: 10},
	{Name: "threat", Middle: -64, End: 4},
	{Name: "no-partner", Middle: -131, End: -41},
	{Name: "one-partner", Middle: -38, End: -89},
	{Name: "two-partners", Middle: -8, End: -78},
	{Name: "tempo", Middle: 45, End: 62},
}
