package fivequarters

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
)

// Tables of the board.
var (
	ranks       [game.Armies][game.Cells]uint8 // from each army's end
	steps       [game.Cells][game.Cells]uint8  // a King's, were the corners not cut out
	stepsToDoom [game.Cells]uint8              // of a Red or Green bearer
)

func init() {
	for c := range rules.Cell(game.Cells) {
		for army := range rules.Army(game.Armies) {
			ranks[army][c] = uint8(game.SeenBy(army, c).Rank)
		}
		sq := game.SquareOf(c)
		for other := range rules.Cell(game.Cells) {
			to := game.SquareOf(other)
			steps[c][other] = uint8(max(sq.File-to.File, to.File-sq.File, sq.Rank-to.Rank, to.Rank-sq.Rank))
		}
		stepsToDoom[c] = shortestQuest(c)
	}
}

// shortestQuest counts a bearer's steps to Blue's end rank: out of its quarter, and then west.
func shortestQuest(c rules.Cell) uint8 {
	count := uint8(0)
	for reached := game.Only(c); !reached.And(game.Home(game.Blue)).Meets(game.EndRanks()); count++ {
		for rest := reached; !rest.Empty(); rest = rest.Rest() {
			reached = reached.Or(game.BearerSteps(rest.First()))
		}
	}
	return count
}

// outward returns how far a cell is from the middle of the board.
func outward(c rules.Cell) int {
	return int(max(ranks[0][c], ranks[1][c], ranks[2][c], ranks[3][c])) - game.Side/2
}
