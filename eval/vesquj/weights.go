package vesquj

import (
	"math/bits"

	"oddboard/engine/rules"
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
	// centre is for each step, by file or by rank, from the edge toward the middle.
	centre = [...]taper.Score{
		game.Captain:       taper.Of(9, 8),
		game.Brigadier:     taper.Of(11, 10),
		game.WingCommander: taper.Of(3, 3),
		game.Marshal:       taper.Of(5, 6),
	}
	// advance is by a Sergeant's rank. One that reaches the last rank unpromoted is dead wood.
	advance = [game.Side]taper.Score{2: taper.Of(10, 12), 3: taper.Of(28, 45), 4: taper.Of(60, 120), 5: taper.Of(-90, -115)}

	abreast = taper.Of(6, 6)     // for two Sergeants side by side
	control = taper.Of(5, 5)     // for each cell attacked that no enemy Sergeant guards
	threat  = taper.Of(-30, -30) // for an officer attacked by a Sergeant, or attacked and unguarded

	// exposure is by the President's safe partners.
	exposure = [4]taper.Score{taper.Of(-200, -110), taper.Of(-70, -40), taper.Of(-20, -10), 0}
)

const (
	tempo = 18
	// fullPhase is the number of officers at the start.
	fullPhase = 10
)

var (
	// placement holds each officer's worth on each cell, material included.
	placement [2][game.Marshal + 1][64]taper.Score
	// sergeantRanks holds the worth of each arrangement of Sergeants along each rank.
	sergeantRanks [2][game.Side][1 << game.Side]taper.Score
)

func init() {
	const last = game.Side - 1
	for rank := range game.Side {
		for file := range game.Side {
			for kind := game.Captain; kind <= game.Marshal; kind++ {
				value := material[kind] + centre[kind].Times(min(file, last-file)+min(rank, last-rank))
				placement[rules.White][kind][rank*game.Side+file] = value
				placement[rules.Black][kind][(last-rank)*game.Side+file] = value
			}
		}
		for row := range uint(1 << game.Side) {
			value := (material[game.Sergeant] + advance[rank]).Times(bits.OnesCount(row)) + abreast.Times(bits.OnesCount(row&(row>>1)))
			sergeantRanks[rules.White][rank][row], sergeantRanks[rules.Black][last-rank][row] = value, value
		}
	}
}
