package engine

import (
	"slices"

	"oddboard/engine/fivequarters"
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
	// Option is an array or a rule set of a Family.
	Option = fivequarters.Option
)

// Guide returns what people need to know of the board and the pieces.
func (v Variant) Guide() Guide { return v.rules.Guide() }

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
func Families() (families []Family) {
	for _, v := range Variants() {
		if v.Name() != v.Guide().Family {
			continue
		}
		family := Family{Variant: v}
		if slices.Contains(fivequarters.Listed(), v.rules) {
			family.Arrays, family.RuleSets = fivequarters.Options()
		}
		families = append(families, family)
	}
	return families
}
