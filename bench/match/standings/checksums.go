package standings

import (
	"cmp"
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

// builds follows the engines' files through each match.
type builds struct {
	first   map[int]Checksums // by match: what each file was first seen to be
	without map[int]int       // by match: the games that have no checksums
	changed bool
}

func (b *builds) add(match int, files Checksums) {
	if b.first == nil {
		b.first, b.without = map[int]Checksums{}, map[int]int{}
	}
	switch {
	case len(files) == 0:
		b.without[match]++
	case b.first[match] == nil:
		b.first[match] = Checksums{}
	}
	for file, sum := range files {
		b.first[match][file] = cmp.Or(b.first[match][file], sum)
		b.changed = b.changed || b.first[match][file] != sum
	}
}

// unchecked counts the games that another build must have saved than the one that saved the rest of their match.
func (b *builds) unchecked() (games int) {
	for match := range b.first {
		games += b.without[match]
	}
	return games
}
