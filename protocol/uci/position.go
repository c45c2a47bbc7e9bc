package uci

import (
	"errors"
	"fmt"
	"strings"

	"oddboard/engine"
)

// position is the game that the last position command gave. Front ends send the whole game again
// for every move, so it remembers the words it was made from and plays only those that differ.
type position struct {
	variant engine.Variant // that was asked for; a FEN may need its form for Chess960
	game    *engine.Game
	fen     string   // the start, as it was written
	moves   []string // those played in game, as they were written
	refused error    // why the last position command failed, if it did
}

func (p *position) reset(v engine.Variant) {
	*p = position{variant: v, game: engine.NewGame(v), fen: v.StartFEN()}
}

// current returns the game, unless the last position command was left half applied.
func (p *position) current() (*engine.Game, error) {
	if p.refused != nil {
		return nil, fmt.Errorf("there is no position, as the last was refused: %w", p.refused)
	}
	return p.game, nil
}

func (p *position) set(args []string) error {
	p.refused = p.apply(args)
	return p.refused
}

func (p *position) apply(args []string) error {
	start, moves := cutMoves(args)
	var fen string
	switch {
	case len(start) == 1 && strings.EqualFold(start[0], "startpos"):
		fen = p.variant.StartFEN()
	case len(start) > 0 && strings.EqualFold(start[0], "fen"):
		fen = strings.Join(start[1:], " ")
	case len(start) > 0 && strings.EqualFold(start[0], "sfen"):
		fen = strings.Join(start, " ")
	default:
		return errors.New("position is written: position startpos [moves ...], or position fen FEN [moves ...]")
	}
	if fen != p.fen {
		game, err := engine.NewGameFromFEN(p.variant, fen)
		if err != nil {
			return err
		}
		p.game, p.fen, p.moves = game, fen, nil
	}
	shared := 0
	for shared < min(len(moves), len(p.moves)) && moves[shared] == p.moves[shared] {
		shared++
	}
	for ; len(p.moves) > shared; p.moves = p.moves[:len(p.moves)-1] {
		if err := p.game.Undo(); err != nil {
			return err
		}
	}
	for _, move := range moves[shared:] {
		if err := p.game.PlayOrLeave(engine.Move(move)); err != nil {
			return fmt.Errorf("ply %d: %w", len(p.moves)+1, err)
		}
		p.moves = append(p.moves, strings.Clone(move)) // or each would keep its whole line alive
	}
	return nil
}

// cutMoves splits at the word "moves", unless that stands in the quoted text of an EPD operation.
func cutMoves(args []string) (start, moves []string) {
	quotes := 0
	for i, word := range args {
		if quotes%2 == 0 && strings.EqualFold(word, "moves") {
			return args[:i], args[i+1:]
		}
		quotes += strings.Count(word, `"`)
	}
	return args, nil
}
