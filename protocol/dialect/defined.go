package dialect

import (
	"fmt"
	"slices"

	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/engine/rules"
)

// native lists the defined games that XBoard knows, and for which it ignores a setup.
var native = []string{"capablanca", "grand", "courier", "shatranj", "xiangqi", "shogi", "crazyhouse", "fischerandom", "3check", "giveaway", "atomic", "janus"}

const (
	maxRanks  = MaxSide - 1 // as XBoard 4.9 misreads a move on rank 16
	handFiles = 4
)

// fromDefinition returns the dialect of a game that has a definition.
func fromDefinition(v engine.Variant, g *defined.Game) Dialect {
	def := g.Definition()
	spelling := definedSpelling{
		fromZero: def.Ranks == 10, xiangqi: v.Name() == "xiangqi",
		shogi: slices.ContainsFunc(g.Kinds(), func(k defined.Kind) bool { return k.Spelling.Promoted }),
	}
	d := Dialect{name: v.Name(), variant: v, spelling: spelling}
	guide := v.Guide()
	for _, kind := range slices.Backward(g.Kinds()) {
		if !kind.Spelling.Promoted && !kind.Spelling.FormerPawn && (def.PromotionPieceTypes[rules.White] | def.PromotionPieceTypes[rules.Black]).Has(kind.Type) {
			d.promotions = append(d.promotions, Kind{kind.Letter(), guide.Piece(kind.Letter()).Name})
		}
	}
	if v.Rules().FamilyName() == "courier" {
		d.name, d.variant = "courier", variant(defined.XBoardCourier)
	}
	if slices.Contains(native, d.name) {
		return d
	}
	parent := def.XBoard.Template
	if spelling.shogi && parent == "fairy" {
		parent = "shogi" // under no other does XBoard ask whether to promote
	}
	moves := map[defined.Kind]string{}
	for _, kind := range g.Kinds()[1:] {
		if moves[kind] = movesOf(v, g, kind); !kind.Spelling.FormerPawn && moves[kind] != "" {
			d.pieces = append(d.pieces, kind.Letter()+"& "+moves[kind])
		}
	}
	table, pockets := pieceTable(g, parent, moves), def.XBoard.PocketSize
	if pockets == 0 && def.Drops.Allowed {
		pockets = readTable(table)[rules.White].pockets()
	}
	d.oversized = def.Files+handFiles*min(pockets, 1) > MaxSide || max(def.Ranks, pockets) > maxRanks
	d.layout = fmt.Sprintf("(%s) %dx%d+%d_%s", table, def.Files, def.Ranks, pockets, parent)
	return d
}
