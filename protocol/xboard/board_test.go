package xboard_test

import (
	"regexp"
	"strconv"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/dialect"
)

// What a test needs to take XBoard's part.

func boardNames() (names []string) {
	for _, d := range dialect.All() {
		names = append(names, d.Name())
	}
	return names
}

func named(name string) dialect.Dialect {
	d, err := dialect.Find(name)
	if err != nil {
		panic(err)
	}
	return d
}

var cellOrGap = regexp.MustCompile(`[0-9]+|.`)

// cellsOf returns the letters on the board of a FEN or a highlight.
func cellsOf(fen string) map[engine.Square]string {
	cells := map[engine.Square]string{}
	rows := strings.Split(strings.Fields(fen)[0], "/")
	for i, row := range rows {
		sq := engine.Square{Rank: len(rows) - 1 - i}
		for _, token := range cellOrGap.FindAllString(row, -1) {
			gap, err := strconv.Atoi(token)
			if err != nil {
				cells[sq], gap = token, 1
			}
			sq.File += gap
		}
	}
	return cells
}

// boardAfter returns XBoard's board after a Fivequarters move, with no army taken off.
func boardAfter(name string, g *engine.Game, d engine.Description) string {
	cells := cellsOf(named(name).FEN(g))
	piece := cells[d.From]
	if d.Promotion != "" {
		if piece = named(name).Letter(g, d.Promotion); g.Turn()%2 == 1 {
			piece = strings.ToLower(piece)
		}
	}
	cells[d.From], cells[d.To] = "", piece
	files, ranks := g.Variant().Size()
	return dialect.Placement(files, ranks, func(sq engine.Square) string { return cells[sq] })
}
