package dialect

import (
	"strings"

	"oddboard/engine"
	"oddboard/engine/notation"
	"oddboard/engine/rules"
)

// ParentLine returns the line that must stand before the Variant tag for XBoard to load one game
// after another, or "" if it knows the game.
//
// XBoard forgets the parent variant as it starts to load a second game, and with it the swap, and
// reads the moves before the engine can remind it. To other programs the line is PGN's escape, and
// is skipped. XBoard finds the tag in it.
func (d Dialect) ParentLine() string {
	if _, parent, defined := strings.Cut(d.layout, "_"); defined {
		return `%[Variant "` + parent + `"]`
	}
	return ""
}

// MendSAN adds to a legal move's SAN what XBoard needs to load it. A piece that it would promote
// unasked is promoted to itself, as in "Sb6=S". And as it does not see pins, a piece is told from
// a pinned one of its kind, as in "Bd5b4".
func (d Dialect) MendSAN(g *engine.Game, move engine.Move, san string) string {
	made, err := g.Describe(move)
	if err != nil || made.Drop || made.Word != "" {
		return san
	}
	bare := strings.TrimRight(san, "+#")
	check := san[len(bare):]
	if hasPinnedRival(g, made) {
		destination := strings.Index(bare, made.To.String())
		if made.Capture {
			destination--
		}
		bare = made.Letter + made.From.String() + bare[destination:]
	}
	if d.Move(g, move) == string(move)+strings.ToLower(made.Letter) {
		bare += "=" + made.Letter
	}
	return bare + check
}

// hasPinnedRival reports whether only a rule keeps another piece of the same kind from a move's destination.
func hasPinnedRival(g *engine.Game, made engine.Description) bool {
	position, err := g.Variant().Rules().Parse(g.FEN())
	explainer, explains := position.(notation.Explainer)
	if err != nil || !explains {
		return false
	}
	mover, _ := g.PieceAt(made.From)
	files, ranks := g.Variant().Size()
	for i := range files * ranks {
		rival := rules.Description{Letter: made.Letter, From: engine.Square{File: i % files, Rank: i / files}, To: made.To}
		if piece, _ := g.PieceAt(rival.From); piece != mover || rival.From == made.From || explainer.Explain(rival) == "" {
			continue
		}
		if _, refusal := g.ParseMove(rival.From.String() + rival.To.String() + made.Promotion); refusal != nil {
			return true
		}
	}
	return false
}
