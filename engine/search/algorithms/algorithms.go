// Package algorithms chooses the algorithm that searches each game. It serves the oddboard binary.
package algorithms

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/alphabeta"
	"oddboard/engine/search/montecarlo"
	"oddboard/engine/search/sides"
)

// NewSearcher returns a Searcher for any game.
func NewSearcher() search.Searcher { return search.Searcher{Choose: choose} }

func choose(v *rules.Variant, pos rules.Position) func() search.Algorithm {
	if _, isMelee := pos.(rules.Melee); !isMelee {
		return func() search.Algorithm { return alphabeta.New(v) }
	}
	tree := new(montecarlo.Tree)
	return func() search.Algorithm { return &byRivals{several: tree.NewThread(v), one: sides.New(v)} }
}

// byRivals searches a melee by the algorithm that suits the number of rivals who are left.
type byRivals struct {
	search.Algorithm // of the last search
	several, one     search.Algorithm
}

func (b *byRivals) Forget() {
	b.several.Forget()
	b.one.Forget()
}

func (b *byRivals) Prepare(job *search.Job, r *search.Request) {
	b.Algorithm = b.one
	if !r.Position.State().Is(rules.Decided) && r.Variant.Rivals(r.Army, r.Position.(rules.Melee).Survey().Living).Count() > 1 {
		b.Algorithm = b.several
	}
	b.Algorithm.Prepare(job, r)
}
