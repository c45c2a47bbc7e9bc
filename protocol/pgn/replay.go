package pgn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/xboard"
)

// Variant returns the rules that the game names, which are those of chess if it names none.
// An error is a *Fault.
func (g *Game) Variant() (engine.Variant, error) {
	name := g.Tag("Variant")
	if slices.Contains([]string{"", "standard", "from position"}, strings.ToLower(name)) {
		name = "chess"
	}
	v, err := engine.FindVariant(name)
	if err == nil {
		return v, nil
	}
	if notation, unknown := xboard.FindNotation(name); unknown == nil {
		return notation.Variant(), nil
	}
	return v, g.fault(err)
}

// Players returns each player's name, from the tag of that player's first army. Any game for two
// may use White and Black instead.
func (g *Game) Players(v engine.Variant) []string {
	names := make([]string, v.Players())
	for _, seat := range v.Seats() {
		names[seat.Player] = cmp.Or(names[seat.Player], g.Tag(seat.Name))
	}
	if len(names) == 2 {
		return []string{cmp.Or(names[0], g.Tag("White")), cmp.Or(names[1], g.Tag("Black"))}
	}
	return names
}

// Replay plays the moves by the rules, and checks the result against them. An error is a *Fault.
func (g *Game) Replay() (*engine.Game, error) {
	v, err := g.Variant()
	if err != nil {
		return nil, err
	}
	board, err := g.play(v)
	if err != nil {
		return nil, err
	}
	stated, err := g.Places(v)
	if err != nil {
		return nil, err
	}
	// Players may play on past a draw that they could claim, so only a dead end fixes the result.
	outcome := board.Outcome()
	if stated != nil && outcome.Over() && len(board.LegalMoves()) == 0 && !slices.Equal(stated, outcome.Places) {
		return nil, g.fault(fmt.Errorf("the result is given as %s, but the game ends %s by %s",
			resultText(stated), resultText(outcome.Places), outcome.Reason))
	}
	return board, nil
}

func (g *Game) play(v engine.Variant) (*engine.Game, error) {
	parseFEN := func(text string) (*engine.Game, error) { return engine.NewGameFromFEN(v, text) }
	parseSAN := func(_ *engine.Game, san string) (engine.Move, error) { return engine.Move(san), nil }
	// XBoard has its own FEN and letters for four armies. It writes this tag whenever it uses them.
	if g.Tag("VariantMen") != "" && len(v.Seats()) > 2 {
		if notation, err := xboard.FindNotation(v.Name()); err == nil {
			parseFEN, parseSAN = notation.ParseFEN, notation.ParseSAN
		}
	}
	board, err := parseFEN(cmp.Or(g.Tag("FEN"), v.StartFEN()))
	if err != nil {
		return nil, g.fault(fmt.Errorf("FEN tag: %w", err))
	}
	for _, written := range g.Moves {
		move, err := parseSAN(board, written.Text)
		if err == nil {
			err = board.Play(move)
		}
		if err != nil {
			where := fmt.Sprintf("move %d (%s)", board.Round(), v.Seats()[board.Turn()].Name)
			return nil, &Fault{Game: g.Index, Line: written.Line, Move: where, Cause: err}
		}
	}
	return board, nil
}
