package terminal

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

// look shows another position of the game. That is study, so the clock and the engine wait.
func (s *Session) look(n *pgn.Node) error {
	s.study()
	s.table.Goto(n)
	return s.changed(nil)
}

func (s *Session) study() {
	if !s.studying {
		s.studying, s.banked = true, s.spent()
	}
}

func (s *Session) previous(string) error {
	if s.table.At().Parent == nil {
		return errors.New("this is the first position")
	}
	return s.look(s.table.At().Parent)
}

func (s *Session) next(operand string) error {
	ways := s.table.At().Children
	number, _ := strconv.Atoi(operand) // anything else is no way
	if operand == "" {
		number = 1
	}
	switch {
	case len(ways) == 0:
		return errors.New("this is the end of the line")
	case number < 1 || number > len(ways):
		return fmt.Errorf("%.32q is not a way to go on; choose from 1 to %d", operand, len(ways))
	}
	return s.look(ways[number-1])
}

func (s *Session) toStart(string) error { return s.look(s.table.Root()) }

func (s *Session) toEnd(string) error { return s.look(s.table.Root().End()) }

func (s *Session) comment(text string) error {
	if text == "" {
		return errors.New("write the comment after the command, or - to remove it")
	}
	if text == "-" {
		text = ""
	}
	return s.noted(s.table.Annotate(table.Annotation{After: &text}))
}

func (s *Session) mark(sign string) error {
	if sign == "-" {
		return s.noted(s.table.Annotate(table.Annotation{NAGs: new([]pgn.NAG)}))
	}
	var signs []string
	for _, group := range [][]pgn.NAG{table.Marks, table.Assessments} {
		for _, nag := range group {
			signs = append(signs, table.Sign(nag))
			if table.Sign(nag) == sign {
				others := slices.DeleteFunc(slices.Clone(s.table.At().NAGs), func(old pgn.NAG) bool { return slices.Contains(group, old) })
				return s.noted(s.table.Annotate(table.Annotation{NAGs: new(append(others, nag))}))
			}
		}
	}
	return fmt.Errorf("choose a mark from %s, or - for none", strings.Join(signs, " "))
}

func (s *Session) noted(err error) error {
	if err == nil {
		s.say("Noted.")
	}
	return err
}

func (s *Session) promote(string) error {
	edit := func(t *table.Table) error { return t.Promote(false) }
	return s.reshape("Promote it", edit, func() error { return edit(s.table) })
}

func (s *Session) deleteLine(string) error {
	return s.reshape("Delete it", (*table.Table).Delete, func() error {
		s.study()
		s.keepAside()
		return s.table.Delete()
	})
}

// reshape carries out an edit of the lines, but asks first if that changes a result.
func (s *Session) reshape(question string, edit func(*table.Table) error, carryOut func() error) error {
	change, err := s.table.ResultChange(edit)
	switch {
	case err != nil:
		return err
	case change == "":
		return s.changed(carryOut())
	}
	s.pending, s.onYes = table.Entry{}, func() error { return s.changed(carryOut()) }
	s.say("%s %s? Type yes or no.", change, question)
	return nil
}

// playOn ends a study. Unless the game itself can go on from the board, that begins another.
func (s *Session) playOn(string) error {
	if s.table.Continuable() {
		if !s.table.AtEnd() {
			s.banked = 0
		}
		if err := s.table.Continue(s.table.Levels()); err != nil {
			return err
		}
	} else {
		branch, err := s.table.Branch(s.table.Levels())
		if err != nil {
			return err
		}
		s.keepAside()
		s.table, s.banked = branch, 0
	}
	s.studying = false
	return s.changed(nil)
}

// keepAside saves the game for redo before something of it is lost, and stops save from writing over its file.
func (s *Session) keepAside() {
	s.aside, s.file = append(s.aside, s.table.PGN()), savedFile{}
	s.say("The game as it was is kept: type redo to return to it.")
}

// redo puts the game on the board at the back of those kept aside, so that repeating it comes round to each.
func (s *Session) redo(string) error {
	last := len(s.aside) - 1
	if last < 0 {
		return errors.New("no game has been kept aside")
	}
	t, err := table.Load(strings.NewReader(s.aside[last]), 1)
	if err != nil {
		return err
	}
	rotated := slices.Concat([]string{s.table.PGN()}, s.aside[:last])
	s.sit(t)
	s.aside, s.studying = rotated, true
	return nil
}

// showNotes prints what is noted of the move on the board, and in a study the ways to go on.
func (s *Session) showNotes() {
	at := s.table.At()
	before, after := s.table.Notes(at)
	notes := []table.Note{before, after}
	if s.table.AtEnd() {
		notes = append(notes, s.table.Afterword())
	}
	for _, nag := range at.NAGs {
		s.say("%s: %s", table.Sign(nag), table.Meaning(nag))
	}
	for _, note := range notes {
		s.showNote(note)
	}
	if !s.studying {
		return
	}
	place := "the start"
	if steps := s.table.History(at.Ply - 1); len(steps) > 0 {
		place = fmt.Sprintf("move %d, %s", at.Round, steps[0].Label())
	}
	if !at.IsMain() {
		place += ", in a variation"
	}
	s.say("Studying %s. Type prev, next or a move, or play to play on.", place)
	s.table.Walk(func(n *pgn.Node, step table.Step) {
		if n.Parent == at {
			s.say("next %d: %s", slices.Index(at.Children, n)+1, step.Label())
		}
	})
}

func (s *Session) showNote(note table.Note) {
	for paragraph := range strings.Lines(note.Text) {
		paragraph = pgn.Printable(paragraph)
		if paragraph != "" {
			s.wrap("  ", paragraph)
		}
	}
	for _, fact := range note.Facts {
		s.say("%s: %s", fact.Name, fact.Value)
	}
	for _, shape := range note.Shapes {
		if shape.From == "" {
			s.say("Marked in %s: %s", shape.Colour, shape.To)
		} else {
			s.say("Arrow in %s: %s to %s", shape.Colour, shape.From, shape.To)
		}
	}
}
