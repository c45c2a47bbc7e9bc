package match

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"

	"oddboard/bench/match/standings"
	"oddboard/internal/filelock"
	"oddboard/protocol/pgn"
)

const (
	event = "oddboard match"
	// gameStart is how each game of a match begins.
	gameStart = `[Event "` + event + `"]`
)

// journal is a match's PGN file, which is also all the state that resuming needs.
type journal struct{ file *os.File }

// openJournal creates the file, or with resume may open one that exists.
func openJournal(path string, resume bool) (*journal, error) {
	mode := os.O_RDWR | os.O_CREATE
	if !resume {
		mode |= os.O_EXCL
	}
	file, err := os.OpenFile(path, mode, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s already exists; add --resume to go on with its match, or choose another name", path)
	}
	if err != nil {
		return nil, err
	}
	if filelock.HeldByAnother(file) {
		return nil, errors.Join(fmt.Errorf("%s is being written by a match that is still running", path), file.Close())
	}
	return &journal{file}, nil
}

// append returns once the game is on disk.
func (j *journal) append(game *pgn.Game) error {
	if _, err := j.file.WriteString(game.String()); err != nil {
		return err
	}
	return j.file.Sync()
}

func (j *journal) from(offset int64) io.Reader {
	return io.NewSectionReader(j.file, offset, math.MaxInt64-offset)
}

// restore hands each game to count, and readies the file for more. It changes the file only after
// count has accepted every whole game, and only to drop a last one that was cut short.
func (j *journal) restore(count func(*pgn.Game) error) (dropped bool, err error) {
	if !j.startsGame(0) {
		return false, errors.New("it was not written by oddboard match")
	}
	var torn *pgn.Game
	for game, err := range pgn.Games(j.from(0)) {
		switch {
		case torn != nil:
			return false, fmt.Errorf("game %d, at line %d, is cut short but is not the last", torn.Index, torn.Line)
		case game != nil && !standings.EndsWithResult(game):
			torn = game
			continue
		case err == nil:
			err = count(game)
		}
		if err != nil {
			return false, err
		}
	}
	if torn != nil {
		if err := j.dropFrom(torn.Line); err != nil {
			return false, err
		}
	}
	return torn != nil, j.seekEnd()
}

// startsGame reports whether the text at an offset is a match's game, or the first bytes of one.
// A power cut can leave zeros in place of what was written last.
func (j *journal) startsGame(offset int64) bool {
	head := make([]byte, len(gameStart))
	_, _ = j.file.ReadAt(head, offset) // what is not read stays zero
	return bytes.HasPrefix([]byte(gameStart), bytes.TrimRight(head, "\x00"))
}

func (j *journal) dropFrom(line int) error {
	var offset int64
	for reader, at := bufio.NewReader(j.from(0)), 1; at < line; at++ {
		text, err := reader.ReadBytes('\n')
		if err != nil {
			return err
		}
		offset += int64(len(text))
	}
	if !j.startsGame(offset) {
		return fmt.Errorf("line %d does not start a game of a match", line)
	}
	return j.file.Truncate(offset)
}

// seekEnd moves to the end, and supplies the empty line after the last game if that was lost.
func (j *journal) seekEnd() error {
	size, err := j.file.Seek(0, io.SeekEnd)
	if err != nil || size < 2 {
		return err
	}
	tail := make([]byte, 2)
	if _, err := j.file.ReadAt(tail, size-2); err != nil {
		return err
	}
	_, err = j.file.WriteString("\n\n"[:len(bytes.TrimRight(tail, "\r\n"))])
	return err
}
