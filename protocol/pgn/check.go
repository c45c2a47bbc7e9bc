package pgn

import (
	"errors"
	"io"
	"iter"
	"slices"

	"oddboard/engine"
)

// ErrNoGames refuses a file with no game in it.
var ErrNoGames = errors.New("no games found")

// Games yields each game of a file, with any *Fault in it. Any other error is the last.
func Games(r io.Reader) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		for reader := newReader(r); ; {
			game, err := reader.nextGame()
			if errors.Is(err, io.EOF) || !yield(game, err) || game == nil {
				return
			}
		}
	}
}

// Checked is a game whose main line and result are sound.
type Checked struct {
	End      *engine.Game // the board after the main line
	Unplayed bool
	Warnings []error
}

// Check replays every game of a file, with its variations. It yields each, or what is wrong with it.
func Check(r io.Reader) iter.Seq2[Checked, error] {
	return func(yield func(Checked, error) bool) {
		empty := true
		for game, err := range Games(r) {
			empty = false
			var checked Checked
			if err == nil {
				checked, err = game.check()
			}
			if !yield(checked, err) {
				return
			}
		}
		if empty {
			yield(Checked{}, ErrNoGames)
		}
	}
}

func (g *Game) check() (Checked, error) {
	checked, err := g.replayAll()
	if err != nil {
		return Checked{}, err
	}
	err = g.CheckEnding(checked.End)
	if err != nil && g.IsSaved() {
		checked.Warnings, err = append(checked.Warnings, err), nil
	}
	return checked, err
}

// replayAll builds no tree for a game without variations, since writing each move again is slow.
func (g *Game) replayAll() (Checked, error) {
	if slices.ContainsFunc(g.Moves, func(m Move) bool { return len(m.Variations) > 0 }) {
		tree, err := g.Tree()
		if err != nil {
			return Checked{}, err
		}
		return Checked{tree.Board(tree.Root.End()), g.Unplayed(), slices.Concat(g.Warnings, tree.Warnings)}, nil
	}
	r, err := g.replayMainLine()
	if err != nil {
		return Checked{}, err
	}
	return Checked{r.board, g.Unplayed(), slices.Concat(g.Warnings, r.warnings)}, nil
}
