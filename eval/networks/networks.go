// Package networks holds the networks that have won their matches. Beside each is a record of how
// it was made. It serves the oddboard binary.
package networks

import (
	"embed"
	"io/fs"
	"strings"

	"oddboard/engine/rules"
)

// Files holds the networks.
//
//go:embed *.nnue
var Files embed.FS

// NameFor returns the name that a game's network has in Files, if it has one. That is its family's,
// unless its rule sets have a network of their own.
func NameFor(v *rules.Variant) string {
	_, ruleSets, _ := strings.Cut(WithoutVotes(v.Name), "+")
	own := v.FamilyName() + "+" + ruleSets + ".nnue"
	if _, err := fs.Stat(Files, own); err == nil {
		return own
	}
	return v.FamilyName() + ".nnue"
}

// WithoutVotes names the variant whose networks also serve the one named. A Conference changes only
// who chooses the move.
func WithoutVotes(variant string) string { return strings.Replace(variant, "+conference", "", 1) }
