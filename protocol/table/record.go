package table

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// A saved game is PGN, with pgn.FormatTag, these tags of its own, and each move's clock in its comment.
const (
	controlTag  = "OddboardClock"
	levelSuffix = "Level" // after the name of a player's first army
	reasonTag   = "TerminationDetails"
)

const terminationTag = "Termination"

// A game is saved in the first format that can hold it, so that earlier versions open all that they can.
const (
	plainFormat     = "1"
	departureFormat = "2" // has an engine.Departure among its moves
)

func hasDeparture(root *pgn.Node) bool {
	for n := range root.All() {
		if n.Move.IsDeparture() {
			return true
		}
	}
	return false
}

// newRecord returns the tags that every game has, with no player named.
func newRecord(board *engine.Game) *pgn.Game {
	return pgn.NewGame(board, slices.Repeat([]string{unnamed}, board.Variant().Players()))
}

// PGN returns the whole game in its saved form.
func (t *Table) PGN() string {
	game := *t.record
	game.Tags = slices.Clone(game.Tags)
	game.SetTree(t.tree)
	if hasDeparture(t.Root()) {
		game.SetTag(pgn.FormatTag, departureFormat)
	}
	if game.Tag("PlyCount") != "" {
		game.SetTag("PlyCount", strconv.Itoa(len(game.Moves)))
	}
	t.writeResult(&game)
	return game.String()
}

// writeResult moves the main line's ending from its comment to the tags. A result that was only reached
// in study has no ending, and so is saved without a reason.
func (t *Table) writeResult(game *pgn.Game) {
	outcome := t.Result()
	stated, _ := game.Places(t.Variant()) // it was read when the game was opened
	if !outcome.Over() && stated == nil {
		return // a file may have its own word on why the game is unfinished
	}
	e, _ := t.endingAt(t.Root().End())
	game.SetResult(outcome.Places)
	for _, tag := range []pgn.Tag{{Name: terminationTag, Value: e.termination}, {Name: reasonTag, Value: e.details}} {
		if tag.Value == "" {
			game.DeleteTag(tag.Name)
		} else {
			game.SetTag(tag.Name, tag.Value)
		}
	}
	game.Afterword = t.afterword()
	last := &game.Comment
	if len(game.Moves) > 0 {
		last = &game.Moves[len(game.Moves)-1].Comment
	}
	*last = pgn.SetCommand(*last, endingCommand, "")
}

// readResult undoes writeResult, with the main line's end on the board.
func (t *Table) readResult() error {
	places, err := t.record.Places(t.Variant())
	if err != nil {
		return err
	}
	e := ending{places, t.Tag(reasonTag), t.Tag(terminationTag), t.record.Afterword}
	ruling := t.ruling()
	if places == nil {
		e = ending{places: ruling.Places, afterword: e.afterword}
	}
	if tried := !t.imported && e.outcome().Reason == "" && slices.Equal(e.places, ruling.Places); tried || e.places == nil {
		return nil
	}
	t.record.Afterword = ""
	setEnding(t.at, e)
	if reason := t.wording(t.Outcome()); e.details == "" && reason != e.termination {
		e.details = reason
		setEnding(t.at, e)
	}
	return nil
}

func (t *Table) levelTag(player int) string {
	return t.Variant().Seats()[t.firstArmy(player)].Name + levelSuffix
}

// Tag returns the value of a tag, such as Event or Date.
func (t *Table) Tag(name string) string { return t.record.Tag(name) }

// Title names a game in a list: by its chapter of a study, by its players, or if it has none by its event.
func Title(game *pgn.Game, v engine.Variant) string {
	names := game.Players(v)
	for i := range names {
		names[i] = cmp.Or(names[i], unnamed)
	}
	event := strings.Trim(game.Tag("Event"), unnamed)
	if slices.ContainsFunc(names, func(name string) bool { return name != unnamed }) {
		event = ""
	}
	return cmp.Or(game.Tag("ChapterName"), event, strings.Join(names, " – "))
}

// Title names the game in a list.
func (t *Table) Title() string { return Title(t.record, t.Variant()) }

// SetTag adds a tag to the saved form.
func (t *Table) SetTag(name, value string) { t.record.SetTag(name, value) }

// Load returns the table of a PGN file's game with a number, from 1, at the end of its main line.
func Load(file io.Reader, number int) (*Table, error) {
	count := 0
	for game, err := range pgn.Games(file) {
		count++
		if err != nil && (game == nil || count == number) {
			return nil, err
		}
		if count == number {
			return Open(game)
		}
	}
	if count == 0 {
		return nil, pgn.ErrNoGames
	}
	return nil, fmt.Errorf("there is no game %d; the last is %d", number, count)
}

// Open returns the table of a game. One that oddboard's boards did not save has people in every
// seat, and no clock.
func Open(game *pgn.Game) (*Table, error) {
	fault := func(cause error) error { return &pgn.Fault{Game: game.Index, Line: game.Line, Cause: cause} }
	saved := game.Tag(pgn.FormatTag)
	if saved != "" && saved != plainFormat && saved != departureFormat {
		return nil, fault(fmt.Errorf("the game is saved in format %.16q, and this oddboard reads only formats up to %s", saved, departureFormat))
	}
	if len(game.Moves) > maxPlies {
		return nil, fault(errTooLong)
	}
	tree, err := game.Tree()
	if err != nil {
		return nil, err
	}
	end := tree.Root.End()
	t := &Table{tree: tree, at: end, board: tree.Board(end), imported: saved == ""}
	if t.imported {
		t.contradiction = game.CheckEnding(t.board)
	}
	t.control, err = ParseControl(game.Tag(controlTag))
	if err != nil {
		return nil, fault(fmt.Errorf("the %s tag: %w", controlTag, err))
	}
	t.adopt(game)
	if err := t.readLevels(); err != nil {
		return nil, fault(err)
	}
	return t, t.readResult()
}

// adopt makes a file's game the record, with whatever it lacks of the tags that every game has.
func (t *Table) adopt(game *pgn.Game) {
	game.SetTree(t.tree) // which turns XBoard's own letters and FEN into ours
	roster := newRecord(t.board)
	names := game.Players(t.Variant())
	for _, seat := range t.Variant().Seats() {
		roster.SetTag(seat.Name, cmp.Or(names[seat.Player], unnamed))
	}
	tags := roster.Tags
	for _, tag := range game.Tags {
		if roster.Tag(tag.Name) == "" {
			tags = append(tags, tag)
		}
	}
	for i, tag := range roster.Tags {
		tags[i].Value = cmp.Or(game.Tag(tag.Name), tag.Value)
	}
	game.Tags = tags
	game.SetTag(pgn.FormatTag, plainFormat)
	t.record = game
}

func (t *Table) readLevels() error {
	t.levels = make([]Level, t.Variant().Players())
	for player := range t.levels {
		tag := t.levelTag(player)
		text := t.record.Tag(tag)
		switch {
		case text == "":
		case t.imported: // another program's tag, which must not be taken for ours once the game is saved
			t.record.DeleteTag(tag)
			t.record.SetTag("Original"+tag, text)
		default:
			number, err := strconv.Atoi(text)
			if err != nil || Level(number).Check() != nil {
				return fmt.Errorf("the %s tag is %.16q, but must be from %d to %d", tag, text, engine.MinSkill, engine.MaxSkill)
			}
			t.levels[player] = Level(number)
		}
	}
	return nil
}

// CheckResult returns a fault if the rules contradict the result that the game's file gave.
func (t *Table) CheckResult() error { return t.contradiction }

// Imported reports whether the game was read from a file that oddboard's boards did not save.
func (t *Table) Imported() bool { return t.imported }

// Warnings returns a sentence for each part of the file that could not be taken as it stood.
func (t *Table) Warnings() (warnings []string) {
	for _, warning := range slices.Concat(t.record.Warnings, t.tree.Warnings, []error{t.contradiction}) {
		if warning != nil {
			warnings = append(warnings, Sentence(warning))
		}
	}
	return warnings
}
