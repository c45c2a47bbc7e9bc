package engine

import (
	"math/rand/v2"
	"slices"

	"oddboard/engine/chess"
	"oddboard/engine/defined"
	"oddboard/engine/rules"
)

const chess960Name = "fischerandom"

// withChess960 has package chess play that game. Its definition still serves its children, its arrays and front ends. Played from the
// definition it numbers its moves and a network's inputs otherwise, so that is its first edition, and has another fingerprint.
func withChess960(families []rules.Family) []rules.Family {
	families = slices.Clone(families)
	i := slices.IndexFunc(families, func(f rules.Family) bool { return f.Listed[0].Name == chess960Name })
	stated := families[i].Listed[0]
	v := *stated
	v.PlayedAs, v.Parse, v.Pieces, v.MaxMoves = chess.Variant, chess.Parse960, chess.Variant.Pieces, chess.Variant.MaxMoves
	v.Digest = func() uint64 { return stated.Fingerprint() + 960 }
	families[i] = rules.Alone(&v)
	return families
}

// Chess960 returns the game with the castling of Chess960, which is the game itself if it has that already or has none.
func (v Variant) Chess960() Variant {
	name := v.Name() + defined.Chess960Suffix
	if v.Name() == "chess" {
		name = chess960Name
	}
	if shuffled, err := FindVariant(name); err == nil {
		return shuffled
	}
	return v
}

// IsChess960 reports whether castling is written as the King's move to its Rook.
func (v Variant) IsChess960() bool {
	g, isDefined := defined.GameOf(v.rules)
	return isDefined && g.Definition().Chess960
}

// DrawStart returns the FEN from which a new game starts. In Chess960, and in any game that IsChess960
// and has a back rank to shuffle, that is an array drawn from the source. Otherwise it is StartFEN, and
// the source is not read. The same numbers from the source always give the same array.
func (v Variant) DrawStart(source rand.Source) string {
	if g, isDefined := defined.GameOf(v.rules); isDefined {
		for array := range g.Arrays(source) {
			if board, err := NewGameFromFEN(v, array); err == nil && !board.InCheck() && !board.Outcome().Over() {
				return array
			}
		}
	}
	return v.StartFEN()
}
