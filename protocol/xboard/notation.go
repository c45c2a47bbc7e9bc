package xboard

import (
	"fmt"
	"strings"

	"oddboard/engine"
)

// Notation is how XBoard writes one game, for those who read its files or talk to its engines.
type Notation struct{ board board }

// FindNotation takes XBoard's name for a game, or any that the engine knows.
func FindNotation(name string) (Notation, error) {
	b, err := findBoard(name)
	return Notation{b}, err
}

// Name returns XBoard's name for the game.
func (n Notation) Name() string { return n.board.name }

// Variant returns the game's rules.
func (n Notation) Variant() engine.Variant { return n.board.variant }

// Oversized reports whether the board is too large for XBoard itself.
func (n Notation) Oversized() bool { return n.board.oversized }

// Men returns the VariantMen tag, which tells XBoard how the pieces move, or "" if it knows.
func (n Notation) Men() string {
	return strings.ReplaceAll(strings.Join(n.board.pieces, ";"), "& ", ":")
}

// FEN writes a position.
func (n Notation) FEN(g *engine.Game) string { return n.board.dialect.writeFEN(g) }

// ParseFEN starts a game from XBoard's FEN or the engine's.
func (n Notation) ParseFEN(text string) (*engine.Game, error) {
	return n.board.dialect.readFEN(n.board.variant, text)
}

// Move writes a legal move in coordinates, before it is made.
func (n Notation) Move(g *engine.Game, move engine.Move) string {
	return n.board.dialect.writeMove(g, move)
}

// ParseMove reads a move in coordinates.
func (n Notation) ParseMove(g *engine.Game, text string) (engine.Move, error) {
	return n.board.dialect.readMove(g, text)
}

// MendSAN adds to a legal move's SAN what XBoard needs to load it: a piece that it would promote
// unasked is promoted to itself, as in "Sb6=S".
func (n Notation) MendSAN(g *engine.Game, move engine.Move, san string) string {
	if n.Move(g, move) != string(move)+strings.ToLower(san[:1]) {
		return san
	}
	bare := strings.TrimRight(san, "+#")
	return bare + "=" + san[:1] + san[len(bare):]
}

// ParseSAN reads a move from a file that XBoard wrote. Those of Fivequarters record no promotions,
// so a move that may have been one is refused as ambiguous.
func (n Notation) ParseSAN(g *engine.Game, san string) (engine.Move, error) {
	if _, teams := n.board.dialect.(teamsDialect); !teams || san == "" {
		return g.ParseMove(san)
	}
	if strings.TrimRight(san, "+#") == "--" {
		return g.ParseMove(pass)
	}
	plain := strings.TrimRight(san, "+#")
	if letter := translate(san[:1], lettersOf(g.Turn()), firstLetters); letter != "" && san[0] <= 'Z' {
		plain = letter + plain[1:]
	}
	for _, kind := range n.board.promotions {
		if d, err := g.Describe(engine.Move(plain + "=" + kind.letter)); err == nil && d.Promotion != "" {
			return "", fmt.Errorf("%w %q: it may be a promotion, which XBoard does not record in this game", engine.ErrAmbiguousMove, san)
		}
	}
	return g.ParseMove(plain)
}
