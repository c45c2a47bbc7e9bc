package pgn

import (
	"cmp"
	"fmt"
	"strings"

	"oddboard/engine"
)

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
	r, err := g.replayMainLine()
	if err != nil {
		return nil, err
	}
	return r.board, nil
}

func (g *Game) replayMainLine() (*replay, error) {
	r, err := g.newReplay()
	if err != nil {
		return nil, err
	}
	if err := r.playAll(g.Moves); err != nil {
		return nil, err
	}
	return r, g.checkResult(r.board)
}

// replay reads a game's moves on a board.
type replay struct {
	game     *Game
	board    *engine.Game
	read     moveReader // nil unless the game is in XBoard's own notation
	warnings []error
}

func (g *Game) newReplay() (*replay, error) {
	v, err := g.Variant()
	if err != nil {
		return nil, err
	}
	start := g.plainReplay
	if notation := g.xboardNotation(v); notation != nil {
		start = func(engine.Variant) (*replay, error) { return g.xboardReplay(notation) }
	}
	r, err := start(v)
	if err != nil {
		return nil, g.fault(fmt.Errorf("FEN tag: %w", err))
	}
	if index, err := g.firstMisnumbered(v); err != nil {
		// A stray word upsets the numbers after it, and is the better one to blame.
		return nil, cmp.Or(r.playAll(g.Moves[:index]), err)
	}
	return r, nil
}

func (g *Game) plainReplay(v engine.Variant) (*replay, error) {
	board, err := engine.NewGameFromFEN(v, g.StartFEN(v))
	return &replay{game: g, board: board}, err
}

func (g *Game) mainLine() []string {
	texts := make([]string, len(g.Moves))
	for i, move := range g.Moves {
		texts[i] = move.Text
	}
	return texts
}

// endsAsStated reports whether the rules end a game with the result that is given.
func (g *Game) endsAsStated(end *engine.Game) bool {
	return end.Outcome().Over() && g.checkResult(end) == nil
}

func (r *replay) playAll(moves []Move) error {
	for _, written := range moves {
		if err := r.play(written, r.board.PlayOrPass); err != nil {
			return err
		}
	}
	return nil
}

// play has a written move made on the board, by a function that refuses what is illegal.
func (r *replay) play(written Move, makeMove func(engine.Move) error) error {
	move := engine.Move(written.Text)
	if r.read != nil {
		read, doubt, err := r.read(r.board, written.Text)
		if err != nil {
			return r.fault(written, err)
		}
		if doubt != nil {
			r.warnings = append(r.warnings, r.fault(written, doubt))
		}
		move = read
	}
	err := makeMove(move)
	if err == nil {
		return nil
	}
	// Old files leave out the piece when a pawn queens.
	queening := engine.Move(strings.TrimRight(written.Text, "+#") + "=Q")
	if d, refused := r.board.Describe(queening); refused == nil && d.Promotion != "" && r.board.Variant().Rules().OrthodoxSAN {
		r.warnings = append(r.warnings, r.fault(written, fmt.Errorf("%q names no promotion, and is read as %s", written.Text, queening)))
		return makeMove(queening)
	}
	return r.fault(written, err)
}

// fault blames a move that is to be played on the board.
func (r *replay) fault(written Move, cause error) *Fault {
	where := fmt.Sprintf("move %d (%s)", r.board.Round(), r.board.Variant().Seats()[r.board.Turn()].Name)
	return &Fault{Game: r.game.Index, Line: written.Line, Move: where, Cause: cause}
}
