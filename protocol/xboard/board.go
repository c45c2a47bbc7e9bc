package xboard

import (
	"fmt"
	"strings"

	"oddboard/engine"
)

// board is a game as XBoard must be told of it.
type board struct {
	name    string // in the variant command
	variant engine.Variant
	// layout is the start of the setup line: the letter of each of XBoard's pieces, the size, and
	// the built-in game whose habits XBoard keeps. It is empty for a game that XBoard knows.
	layout     string
	pieces     []string // how each moves, in Betza's notation
	promotions []kind   // in the order in which they are offered
	oversized  bool     // its setup line crashes XBoard 4.9
	dialect    dialect
}

// kind is a piece that can be promoted to: its letter, and what to call it so that a person finds it.
type kind struct{ letter, name string }

// dialect turns the engine's notation into XBoard's and back.
type dialect interface {
	writeFEN(*engine.Game) string
	readFEN(engine.Variant, string) (*engine.Game, error)
	// writeLetter spells a kind of piece of the army to move, in upper case.
	writeLetter(*engine.Game, string) string
	// writeMove spells a legal move, before it is made.
	writeMove(*engine.Game, engine.Move) string
	readMove(*engine.Game, string) (engine.Move, error)
}

// plain is the dialect of a game that XBoard writes as the engine does.
type plain struct{}

func (plain) writeFEN(g *engine.Game) string { return g.FEN() }

func (plain) readFEN(v engine.Variant, text string) (*engine.Game, error) {
	return engine.NewGameFromFEN(v, text)
}

func (plain) writeLetter(_ *engine.Game, letter string) string { return letter }

func (plain) writeMove(_ *engine.Game, move engine.Move) string { return string(move) }

func (plain) readMove(g *engine.Game, text string) (engine.Move, error) { return g.ParseMove(text) }

// boards returns the games that can be played over this protocol, chess first.
func boards() []board {
	chess := board{
		name: "normal", variant: variant("chess"), dialect: plain{},
		promotions: []kind{{"Q", "Queen"}, {"N", "Knight"}, {"R", "Rook"}, {"B", "Bishop"}},
	}
	return append([]board{chess, vesquj(), meggido()}, teams()...)
}

func variant(name string) engine.Variant {
	v, err := engine.FindVariant(name)
	if err != nil {
		panic(err) // every board is tested
	}
	return v
}

// findBoard takes XBoard's name for a game, or any that the engine knows.
func findBoard(name string) (board, error) {
	known, err := engine.FindVariant(name)
	var names []string
	for _, b := range boards() {
		if strings.EqualFold(name, b.name) || err == nil && known.Name() == b.variant.Name() {
			return b, nil
		}
		names = append(names, b.name)
	}
	if err == nil {
		return board{}, fmt.Errorf("%s can be played only over UCI; choose from %s", known.Name(), strings.Join(names, ", "))
	}
	if strings.HasPrefix(strings.ToLower(name), fivequarters) {
		return board{}, err // it says what is wrong with the mix
	}
	return board{}, fmt.Errorf("unknown variant %.64q; choose from %s", name, strings.Join(names, ", "))
}

// setup returns the lines that define the game, starting from a position.
func (b board) setup(start *engine.Game) string {
	lines := "setup " + b.layout + " " + b.dialect.writeFEN(start)
	for _, piece := range b.pieces {
		lines += "\npiece " + piece
	}
	return lines
}
