package vesquj

import (
	"slices"

	"oddboard/engine/rules"
)

func guide() rules.Guide {
	return rules.Guide{
		Royal: President.letter(), Traits: []rules.Trait{rules.RoyalSwap, rules.QuietCount},
		Pieces: []rules.PieceGuide{
			{Letter: "P", Name: "President",
				Moves: "Does not move, and attacks nothing. In check, it may swap cells with any friendly piece but a Sergeant."},
			rules.OrthodoxPiece("M"),
			{Letter: "W", Name: "Wing-Commander",
				Moves: "Forward: one cell diagonally and, if that is empty, on along that file. Sideways as a Rook, and backward as a Bishop.",
				Reach: slices.Concat(rules.Slides.To([]rules.Way{{1, 1}, {1, 2}, {1, 3}}), rules.Slides.Along(rules.Sideways, []rules.Way{{1, -1}}))},
			{Letter: "B", Name: "Brigadier", Moves: "One cell orthogonally, or a Knight's leap.",
				Reach: rules.Leaps.To(rules.Orthogonal, rules.Knightwise)},
			{Letter: "C", Name: "Captain", Moves: "One cell diagonally, or a leap of exactly two, diagonally or orthogonally.",
				Reach: slices.Concat(rules.Leaps.To(rules.Diagonal), rules.Leaps.At(2, rules.Diagonal, rules.Orthogonal))},
			{Letter: "S", Name: "Sergeant",
				Moves: "One cell forward, straight or diagonally, moving or capturing. On the last rank it becomes a piece that its side has lost.",
				Reach: rules.Leaps.To(rules.Ahead, rules.Slantwise)},
		},
		Puzzles: []rules.Puzzle{
			{Name: "Two-to-One Odds", FEN: "2p3/4c1/5b/M3b1/P1Sw2/6 b - - 0 1", Answer: "d2c2", MateIn: 2},
			{Name: "Last Shall Be First", FEN: "2wp2/1scbm1/4s1/2S3/1S2W1/P2M1B b - - 0 1", Answer: "e4d3", MateIn: 7},
		},
	}
}
