// Package networks holds the networks that have won their matches. Beside each is a record of how
// it was made. It serves the oddboard binary.
package networks

import (
	"embed"
	"strings"

	"oddboard/engine/rules"
)

// Files holds the networks.
//
//go:embed *.nnue
var Files embed.FS

// NameFor returns the name that a game's network has in Files, if it has one: its family's, with its
// rule sets. So one network serves every array.
func NameFor(v *rules.Variant) string {
	name := v.FamilyName()
	if _, ruleSets, found := strings.Cut(WithoutVotes(v.Name), "+"); found {
		name += "+" + ruleSets
	}
	return name + ".nnue"
}

// WithoutVotes names the variant whose networks also serve the one named. A Conference changes only
// who chooses the move.
func WithoutVotes(variant string) string { return strings.Replace(variant, "+conference", "", 1) }
