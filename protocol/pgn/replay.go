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

// Replay plays the main line by the rules, and checks the result against them. An error is a *Fault.
func (g *Game) Replay() (*engine.Game, error) {
	r, err := g.newReplay()
	if err != nil {
		return nil, err
	}
	for _, written := range g.Moves {
		move, err := r.read(written)
		if err == nil {
			err = r.board.PlayOrPass(move)
		}
		if err != nil {
			return nil, r.fault(written, err)
		}
	}
	if err := g.checkResult(r.board); err != nil {
		return nil, err
	}
	return r.board, nil
}

func (g *Game) checkResult(end *engine.Game) error {
	stated, err := g.Places(end.Variant())
	if err != nil {
		return err
	}
	// Players may play on past a draw that they could claim, so only a dead end fixes the result.
	outcome := end.Outcome()
	if stated != nil && outcome.Over() && len(end.LegalMoves()) == 0 && !slices.Equal(stated, outcome.Places) {
		return g.fault(fmt.Errorf("the result is given as %s, but the game ends %s by %s",
			resultText(stated), resultText(outcome.Places), outcome.Reason))
	}
	return nil
}

// replay reads a game's moves on a board.
type replay struct {
	game   *Game
	board  *engine.Game
	xboard *xboard.Notation // nil unless the game is in XBoard's own letters
}

// xboardNotation returns the FEN and letters that XBoard has for four armies, if the game is in them.
// XBoard writes VariantMen whenever it uses them.
func (g *Game) xboardNotation(v engine.Variant) *xboard.Notation {
	if g.Tag("VariantMen") == "" || len(v.Seats()) == 2 {
		return nil
	}
	notation, err := xboard.FindNotation(v.Name())
	if err != nil {
		return nil
	}
	return &notation
}

func (g *Game) newReplay() (*replay, error) {
	v, err := g.Variant()
	if err != nil {
		return nil, err
	}
	r := &replay{game: g, xboard: g.xboardNotation(v)}
	fen := cmp.Or(g.Tag("FEN"), v.StartFEN())
	if r.xboard != nil {
		r.board, err = r.xboard.ParseFEN(fen)
	} else {
		r.board, err = engine.NewGameFromFEN(v, fen)
	}
	if err != nil {
		return nil, g.fault(fmt.Errorf("FEN tag: %w", err))
	}
	return r, nil
}

// read returns a move in a form that the board takes.
func (r *replay) read(written Move) (engine.Move, error) {
	if r.xboard != nil {
		return r.xboard.ParseSAN(r.board, written.Text)
	}
	return engine.Move(written.Text), nil
}

// fault blames a move that is to be played on the board.
func (r *replay) fault(written Move, cause error) *Fault {
	where := fmt.Sprintf("move %d (%s)", r.board.Round(), r.board.Variant().Seats()[r.board.Turn()].Name)
	return &Fault{Game: r.game.Index, Line: written.Line, Move: where, Cause: cause}
}
