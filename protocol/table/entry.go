package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine"
)

// Entry is what a person's text comes to.
type Entry struct {
	Move engine.Move
	// Half says that Move is only the first of a proposal. Read it again, followed by the second.
	Half  bool
	First engine.Choice // on the board
	// Warning is a sentence for the person to see before the move is played, if it loses a King needlessly
	// or changes a result.
	Warning string
}

// Waits reports whether the move is not to be made yet, given whether the person has seen any warning.
func (e Entry) Waits(confirmed bool) bool { return e.Half || e.Warning != "" && !confirmed }

// Read finds the move that a person means. Besides all that the protocols take, it knows "c2 c3",
// "pass", the cell alone for the Ring, a proposal's two moves with a space between, and "1" or "2" for a vote.
func (t *Table) Read(text string) (Entry, error) {
	if t.Outcome().Over() {
		return Entry{}, ErrOver
	}
	return t.read(text)
}

// ReadTrial is Read for a move that is to be tried out, which may follow the game's end, or be a null
// move or a departure.
func (t *Table) ReadTrial(text string) (entry Entry, err error) {
	if move := engine.Move(strings.TrimSpace(text)); move == engine.NullMove || move.IsDeparture() {
		entry.Move = move
	} else if entry, err = t.read(text); err != nil || entry.Half {
		return entry, err
	}
	// PGN has no variation of a game with no moves, so there the move can only lengthen the game itself.
	if t.at.Parent == nil && t.verdict().Over() {
		change, err := t.ResultChange(func(t *Table) error { return t.Try(entry.Move) })
		entry.Warning = strings.TrimSpace(entry.Warning + " " + change)
		return entry, err
	}
	return entry, nil
}

func (t *Table) read(text string) (Entry, error) {
	choices, err := t.readChoices(strings.TrimSpace(text))
	if err != nil {
		return Entry{}, err
	}
	entry := Entry{Move: choices[0].Move, First: choices[0], Half: len(choices) == 1 && t.board.Decision() == engine.ToPropose}
	if len(choices) == 2 {
		entry.Move, err = t.board.ParseMove(string(choices[0].Move + "," + choices[1].Move))
		if err != nil {
			return Entry{}, err
		}
	}
	if !entry.Half {
		entry.Warning = t.warning(choices)
	}
	return entry, nil
}

func (t *Table) readChoices(text string) ([]engine.Choice, error) {
	if number, err := strconv.Atoi(text); err == nil && t.board.Decision() == engine.ToVote && (number == 1 || number == 2) {
		return t.board.Choices()[number-1 : number], nil
	}
	texts := []string{text}
	if t.board.Decision() == engine.ToPropose {
		if words := strings.Fields(text); strings.Contains(text, ",") {
			texts = strings.SplitN(text, ",", 2)
		} else if _, err := t.readChoice(text); err != nil && len(words) == 2 && len(words[1]) > 2 {
			texts = words
		}
	}
	choices := make([]engine.Choice, len(texts))
	for i, text := range texts {
		var err error
		choices[i], err = t.readChoice(text)
		if err != nil {
			return nil, err
		}
	}
	return choices, nil
}

func (t *Table) readChoice(text string) (engine.Choice, error) {
	text = strings.Join(strings.Fields(text), "")
	if strings.EqualFold(text, "pass") {
		text = "0000"
	}
	choice, err := t.board.ParseChoice(strings.Replace(text, swapSign, "x", 1))
	if err == nil {
		return choice, nil
	}
	if gift, err := t.board.ParseChoice(ringMove + strings.TrimPrefix(strings.ToLower(text), strings.ToLower(ringLabel))); err == nil {
		return gift, nil
	}
	return choice, cmp.Or(t.inInventorsNames(text), error(reworded{err, t.Variant().Speech()}))
}

// reworded is a refusal in the words of the game's own players.
type reworded struct {
	error
	speech engine.Speech
}

func (r reworded) Error() string { return r.speech.Reword(r.error.Error()) }

func (r reworded) Unwrap() error { return r.error }

// inventorsMove matches a piece's letter and a cell, or two cells, with any promotion. Each cell has two characters.
var inventorsMove = regexp.MustCompile(`^(\+?[A-Z]@?)?([a-h][a-h1-8])?[-x]?([a-h][a-h1-8])(=?[a-zA-Z+])?$`)

// inInventorsNames explains a refused text that would be a move in the inventor's own coordinates.
// Those are never played, since the same text can be another move in the grid's.
func (t *Table) inInventorsNames(text string) error {
	guide := t.Variant().Guide()
	parts := inventorsMove.FindStringSubmatch(text)
	if parts == nil || guide.InventorNames == nil {
		return nil
	}
	grid := map[string]string{"": ""}
	for sq, name := range guide.InventorNames {
		grid[name] = sq.String()
	}
	from, knownFrom := grid[parts[2]]
	to, knownTo := grid[parts[3]]
	if !knownFrom || !knownTo {
		return nil
	}
	translated := parts[1] + from + to + parts[4]
	_, refusal := t.board.ParseChoice(translated)
	// A text whose cells are the grid's too is taken for the grid's, unless only the other reading is legal.
	if refusal != nil && t.onGrid(parts[3]) && (parts[2] == "" || t.onGrid(parts[2])) {
		return nil
	}
	return fmt.Errorf("%w %q: moves are typed in the coordinates at the board's edge, where Gilman's %[2]s is %s", engine.ErrIllegalMove, text, translated)
}

func (t *Table) onGrid(name string) bool {
	return slices.ContainsFunc(t.Variant().Squares(), func(sq engine.Square) bool { return sq.String() == name })
}

// warning keeps quiet where there are too few safe moves to do better.
func (t *Table) warning(chosen []engine.Choice) string {
	for _, choice := range chosen {
		if choice.Peril == "" {
			continue
		}
		safe := 0
		for _, other := range t.board.Choices() {
			if other.Peril == "" {
				safe++
			}
		}
		if safe >= len(chosen) {
			return fmt.Sprintf("After %s, %s.", choice.Move, choice.Peril)
		}
	}
	return ""
}

// Example returns one of the choices on the board, or a proposal, as a person could type it, or "" if there is none. It is the first in the
// alphabet, since the first that is generated would be a hint.
func (t *Table) Example(choices []engine.Choice) string {
	var moves []string
	for _, choice := range choices {
		moves = append(moves, string(choice.Move))
	}
	slices.Sort(moves)
	switch {
	case moves == nil:
		return ""
	case t.board.Decision() == engine.ToPropose:
		return moves[0] + "," + moves[1]
	}
	return cmp.Or(t.board.Native(engine.Move(moves[0])), strings.TrimPrefix(moves[0], ringMove))
}
