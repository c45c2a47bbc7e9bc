package pgn

import (
	"errors"
	"io"
	"iter"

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

// Check replays every game of a file. It yields the final board of each, or what is wrong with it.
func Check(r io.Reader) iter.Seq2[*engine.Game, error] {
	return func(yield func(*engine.Game, error) bool) {
		empty := true
		for game, err := range Games(r) {
			var board *engine.Game
			if empty = false; err == nil {
				board, err = game.Replay()
			}
			if !yield(board, err) {
				return
			}
		}
		if empty {
			yield(nil, ErrNoGames)
		}
	}
}
