package dialect

import (
	"fmt"
	"strings"

	"oddboard/engine"
)

// soloTable gives Red and Orange the orthodox pictures, Green those of a team's second army, and
// Blue mostly beasts. XBoard's Pawn does no harm here, since the board is
// redrawn after every move.
const soloTable = "PNBRQ.FCO.G" + "V.E.LMD.IUK'" + "SH.TJ...A.." + ".ZW....Y..." + "......K...." + "......X."

// Solo returns the games that one person plays, as White, against all the other players. XBoard
// cannot follow them, so the engine redraws its board after each move.
func Solo() []Dialect {
	model := Dialect{spelling: crossSpelling{firstLook, firstLook, secondLook, thirdLook}}
	var mixes []string
	for _, seating := range []string{"", "+handicap", "+conference", "+conference+handicap", "+conference+teams"} {
		mixes = append(mixes, seating, "+rivers"+seating)
	}
	return crosses(model, soloTable, mixes...)
}

// IsSolo reports whether a game has more turns than two sides can take in alternation.
func IsSolo(v engine.Variant) bool { return v.Players() > 2 || v.Rules().Conference }

// FindAny is Find among Solo as well.
func FindAny(name string) (Dialect, error) {
	known, err := engine.FindVariant(name)
	for _, d := range Solo() {
		if strings.EqualFold(name, d.name) || err == nil && known.Name() == d.variant.Name() {
			return d, nil
		}
	}
	d, unfit := Find(name)
	if unfit != nil && err == nil {
		return d, fmt.Errorf("%s cannot be shown in XBoard; oddboard serve plays it in a browser, and other programs over UCI", known.Name())
	}
	return d, unfit
}

// lentPieces returns where the pieces stand that are drawn as White though they are not. A person
// votes by making the move, and XBoard lets only White's be picked up.
func lentPieces(g *engine.Game) (squares []engine.Square) {
	if g.Decision() != engine.ToVote || side(g) != 0 {
		return nil
	}
	for _, choice := range g.Choices() {
		squares = append(squares, choice.From)
	}
	return squares
}
