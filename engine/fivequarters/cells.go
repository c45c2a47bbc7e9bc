package fivequarters

import "oddboard/engine/rules"

// The board. Cells are numbered quarter by quarter: south, centre, north, west, east.
const (
	Side  = 12
	Cells = 80

	firstWest = 48
	firstEast = 64
	cellSlots = 128 // a power of two, so that a mask stands in for the bounds check
	noCell    = cellSlots - 1
)

// corners holds the south-west square of each quarter, in the order of their cells.
var corners = [...]rules.Square{{File: 4}, {File: 4, Rank: 4}, {File: 4, Rank: 8}, {Rank: 4}, {File: 8, Rank: 4}}

var (
	homes = [Armies]Set{Red: {lane: 0xffff}, Orange: {wings: 0xffff << 32}, Green: {lane: 0xffff << 32}, Blue: {wings: 0xffff}}
	// centre is the fifth quarter, which is nobody's home.
	centre   = Set{lane: 0xffff << 16}
	allCells = Set{lane: 1<<48 - 1, wings: 0xffff<<32 | 0xffff}

	quarterOf [cellSlots]Set    // the outer quarter that a cell lies in; empty for the centre
	lanes     [Armies]Set       // where each army's pawns may stand
	laneRanks [Armies][Side]Set // each lane's ranks, from its owner's end
	endRanks  Set
)

func buildCells() {
	for c := range rules.Cell(Cells) {
		switch {
		case c < firstWest:
			only[c].lane = 1 << c
		case c < firstEast:
			only[c].wings = 1 << (c - firstWest)
		default:
			only[c].wings = 1 << (c - firstEast + 32)
		}
		for army := range rules.Army(Armies) {
			if homes[army].Has(c) {
				quarterOf[c] = homes[army]
			}
			if seen := SeenBy(army, c); seen.File/4 == 1 {
				lanes[army] = lanes[army].Or(only[c])
				laneRanks[army][seen.Rank] = laneRanks[army][seen.Rank].Or(only[c])
			}
		}
	}
	for army := range Armies {
		endRanks = endRanks.Or(laneRanks[army][0])
	}
}

// Home returns an army's own quarter.
func Home(army rules.Army) Set { return homes[army%Armies] }

// EndRanks returns the last rank of every outer quarter.
func EndRanks() Set { return endRanks }

// SquareOf returns a cell's file and rank.
func SquareOf(c rules.Cell) rules.Square {
	corner := corners[c/16]
	return rules.Square{File: corner.File + int(c%4), Rank: corner.Rank + int(c/4%4)}
}

// SeenBy returns a cell's square on a board turned so that the army sits where Red does.
func SeenBy(army rules.Army, c rules.Cell) rules.Square {
	sq := SquareOf(c)
	for range army {
		sq = rules.Square{File: sq.Rank, Rank: Side - 1 - sq.File}
	}
	return sq
}

// cellAt returns the cell of a square, or noCell if that is off the board.
func cellAt(sq rules.Square) rules.Cell {
	for i, corner := range corners {
		if file, rank := sq.File-corner.File, sq.Rank-corner.Rank; uint(file) < 4 && uint(rank) < 4 {
			return rules.Cell(16*i + 4*rank + file)
		}
	}
	return noCell
}

// neighbour returns the cell one step or leap away, or noCell. A step between two outer quarters
// would pass a concave corner, and a leap between them is forbidden too: one foot in the grave.
func neighbour(from rules.Cell, files, ranks int) rules.Cell {
	sq := SquareOf(from)
	to := cellAt(rules.Square{File: sq.File + files, Rank: sq.Rank + ranks})
	if !centre.Has(from) && !centre.Or(quarterOf[from]).Has(to) {
		return noCell
	}
	return to
}
