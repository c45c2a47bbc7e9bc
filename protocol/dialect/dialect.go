// Package dialect holds XBoard's notation: how each game is defined to it, and how it writes that
// game's positions and moves. It serves the oddboard binary.
package dialect

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"oddboard/engine"
	"oddboard/engine/defined"
)

// Dialect is one game as XBoard knows it.
type Dialect struct {
	name    string
	variant engine.Variant
	// layout is the start of the setup line: the letter of each of XBoard's pieces, the size, and
	// the built-in game whose habits XBoard keeps. It is empty for a game that XBoard knows.
	layout     string
	pieces     []string // how each moves, in Betza's notation
	promotions []Kind
	oversized  bool
	window     func() Window // nil unless XBoard can show an oversized board in part
	spelling   spelling
}

// Kind is a piece that can be promoted to: the engine's letter, and a name by which a person finds it.
type Kind struct{ Letter, Name string }

// spelling turns the engine's notation into XBoard's and back.
type spelling interface {
	writeFEN(*engine.Game) string
	readFEN(engine.Variant, string) (*engine.Game, error)
	writeLetter(*engine.Game, string) string
	writeMove(*engine.Game, engine.Move) string
	// respell turns a move as XBoard writes it into one that the engine reads.
	respell(*engine.Game, string) (string, error)
}

// plain is the spelling of a game that XBoard writes as the engine does.
type plain struct{}

func (plain) writeFEN(g *engine.Game) string { return g.FEN() }

func (plain) readFEN(v engine.Variant, text string) (*engine.Game, error) {
	return engine.NewGameFromFEN(v, text)
}

func (plain) writeLetter(_ *engine.Game, letter string) string { return letter }

func (plain) writeMove(_ *engine.Game, move engine.Move) string { return string(move) }

func (plain) respell(_ *engine.Game, text string) (string, error) { return text, nil }

// Chess returns the game with which XBoard starts.
func Chess() Dialect {
	return Dialect{
		name: "normal", variant: variant("chess"),
		spelling:   definedSpelling{}, // a position can make it Chess960
		promotions: []Kind{{"Q", "Queen"}, {"N", "Knight"}, {"R", "Rook"}, {"B", "Bishop"}},
	}
}

// All returns the games that two sides can play over XBoard's protocol, chess first.
func All() []Dialect {
	all := slices.Clone(handWritten())
	for _, v := range engine.Variants() {
		if g, isDefined := defined.GameOf(v.Rules()); isDefined {
			all = append(all, fromDefinition(v, g))
		}
	}
	return all
}

// handWritten is looked through for each game of a PGN file.
var handWritten = sync.OnceValue(func() []Dialect { return append([]Dialect{Chess(), vesquj(), meggido()}, teams()...) })

func variant(name string) engine.Variant {
	v, err := engine.FindVariant(name)
	if err != nil {
		panic(err) // every dialect is tested
	}
	return v
}

// Find returns one of All, given XBoard's name for the game or any that the engine knows.
func Find(name string) (Dialect, error) {
	known, err := engine.FindVariant(name)
	if err == nil {
		if g, isDefined := defined.GameOf(known.Rules()); isDefined {
			return fromDefinition(known, g), nil
		}
	}
	for _, d := range handWritten() {
		if strings.EqualFold(name, d.name) || err == nil && known.Name() == d.variant.Name() {
			return d, nil
		}
	}
	if err == nil {
		return Dialect{}, notOffered(known.Name() + " can be played only over UCI, as XBoard's protocol has two sides and two colours")
	}
	if strings.HasPrefix(strings.ToLower(name), fivequarters) || errors.As(err, new(engine.Fault)) {
		return Dialect{}, err // it says what is wrong with the mix, or with the definition
	}
	return Dialect{}, notOffered(fmt.Sprintf("unknown variant %.64q", name))
}

// notOffered is why there is no dialect. It lists those there are only when it is read, as that is slow.
type notOffered string

func (cause notOffered) Error() string {
	var names []string
	for _, d := range All() {
		names = append(names, d.name)
	}
	return string(cause) + "; choose from " + strings.Join(names, ", ")
}

// Name returns XBoard's name for the game, as in the variant command.
func (d Dialect) Name() string { return d.name }

// Variant returns the game's rules.
func (d Dialect) Variant() engine.Variant { return d.variant }

// Start returns the game as a front end of this protocol starts it.
func (d Dialect) Start() *engine.Game { return engine.NewGame(d.variant) }

// Oversized reports whether the board is too large for XBoard 4.9, which its Setup crashes.
func (d Dialect) Oversized() bool { return d.oversized }

// Promotions returns what a piece may become, in the order in which to offer them.
func (d Dialect) Promotions() []Kind { return d.promotions }

// NeedsSetup reports whether the engine must define the game.
func (d Dialect) NeedsSetup() bool { return d.layout != "" }

// WithoutSetup returns the game for a front end that knows it already, in the engine's notation.
func (d Dialect) WithoutSetup() Dialect {
	d.layout, d.spelling = "", plain{}
	return d
}

// Setup returns the lines that define the game, starting from a position.
func (d Dialect) Setup(start *engine.Game) string {
	lines := "setup " + d.layout + " " + d.FEN(start)
	for _, piece := range d.pieces {
		lines += "\npiece " + piece
	}
	return lines
}

// Men returns the VariantMen tag, which tells XBoard how the pieces move, or "" if it knows.
func (d Dialect) Men() string { return strings.ReplaceAll(strings.Join(d.pieces, ";"), "& ", ":") }

// FEN writes a position.
func (d Dialect) FEN(g *engine.Game) string { return d.spelling.writeFEN(g) }

// ParseFEN starts a game from XBoard's FEN or the engine's.
func (d Dialect) ParseFEN(text string) (*engine.Game, error) {
	return d.spelling.readFEN(d.variant, text)
}

// Letter spells a kind of piece of the army to move, in upper case.
func (d Dialect) Letter(g *engine.Game, letter string) string {
	return d.spelling.writeLetter(g, letter)
}

// Move writes a legal move in coordinates, before it is made.
func (d Dialect) Move(g *engine.Game, move engine.Move) string { return d.spelling.writeMove(g, move) }

// ParseMove reads a move in coordinates.
func (d Dialect) ParseMove(g *engine.Game, text string) (engine.Move, error) {
	text, err := d.spelling.respell(g, text)
	if err != nil {
		return "", err
	}
	return g.ParseMove(text)
}

// ParseChoice is ParseMove for a move on the board that may be half of a proposal.
func (d Dialect) ParseChoice(g *engine.Game, text string) (engine.Choice, error) {
	text, err := d.spelling.respell(g, text)
	if err != nil {
		return engine.Choice{}, err
	}
	return g.ParseChoice(text)
}

// side returns the player whose turn it is.
func side(g *engine.Game) int { return g.Variant().Seats()[g.Turn()].Player }
