// Package networks holds the networks that have won their matches. Beside each is a record of how
// it was made. It serves the oddboard binary.
package networks

import (
	"slices"
	"strings"

	"oddboard/engine/rules"
)

// NamesFor returns the Names of the networks that may serve a game, the preferred first: one that
// the Makefile's EVALFILE has added before a shipped one, and one for its rule sets before its family's.
func NamesFor(v *rules.Variant) (names []string) {
	_, ruleSets, _ := strings.Cut(WithoutVotes(v.Name), "+")
	own, family := v.FamilyName()+"+"+ruleSets+".nnue", v.FamilyName()+".nnue"
	for _, name := range []string{"given-" + own, "given-" + family, own, family} {
		if slices.Contains(Names, name) {
			names = append(names, name)
		}
	}
	if v.PlayedAs != nil {
		names = append(names, NamesFor(v.PlayedAs)...)
	}
	return names
}

// WithoutVotes names the variant whose networks also serve the one named. A Conference changes only
// who chooses the move.
func WithoutVotes(variant string) string { return strings.Replace(variant, "+conference", "", 1) }
