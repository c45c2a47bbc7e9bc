package engine

import (
	"slices"

	"oddboard/engine/rules"
)

// What a Variant tells people of its board and pieces.
type (
	// Guide holds a game's Pieces, the Regions and Holes of its board, and its Puzzles.
	Guide = rules.Guide
	// PieceGuide is a piece's Letter and Name, with how it Moves in words and its Reach on an open board.
	PieceGuide = rules.PieceGuide
	// Region is a palace, a river or another part of the board that a rule speaks of.
	Region = rules.Region
	// Puzzle is a position in which the army to move mates by force.
	Puzzle = rules.Puzzle
	// Speech has the Look of a game, and names an Army or a Square, or can Reword a sentence.
	Speech = rules.Speech
	// Option is an array or a rule set of a Family.
	Option = rules.Option
)

// Guide returns what people need to know of the board and the pieces.
func (v Variant) Guide() Guide {
	guide := v.rules.Guide()
	guide.Family, guide.Look = v.rules.FamilyName(), v.rules.Look
	return guide
}

// Speech returns what names the game's armies and squares as its own players do: Sente and 7f in Shogi.
func (v Variant) Speech() Speech { return rules.SpeechOf(v.rules) }

// Squares returns the squares of the board, rank by rank from a1.
func (v Variant) Squares() (squares []Square) {
	holes := v.Guide().Holes
	for i := range v.rules.Files * v.rules.Ranks {
		if sq := (Square{File: i % v.rules.Files, Rank: i / v.rules.Files}); !slices.Contains(holes, sq) {
			squares = append(squares, sq)
		}
	}
	return squares
}

// Family is a game with all its forms. A form's name is an array's, then any rule sets', joined by "+".
type Family struct {
	Variant          // the plain form
	Arrays, RuleSets []Option
}

// Families returns each game once, in the order of Variants.
func Families() (all []Family) {
	for _, f := range families() {
		all = append(all, Family{Variant: Variant{f.Listed[0]}, Arrays: slices.Clone(f.Arrays), RuleSets: slices.Clone(f.RuleSets)})
	}
	return all
}
