package pgn

import (
	"cmp"
	"strings"

	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/protocol/dialect"
)

// moveReader finds the move that a text means. A doubt is worth a warning.
type moveReader func(board *engine.Game, text string) (move engine.Move, doubt, err error)

// xboardNotation returns XBoard's FEN and letters, if the game is in them and they are not the engine's.
func (g *Game) xboardNotation(v engine.Variant) *dialect.Dialect {
	_, isDefined := defined.GameOf(v.Rules())
	// With four armies, XBoard writes VariantMen whenever it uses its own letters.
	if !isDefined && (len(v.Seats()) == 2 || g.Tag("VariantMen") == "") {
		return nil
	}
	notation, err := dialect.Of(v)
	if err != nil || isDefined && !g.isXBoards(&notation) {
		return nil
	}
	return &notation
}

// isXBoards tells who saved a defined game. The engine's own files have none of XBoard's signs where
// the two would be read differently. Another program's may, and then the moves decide.
func (g *Game) isXBoards(notation *dialect.Dialect) bool {
	hasDiagram := strings.HasPrefix(strings.TrimSpace(g.Comment), "--------------")
	hasSigns := g.Tag("FEN") == "" || g.Tag("VariantMen") != "" || hasDiagram
	if !hasSigns || !notation.HasOwnSAN() {
		return hasSigns
	}
	return legalPlies(g.xboardReplay(notation)) >= legalPlies(g.plainReplay(notation.Variant()))
}

// legalPlies counts the moves of the main line that a replay can make. It is -1 for one that could not start.
func legalPlies(r *replay, err error) int {
	if err != nil {
		return -1
	}
	_ = r.playAll(r.game.Moves) // the count says where it failed
	return len(r.board.Moves())
}

func (g *Game) xboardReplay(notation *dialect.Dialect) (*replay, error) {
	board, err := notation.ParseFEN(cmp.Or(g.Tag("FEN"), notation.FEN(notation.Start())))
	if err != nil {
		return nil, err
	}
	if len(board.Variant().Seats()) > 2 {
		return &replay{game: g, board: board, read: notation.NewRecord(board, g.mainLine(), g.endsAsStated).Read}, nil
	}
	return &replay{game: g, board: board, read: func(board *engine.Game, text string) (engine.Move, error, error) {
		move, err := notation.ReadSAN(board, text)
		return move, nil, err
	}}, nil
}
