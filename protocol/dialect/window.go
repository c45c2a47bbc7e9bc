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

// Pictures that only XBoard has.
const (
	keep         picture = 25
	topHat       picture = 27
	ironHelmet   picture = 37
	hornedHelmet picture = 38
	pennant      picture = 39
	axe          picture = 40
	paw          picture = 43
	plainTurban  picture = 55
	moonTurban   picture = 56
	sunTurban    picture = 59
	starTurban   picture = 60
)

// Window holds the pictures for a board that XBoard can show only in part.
type Window struct {
	// FlagName and PawName tell a person what the buttons look like.
	FlagName, PawName string
	// Options are those that the front end must be started with.
	Options string

	pictures gallery           // under the engine's letters; a promoted piece's is primed
	standIns map[string]string // for the pieces that have none
}

// Window returns the pictures, if the game is one to be seen through a window.
func (d Dialect) Window() (w Window, found bool) {
	if d.window == nil {
		return w, false
	}
	return d.window(), true
}

// Setup returns the line that defines the window, with a first picture in it.
func (w Window) Setup(fen string) string {
	return fmt.Sprintf("setup (%s) %dx%d+0_lion %s", w.pictures, MaxSide, MaxSide, fen)
}

// Letter returns XBoard's letter for a button, or for a piece of the engine's letter, drawn in white.
func (w Window) Letter(piece string) string {
	if standIn, lacking := w.standIns[piece]; lacking {
		return standIn
	}
	if base, promoted := strings.CutPrefix(piece, "+"); promoted {
		return base + "'"
	}
	return piece
}
