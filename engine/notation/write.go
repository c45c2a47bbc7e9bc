// Package notation reads and writes the moves of every game, from their descriptions alone.
// It serves the oddboard binary.
package notation

import (
	"strconv"
	"strings"

	"oddboard/engine/rules"
)

// Coordinates writes a move as the protocols do: "c2c3", "c5c6m", "P@e10".
func Coordinates(d rules.Description) string {
	switch {
	case d.Word != "":
		return d.Word
	case d.Drop:
		return d.Letter + "@" + d.To.String()
	}
	return d.From.String() + d.To.String() + d.Promotion
}

// SAN writes m, one of the legal moves of pos, in standard algebraic notation. A swap is written
// as a capture, as XBoard does, and a Shogi promotion as "=+", so that "+" always means check.
func SAN(v *rules.Variant, pos rules.Position, legal []rules.Move, m rules.Move) string {
	d := pos.Describe(m)
	if d.Word != "" {
		return d.Word
	}
	takes := ""
	if d.Capture || d.Swap {
		takes = "x"
	}
	var text string
	switch {
	case d.Name != "":
		text = d.Name
	case d.Drop:
		text = Coordinates(d)
	case !v.OrthodoxSAN || d.Letter != v.PawnLetter:
		text = d.Letter + origin(pos, legal, m) + takes + d.To.String()
	case d.Capture:
		text = fileName(d.From) + takes + d.To.String()
	default:
		text = d.To.String()
	}
	if d.Promotion != "" {
		text += "=" + strings.ToUpper(d.Promotion)
	}
	return text + checkMark(v, pos, m)
}

// origin returns as much of m's origin as tells it from like pieces that reach the same cell.
func origin(pos rules.Position, legal []rules.Move, m rules.Move) string {
	d := pos.Describe(m)
	var rivalled, sameFile, sameRank bool
	for _, other := range legal {
		if other.To() != m.To() || other.From() == m.From() {
			continue
		}
		if rival := pos.Describe(other); rival.Letter == d.Letter && !rival.Drop && rival.Word == "" {
			rivalled = true
			sameFile = sameFile || rival.From.File == d.From.File
			sameRank = sameRank || rival.From.Rank == d.From.Rank
		}
	}
	switch {
	case !rivalled:
		return ""
	case !sameFile:
		return fileName(d.From)
	case !sameRank:
		return strconv.Itoa(d.From.Rank + 1)
	}
	return d.From.String()
}

func fileName(sq rules.Square) string { return sq.String()[:1] }

// checkMark marks nothing among four armies, where the next to move is seldom the one attacked.
func checkMark(v *rules.Variant, pos rules.Position, m rules.Move) string {
	if len(v.Seats) > 2 {
		return ""
	}
	state := pos.Make(m)
	defer pos.Unmake()
	switch {
	case !state.Is(rules.InCheck):
		return ""
	case !rules.HasMoves(v, pos):
		return "#"
	}
	return "+"
}
