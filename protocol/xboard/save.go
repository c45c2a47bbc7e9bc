package xboard

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"oddboard/engine"
	"oddboard/internal/atomicfile"
	"oddboard/protocol/pgn"
)

const defaultGameFile = "oddboard.pgn"

// saveGame adds the game to the end of the game file, as XBoard's own Save Game would.
func (s *session) saveGame() error {
	if err := s.noGame(); err != nil {
		return err
	}
	text, err := s.pgn()
	if err != nil {
		return err
	}
	path, err := filepath.Abs(s.gameFile)
	if err == nil {
		err = appendGame(path, text)
	}
	if err != nil {
		return fmt.Errorf("the game is not saved: %w", err)
	}
	s.conn.Say("telluser The game has been added to %s", path)
	return nil
}

func (s *session) pgn() (string, error) {
	start, err := engine.NewGameFromFEN(s.game.Variant(), s.game.StartFEN())
	if err != nil {
		return "", err
	}
	names := slices.Repeat([]string{"?"}, start.Variant().Players())
	if s.solo != nil {
		names = slices.Repeat([]string{s.cfg.Title()}, len(names))
		names[s.solo.person] = "Person"
	}
	record := pgn.NewRecorder(start, names)
	record.SetTag("Date", time.Now().Format("2006.01.02"))
	for _, move := range s.game.Moves() {
		if move == engine.NullMove {
			return "", errors.New("a line with a null move is saved by XBoard's own Save Game")
		}
		if err := record.PlayOrLeave(move, ""); err != nil {
			return "", err
		}
	}
	record.SetResult(s.outcome().Places)
	return record.String(), nil
}

func appendGame(path, text string) error {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		text = "\n" + text // the last line there may lack its end
	}
	return atomicfile.Append(path, []byte(text))
}
