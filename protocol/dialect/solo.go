package dialect

import (
	"fmt"
	"strings"

	"oddboard/engine"
)

// soloPictures gives Red and Orange the orthodox pictures, Green mostly headgear and Blue mostly
// beasts. That takes all that WinBoard has, and one more: see Lookalikes. XBoard's Pawn does no harm
// here, since the board is redrawn after every move.
var soloPictures = gallery{
	pawn: "P", knight: "N", bishop: "B", rook: "R", queen: "Q", king: "K", chancellor: "M", swords: "C", nightrider: "A",
	ferz: "S", zebra: "H", mitre: "E", tower: "T", coronet: "L", helmet: "G", star: "O", turban: "W", cub: "Z",
	spear: "X", unicorn: "U", elephant: "F", cannon: "V", hawk: "D", wolf: "K'", camel: "Y", cobra: "I", lion: "J",
}

// Lookalikes returns where pieces of different armies stand that WinBoard draws alike, so that they
// can be marked. Those are Green's and Blue's Aces, which no array has.
func (d Dialect) Lookalikes(g *engine.Game) (squares []engine.Square) {
	if _, isCross := d.spelling.(crossSpelling); !isCross {
		return nil
	}
	for sq, letter := range Cells(d.FEN(g)) {
		if letter == strings.ToLower(soloPictures[cub]) || letter == strings.ToLower(soloPictures[lion]) {
			squares = append(squares, sq)
		}
	}
	return squares
}

// Solo returns the games that one person plays, as White, against all the other players. XBoard
// cannot follow them, so the engine redraws its board after each move.
func Solo() []Dialect {
	model := Dialect{spelling: crossSpelling{firstLook, firstLook, secondLook, thirdLook}}
	var mixes []string
	for _, seating := range []string{"", "+handicap", "+conference", "+conference+handicap", "+conference+teams"} {
		mixes = append(mixes, seating, "+rivers"+seating)
	}
	return crosses(model, soloPictures, mixes...)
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
