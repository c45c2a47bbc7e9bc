package xboard

import (
	"strconv"
	"strings"

	"oddboard/engine"
)

// What a test needs to take XBoard's part.

func BoardNames() (names []string) {
	for _, b := range boards() {
		names = append(names, b.name)
	}
	return names
}

func named(name string) board {
	b, err := findBoard(name)
	if err != nil {
		panic(err)
	}
	return b
}

func VariantOf(name string) engine.Variant { return named(name).variant }

func WriteFEN(name string, g *engine.Game) string { return named(name).dialect.writeFEN(g) }

func WriteMove(name string, g *engine.Game, move engine.Move) string {
	return named(name).dialect.writeMove(g, move)
}

func ReadMove(name string, g *engine.Game, text string) (engine.Move, error) {
	return named(name).dialect.readMove(g, text)
}

// BoardAfter returns XBoard's board after a Fivequarters move, with no army taken off.
func BoardAfter(name string, g *engine.Game, d engine.Description) string {
	fen, _, _ := strings.Cut(WriteFEN(name, g), " ")
	var cells [crossSide][crossSide]string
	for i, row := range strings.Split(fen, "/") {
		file := 0
		for _, token := range cellOrGap.FindAllString(row, -1) {
			gap, err := strconv.Atoi(token)
			if err != nil {
				cells[crossSide-1-i][file], gap = token, 1
			}
			file += gap
		}
	}
	piece := cells[d.From.Rank][d.From.File]
	if d.Promotion != "" {
		if piece = named(name).dialect.writeLetter(g, d.Promotion); player(g) == 1 {
			piece = strings.ToLower(piece)
		}
	}
	cells[d.From.Rank][d.From.File], cells[d.To.Rank][d.To.File] = "", piece
	return placement(crossSide, crossSide, func(sq engine.Square) string { return cells[sq.Rank][sq.File] })
}

func ReadFEN(name, text string) (*engine.Game, error) {
	return named(name).dialect.readFEN(VariantOf(name), text)
}
