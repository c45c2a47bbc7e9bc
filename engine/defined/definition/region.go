package definition

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"oddboard/engine/rules"
)

// Region is a set of squares: a bit for each file, by rank. It does not depend on the size of the
// board, so a whole rank stays whole in a child that is wider.
type Region [MaxRanks]uint16

const allFiles = 1<<MaxFiles - 1

// Everywhere returns the region of all squares.
func Everywhere() (r Region) {
	for rank := range r {
		r[rank] = allFiles
	}
	return r
}

func wholeRank(rank int) (r Region) {
	r[rank] = allFiles
	return r
}

// Has reports whether a square of the board is in the region.
func (r *Region) Has(sq rules.Square) bool { return r[sq.Rank]>>sq.File&1 != 0 }

var squareSyntax = regexp.MustCompile(`^([a-z*])([0-9]+|\*)$`)

// region reads squares such as "d4 e4 *8 a*", or "-" for none.
func (d *Definition) region(text string) (r Region, err error) {
	if text == "-" {
		return r, nil
	}
	for _, word := range words(text) {
		parts := squareSyntax.FindStringSubmatch(strings.ToLower(word))
		if parts == nil {
			return r, fmt.Errorf("%.20q is no square; write one like d4, a whole rank like *8, or a whole file like a*", word)
		}
		files, firstRank, lastRank := uint16(allFiles), 1, MaxRanks
		onBoard := true
		if parts[1] != "*" {
			file := int(parts[1][0] - 'a')
			files, onBoard = 1<<file, file < d.Files
		}
		if parts[2] != "*" {
			firstRank, _ = strconv.Atoi(parts[2]) // too many digits give the largest number
			lastRank, onBoard = firstRank, onBoard && firstRank >= 1 && firstRank <= d.Ranks
		}
		if !onBoard {
			err = slipf("%.20s is off the board, which has %d files and %d ranks", word, d.Files, d.Ranks)
		}
		for rank := max(firstRank, 1); rank <= min(lastRank, MaxRanks); rank++ {
			r[rank-1] |= files
		}
	}
	return r, err
}
