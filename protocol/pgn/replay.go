package pgn

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine"
)

// Variant returns the rules that the game names, which are those of chess if it names none.
// An error is a *Fault.
func (g *Game) Variant() (engine.Variant, error) {
	name := g.Tag("Variant")
	if slices.Contains([]string{"", "normal", "standard", "from position"}, strings.ToLower(name)) {
		name = "chess"
	}
	v, err := engine.FindVariant(name)
	if err != nil {
		return v, g.fault(err)
	}
	return v, nil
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
	board, err := engine.NewGameFromFEN(v, cmp.Or(g.Tag("FEN"), v.StartFEN()))
	if err != nil {
		return nil, g.fault(fmt.Errorf("FEN tag: %w", err))
	}
	for _, move := range g.Moves {
		if err := board.Play(engine.Move(move.Text)); err != nil {
			where := fmt.Sprintf("move %d (%s)", MoveNumber(board), v.Seats()[board.Turn()].Name)
			return nil, &Fault{Game: g.Index, Line: move.Line, Move: where, Cause: err}
		}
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

// MoveNumber returns the number that PGN gives to the next move. It rises once a round.
func MoveNumber(board *engine.Game) int {
	fen := board.FEN()
	number, _ := strconv.Atoi(fen[strings.LastIndexByte(fen, ' ')+1:]) // every game's FEN ends with it
	return number
}
