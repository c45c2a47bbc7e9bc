package dialect

import (
	"fmt"
	"strings"

	"oddboard/engine"
)

// MendSAN adds to a legal move's SAN what XBoard needs to load it: a piece that it would promote
// unasked is promoted to itself, as in "Sb6=S".
func (d Dialect) MendSAN(g *engine.Game, move engine.Move, san string) string {
	if d.Move(g, move) != string(move)+strings.ToLower(san[:1]) {
		return san
	}
	bare := strings.TrimRight(san, "+#")
	return bare + "=" + san[:1] + san[len(bare):]
}

// ParseSAN reads a move from a file that XBoard wrote. Those of Fivequarters record no promotions,
// so a move that may have been one is refused as ambiguous.
func (d Dialect) ParseSAN(g *engine.Game, san string) (engine.Move, error) {
	if _, teams := d.spelling.(teamsSpelling); !teams || san == "" {
		return g.ParseMove(san)
	}
	if strings.TrimRight(san, "+#") == "--" {
		return g.ParseMove(pass)
	}
	plain := strings.TrimRight(san, "+#")
	if letter := translate(san[:1], lettersOf(g.Turn()), firstLetters); letter != "" && san[0] <= 'Z' {
		plain = letter + plain[1:]
	}
	for _, kind := range d.promotions {
		if made, err := g.Describe(engine.Move(plain + "=" + kind.Letter)); err == nil && made.Promotion != "" {
			return "", fmt.Errorf("%w %q: it may be a promotion, which XBoard does not record in this game", engine.ErrAmbiguousMove, san)
		}
	}
	return g.ParseMove(plain)
}
