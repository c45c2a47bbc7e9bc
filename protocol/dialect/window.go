package dialect

import (
	"fmt"
	"strings"
)

// MaxSide is the most files or ranks that XBoard can show, hands included.
const MaxSide = 16

// The buttons beside a Window's board are pieces too, as only a click on a piece reaches the engine.
const (
	Flag = "Z"
	Paw  = "U"
)

// Window holds the pictures for a board that XBoard can show only in part.
type Window struct {
	table    string            // the letter of each of XBoard's pictures; a promoted piece's is primed
	standIns map[string]string // for the pieces whose pictures WinBoard lacks
	winBoard bool
}

// Window returns the pictures for XBoard or for WinBoard, if the game is one to be seen through a window.
func (d Dialect) Window(winBoard bool) (w Window, found bool) {
	if d.window == nil {
		return w, false
	}
	w = *d.window
	w.winBoard = winBoard
	return w, true
}

// Setup returns the line that defines the window, with a first picture in it.
func (w Window) Setup(fen string) string {
	return fmt.Sprintf("setup (%s%s) %dx%d+0_lion %s", w.table, strings.ToLower(w.table), MaxSide, MaxSide, fen)
}

// Letter returns XBoard's letter for a button, or for a piece of the engine's letter, drawn in white.
func (w Window) Letter(piece string) string {
	if standIn, lacking := w.standIns[piece]; lacking && w.winBoard {
		return standIn
	}
	if base, promoted := strings.CutPrefix(piece, "+"); promoted {
		return base + "'"
	}
	return piece
}
