package corpus

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"oddboard/engine"
	"oddboard/engine/rules"
)

// A file has the lowest version that it can. Version 2 is for defined games: it names their rules, and
// holds any drawn arrays.
const (
	magic        = "oddboard games\n"
	plainVersion = 1
	rulesVersion = 2
)

// Header holds all the settings that decide a file's games.
type Header struct {
	Variant      string `json:"variant"`
	Rules        uint64 `json:"rules,omitempty,string"` // their fingerprint
	Evaluation   string `json:"evaluation"`
	Nodes        uint64 `json:"nodes"`
	OpeningMoves int    `json:"opening-moves"`
	MaxMoves     int    `json:"max-moves"`
	Seed         uint64 `json:"seed"`
	Enterprise   bool   `json:"enterprise,omitempty"`
	Varied       bool   `json:"varied,omitempty"`
	League       string `json:"league,omitempty"`
	Shard        int    `json:"shard"` // from 1
	Shards       int    `json:"shards"`
}

// Encode returns the start of a file. The encoded games follow it.
func (h Header) Encode() []byte {
	content, _ := json.Marshal(h) // strings and numbers cannot fail
	version := byte(plainVersion)
	if h.Rules != 0 {
		version = rulesVersion
	}
	return appendBlock(append([]byte(magic), version), content)
}

// Reader reads a file's games in order.
type Reader struct {
	Header  Header
	Variant *rules.Variant // in the edition that the games were played by
	IsPlain bool           // version 1, which has no room for the rules or for a Game's Start
	blocks  blockReader
	games   int
}

// NewReader reads the header.
func NewReader(in io.Reader) (*Reader, error) {
	r := &Reader{blocks: blockReader{in: bufio.NewReader(in), offset: int64(len(magic)) + 1}}
	start := make([]byte, r.blocks.offset)
	n, err := io.ReadFull(r.blocks.in, start)
	switch {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return nil, err
	case !strings.HasPrefix(magic, string(start[:min(n, len(magic))])):
		return nil, errors.New("it does not start like a file of oddboard selfplay; was it changed, or copied as text?")
	case n == 0:
		return nil, fmt.Errorf("it is empty, or %w", ErrTorn)
	case err != nil:
		return nil, fmt.Errorf("the header is %w", ErrTorn)
	case start[len(magic)] < plainVersion || start[len(magic)] > rulesVersion:
		return nil, fmt.Errorf("it has format version %d, and this program reads versions %d to %d", start[len(magic)], plainVersion, rulesVersion)
	}
	r.IsPlain = start[len(magic)] == plainVersion
	content, err := r.blocks.next()
	if errors.Is(err, io.EOF) {
		err = ErrTorn
	}
	if err != nil {
		return nil, fmt.Errorf("the header is %w", err)
	}
	if err := json.Unmarshal(content, &r.Header); err != nil {
		return nil, fmt.Errorf("the header is %w: %w", errDamaged, err)
	}
	variant, err := engine.FindVariant(r.Header.Variant)
	if err == nil {
		variant, err = variant.Edition(r.Header.Rules)
	}
	if err != nil {
		return nil, err
	}
	r.Variant, r.Header.Rules = variant.Rules(), variant.Rules().Fingerprint()
	return r, nil
}

// Next returns the next game, or io.EOF after the last.
func (r *Reader) Next() (*Game, error) {
	offset := r.blocks.offset
	content, err := r.blocks.next()
	if errors.Is(err, io.EOF) {
		return nil, err
	}
	var game *Game
	r.games++
	if err == nil {
		game, err = decodeGame(r.Variant, content, !r.IsPlain)
	}
	if err != nil {
		return nil, fmt.Errorf("game %d, at byte %d, is %w", r.games, offset, err)
	}
	return game, nil
}

// Offset returns the length of the header and the whole games read so far.
func (r *Reader) Offset() int64 { return r.blocks.offset }
