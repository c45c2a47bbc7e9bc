package dialect

import (
	"fmt"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/engine/fen"
	"oddboard/engine/notation"
)

// castlingsKept names by their files, as Shredder-FEN does, the Rooks that castle in a position and
// that still stand there with their Kings.
func castlingsKept(home *engine.Game, now map[engine.Square]string) (files []rune) {
	var kept []engine.Square
	cells := Cells(home.FEN())
	for _, sq := range home.Variant().Squares() {
		if cells[sq] != "" && cells[sq] == now[sq] {
			kept = append(kept, sq)
		}
	}
	board, _, _ := strings.Cut(home.FEN(), " ")
	for army, firstFile := range "Aa" {
		position, _ := home.Variant().Rules().Parse(fmt.Sprintf("%s %c %s", board, "wb"[army], fen.Rights(home.FEN())))
		castler, castles := position.(notation.Castler)
		for _, rook := range kept {
			if castles && slices.ContainsFunc(kept, func(king engine.Square) bool { return castler.CastlingOnto(king, rook) != "" }) {
				files = append(files, firstFile+rune(rook.File))
			}
		}
	}
	return files
}

// isShuffled reports whether a game castles as Chess960 does, which XBoard writes as O-O. A position can make any game so.
func isShuffled(g *engine.Game) bool {
	start := g.StartFEN()
	return g.Variant().IsChess960() || len(fen.Rights(start)) > len(castlingsKept(engine.NewGame(g.Variant()), Cells(start)))
}

// castlingTo returns the castling of Chess960 that a text gives as the King's long step, or the text.
// A front end that set the position up in an orthodox game writes it so.
func castlingTo(g *engine.Game, text string) string {
	game, isDefined := defined.GameOf(g.Variant().Rules())
	if !isDefined || !game.Definition().Chess960 {
		return text
	}
	for _, choice := range g.Choices() {
		if side := slices.Index([]string{"O-O", "O-O-O"}, choice.Name); side >= 0 {
			to := engine.Square{File: game.Definition().Castling.TargetFiles[side], Rank: choice.From.Rank}
			if step := to.File - choice.From.File; step*step > 1 && text == choice.From.String()+to.String() {
				return choice.Name
			}
		}
	}
	return text
}
