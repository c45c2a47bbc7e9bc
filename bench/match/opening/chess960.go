package opening

import (
	"slices"

	"oddboard/engine"
)

// DrawnArrays ends the Recipe of a book that draws its arrays.
const DrawnArrays = ",arrays=drawn"

// drawsArrays reports whether a game has more than one array. It may have few, so that some draws tell nothing.
func drawsArrays(v engine.Variant) bool {
	d := newDice(0, 0)
	for range 20 {
		if v.DrawStart(d) != v.StartFEN() {
			return true
		}
	}
	return false
}

// NeedsChess960 reports whether the FEN, or a file, has a position whose castling rights fit only the game's form for Chess960.
func NeedsChess960(v engine.Variant, s Settings) bool {
	shuffled := v.Chess960()
	if shuffled == v {
		return false
	}
	entries := []entry{{fen: s.FEN}}
	if s.FEN == "" {
		entries, _, _ = readFile(v, s.Source, func(error) {}) // Open tells what is wrong with the file
	}
	return slices.ContainsFunc(entries[:min(len(entries), checkedAtOnce)], func(e entry) bool {
		keeps := func(v engine.Variant) bool {
			board, err := engine.NewGameFromFEN(v, e.fen)
			return err == nil && board.Variant() == v && lostRights(e.fen, board) == ""
		}
		return e.fen != "" && !keeps(v) && keeps(shuffled)
	})
}
