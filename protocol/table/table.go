// Package table is a game as people play and study it, in the browser or the terminal: who sits where,
// the clocks, take-backs, variations, notes and the saved form. It serves the oddboard binary.
package table

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// maxPlies bounds a line, because the browser's game may be replayed for any request.
const maxPlies = 10_000

// Setup describes a new game.
type Setup struct {
	Variant engine.Variant
	FEN     string  // empty for the opening position, which in Chess960 is drawn
	Levels  []Level // one for each player
	Control Control
}

// Table is a game's tree, with one of its positions on the board. The game itself is the main line,
// and is played at its end. A Table is not safe for concurrent use.
type Table struct {
	Cautious bool // the chances are for players of that Manner

	record *pgn.Game // the tags, and the text before and after the moves
	tree   *pgn.Tree
	at     *pgn.Node
	board  *engine.Game // at that node

	levels        []Level // by player
	control       Control
	imported      bool
	contradiction error // between an imported game's result and the rules
}

// ErrOver refuses to play on in a game that has ended.
var ErrOver = errors.New("the game is over")

// New returns a table at which no move has been made.
func New(s Setup) (*Table, error) {
	fen := strings.TrimSpace(s.FEN)
	if fen == "" {
		fen = s.Variant.DrawStart(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	board, err := engine.NewGameFromFEN(s.Variant, fen)
	if err != nil {
		return nil, err
	}
	tree := pgn.NewTree(board)
	t := &Table{record: newRecord(board), tree: tree, at: tree.Root, board: board, levels: make([]Level, s.Variant.Players()), control: s.Control}
	t.record.SetTag("Event", "Casual game")
	if puzzle, found := t.puzzle(); found {
		t.record.SetTag("Event", puzzle.Name)
	}
	t.record.SetTag("Date", time.Now().Format("2006.01.02"))
	t.record.SetTag(pgn.FormatTag, plainFormat)
	for player := range t.levels {
		t.name(player, Person.String())
	}
	if c := s.Control; c.Base > 0 {
		t.record.SetTag("TimeControl", fmt.Sprintf("%g+%g", c.Base.Seconds(), c.Increment.Seconds()))
		t.record.SetTag(controlTag, c.String())
	}
	return t, t.Seat(s.Levels)
}

// Clone returns an independent copy, with the same position on its board. It only reads, so several may be made at once.
func (t *Table) Clone() *Table {
	clone, record := *t, *t.record
	record.Tags = slices.Clone(record.Tags)
	clone.record, clone.tree, clone.board, clone.levels = &record, t.tree.Clone(), t.board.Clone(), t.Levels()
	clone.at = clone.Root().Find(t.at.Path())
	return &clone
}

// Board returns the position on the board, to be looked at and not moved on.
func (t *Table) Board() *engine.Game { return t.board }

// Variant returns the game's rules.
func (t *Table) Variant() engine.Variant { return t.board.Variant() }

// Plies returns the number of moves, proposals, votes and departures that lead to the position on the board.
func (t *Table) Plies() int { return t.at.Ply }

// Actor returns the player who is to move, propose or vote.
func (t *Table) Actor() int { return t.playerOf(t.board.Turn()) }

// Outcome returns how the game ends at the position on the board, by the rules or otherwise.
func (t *Table) Outcome() engine.Outcome {
	if verdict := t.verdict(); verdict.Over() {
		return verdict
	}
	return t.ruling()
}

// ruling is the outcome by the rules alone. A line that goes on past a draw did not end there.
func (t *Table) ruling() engine.Outcome {
	if len(t.at.Children) > 0 {
		return engine.Outcome{}
	}
	return t.board.Outcome()
}

// Result returns the outcome of the game itself, whatever position is on the board.
func (t *Table) Result() engine.Outcome { return t.Final().Outcome() }

// AwaitsEngine reports whether the game goes on, with the engine to act.
func (t *Table) AwaitsEngine() bool { return t.levels[t.Actor()] != Person && !t.Outcome().Over() }

// Recent returns the moves on the board that the player to act has yet to answer, the latest last.
func (t *Table) Recent() []engine.Made {
	others := len(t.Variant().Seats()) - 1
	var recent []engine.Made
	for _, step := range t.board.History(t.Plies() - t.pliesPerRound()) {
		if step.Made != nil && step.Departure == nil {
			recent = append(recent, *step.Made)
		}
	}
	living := others + 1 - t.board.Scene().Fallen.Count()
	return recent[max(0, len(recent)-max(living-1, 1)):]
}

// pliesPerRound returns the most that it takes for every army to move once.
func (t *Table) pliesPerRound() int {
	armies := len(t.Variant().Seats())
	if t.Variant().Rules().Conference {
		return armies * t.Variant().Players()
	}
	return armies
}
