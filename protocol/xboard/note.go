package xboard

import (
	"fmt"
	"slices"
	"strings"

	"oddboard/engine"
)

// WinBoard's window for a note has room for so many lines of so many letters, and hides the rest.
const noteLines, noteWidth = 4, 52

// note shows some lines in a window of their own. If they would not fit there, they are run together
// and broken anew. The two backslashes make XBoard heed the breaks; it wraps nothing itself.
func (s *session) note(lines ...string) {
	var broken []string
	for _, line := range lines {
		broken = append(broken, wrap(line)...)
	}
	if len(broken) > noteLines {
		broken = wrap(strings.Join(lines, " "))
	}
	s.conn.Say(`telluser \\%s`, strings.Join(broken, `\n`))
}

func wrap(text string) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < noteWidth {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// welcome tells a person what XBoard's own menus cannot.
func (s *session) welcome() {
	const settings = "Engine #1 Settings has Take Back, Hint, Save Game."
	if s.window != nil {
		s.note("This game needs "+s.window.pictures.Options+".", fmt.Sprintf("The %s in the corner shows two more ranks.", s.window.pictures.FlagName),
			"Blue dots line the river; white ones fill a palace.", settings)
		return
	}
	seating := "You are Red, in white. Orange is east, Blue west."
	if s.personsArmies().Count() > 1 {
		seating = "You are Red and Green, in white. Orange is east."
	}
	lines := []string{"This game needs the option -xlegal.", seating}
	if s.game.Variant().Rules().Conference {
		lines = append(lines, "Make two moves to propose, or a marked one to vote.")
	}
	s.note(append(lines, settings)...)
}

var departureNews = map[engine.Reason]string{engine.Resignation: "You have resigned.", engine.TimeForfeit: "You have run out of time."}

// tellNews tells of the armies that the last step has brought down, and of the end of the game.
func (s *session) tellNews(step engine.Step) {
	var lines, mated []string
	if step.Departure != nil {
		lines = append(lines, departureNews[step.Departure.Reason])
	}
	for _, army := range step.Made.Mated {
		mated = append(mated, s.armyName(army))
	}
	if mated != nil {
		lines = append(lines, fmt.Sprintf("%s mates %s.", s.armyName(s.game.Mover()), series(mated, "and")))
	}
	seats, fallen := s.game.Variant().Seats(), slices.Concat(step.Made.Left, step.Made.Mated)
	switch outcome := s.game.Outcome(); {
	case outcome.Over():
		lines = append(lines, fmt.Sprintf("The game is over: %s.", outcome.Reason), strings.Join(s.standings(outcome.Places), ", "))
	case s.personsArmies() == 0 && slices.ContainsFunc(fallen, func(army int) bool { return seats[army].Player == s.solo.person }):
		lines = append(lines, "You are out.", "The others now play to the finish.")
	case mated != nil:
		lines = append(lines, "A mated army leaves the board.")
	}
	if lines != nil {
		s.note(lines...)
	}
}

// series lists words as in "a, b or c".
func series(words []string, conjunction string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// explainPromotion helps a person whose promotion by mouse was refused, as XBoard hides the cause.
// It offers every piece whatever the choice line says, unless its legality testing is off, and with
// WinBoard's own settings it may offer none.
func (s *session) explainPromotion(refused string) {
	path := strings.TrimRight(refused, "abcdefghijklmnopqrstuvwxyz")
	var names, moves []string
	for _, kind := range s.dialect.Promotions() {
		move := path + strings.ToLower(s.dialect.Letter(s.game, kind.Letter))
		if _, err := s.dialect.ParseChoice(s.game, move); err == nil {
			names, moves = append(names, kind.Name), append(moves, move)
		}
	}
	switch {
	case s.lifted == nil || names == nil:
	case path == refused:
		s.note("To promote by mouse, start with these options:", "-showTargetSquares true -sweepPromotions true",
			fmt.Sprintf("Or type the move with the piece's letter: %s gives the %s.", moves[0], names[0]))
	default:
		s.note("Hold the button down on the new square, and pull back to choose: " + series(names, "or") + ".")
	}
}
