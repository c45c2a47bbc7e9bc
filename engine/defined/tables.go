package defined

import (
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// Tables is a game that is ready to be played. It never changes, and all the game's positions share it.
type Tables struct {
	Game
	words int // of a CellSet

	geometry
	pawnTables
	promotionTables
	dropTables
	blastTables
	dutyTables
	endingTables
	worthTables

	kings [2]rules.Piece // hole for an army with no such piece, since that is never the one that moves

	// The Zobrist keys. They are added and not xored, so that one key serves for any number of pieces in hand.
	pieceKeys           []uint64 // by piece and place; zero for empty
	passedKeys          []uint64 // by cell
	rightKeys           []uint64 // by the rook's cell
	turnKeys, checkKeys [2]uint64
}

func everyOrigin(rules.Piece, rules.Cell) bool { return true }

// newTables builds the moves of only the wanted pieces from the wanted cells. That is all of them for
// play, but a few are enough to check the opening position.
func newTables(g *Game, wanted func(rules.Piece, rules.Cell) bool) *Tables {
	t := &Tables{Game: *g, words: (g.cells + 63) / 64}
	for army := range rules.Army(2) {
		t.kings[army] = max(t.plain(army, definition.King), hole)
	}
	t.buildGeometry(wanted)
	t.buildPawns()
	t.buildPromotions()
	t.buildDrops()
	t.buildBlasts()
	t.buildEndings()
	t.buildDuties()
	t.buildWorth()
	t.chooseNoisyPromotions()

	source := rules.KeySource(t.cells)
	t.pieceKeys, t.passedKeys, t.rightKeys = make([]uint64, t.pieces()*t.Places()), make([]uint64, t.cells), make([]uint64, t.cells)
	for _, keys := range [][]uint64{t.pieceKeys[t.Places():], t.passedKeys, t.rightKeys, t.turnKeys[:], t.checkKeys[:]} {
		source.Fill(keys)
	}
	return t
}

// Places returns the number of cells, and one more for the hand, which is the last place.
func (t *Tables) Places() int { return t.cells + 1 }

func (t *Tables) handPlace() rules.Cell { return rules.Cell(t.cells) }

func (t *Tables) pieceKey(piece rules.Piece, place rules.Cell) uint64 {
	return t.pieceKeys[int(piece)*t.Places()+int(place)]
}
