package table

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"oddboard/protocol/pgn"
)

// Note is a comment, with its embedded commands taken apart.
type Note struct {
	Text   string
	Facts  []Fact
	Shapes []Shape
}

// Fact is what a command says, such as the clock or the evaluation.
type Fact struct{ Name, Value string }

// Shape is an arrow, or with no From a ring round a cell.
type Shape struct{ Colour, From, To string }

// comment returns what follows a move, but for what the table itself keeps there.
func (t *Table) comment(n *pgn.Node) string {
	comment := pgn.SetCommand(pgn.SetCommand(n.Comment, endingCommand, ""), interruptionCommand, "")
	if t.control.Base > 0 {
		return pgn.SetCommand(comment, clockCommand, "")
	}
	return comment
}

// Comment returns the comment on the position on the board, as it is written.
func (t *Table) Comment() string { return t.comment(t.at) }

// Notes returns the comments before and after a node's move.
func (t *Table) Notes(n *pgn.Node) (before, after Note) {
	return t.readNote(n.Before), t.readNote(t.comment(n))
}

// Afterword returns the comment after the result.
func (t *Table) Afterword() Note { return t.readNote(t.afterword()) }

// afterword is the main line's ending's, if it has one, and otherwise the record's.
func (t *Table) afterword() string {
	e, _ := t.endingAt(t.Root().End())
	return strings.TrimSpace(e.afterword + " " + t.record.Afterword)
}

func (t *Table) setAfterword(text string) {
	end := t.Root().End()
	if e, ended := t.endingAt(end); ended {
		e.afterword, text = text, ""
		setEnding(end, e)
	}
	t.record.Afterword = text
}

// Preface returns any text that stood before the tags.
func (t *Table) Preface() Note { return t.readNote(t.record.Preface) }

// readNote shows a command that it does not understand as it is written.
func (t *Table) readNote(comment string) Note {
	var note Note
	report, text := splitReport(pgn.Prose(comment))
	note.Text, note.Facts = text, readReport(report)
	for name, value := range pgn.Commands(comment) {
		fact := Fact{name, value}
		switch name {
		case clockCommand:
			fact = Fact{"Clock", timeInWords(value)}
		case "emt":
			fact = Fact{"Time taken", timeInWords(value)}
		case "eval":
			fact = Fact{"Evaluation", scoreInWords(value)}
		case "cal", "csl":
			if shapes, understood := t.readShapes(value); understood {
				note.Shapes = append(note.Shapes, shapes...)
				continue
			}
		}
		note.Facts = append(note.Facts, fact)
	}
	return note
}

func timeInWords(value string) string {
	if left, readable := readClock(value); readable {
		return ClockFace(left)
	}
	return value
}

// ClockFace writes a time in minutes and seconds.
func ClockFace(left time.Duration) string {
	left = left.Round(time.Second)
	return fmt.Sprintf("%d:%02d", left/time.Minute, left/time.Second%60)
}

// scoreInWords reads pawns or "#" and the moves to a mate, and then any depth.
func scoreInWords(value string) string {
	score, depth, hasDepth := strings.Cut(value, ",")
	if pawns, err := strconv.ParseFloat(score, 64); err == nil {
		score = fmt.Sprintf("%+.2f", pawns)
	}
	if hasDepth {
		return score + " at depth " + depth
	}
	return score
}

var (
	shapeSyntax  = regexp.MustCompile(`^([GRYB])([a-z]\d+)?([a-z]\d+)$`)
	shapeColours = map[string]string{"G": "green", "R": "red", "Y": "yellow", "B": "blue"}
)

func (t *Table) readShapes(value string) (shapes []Shape, understood bool) {
	for text := range strings.SplitSeq(value, ",") {
		parts := shapeSyntax.FindStringSubmatch(strings.TrimSpace(text))
		if parts == nil || !t.onGrid(parts[3]) || !t.onGrid(cmp.Or(parts[2], parts[3])) {
			return nil, false
		}
		shape := Shape{shapeColours[parts[1]], parts[2], parts[3]}
		if shape.From == shape.To {
			shape.From = ""
		}
		shapes = append(shapes, shape)
	}
	return shapes, true
}

// Annotation is what a person has written on a move. A nil field changes nothing.
type Annotation struct {
	Before, After, Afterword *string
	NAGs                     *[]pgn.NAG
	// Was is what the person began from. Whatever has been written elsewhere since then is kept too.
	Was *Annotation
}

// Annotate changes the notes of the move on the board. The comments keep their commands.
func (t *Table) Annotate(a Annotation) error {
	notes, afterword, was := t.at.Notes, t.afterword(), cmp.Or(a.Was, &Annotation{})
	err := cmp.Or(reword(&notes.Before, was.Before, a.Before), reword(&notes.Comment, was.After, a.After), reword(&afterword, was.Afterword, a.Afterword))
	if err != nil {
		return err
	}
	if a.NAGs != nil {
		remark(&notes, *cmp.Or(was.NAGs, &t.at.NAGs), *a.NAGs)
	}
	if t.at.Parent == nil && (notes.Before != "" || len(notes.NAGs) > 0) {
		return errors.New("there is no move on the board to mark")
	}
	t.at.Notes = notes
	t.setAfterword(afterword)
	return nil
}

func reword(comment, was, typed *string) error {
	if typed == nil {
		return nil
	}
	report, present := splitReport(pgn.Prose(*comment))
	text := mergeEdits(*cmp.Or(was, &present), present, *typed)
	switch {
	case text == present:
		return nil
	case strings.ContainsAny(text, "{}"):
		return errors.New("a comment in PGN cannot hold { or }; use other brackets")
	case pgn.Command(text, endingCommand) != "":
		return fmt.Errorf("a comment cannot hold [%%%s], which stands for a result", endingCommand)
	}
	// PGN keeps only the line breaks that part paragraphs.
	words := []string{report, strings.ReplaceAll(text, "\n", "\n\n")}
	for name, value := range pgn.Commands(*comment) {
		if pgn.Command(text, name) == "" {
			words = append(words, "[%"+name+" "+value+"]")
		}
	}
	*comment = strings.TrimSpace(strings.Join(words, " "))
	return nil
}

// mergeEdits returns a text with all that two people have written, who both began from the same.
func mergeEdits(was, theirs, ours string) string {
	switch {
	case theirs == was:
		return ours
	case ours == was || pgn.Printable(ours) == pgn.Printable(theirs):
		return theirs
	case strings.Contains(theirs, was):
		ours = strings.TrimPrefix(ours, was+" ")
		ours = strings.TrimPrefix(ours, was+"\n")
	}
	return theirs + "\n" + ours
}

// remark makes the change from one set of NAGs to another. Those that stay keep their order and their form.
func remark(notes *pgn.Notes, was, wanted []pgn.NAG) {
	notes.NAGs = slices.DeleteFunc(slices.Clone(notes.NAGs), func(nag pgn.NAG) bool { return slices.Contains(was, nag) && !slices.Contains(wanted, nag) })
	for _, nag := range wanted {
		switch {
		case slices.Contains(notes.NAGs, nag) || slices.Contains(was, nag):
		case slices.Contains(Marks, nag) && (notes.Mark() == pgn.NoMark || slices.Contains(wanted, notes.Mark())):
			notes.SetMark(nag)
		default:
			notes.NAGs = append(notes.NAGs, nag)
		}
	}
}

// The NAGs that the boards offer. A move has at most one of each group.
var (
	Marks       = []pgn.NAG{pgn.Brilliant, pgn.Good, pgn.Interesting, pgn.Dubious, pgn.Mistake, pgn.Blunder}
	Assessments = []pgn.NAG{18, 16, 14, 10, 13, 15, 17, 19}
)

var meanings = map[pgn.NAG]string{
	pgn.Good: "a good move", pgn.Mistake: "a mistake", pgn.Brilliant: "a brilliant move", pgn.Blunder: "a blunder",
	pgn.Interesting: "an interesting move", pgn.Dubious: "a dubious move", 7: "the only move",
	10: "an equal position", 11: "an equal position", 12: "an equal position", 13: "an unclear position",
	14: "White is slightly better", 15: "Black is slightly better", 16: "White is better", 17: "Black is better",
	18: "White is winning", 19: "Black is winning", 22: "White is in zugzwang", 23: "Black is in zugzwang",
	32: "White leads in development", 33: "Black leads in development", 36: "White has the initiative", 37: "Black has the initiative",
	40: "White has the attack", 41: "Black has the attack", 44: "White has compensation", 45: "Black has compensation",
	132: "White has counterplay", 133: "Black has counterplay", 138: "White is short of time", 139: "Black is short of time",
	140: "with the idea", 142: "better is", 146: "a novelty",
}

// Sign returns a NAG's sign, in a spelling that common fonts can draw.
func Sign(nag pgn.NAG) string {
	return cmp.Or(map[pgn.NAG]string{14: "+=", 15: "=+"}[nag], nag.String())
}

// Meaning returns what a NAG says, in a few words.
func Meaning(nag pgn.NAG) string { return cmp.Or(meanings[nag], fmt.Sprintf("annotation %d", nag)) }
