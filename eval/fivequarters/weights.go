package fivequarters

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
)

// weights holds the values, in hundredths of a pawn, that Bishogi changes.
type weights struct {
	material    [game.Kinds]int
	pawnAdvance [game.Side]int // by rank
	perOpenCell int            // of the lines from a King
}

var plainWeights = weights{
	material: [game.Kinds]int{
		game.Pawn: 90, game.Knight: 330, game.Bishop: 330, game.Rook: 560,
		game.Cardinal: 740, game.Marshal: 900, game.Queen: 940, game.Ace: 1350,
	},
	pawnAdvance: [game.Side]int{0, 0, 0, 0, 4, 8, 12, 18, 35, 70, 140},
	perOpenCell: 4,
}

// In Bishogi every piece is a Queen in the making, and a drop can check along any open line.
var bishogiWeights = weights{
	material: [game.Kinds]int{
		game.Pawn: 150, game.Knight: 440, game.Bishop: 500, game.Rook: 620, game.Cardinal: 760, game.Marshal: 880, game.Queen: 940,
		// A promoted piece is the better for giving its captor little: +N, +B, +C, +R, +M, +P.
		game.Pawn + 1: 990, 980, 950, 970, 940, 1000,
	},
	pawnAdvance: [game.Side]int{0, 0, 0, 0, 8, 20, 50, 120, 120, 120, 120},
	perOpenCell: 8,
}

const (
	armyWorth    = 800 // for being in the game at all, which counts for a player with two armies
	fallenWeight = 12  // in sixteenths
	inHand       = 40

	// The sixteenths of a promotion's gain that a piece has in prospect.
	promotionReady  = 5 // its own end rank is a move away
	promotionAbroad = 2 // it is out of its quarter
	promotionFree   = 1 // it can leave

	fullPower        = 4096 // the enemy material at which a King's danger counts in full
	perCheck         = 20
	perFlightCovered = 12
	dangerCurve      = 64
	unguarded        = 800 // the material below which a King can be hunted
	perAccomplice    = 40  // for each army after the first that could check
	huntingLead      = 400
	perStepCloser    = 12

	ringHeld  = 200
	perEscort = 15
)

var (
	// mobility is the worth of each move, by the ways a piece moves.
	mobility        = [game.Kinds]int{game.Knight: 8, game.Bishop: 6, game.Rook: 4, game.Cardinal: 4, game.Marshal: 3, game.Queen: 2, game.Ace: 2}
	openLaneAdvance = [game.Side]int{10, 10, 20, 25, 35, 50, 70, 100, 130, 170, 220}
	kingAdvance     = [game.Side]int{0, 15, 50, 90, 130, 140, 140, 140, 140, 140, 140, 140}
	// questWorth is the worth of a Red or Green bearer by its steps from Blue's end rank.
	questWorth = [...]int{1500, 900, 640, 480, 370, 290, 230, 180, 140, 105, 75, 50, 30, 15, 0}
)

// Tables of the board.
var (
	ranks       [game.Armies][game.Cells]uint8 // from each army's end
	steps       [game.Cells][game.Cells]uint8  // a King's, were the corners not cut out
	hunted      [game.Cells]int                // how easily a lone King is mated there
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
		outward := int(max(ranks[0][c], ranks[1][c], ranks[2][c], ranks[3][c])) - game.Side/2
		hunted[c] = 20*outward + 10*(8-game.KingAttacks(c).Count())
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
