package xboard

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/textio"
)

const maxOpeningFile = 16 << 20

// openings starts games from a file of positions, which XBoard itself cannot do in a game that an
// engine defines. Each position serves two games, so that a match plays it from both sides.
type openings struct {
	path      string
	positions []opening
	games     int  // played since the file was chosen
	used      bool // a move has been made since the last new; XBoard can send new twice for one game
}

type opening struct {
	line int
	fen  string
}

// load reads a file with a FEN or EPD on each line. An empty path goes back to the usual start.
func (o *openings) load(path string) error {
	if path == "" {
		*o = openings{}
		return nil
	}
	positions, err := readOpenings(path)
	if err != nil {
		return fmt.Errorf("opening file: %w", err)
	}
	*o = openings{path: path, positions: positions}
	return nil
}

func readOpenings(path string) ([]opening, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a plain file", path)
	case info.Size() > maxOpeningFile:
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, maxOpeningFile>>20)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	var positions []opening
	for lines := textio.NewLines(file); ; {
		line, err := lines.Next()
		switch line = strings.TrimSpace(line); {
		case errors.Is(err, io.EOF) && len(positions) == 0:
			return nil, fmt.Errorf("%s holds no position", path)
		case errors.Is(err, io.EOF):
			return positions, nil
		case err != nil:
			return nil, fmt.Errorf("%s, line %d: %w", path, lines.Number(), err)
		case line != "" && line[0] != '#':
			positions = append(positions, opening{lines.Number(), line})
		}
	}
}

func (o *openings) gameEnded() {
	if o.used {
		o.games++
	}
	o.used = false
}

// current returns the start of the next game, or nil if there is no file.
func (o *openings) current(v engine.Variant) (*engine.Game, error) {
	if len(o.positions) == 0 {
		return nil, nil
	}
	next := o.positions[o.games/2%len(o.positions)]
	game, err := engine.NewGameFromFEN(v, next.fen)
	if err == nil && game.Turn() != 0 {
		err = fmt.Errorf("%s must be to move, as XBoard ignores the turn in a setup line", v.Seats()[0].Name)
	}
	if err != nil {
		return nil, fmt.Errorf("%s, line %d: %w", o.path, next.line, err)
	}
	return game, nil
}
