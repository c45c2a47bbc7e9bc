package xboard

import "oddboard/engine"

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
