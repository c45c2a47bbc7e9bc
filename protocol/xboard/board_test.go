package xboard_test

import (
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
	d, err := dialect.FindAny(name)
	if err != nil {
		panic(err)
	}
	return d
}

// boardAfter returns XBoard's board after a Fivequarters move, with no army taken off.
func boardAfter(name string, g *engine.Game, d engine.Description) string {
	cells := dialect.Cells(named(name).FEN(g))
	piece := cells[d.From]
	if d.Promotion != "" {
		piece = named(name).Letter(g, d.Promotion)
		if g.Turn()%2 == 1 {
			piece = strings.ToLower(piece)
		}
	}
	cells[d.From], cells[d.To] = "", piece
	files, ranks := g.Variant().Size()
	return dialect.Placement(files, ranks, func(sq engine.Square) string { return cells[sq] })
}
