package defined

import (
	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

// Unreachable is the distance of a cell from which a piece never arrives.
const Unreachable = 1 << 10

// MovesToPromote returns, by cell, how many moves a piece needs on an empty board to be in its promotion zone.
func (t *Tables) MovesToPromote(piece rules.Piece) []int {
	return t.movesTo(piece, t.zones[ArmyOf(piece)], t.Becomes(piece) != piece)
}

// MovesToGoal is MovesToPromote for the region that wins.
func (t *Tables) MovesToGoal(piece rules.Piece) []int {
	return t.movesTo(piece, t.goals[ArmyOf(piece)], t.bearers.has(piece))
}

func (t *Tables) movesTo(piece rules.Piece, frontier CellSet, matters bool) []int {
	distances := make([]int, t.cells)
	for c := range distances {
		distances[c] = Unreachable
	}
	for moves := 0; matters && !frontier.isEmpty(); moves++ {
		for c := range frontier.All {
			distances[c] = moves
		}
		var next CellSet
		for c := range t.squares {
			if distances[c] == Unreachable && t.outlet(piece, c).steps.and(&frontier) != (CellSet{}) {
				next.Add(c)
			}
		}
		frontier = next
	}
	return distances
}

// Opening yields each piece that the game starts with.
func (g *Game) Opening(yield func(rules.Piece) bool) {
	for _, spellings := range [][]fen.Piece{g.start.Board, g.start.Hands} {
		for _, spelling := range spellings {
			if piece := g.spelled(spelling); piece != empty && !yield(piece) {
				return
			}
		}
	}
}
