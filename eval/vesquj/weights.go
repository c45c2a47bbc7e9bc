package vesquj

import (
	game "oddboard/engine/vesquj"
	"oddboard/eval/taper"
)

// The weights are in hundredths of a Sergeant.
var (
	material = [...]taper.Score{
		game.Sergeant:      taper.Of(100, 125),
		game.Captain:       taper.Of(260, 260),
		game.Brigadier:     taper.Of(310, 320),
		game.WingCommander: taper.Of(330, 350),
		game.Marshal:       taper.Of(520, 560),
	}
	// mobility is for each cell reached that no enemy Sergeant guards.
	mobility = [...]taper.Score{
		game.Captain:       taper.Of(7, 6),
		game.Brigadier:     taper.Of(7, 6),
		game.WingCommander: taper.Of(5, 5),
		game.Marshal:       taper.Of(4, 5),
	}
	// advance is by a Sergeant's rank. One that reaches the last rank unpromoted is dead wood.
	advance = [game.Side]taper.Score{2: taper.Of(10, 12), 3: taper.Of(28, 45), 4: taper.Of(60, 120), 5: taper.Of(-90, -115)}

	guardedSergeant    = taper.Of(6, 6)
	attackedBySergeant = taper.Of(-45, -45)
	hanging            = taper.Of(-18, -22)

	// exposure is by the President's safe partners; checkable is added for each safe check there is.
	exposure  = [4]taper.Score{taper.Of(-110, -60), taper.Of(-40, -20), taper.Of(-10, -5), 0}
	checkable = [4]taper.Score{taper.Of(-150, -150), taper.Of(-50, -50), taper.Of(-22, -22), taper.Of(-12, -12)}
)

const (
	tempo = 18
	// fullPhase is the number of officers at the start.
	fullPhase = 10
)
