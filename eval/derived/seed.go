package derived

import (
	"slices"

	"oddboard/engine/defined"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
)

// HasChessmen reports whether a game is played with nothing else, on their board, and to win.
// Only there does a Seed do better than a start from nothing.
func HasChessmen(t *defined.Tables) bool {
	def, others := t.Definition(), func(k defined.Kind) bool { return likeMan(t, k) < 0 }
	return def.Files == 8 && def.Ranks == 8 && !t.PlaysToLose() && !slices.ContainsFunc(t.Kinds()[1:], others)
}

// likeMan returns the index of the chessman that a kind moves as, or -1. It need not be royal to be a King.
func likeMan(t *defined.Tables, k defined.Kind) int {
	if t.Definition().Pieces[k.Type].Betza == "K" {
		return chessIndex(definition.King)
	}
	return chessIndex(k.Type)
}

// Seed lays the chess network over a game that HasChessmen, for a training to start from. It knows nothing of the
// game's own rules, but its units stand for things that take millions of positions to find.
func Seed(t *defined.Tables, chess *nnue.Weights) *nnue.Weights {
	const middleGame = 2 // the phase whose head is taken
	layout, hidden := newLayout(t), chess.Hidden
	seed := &nnue.Weights{
		Hidden: hidden, Scale: chess.Scale, Rows: make([]int16, layout.Rows()*hidden),
		Heads: slices.Clone(chess.Heads[2*hidden*middleGame:][:2*hidden]), Biases: []int32{chess.Biases[middleGame]},
	}
	copy(seed.Rows, chess.Rows[:hidden])
	for piece, kind := range t.EachPiece {
		army := defined.ArmyOf(piece)
		for place := range layout.Places {
			const flip, inHand = 7 * 8, 2*8 + 3 // well placed, but out of harm's way
			cell := place % t.Places()
			if cell >= 8*8 {
				cell = inHand ^ flip*int(army)
			} else if place >= t.Places() { // Black's own view of a game that is not the same for both
				cell ^= flip
			}
			meanRow(seed.Rows[int(layout.Input(army, defined.KindOf(piece)-1, place))*hidden:][:hidden], chess, army, likeMan(t, kind), cell)
		}
	}
	return seed
}

// meanRow finds that of a chessman over the King buckets, for an army whose King is on the right.
func meanRow(row []int16, chess *nnue.Weights, army rules.Army, man, cell int) {
	l := inputs.Chess.Layout
	first, buckets, seen := 0, l.Buckets(), l.Mirror(cell)
	if army == rules.White && chessmen[man].Type == definition.King {
		seen = min(seen, cell)
		first, buckets = l.KingBucket(seen), 1
	}
	for unit := range row {
		sum := 0
		for bucket := first; bucket < first+buckets; bucket++ {
			sum += int(chess.Rows[l.Row(bucket, l.Input(army, man, seen))*chess.Hidden+unit])
		}
		row[unit] = int16(sum / buckets)
	}
}
