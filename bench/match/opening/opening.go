// Package opening supplies the positions from which the games of a match start.
// It serves the oddboard binary and is not part of the Go library.
package opening

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"sync"

	"oddboard/engine"
)

// Opening is a legal line that leaves the game open.
type Opening struct {
	FEN       string
	Moves     []engine.Move
	ECO, Name string // empty if unknown
	Warning   string // of what its file says that cannot be played, if anything
}

// Board returns a game in which the opening has been played.
func (o Opening) Board(v engine.Variant) (*engine.Game, error) { return playLine(v, o, 0) }

// The sources that are not files.
const (
	Random = "random"
	Named  = "named"
	Start  = "start"
)

// Settings choose a Book.
type Settings struct {
	// Source is Random, Named, Start, or the path of an EPD or PGN file. Empty means Named for
	// chess and Random for any other game.
	Source string
	// Moves is the length in rounds of a random line, and the most that is kept of any other.
	// Zero means a length that suits the game, and whole lines.
	Moves   int
	Seed    uint64
	Shuffle bool // a file's openings; the other sources are always in random order

	// Varied asks for a survey's lines instead of the Source. They start from FEN, unless it is empty,
	// and hold no move that is more than Spread centipawns worse than the best.
	Varied bool
	FEN    string
	Spread int
}

// Book is an endless list of openings. The same settings and build give the same list on any
// machine, in whatever order it is asked for. It is safe for concurrent use.
type Book struct {
	// Identity is the same for two books only if their source, or its content, is.
	Identity string
	FromFile bool
	Recipe   string // how Varied lines are made
	// Warnings are of the source as a whole, and of settings that it leaves without effect.
	Warnings []string
	// Size is how many openings come before they repeat, or zero if that is not known.
	Size int
	// Undrawn, in a book that draws its arrays, is the same book on the game's usual array.
	Undrawn *Book

	find       func(index int) (Opening, error)
	concurrent bool // find needs no lock

	mutex     sync.Mutex
	last      *Opening // the games of a set ask for it one after another
	lastIndex int
}

// Open returns a variant's book. The evaluators judge which openings are balanced. In Chess960 each
// opening has an array of its own, unless a file or a FEN gives the position.
func Open(v engine.Variant, s Settings, evaluators engine.Evaluators) (*Book, error) {
	usual, err := openOn(v, s, func(dice) string { return cmp.Or(s.FEN, v.StartFEN()) }, evaluators)
	if err != nil || usual.FromFile || s.FEN != "" || !drawsArrays(v) {
		return usual, err
	}
	book, err := openOn(v, s, func(d dice) string { return v.DrawStart(d) }, evaluators)
	if err != nil {
		return nil, err
	}
	book.Identity, book.Size, book.Undrawn = usual.Identity+DrawnArrays, 0, usual
	if book.Recipe != "" {
		book.Recipe += DrawnArrays
	}
	return book, nil
}

// array returns the position from which a line starts.
type array func(dice) string

func openOn(v engine.Variant, s Settings, start array, evaluators engine.Evaluators) (*Book, error) {
	if s.Varied {
		return openVaried(v, s, start, evaluators)
	}
	if v.Name() == "chess" {
		s.Source = cmp.Or(s.Source, Named)
	}
	book := &Book{Identity: cmp.Or(s.Source, Random)}
	switch book.Identity {
	case Start:
		book.Size = 1
		if s.Moves > 0 {
			book.Warnings = []string{"--opening-moves has no effect with --openings start."}
		}
		book.find = func(index int) (Opening, error) { return Opening{FEN: start(newDice(s.Seed, index))}, nil }
	case Random:
		book.find = (&dealer{variant: v, settings: s, start: start, scales: newScales(v, evaluators)}).deal
	case Named:
		if v.Name() != "chess" {
			return nil, fmt.Errorf("only chess has named openings; for %s choose %s, %s or a file", v.Name(), Random, Start)
		}
		book.find = (&catalogue{variant: v, settings: s, scales: newScales(v, evaluators)}).find
	default:
		if err := book.load(v, s); err != nil {
			return nil, fmt.Errorf("openings: %w", err)
		}
	}
	return book, nil
}

// Get returns the opening with an index, from zero.
func (b *Book) Get(index int) (Opening, error) {
	if b.concurrent {
		return b.find(index)
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.last == nil || b.lastIndex != index {
		found, err := b.find(index)
		if err != nil {
			return Opening{}, fmt.Errorf("openings: %w", err)
		}
		b.last, b.lastIndex = &found, index
	}
	return *b.last, nil
}

// dice use only PCG's own output, which is fixed for good, unlike what package rand derives from it.
type dice struct{ *rand.PCG }

func newDice(seed uint64, stream int) dice { return dice{rand.NewPCG(seed, uint64(stream))} }

func (d dice) below(n int) int { return int(d.Uint64() % uint64(n)) }

func shuffle[T any](items []T, seed uint64) { shuffleWith(items, newDice(seed, 0)) }

func shuffleWith[T any](items []T, d dice) {
	for i := len(items) - 1; i > 0; i-- {
		j := d.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
