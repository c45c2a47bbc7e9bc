package dialect

import (
	"cmp"
	"regexp"
	"runtime"
	"strings"
)

// picture is one of XBoard's kinds of piece, by its place in the table of a setup line.
type picture int

// The pictures that WinBoard has as well as XBoard. It draws nothing for any other.
const (
	pawn picture = iota
	knight
	bishop
	rook
	queen
	ferz
	elephant
	swords
	star
	turban
	helmet
	cannon
	nightrider
	mitre
	tower
	coronet
	chancellor
	hawk
	lance // which XBoard treats as a pawn
	cobra
	unicorn
	lion

	zebra picture = 23
	camel picture = 24
	wolf  picture = 26
	spear picture = 29 // looks like the lance, and is no pawn
	cub   picture = 32 // looks like the lion in WinBoard
	king  picture = 65 // is the last in a table of any length
)

// inWinBoard says which of the two programs the front end must be.
var inWinBoard = runtime.GOOS == "windows"

// LongestLine returns the size of the front end's buffer. It drops an engine that sends a longer line.
func LongestLine() int {
	if inWinBoard {
		return 4096
	}
	return 8192
}

func (p picture) isInWinBoard() bool {
	return p <= lion || p == zebra || p == camel || p == wolf || p == spear || p == cub || p == king
}

// gallery gives pictures their letters, as White has them. In place of a letter, "+" or "~" stands
// for the promoted form of the piece eleven places before, and "^P" for that of P.
type gallery map[picture]string

const promotedShift = 11

// String writes the table of a setup line.
func (g gallery) String() string {
	last := unicorn
	for p := range g {
		if p != king {
			last = max(last, p)
		}
	}
	var white string
	for p := range last + 1 {
		white += cmp.Or(g[p], ".")
	}
	white += cmp.Or(g[king], ".")
	return white + strings.ToLower(white)
}

var tableEntry = regexp.MustCompile(`([-^]?|\*?)[^-^*]['!]?(=.)?`)

// readTable returns White's and Black's part of a table, or nothing if XBoard would ignore it.
func readTable(table string) (sides []gallery) {
	const shortest = 12
	entries := tableEntry.FindAllString(strings.ToUpper(table), -1)
	if len(entries) < shortest || len(entries) > 2*int(king+1) || len(entries)%2 != 0 {
		return nil
	}
	for _, side := range [][]string{entries[:len(entries)/2], entries[len(entries)/2:]} {
		g := gallery{}
		for i, entry := range side {
			p := picture(i)
			if i == len(side)-1 {
				p = king
			}
			if entry != "." {
				g[p], _, _ = strings.Cut(strings.TrimPrefix(entry, "*"), "=")
			}
		}
		sides = append(sides, g)
	}
	return sides
}

// find returns the picture of a piece that is spelled as in FEN.
func (g gallery) find(piece string) (picture, bool) {
	for p := range king + 1 {
		spelling := strings.Replace(g[p], "^", "+", 1)
		switch {
		case p > lion:
		case spelling == "+":
			spelling += g[p-promotedShift]
		case spelling == "~":
			spelling = g[p-promotedShift] + spelling
		}
		if spelling == piece {
			return p, true
		}
	}
	return 0, false
}

// pockets returns how many places a hand needs. XBoard gives them out in the order of the table, to every piece but a "+".
func (g gallery) pockets() (needed int) {
	places := 0
	for p := range king {
		if entry := g[p]; entry != "" && entry != "+" && entry[0] != '^' {
			if places++; entry != "~" {
				needed = places
			}
		}
	}
	return needed
}
