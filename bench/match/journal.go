package match

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"

	"oddboard/bench/checkpoint"
	"oddboard/bench/match/standings"
	"oddboard/protocol/pgn"
)

// gameStart is how each game of an event begins.
func gameStart(event string) string { return `[Event "` + event + `"]` }

// journal is a match's PGN file.
type journal struct {
	file  *checkpoint.Journal
	event string
}

// restore hands each game to count, and readies the file for more. It changes the file only after
// count has accepted every whole game and approve the lot, and only to drop a last one that was cut short.
func (j *journal) restore(count func(*pgn.Game) error, approve func() error) (dropped bool, err error) {
	var (
		kept  int64 // bytes
		index int
		line  = 1
	)
	pieces := bufio.NewScanner(j.file)
	pieces.Buffer(nil, maxPiece)
	pieces.Split(j.split)
	for pieces.Scan() {
		if dropped {
			return false, fmt.Errorf("game %d, at line %d, is cut short but is not the last", index+1, line)
		}
		piece := pieces.Bytes()
		game, err := j.read(piece, index == 0)
		if err != nil {
			return false, fmt.Errorf("line %d: %w", line, err)
		}
		if game == nil {
			dropped = true
			continue
		}
		index++
		game.Index, game.Line = index, line
		if err := count(game); err != nil {
			return false, err
		}
		kept += int64(len(piece))
		line += bytes.Count(piece, []byte{'\n'})
	}
	if errors.Is(pieces.Err(), bufio.ErrTooLong) {
		return false, fmt.Errorf("line %d: what follows is too long to be a game of %s", line, j.event)
	}
	if err := cmp.Or(pieces.Err(), approve()); err != nil {
		return false, err
	}
	if dropped {
		if err := j.file.CutAt(kept); err != nil {
			return false, err
		}
	}
	return dropped, j.seekEnd()
}

// maxPiece is far above the size of any game.
const maxPiece = 64 << 20

// afterResult finds where the text of a game ends: past its result and the empty lines after that.
var afterResult = regexp.MustCompile(`(?m)(?:^| )(?:[0-9](?:-[0-9])+|1/2-1/2)\r?\n\s*\n`)

// split cuts the file after each game's end, and before each game's start. Package pgn would pass
// over whatever stands between games, which here must not be lost.
func (j *journal) split(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	end := len(data)
	if next := bytes.Index(data, []byte("\n"+gameStart(j.event))); next >= 0 {
		end = next + 1
	} else if !atEOF || end == 0 {
		return 0, nil, nil
	} else if span := afterResult.FindIndex(data); span != nil {
		end = span[1]
	}
	return end, data[:end], nil
}

// read returns the game in a piece of the file, or nil for the beginning of one. After a game, a power
// cut can also leave zeros in place of what was written last.
func (j *journal) read(piece []byte, first bool) (*pgn.Game, error) {
	start, text := []byte(gameStart(j.event)), piece
	if !first {
		text = bytes.TrimSpace(bytes.TrimRight(text, "\x00"))
	}
	switch {
	case bytes.HasPrefix(start, text) || bytes.HasPrefix(text, start) && piece[len(piece)-1] == 0:
		return nil, nil
	case !bytes.HasPrefix(text, start) && first:
		return nil, fmt.Errorf("the file was not written by %s", j.event)
	case !bytes.HasPrefix(text, start):
		return nil, errors.New("this does not start a game of a match")
	}
	for game, err := range pgn.Games(bytes.NewReader(piece)) {
		if game != nil && standings.EndsWithResult(game) {
			return game, err
		}
	}
	return nil, nil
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
	return j.file.Append([]byte("\n\n")[:len(bytes.TrimRight(tail, "\r\n"))], false)
}
