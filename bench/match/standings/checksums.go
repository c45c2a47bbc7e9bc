package standings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"oddboard/protocol/pgn"
)

// Checksums identify the engines' files. A key is an engine's number, from 1, and a file's role, as
// in "2.program".
type Checksums map[string]string

func enginePrefix(engine int) string { return fmt.Sprint(engine+1, ".") }

// ChecksumsOf reads a game's ChecksumsTag.
func ChecksumsOf(game *pgn.Game) Checksums {
	c := Checksums{}
	for entry := range strings.FieldsSeq(game.Tag(ChecksumsTag)) {
		key, sum, _ := strings.Cut(entry, "=")
		c[key] = sum
	}
	return c
}

// Add enters the files of the engine with an index.
func (c Checksums) Add(engine int, byRole map[string]string) {
	for role, sum := range byRole {
		c[enginePrefix(engine)+role] = sum
	}
}

// Changed returns the role of a file of that engine's which is now different or gone.
func (c Checksums) Changed(engine int, now Checksums) (role string, changed bool) {
	for _, key := range slices.Sorted(maps.Keys(c)) {
		if role, own := strings.CutPrefix(key, enginePrefix(engine)); own && now[key] != c[key] {
			return role, true
		}
	}
	return "", false
}

// String returns the value of the ChecksumsTag.
func (c Checksums) String() string {
	var entries []string
	for _, key := range slices.Sorted(maps.Keys(c)) {
		entries = append(entries, key+"="+c[key])
	}
	return strings.Join(entries, " ")
}
