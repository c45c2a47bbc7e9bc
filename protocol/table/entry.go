package table

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"oddboard/engine"
)

// Entry is what a person's text comes to.
type Entry struct {
	Move engine.Move
	// Half says that Move is only the first of a proposal. Read it again, followed by the second.
	Half bool
	// Warning is a sentence for the person to see before the move is played, if it loses a King needlessly.
	Warning string
}

// Read finds the move that a person means. Besides all that the protocols take, it knows "c2 c3",
// "pass", a proposal's two moves with a space between, and "1" or "2" for a vote.
func (t *Table) Read(text string) (Entry, error) {
	if t.Outcome().Over() {
		return Entry{}, ErrOver
	}
	choices, err := t.readChoices(strings.TrimSpace(text))
	if err != nil {
		return Entry{}, err
	}
	entry := Entry{Move: choices[0].Move, Half: len(choices) == 1 && t.board.Decision() == engine.ToPropose}
	if len(choices) == 2 {
		if entry.Move, err = t.board.ParseMove(string(choices[0].Move + "," + choices[1].Move)); err != nil {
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
		if choices[i], err = t.readChoice(text); err != nil {
			return nil, err
		}
	}
	return choices, nil
}

func (t *Table) readChoice(text string) (engine.Choice, error) {
	if text = strings.Join(strings.Fields(text), ""); strings.EqualFold(text, "pass") {
		text = "0000"
	}
	return t.board.ParseChoice(text)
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

// Play makes a move that took so long. If that was too long, it ends the game instead.
func (t *Table) Play(move engine.Move, spent time.Duration) error {
	switch {
	case t.Outcome().Over():
		return ErrOver
	case len(t.plies) >= maxPlies:
		return errTooLong
	case t.Flag(spent):
		return nil
	}
	played := ply{player: t.Actor(), clock: t.clockAfter(spent)}
	if err := t.board.Play(move); err != nil {
		return err
	}
	t.plies = append(t.plies, played)
	return nil
}

var errTooLong = fmt.Errorf("the game is longer than the limit of %d plies", maxPlies)
