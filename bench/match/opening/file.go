package opening

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/engine/fen"
	"oddboard/protocol/pgn"
	"oddboard/protocol/textio"
)

const (
	maxFileSize = 256 << 20
	maxLines    = 3_000_000
	maxGames    = 500_000
	// checkedAtOnce is how many of a file's openings are checked before the match starts. The rest
	// are checked as they come up, since a book can hold millions.
	checkedAtOnce = 5000
	maxWarnings   = 5
)

var errTooManyLines = fmt.Errorf("the file has more than the limit of %d lines", maxLines)

// entry is an opening as a file gives it, unchecked.
type entry struct {
	line int
	fen  string
	game *bookGame // nil for a line of EPD
}

// bookGame is what PGN adds to a position.
type bookGame struct {
	eco, name string
	moves     string // one to a line: a slice of them would take six times the file's size
}

func (e entry) opening() Opening {
	o := Opening{FEN: e.fen}
	if e.game != nil {
		o.ECO, o.Name = e.game.eco, e.game.name
		for move := range strings.Lines(e.game.moves) {
			o.Moves = append(o.Moves, engine.Move(strings.TrimSuffix(move, "\n")))
		}
	}
	return o
}

func (b *Book) load(v engine.Variant, s Settings) error {
	entries, digest, err := readFile(v, s.Source, func(warning error) {
		if len(b.Warnings) < maxWarnings {
			b.Warnings = append(b.Warnings, fmt.Sprintf("%s: %v", s.Source, warning))
		}
	})
	if errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("there is no file %s; give an EPD or PGN file, or %s, %s or %s", s.Source, Random, Named, Start)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", s.Source, err)
	}
	if s.Shuffle {
		shuffle(entries, s.Seed)
	}
	b.Identity, b.Size, b.FromFile = digest, len(entries), true
	b.find = func(index int) (Opening, error) {
		e := entries[index%len(entries)]
		found := e.opening()
		board, err := playLine(v, found, s.Moves)
		if err != nil {
			return Opening{}, fmt.Errorf("%s: line %d: %w", s.Source, e.line, err)
		}
		if warning := lostRights(e.fen, board); warning != "" {
			found.Warning = fmt.Sprintf("%s: line %d: %s Other openings may lose theirs too.", s.Source, e.line, warning)
		}
		found.FEN, found.Moves = board.StartFEN(), board.Moves()
		return found, nil
	}
	for index := range min(len(entries), checkedAtOnce) {
		if _, err := b.find(index); err != nil {
			return err
		}
	}
	if s.Moves > 0 && entries[0].game == nil {
		b.Warnings = append(b.Warnings, "--opening-moves has no effect on a file of positions.")
	}
	return nil
}

// lostRights returns a sentence if a board starts with fewer castling rights than its FEN gave. In a game
// without castling that field may be the hands of SFEN.
func lostRights(given string, board *engine.Game) string {
	rights, castles := fen.Rights(given), board.Variant().Chess960().IsChess960()
	if !castles || len(fen.Rights(board.StartFEN())) >= len(rights) {
		return ""
	}
	return fmt.Sprintf("the castling rights %s do not fit this position in %s, so it is played without some or all of them.", rights, board.Variant().Name())
}

// playLine plays an opening, or its first rounds if that is not zero, and refuses one that ends the game.
func playLine(v engine.Variant, o Opening, rounds int) (*engine.Game, error) {
	board, err := engine.NewGameFromFEN(v, o.FEN)
	if err != nil {
		return nil, err
	}
	if needed := board.Variant(); needed != v {
		return nil, fmt.Errorf("its castling rights fit only %[1]s; give --variant %[1]s", needed.Name())
	}
	first := board.Round()
	for _, move := range o.Moves {
		if rounds > 0 && board.Round() >= first+rounds {
			break
		}
		if err := board.Play(move); err != nil {
			return nil, fmt.Errorf("move %d: %w", board.Round(), err)
		}
	}
	if outcome := board.Outcome(); outcome.Over() && len(board.Moves()) > 0 {
		return nil, fmt.Errorf("the line ends the game by %s; --opening-moves cuts it short", outcome.Reason)
	} else if outcome.Over() {
		return nil, fmt.Errorf("the game is already over by %s", outcome.Reason)
	}
	return board, nil
}

func readFile(v engine.Variant, path string, warn func(error)) (entries []entry, digest string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, "", err
	}
	defer file.Close() //nolint:errcheck // only read
	tooLarge := fmt.Errorf("the file is larger than the limit of %d MiB", maxFileSize>>20)
	info, err := file.Stat()
	if err != nil {
		return nil, "", err
	}
	if info.Size() > maxFileSize { // a pipe has no size, and is measured as it is read
		return nil, "", tooLarge
	}
	hash, limited := sha256.New(), &io.LimitedReader{R: file, N: maxFileSize + 1}
	text := bufio.NewReader(io.TeeReader(limited, hash))
	switch {
	case isPGN(path, text):
		entries, err = readPGN(v, text, warn)
	case countLineEnds(io.NewSectionReader(file, 0, info.Size())) > maxLines:
		err = errTooManyLines
	default:
		entries, err = readEPD(text)
	}
	switch {
	case limited.N == 0:
		err = tooLarge
	case err == nil && len(entries) == 0:
		err = errors.New("the file holds no openings")
	}
	return entries, fmt.Sprintf("%x", hash.Sum(nil)), err
}

// isPGN goes by the file's name, or else by how it starts: no FEN has a tag, comment or move number there.
// The first tag may also follow a title.
func isPGN(path string, text *bufio.Reader) bool {
	head, _ := text.Peek(text.Size()) // a short file gives less, and a failure comes again
	head, _ = io.ReadAll(textio.NewReader(bytes.NewReader(head)))
	start := strings.TrimSpace(string(head))
	return strings.EqualFold(filepath.Ext(path), ".pgn") || strings.IndexAny(start, "[{") == 0 || strings.HasPrefix(start, "1.") ||
		strings.Contains(start, "\n[Event ")
}

// countLineEnds is far quicker than reading the lines. A failure is left for that reading to find.
func countLineEnds(file io.Reader) int {
	feeds, returns := 0, 0
	for block := make([]byte, 64<<10); ; {
		n, err := file.Read(block)
		feeds, returns = feeds+bytes.Count(block[:n], []byte{'\n'}), returns+bytes.Count(block[:n], []byte{'\r'})
		if err != nil {
			return max(feeds, returns)
		}
	}
}

func readEPD(text io.Reader) (entries []entry, err error) {
	for lines := textio.NewLines(text); ; {
		line, err := lines.Next()
		if errors.Is(err, io.EOF) {
			return entries, nil
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", lines.Number(), err)
		}
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			if len(entries) == cap(entries) {
				entries = slices.Grow(entries, 2*len(entries)) // append would copy millions many times over
			}
			entries = append(entries, entry{line: lines.Number(), fen: line})
		}
		if lines.Number() > maxLines {
			return nil, errTooManyLines
		}
	}
}

func readPGN(v engine.Variant, text io.Reader, warn func(error)) (entries []entry, err error) {
	var moves []byte
	for game, err := range pgn.Games(text) {
		if err != nil {
			return nil, err
		}
		for _, warning := range game.Warnings {
			warn(warning)
		}
		if game.Unplayed() {
			warn(fmt.Errorf("game %d was not played, and is left out", game.Index))
			continue
		}
		// A book need not say which game it is for.
		if game.Tag("Variant") != "" {
			named, err := game.Variant()
			if err != nil {
				return nil, err
			}
			if named.Name() != v.Name() {
				return nil, fmt.Errorf("game %d is of %s, not %s", game.Index, named.Name(), v.Name())
			}
		}
		if err := game.CheckNumbers(v); err != nil {
			return nil, err
		}
		moves = moves[:0]
		for _, move := range game.Moves {
			moves = append(append(moves, move.Text...), '\n')
		}
		kept := &bookGame{eco: game.Tag("ECO"), name: game.Tag("Opening"), moves: string(moves)}
		entries = append(entries, entry{line: game.Line, fen: game.StartFEN(v), game: kept})
		if len(entries) > maxGames {
			return nil, fmt.Errorf("the file has more than the limit of %d games", maxGames)
		}
	}
	return entries, nil
}
