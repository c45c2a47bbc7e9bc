package dialect

import (
	"strings"

	"oddboard/engine"
)

// vesquj has Xiangqi for a parent, because only a parent without castling shows the capture of a
// friend as a swap. The Pawn's place stays empty, or XBoard could not reload its own PGN, and so
// does the Rook's, or it would write a swap as O-O-O.
func vesquj() Dialect {
	return Dialect{
		name:    "vesquj",
		variant: variant("vesquj"),
		layout:  "(.B..M.C..........WS..P.b..m.c..........ws..p) 6x6+0_xiangqi",
		pieces: []string{
			"S& fWfF",
			"B& WN",
			"C& FAD",
			"M& RN",
			"W& sRbBfFflyafrFfryaflF",
			// The President may take a friend on any cell; the engine refuses what the rules forbid.
			"P& dKdNdAdDdHdCdZdGmpafmpafmpafdKmpafsmpafmpafdKmpafmpafsmpafdKmpafmpafmpafmpafdKmpafsmpafmpafmpafdKmpafmpafsmpafmpafdK",
		},
		promotions: []Kind{
			{"M", "Marshal (the crown)"}, {"W", "Wing-Commander (the hawk)"}, {"C", "Captain (the elephant)"}, {"B", "Brigadier (the horse)"},
		},
		spelling: vesqujSpelling{},
	}
}

// Chequered returns the game on a chequered board, if it is not on one already. Every chequered
// parent that keeps the swap takes a Sergeant's diagonal step for a capture en passant, unless
// XBoard's legality testing is off.
func (d Dialect) Chequered() Dialect {
	if size, inBlocks := strings.CutSuffix(d.layout, "_xiangqi"); inBlocks {
		d.layout = size + "_shatranj"
	}
	return d
}

type vesqujSpelling struct{ plain }

// writeMove promotes a Sergeant that stays one to itself, or XBoard would choose a piece for it.
func (vesqujSpelling) writeMove(g *engine.Game, move engine.Move) string {
	_, ranks := g.Variant().Size()
	d, err := g.Describe(move)
	if err == nil && d.Letter == "S" && d.Promotion == "" && (d.To.Rank == 0 || d.To.Rank == ranks-1) {
		return string(move) + "s"
	}
	return string(move)
}
