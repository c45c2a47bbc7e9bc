package table

import (
	"fmt"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/engine/rules"
)

const timeDraw engine.Reason = "out of time, but the other side cannot mate"

// deeds say what a player did to leave the game.
var deeds = map[engine.Reason]string{engine.Resignation: "resigned", engine.TimeForfeit: "ran out of time"}

// ArmyName returns what the game's own players call an army.
func ArmyName(v engine.Variant, army int) string { return v.Speech().Army(rules.Army(army)) }

// Side names a player by its armies: "White", or "Red and Green".
func Side(v engine.Variant, player int) string {
	return nameArmies(v, func(army int) bool { return v.Seats()[army].Player == player })
}

func nameArmies(v engine.Variant, chosen func(army int) bool) string {
	var names []string
	for army := range v.Seats() {
		if chosen(army) {
			names = append(names, ArmyName(v, army))
		}
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// ChecksToWin says how many a player has yet to give.
func ChecksToWin(checks int) string {
	if checks == 1 {
		return "1 check to win"
	}
	return fmt.Sprintf("%d checks to win", checks)
}

// Status says in a few words how the game ended, or who has what to do.
func (t *Table) Status() string {
	if outcome := t.Outcome(); outcome.Over() {
		return t.announce(outcome)
	}
	actor := ArmyName(t.Variant(), t.board.Turn())
	switch t.board.Decision() {
	case engine.ToPropose:
		return actor + " to propose two moves"
	case engine.ToVote:
		return actor + " to vote"
	default:
		return actor + " to move"
	}
}

func (t *Table) announce(outcome engine.Outcome) string {
	v := t.Variant()
	winners := outcome.Winners(v.Rules())
	text := nameArmies(v, func(army int) bool { return outcome.Places[army] == 1 })
	switch {
	case len(winners) == len(t.levels):
		text = "Drawn"
	case len(winners) > 1:
		text += " share first place"
	case v.Rules().Side(t.firstArmy(winners[0])).Count() > 1:
		text += " win"
	default:
		text += " wins"
	}
	if reason := t.wording(outcome); reason != "" {
		return text + ": " + v.Speech().Reword(reason)
	}
	return text
}

// wording returns the reason for an outcome, or "" if it has none worth telling.
func (t *Table) wording(outcome engine.Outcome) string {
	switch {
	case strings.EqualFold(string(outcome.Reason), "normal"): // PGN's Termination for any game that was played out
		return ""
	case outcome.Reason == rules.Stalemate && slices.Contains(outcome.Places, 2): // to a chess player, stalemate is a draw
		return t.Variant().Seats()[slices.Index(outcome.Places, 2)].Name + " has no legal move"
	}
	return string(outcome.Reason)
}

// verdictNotice names the player who ended the game, if one did.
func (t *Table) verdictNotice() string {
	verdict := t.verdict()
	last := slices.Index(verdict.Places, len(t.levels))
	switch {
	case t.flagFell() && t.control.Base > 0:
		return Side(t.Variant(), t.Actor()) + " " + deeds[engine.TimeForfeit] + "."
	case verdict.Reason == engine.Resignation && last >= 0:
		return Side(t.Variant(), t.playerOf(last)) + " " + deeds[engine.Resignation] + "."
	}
	return ""
}

// Notices returns sentences on what the player to act must not overlook.
func (t *Table) Notices() (notices []string) {
	if notice := t.puzzleNotice(); notice != "" {
		notices = append(notices, notice)
	}
	if notice := t.verdictNotice(); notice != "" {
		notices = append(notices, notice)
	}
	if t.Outcome().Over() {
		return notices
	}
	if t.goesPastEnding(t.at) {
		notices = append(notices, fmt.Sprintf("The game as played ended here, %s. Promote this move to end it here again.", t.Ending(t.at)))
	} else if passed := t.board.Outcome(); passed.Over() {
		notices = append(notices, fmt.Sprintf("Play could have ended here (%s), but went on.", passed.Reason))
	}
	v, scene, guide := t.Variant(), t.board.Scene(), t.Variant().Guide()
	for _, check := range scene.Checks {
		notice := fmt.Sprintf("%s's %s is in check", v.Speech().Army(check.Army), guide.Piece(guide.Royal).Name)
		if len(v.Seats()) > 2 {
			notice += " from " + nameArmies(v, func(army int) bool { return check.By.Has(rules.Army(army)) })
		}
		notices = append(notices, notice+".")
	}
	if scene.Duty != "" {
		notices = append(notices, v.Speech().Reword(scene.Duty)+".")
	}
	return notices
}

func (t *Table) puzzle() (engine.Puzzle, bool) {
	for _, puzzle := range t.Variant().Guide().Puzzles {
		if puzzle.FEN == t.board.StartFEN() {
			return puzzle, true
		}
	}
	return engine.Puzzle{}, false
}

func (t *Table) puzzleNotice() string {
	puzzle, found := t.puzzle()
	if !found {
		return ""
	}
	if t.Plies() == 0 {
		return fmt.Sprintf("%s: %s mates in %d.", puzzle.Name, Side(t.Variant(), t.Actor()), puzzle.MateIn)
	}
	solver, outcome, moves := t.Root().Children[0].Army, t.board.Outcome(), (t.Plies()+1)/2
	won := outcome.Over() && outcome.Places[solver] < outcome.Places[1-solver]
	switch {
	case string(t.board.Moves()[0]) != puzzle.Answer:
		return "That is not the inventor's first move. Take it back to try again."
	case won && moves <= puzzle.MateIn:
		return "Solved!"
	case moves >= puzzle.MateIn || outcome.Over():
		return fmt.Sprintf("There was a mate in %d. Take back to try again.", puzzle.MateIn)
	}
	return fmt.Sprintf("That is the inventor's first move. Now mate by move %d.", puzzle.MateIn)
}

// PuzzleSetup seats a person to solve a puzzle, against the engine's best defence.
func PuzzleSetup(v engine.Variant, puzzle engine.Puzzle) (Setup, error) {
	board, err := engine.NewGameFromFEN(v, puzzle.FEN)
	if err != nil {
		return Setup{}, err
	}
	levels := slices.Repeat([]Level{FullStrength}, v.Players())
	levels[v.Seats()[board.Turn()].Player] = Person
	return Setup{Variant: v, FEN: puzzle.FEN, Levels: levels}, nil
}

// Sentence returns an error's text as people expect to read it.
func Sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + strings.TrimSuffix(text[1:], ".") + "."
}
