// Package table is a game as people play it, in the browser or the terminal: who sits where, the
// clocks, take-backs, warnings and the saved form. It serves the oddboard binary.
package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// maxPlies bounds a game, because the browser's is replayed for every request.
const maxPlies = 10_000

// Level is who plays a seat: a Person, or the engine at a skill from engine.MinSkill to engine.MaxSkill.
type Level int

// The levels with a name in the code.
const (
	Person       Level = 0
	DefaultLevel Level = 2
	FullStrength       = Level(engine.MaxSkill)
)

// Check returns an error unless the level is one that exists.
func (l Level) Check() error {
	if l < Person || l > FullStrength {
		return fmt.Errorf("there is no level %d; choose from %d to %d", l, engine.MinSkill, engine.MaxSkill)
	}
	return nil
}

func (l Level) String() string {
	if l == Person {
		return "Person"
	}
	return "Oddboard (" + engine.SkillName(int(l)) + ")"
}

// Player has one army or two.
type Player struct {
	Name  string
	Level Level
}

// Setup describes a new game.
type Setup struct {
	Variant engine.Variant
	FEN     string  // empty for the opening position
	Levels  []Level // one for each player
	Control Control
}

// Table is a game in play. It is not safe for concurrent use.
type Table struct {
	board   *engine.Game
	players []Player
	control Control
	plies   []ply
	// verdict is a result that the board does not give: a resignation, a loss on time, or a file's word.
	verdict engine.Outcome
	tags    []pgn.Tag
	preface string // the comment before the first move
}

// ply is what the board does not keep of a move.
type ply struct {
	player  int
	clock   time.Duration // the player's, afterwards
	comment string
}

// ErrOver refuses anything but a take-back in a game that has ended.
var ErrOver = errors.New("the game is over")

// New returns a table at which no move has been made.
func New(s Setup) (*Table, error) {
	board, err := engine.NewGameFromFEN(s.Variant, cmp.Or(strings.TrimSpace(s.FEN), s.Variant.StartFEN()))
	if err != nil {
		return nil, err
	}
	t := &Table{board: board, control: s.Control, players: make([]Player, s.Variant.Players())}
	for i := range t.players {
		t.players[i].Name = Person.String()
	}
	event := "Casual game"
	if puzzle, found := t.puzzle(); found {
		event = puzzle.Name
	}
	t.tags = []pgn.Tag{{Name: "Event", Value: event}, {Name: "Date", Value: time.Now().Format("2006.01.02")}}
	return t, t.Seat(s.Levels)
}

// Seat changes who plays. An error changes nothing.
func (t *Table) Seat(levels []Level) error {
	if len(levels) != len(t.players) {
		return fmt.Errorf("%s has %d players, not %d", t.Variant().Title(), len(t.players), len(levels))
	}
	for _, level := range levels {
		if err := level.Check(); err != nil {
			return err
		}
	}
	for i, level := range levels {
		if level != t.players[i].Level {
			t.players[i] = Player{level.String(), level}
		}
	}
	return nil
}

// Board returns the game, to be looked at and not moved on.
func (t *Table) Board() *engine.Game { return t.board }

// Variant returns the game's rules.
func (t *Table) Variant() engine.Variant { return t.board.Variant() }

// Players returns the players, in the order of their first armies.
func (t *Table) Players() []Player { return slices.Clone(t.players) }

// Levels returns each player's level.
func (t *Table) Levels() []Level {
	levels := make([]Level, len(t.players))
	for i, player := range t.players {
		levels[i] = player.Level
	}
	return levels
}

// Plies returns the number of moves, proposals and votes so far.
func (t *Table) Plies() int { return len(t.plies) }

// Comment returns what a file said after so many plies.
func (t *Table) Comment(plies int) string {
	if plies == 0 {
		return t.preface
	}
	return t.plies[plies-1].comment
}

// Actor returns the player who is to move, propose or vote.
func (t *Table) Actor() int { return t.Variant().Seats()[t.board.Turn()].Player }

// Outcome returns the result, by the rules or otherwise.
func (t *Table) Outcome() engine.Outcome {
	if t.verdict.Over() {
		return t.verdict
	}
	return t.board.Outcome()
}

// AwaitsEngine reports whether the game goes on, with the engine to act.
func (t *Table) AwaitsEngine() bool {
	return t.players[t.Actor()].Level != Person && !t.Outcome().Over()
}

// Viewpoint returns the army whose side of the board to show: a person's, if any plays.
func (t *Table) Viewpoint() int {
	return max(0, slices.IndexFunc(t.Variant().Seats(), func(s engine.Seat) bool { return t.players[s.Player].Level == Person }))
}

// QuarterTurns returns how far anticlockwise round the board an army sits from the first.
func QuarterTurns(v engine.Variant, army int) int { return army * 4 / len(v.Seats()) }

// At returns a copy of the table as it was after so many plies.
func (t *Table) At(plies int) (*Table, error) {
	if plies < 0 || plies > len(t.plies) {
		return nil, fmt.Errorf("there is no ply %d in a game of %d", plies, len(t.plies))
	}
	earlier := *t
	earlier.board, earlier.players, earlier.plies = t.board.Clone(), t.Players(), slices.Clone(t.plies)
	earlier.rewind(plies)
	return &earlier, nil
}

func (t *Table) rewind(plies int) {
	for len(t.plies) > plies {
		_ = t.board.Undo() // it has a move for each ply
		t.plies, t.verdict = t.plies[:len(t.plies)-1], engine.Outcome{}
	}
}

// TakeBack returns to the last decision that a person made, which may be a resignation. With no
// person at the table it takes back one ply.
func (t *Table) TakeBack() error {
	if t.verdict.Over() && !t.board.Outcome().Over() {
		if t.verdict = (engine.Outcome{}); !t.AwaitsEngine() {
			return nil
		}
	}
	anyPerson := slices.Contains(t.Levels(), Person)
	for i, p := range slices.Backward(t.plies) {
		if !anyPerson || t.players[p.player].Level == Person {
			t.rewind(i)
			return nil
		}
	}
	return engine.ErrNothingToUndo
}

// Resign ends the game for the person who is to act, or else for the one who acted last.
func (t *Table) Resign() error {
	if t.Outcome().Over() {
		return ErrOver
	}
	candidates := []int{t.Actor()}
	for _, p := range slices.Backward(t.plies) {
		candidates = append(candidates, p.player)
	}
	for _, player := range append(candidates, t.Variant().Seats()[t.Viewpoint()].Player) {
		if t.players[player].Level == Person && !t.hasFallen(player) {
			t.verdict = engine.Outcome{Reason: resignation, Places: t.board.Forfeit(player)}
			return nil
		}
	}
	return errors.New("no person is in the game to resign it")
}

func (t *Table) hasFallen(player int) bool {
	return t.Variant().Rules().Side(t.firstArmy(player))&^t.board.Scene().Fallen == 0
}

// Recent returns the moves on the board that the player to act has yet to answer, the latest last.
func (t *Table) Recent() []engine.Made {
	const pliesPerVote = 4
	others := len(t.Variant().Seats()) - 1
	var recent []engine.Made
	for _, step := range t.board.History(len(t.plies) - (others+1)*pliesPerVote) {
		if step.Made != nil {
			recent = append(recent, *step.Made)
		}
	}
	living := others + 1 - t.board.Scene().Fallen.Count()
	return recent[max(0, len(recent)-max(living-1, 1)):]
}
