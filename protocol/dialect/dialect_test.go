package dialect_test

import (
	"testing"

	"oddboard/engine"
	"oddboard/protocol/dialect"
)

// FuzzDialects checks that whatever position or move is accepted can be written and read again.
func FuzzDialects(f *testing.F) {
	all := dialect.All()
	for i, d := range all {
		game := engine.NewGame(d.Variant())
		f.Add(uint8(i), d.FEN(game), string(game.LegalMoves()[0]))
	}
	f.Fuzz(func(t *testing.T, board uint8, fen, text string) {
		d := all[int(board)%len(all)]
		game, err := d.ParseFEN(fen)
		if err != nil {
			return
		}
		if move, err := d.ParseMove(game, text); err == nil {
			if again, err := d.ParseMove(game, d.Move(game, move)); again != move {
				t.Errorf("%s came back as %s, %v", move, again, err)
			}
		}
		// XBoard's FEN cannot give the turn to a second army, nor show a game that is decided.
		if written := d.FEN(game); game.Turn() < 2 && !game.Outcome().Over() {
			if again, err := d.ParseFEN(written); err != nil || d.FEN(again) != written {
				t.Errorf("%s did not come back: %v", written, err)
			}
		}
	})
}
