// Package annotate finds the mistakes in a game, and writes them into its PGN.
// It serves the oddboard binary and is not part of the Go library.
package annotate

import (
	"cmp"
	"math"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/protocol/pgn"
)

// scales holds, for each family of games, the centipawns that multiply the odds of winning by e.
// They are rounded from the scales that training fitted to the results of self-play.
var scales = map[string]float64{"vesquj": 150, "meggido": 2800, "fivequarters": 1600}

const chessScale = 220

// Chances turns a player's score into a share of the win, from 0 to 1. A level score gives all the
// players who are left the same.
func Chances(v engine.Variant, players int, score engine.Score) float64 {
	switch {
	case score.IsMate && score.Mate > 0:
		return 1
	case score.IsMate:
		return 0
	}
	scale := cmp.Or(scales[v.Rules().FamilyName()], chessScale)
	return 1 / (1 + float64(players-1)*math.Exp(-float64(score.Centipawns)/scale))
}

// Judge marks a move by the Chances that it gives away. They count against a fair share, which is
// a half between two players and a quarter among four.
func Judge(players int, loss float64) pgn.NAG {
	switch share := loss * float64(players); {
	case share >= 0.3:
		return pgn.Blunder
	case share >= 0.2:
		return pgn.Mistake
	case share >= 0.1:
		return pgn.Dubious
	}
	return pgn.NoMark
}

// playersLeft counts those who still have an army on the board.
func playersLeft(board *engine.Game) int {
	fallen, left := board.Scene().Fallen, map[int]bool{}
	for army, seat := range board.Variant().Seats() {
		if !fallen.Has(rules.Army(army)) {
			left[seat.Player] = true
		}
	}
	return len(left)
}
