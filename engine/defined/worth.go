package defined

import (
	"math"
	"slices"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// A piece's worth is worked out from its mobility: the number of cells that it can expect to reach on
// a board as crowded as the game's. The constants give the chess pieces their usual values.
const (
	crowdingShare = 0.6 // of the pieces at the start, how many stand on the board in mid-game
	captureShare  = 2.0 / 3
	forwardBonus  = 0.1
	perCell       = 55
	perPair       = 1.2  // cells work together, so worth grows faster than their number
	hopeShare     = 0.01 // of what a piece gains by promotion

	vitalWorth = 20_000
)

// fairyRook is the Rook on the scale of pieceValueMg and pieceValueEg. It is rookWorth here.
var fairyRook = [2]int{1276, 1380}

const rookWorth = 500

type worthTables struct {
	worth [pieceSlots][2]int // in the middle game and the endgame
	// stake is what an army loses with a piece, with what that brings its captor's hand.
	stake   [pieceSlots]int
	cheaper [pieceSlots]PieceSet // those with a lower stake
	losing  bool                 // as PlaysToLose returns it
}

// crowding returns the chance that a cell is occupied in mid-game.
func (g *Game) crowding() float64 {
	men := len(slices.Collect(g.Opening))
	return min(max(crowdingShare*float64(men)/float64(g.cells), 0.1), 0.4)
}

// weigh keeps the best chances of moving and of capturing along any way to the cell.
func (a *arrival) weigh(w *tracedWay, crowding float64) {
	chance := 1.0
	for range len(w.offsets) - boolean.Int(w.beyond > 0) {
		chance *= 1 - crowding
	}
	if w.beyond > 0 {
		chance *= crowding * float64(w.beyond)
	}
	if w.To.Forward != 0 {
		chance *= 1 + math.Copysign(forwardBonus, float64(w.To.Forward))
	}
	for i, can := range w.modes() {
		if can {
			a.chances[i] = max(a.chances[i], chance)
		}
	}
}

// mobility returns hundredths of a cell. Whole numbers keep the values the same on every platform.
func (a *arrival) mobility() int32 {
	return int32(100*(1-captureShare)*a.chances[moving]) + int32(100*captureShare*a.chances[capturing])
}

// Mobility returns how many cells a piece can expect to reach from one, in hundredths.
func (t *Tables) Mobility(piece rules.Piece, from rules.Cell) int {
	return int(t.outlet(piece, from).mobility)
}

// MeanMobility returns the mean over the cells from which the piece can move.
func (t *Tables) MeanMobility(piece rules.Piece) int {
	sum, cells := 0, 0
	for c, sq := range t.squares {
		if mobility := t.Mobility(piece, c); mobility > 0 && t.def.Pieces[t.typeOf(piece)].Mobility[ArmyOf(piece)].Has(sq) {
			sum, cells = sum+mobility, cells+1
		}
	}
	return sum / max(cells, 1)
}

// Worth returns a piece's value in the middle game and the endgame, in hundredths of a chess pawn.
func (t *Tables) Worth(piece rules.Piece) (middle, end int) {
	return t.worth[piece][0], t.worth[piece][1]
}

func (t *Tables) buildWorth() {
	const most = 3000
	t.losing = t.PlaysToLose()
	for piece := range t.EachPiece {
		mobility := t.MeanMobility(piece)
		worth := min(perCell*mobility/100+perPair*100*mobility*mobility/1_000_000, most)
		t.worth[piece] = [2]int{worth, worth}
	}
	bare := *t
	for piece, kind := range t.EachPiece {
		hope := hopeShare * 100 * (bare.worth[bare.Becomes(piece)][0] - bare.worth[piece][0]) / 100
		for phase, stated := range t.def.Pieces[kind.Type].Value {
			t.worth[piece][phase] += hope
			if stated != 0 {
				t.worth[piece][phase] = stated * rookWorth / fairyRook[phase]
			}
		}
	}
	for piece := range t.EachPiece {
		t.stake[piece] = max(t.worth[piece][0]+t.worth[t.pocketed[piece]][0], 1)
		if t.IsVital(piece) {
			t.stake[piece] = vitalWorth
		}
	}
	for piece := range t.EachPiece {
		for other := range t.EachPiece {
			if t.stake[other] < t.stake[piece] {
				t.cheaper[piece].add(other)
			}
		}
	}
}
