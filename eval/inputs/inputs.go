// Package inputs says what a network sees of each game: a piece on a cell, or in a hand.
// It serves the oddboard binary.
package inputs

import (
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
	"oddboard/internal/boolean"
)

// Set is the input features of one game.
type Set struct {
	Layout *nnue.Layout
	// Follow returns the follower of a position of that game.
	Follow func(rules.Position) nnue.Follower
}

// rectangle completes the layout of two armies who face each other. Cells are numbered rank by
// rank, stride apart, and any place beyond them looks the same from everywhere.
func rectangle(l nnue.Layout, files, ranks, stride int) *nnue.Layout {
	onBoard := func(place int) bool { return place/stride < ranks && place%stride < files }
	l.Armies = 2
	l.Turn = func(viewer rules.Army, place int) int {
		if viewer == rules.White || !onBoard(place) {
			return place
		}
		return (ranks-1-place/stride)*stride + place%stride
	}
	l.Mirror = func(place int) int {
		if !onBoard(place) {
			return place
		}
		return place/stride*stride + files - 1 - place%stride
	}
	return &l
}

// inputTable holds the inputs of a game that fits one word, by army, kind and cell. Kinds count from 1,
// so an empty cell gives the zero Input without a branch.
type inputTable [2][8][64]nnue.Input

func tabulate(l *nnue.Layout) (t inputTable) {
	for army := range rules.Army(l.Armies) {
		for kind := range l.Kinds {
			for c := range l.Places {
				t[army][kind+1][c] = l.Input(army, kind, c)
			}
		}
	}
	return t
}

// move returns the swaps of an army's move, after which one kind stands where another, or none, stood.
// Its piece is numbered as in the table.
func (t *inputTable) move(m rules.Move, us rules.Army, placed, taken uint8, room []nnue.Swap) []nnue.Swap {
	swaps, ours, to := (*[2]nnue.Swap)(room[:2]), &t[us&1], m.To()&63
	swaps[0].Off, swaps[0].On = ours[m.Piece()&7][m.From()&63], ours[placed&7][to]
	swaps[1].Off, swaps[1].On = t[us&1^1][taken&7][to], 0
	return room[:1+boolean.Int(taken != 0)]
}
