package opening

import (
	"slices"

	"oddboard/engine"
)

// NeedsChess960 reports whether a file has a position whose castling rights fit only the game's form for Chess960.
func NeedsChess960(v engine.Variant, s Settings) bool {
	shuffled := v.Chess960()
	if shuffled == v {
		return false
	}
	entries, _, _ := readFile(v, s.Source, func(error) {}) // Open tells what is wrong with the file
	return slices.ContainsFunc(entries[:min(len(entries), checkedAtOnce)], func(e entry) bool {
		keeps := func(v engine.Variant) bool {
			board, err := engine.NewGameFromFEN(v, e.fen)
			return err == nil && board.Variant() == v && lostRights(e.fen, board) == ""
		}
		return e.fen != "" && !keeps(v) && keeps(shuffled)
	})
}
