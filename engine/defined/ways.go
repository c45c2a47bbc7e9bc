package defined

import (
	"slices"

	"oddboard/engine/defined/betza"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// maxWays limits the paths of one piece. An Amazon that is also a Nightrider has under 200 on the largest board.
const maxWays = 2500

// way is a betza.Way with the origins that it has.
type way struct {
	betza.Way
	from   definition.Region
	facing bool // it is the look of one flying general at the other
}

// waysOf returns a type's ways for an army, as that army sees them.
func (g *Game) waysOf(t definition.Type, army rules.Army) (ways []way) {
	for w := range g.def.Pieces[t].Movement.Ways(g.def.Files, g.def.Ranks) {
		if len(ways) > maxWays {
			break
		}
		ways = append(ways, way{Way: w, from: g.origins(t, army, w)})
	}
	switch {
	case t == definition.Pawn:
		ways = append(ways, g.pawnStrides(army)...)
	case t == definition.King && g.def.FlyingGeneral:
		ways = append(ways, g.facingWays()...)
	}
	return ways
}

// onBoard returns a step as it is on the board, where Black faces the other way.
func onBoard(army rules.Army, from rules.Square, s betza.Step) rules.Square {
	sign := 1 - 2*int(army)
	return rules.Square{File: from.File + sign*s.Right, Rank: from.Rank + sign*s.Forward}
}

// course returns the steps of a way, with its end.
func (w *way) course() []betza.Step { return append(slices.Clip(w.Path), w.To) }

// boundMoves returns a number of moves that no position has, however it was composed.
func (g *Game) boundMoves() (int, *definition.Fault) {
	const spare = 8 + fanLanes // for castling, a pass, and the moves that are written before they are known to count
	widest := 0
	for _, kind := range g.kinds[1:] {
		ways := len(g.waysOf(kind.Type, rules.White))
		if ways > maxWays {
			return 0, new(g.def.Fault(kind.Type.Key(), "the piece has more than %d paths on this board", maxWays))
		}
		widest = max(widest, min(ways, g.cells)*(1+g.mostPromotions(kind)))
	}
	if g.def.Drops.Allowed {
		widest = max(widest, len(g.kinds)) // a cell is either a move's origin or a drop's destination
	}
	return widest*g.cells + spare, nil
}
