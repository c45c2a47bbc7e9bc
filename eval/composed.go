package eval

import (
	"oddboard/engine/odds"
	"oddboard/engine/rules"
)

// exceptComposed gives the hand-written evaluation the searches that start with too few pieces to have come from play.
// Where captured pieces return, self-play never shows a network such a board, and it can miss even a free Queen there.
func (p *Profile) exceptComposed(network newEvaluator) newEvaluator {
	if !p.KeepsPieces {
		return network
	}
	fewest := countPieces(p.variant, p.variant.Start()) * 5 / 8 // with so many the two play equally well
	return func(pos rules.Position) rules.Evaluator {
		if countPieces(p.variant, pos) < fewest {
			return p.Terms.NewEvaluator(pos)
		}
		return network(pos)
	}
}

// countPieces counts those on the board and in the hands.
func countPieces(v *rules.Variant, pos rules.Position) int {
	count := odds.PiecesOnBoard(v, pos)
	for _, held := range pos.(rules.Scenic).Scene().Hands {
		count += held.Count
	}
	return count
}
