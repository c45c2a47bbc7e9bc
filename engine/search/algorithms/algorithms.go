// Package algorithms chooses the algorithm that searches each game. It serves the oddboard binary.
package algorithms

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/alphabeta"
	"oddboard/engine/search/paranoid"
)

// NewSearcher returns a Searcher for any game.
func NewSearcher() search.Searcher { return search.Searcher{NewAlgorithm: choose} }

func choose(v *rules.Variant, pos rules.Position) search.Algorithm {
	if _, isMelee := pos.(rules.Melee); isMelee {
		return paranoid.New(v)
	}
	return alphabeta.New(v)
}
