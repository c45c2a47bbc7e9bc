package chess

import "oddboard/engine/rules"

func guide() rules.Guide {
	g := rules.Guide{Royal: King.letter(), Traits: []rules.Trait{rules.Castling, rules.EnPassant, rules.QuietCount}}
	for kind := King; kind > Pawn; kind-- {
		g.Pieces = append(g.Pieces, rules.OrthodoxPiece(kind.letter()))
	}
	g.Pieces[0].Moves += " It may castle with an unmoved Rook, by moving two cells towards it."
	g.Pieces = append(g.Pieces, rules.OrthodoxPawn("Its first move may be of two cells, and it promotes on the last rank."))
	return g
}
