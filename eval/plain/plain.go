// Package plain stands in for what a game's profile leaves out. It knows a game only by its Guide and
// by looking at each square, so it is slow, but it serves any game. It serves the oddboard binary.
package plain

import "oddboard/engine/rules"

// board lists a game's squares and kinds of piece.
type board struct {
	*rules.Variant
	guide rules.Guide
	kinds map[string]int // by letter: the index into the guide's Pieces
}

func newBoard(v *rules.Variant) *board {
	b := &board{Variant: v, guide: v.Guide(), kinds: map[string]int{}}
	for kind, piece := range b.guide.Pieces {
		b.kinds[piece.Letter] = kind
	}
	return b
}

// hand is the place after the squares, which are numbered rank by rank.
func (b *board) hand() int { return b.Files * b.Ranks }

func (b *board) square(place int) rules.Square {
	return rules.Square{File: place % b.Files, Rank: place / b.Files}
}

// visitPieces calls visit for each army's each piece, on the board or in hand.
func (b *board) visitPieces(pos rules.Position, visit func(army rules.Army, kind, place int)) {
	for place := range b.hand() {
		if piece, found := pos.PieceAt(b.square(place)); found && piece.Army != rules.Neutral {
			visit(piece.Army, b.kinds[piece.Letter], place)
		}
	}
	if scenic, ok := pos.(rules.Scenic); ok && b.HasDrops {
		for _, held := range scenic.Scene().Hands {
			for range held.Count {
				visit(held.Army, b.kinds[held.Letter], b.hand())
			}
		}
	}
}
