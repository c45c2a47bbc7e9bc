package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// ending is how a line ended when it was played, as against tried in study. It is kept in the comment
// of that line's last move, and so goes wherever the move does. Only the saved form has the main line's
// in its tags instead.
type ending struct {
	places               []int
	details, termination string // of reasonTag and terminationTag
	afterword            string
}

// endingCommand holds an ending's fields, as in "[%ended 0-1;resignation]".
const endingCommand = "ended"

var (
	escapeField   = strings.NewReplacer("%", "%25", ";", "%3B", "[", "%5B", "]", "%5D", "{", "%7B", "}", "%7D", "\n", "%0A")
	unescapeField = strings.NewReplacer("%25", "%", "%3B", ";", "%5B", "[", "%5D", "]", "%7B", "{", "%7D", "}", "%0A", "\n")
)

func (t *Table) endingAt(n *pgn.Node) (e ending, ended bool) {
	var fields [4]string
	copy(fields[:], strings.Split(pgn.Command(n.Comment, endingCommand), ";"))
	places, _ := (&pgn.Game{Ending: fields[0]}).Places(t.Variant()) // anything else is no ending
	if places == nil {
		return ending{}, false
	}
	return ending{places, unescapeField.Replace(fields[1]), unescapeField.Replace(fields[2]), unescapeField.Replace(fields[3])}, true
}

func (t *Table) endedAt(n *pgn.Node) bool {
	_, ended := t.endingAt(n)
	return ended
}

// setEnding removes a node's ending if the new one has no places.
func setEnding(n *pgn.Node, e ending) {
	text := ""
	if e.places != nil {
		fields := []string{score(e.places), escapeField.Replace(e.details), escapeField.Replace(e.termination), escapeField.Replace(e.afterword)}
		text = strings.TrimRight(strings.Join(fields, ";"), ";")
	}
	n.Comment = pgn.SetCommand(n.Comment, endingCommand, text)
}

// score writes a result as PGN does.
func score(places []int) string {
	var game pgn.Game
	game.SetResult(places)
	return game.Ending
}

func (e ending) outcome() engine.Outcome {
	return engine.Outcome{Reason: engine.Reason(cmp.Or(e.details, e.termination)), Places: e.places}
}

// end records an outcome of play at the position on the board, unless the game goes on or has ended there before.
func (t *Table) end(outcome engine.Outcome) {
	if outcome.Over() && !t.endedAt(t.at) {
		setEnding(t.at, ending{places: outcome.Places, details: t.wording(outcome)})
	}
}

// verdict returns an outcome on the board that the rules do not give: a file's word, or between two
// armies a resignation or a loss on time.
func (t *Table) verdict() engine.Outcome {
	e, ended := t.endingAt(t.at)
	if !ended || len(t.at.Children) > 0 {
		return engine.Outcome{}
	}
	stated, ruling := e.outcome(), t.board.Outcome()
	switch agree := slices.Equal(stated.Places, ruling.Places); {
	case agree && (stated.Reason != engine.Resignation || ruling.Reason == engine.Resignation):
		return engine.Outcome{}
	case !agree && ruling.Over() && !t.HasMoves(): // no word stands against a mate
		return engine.Outcome{}
	}
	return stated
}

// Ending tells how the game ended at a node when it was played, or is "" if it did not.
func (t *Table) Ending(n *pgn.Node) string {
	e, _ := t.endingAt(n)
	return t.describe(e.outcome())
}

// describe gives an outcome as a score and in words, or as "" if the game goes on.
func (t *Table) describe(outcome engine.Outcome) string {
	if !outcome.Over() {
		return ""
	}
	return fmt.Sprintf("%s (%s)", score(outcome.Places), t.announce(outcome))
}

// endings lists those of every line.
func (t *Table) endings() (endings []string) {
	for n := range t.Root().All() {
		if text := t.Ending(n); text != "" {
			endings = append(endings, text)
		}
	}
	return endings
}

// ResultChange tries an edit on a copy of the table. It tells in sentences what that would do to the
// game's result, and to the results that other lines hold. It is "" if they would stay as they are.
func (t *Table) ResultChange(edit func(*Table) error) (string, error) {
	edited := t.Clone()
	if err := edit(edited); err != nil {
		return "", err
	}
	lost := t.endings()
	for _, kept := range edited.endings() {
		if i := slices.Index(lost, kept); i >= 0 {
			lost = slices.Delete(lost, i, i+1)
		}
	}
	var sentences []string
	if before, after := t.describe(t.Result()), edited.describe(edited.Result()); before != after {
		const none = "* (unfinished)"
		sentences = append(sentences, fmt.Sprintf("The result changes from %s to %s.", cmp.Or(before, none), cmp.Or(after, none)))
		played := t.Ending(t.Root().End())
		if i := slices.Index(lost, played); i >= 0 {
			lost = slices.Delete(lost, i, i+1)
		} else if played != "" {
			sentences = append(sentences, "The old result stays with its line, and returns with it.")
		}
	}
	for _, result := range lost {
		sentences = append(sentences, fmt.Sprintf("The result %s is erased with its line.", result))
	}
	return strings.Join(sentences, " "), nil
}
