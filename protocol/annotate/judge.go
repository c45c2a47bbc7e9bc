// Package annotate finds the mistakes in a game, and writes them into its PGN.
// It serves the oddboard binary and is not part of the Go library.
package annotate

import (
	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/protocol/pgn"
)

// Judge marks a move by the share of the win that it gives away. That counts against a fair share, which is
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
