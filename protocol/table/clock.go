package table

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// Control gives each player Base for the game, and Increment after each move, proposal or vote.
// The zero Control is no clock.
type Control struct{ Base, Increment time.Duration }

var controlSyntax = regexp.MustCompile(`^(\d{1,4}(?:\.\d{1,3})?)(?:(?:\s*[+|]\s*|\s+)(\d{1,4}))?$`)

// ParseControl reads minutes and seconds of increment, as people write them: "5+3", "5|3" or "5 3".
// An empty text is no clock, and so is "none".
func ParseControl(text string) (Control, error) {
	text = strings.TrimSpace(text)
	if slices.Contains([]string{"", "none", "no", "no clock", "off", "unlimited", "-"}, strings.ToLower(text)) {
		return Control{}, nil
	}
	if parts := controlSyntax.FindStringSubmatch(text); parts != nil {
		minutes, _ := strconv.ParseFloat(parts[1], 64)
		seconds, _ := strconv.Atoi(parts[2]) // left out, it is zero
		if base := time.Duration(minutes * float64(time.Minute)).Round(time.Millisecond); base > 0 {
			return Control{base, time.Duration(seconds) * time.Second}, nil
		}
	}
	return Control{}, fmt.Errorf("%.32q is not a clock; write minutes above zero, then any seconds of increment, as in 5+3", text)
}

// String returns what ParseControl reads.
func (c Control) String() string {
	if c.Base == 0 {
		return ""
	}
	return fmt.Sprintf("%.7g+%.0f", c.Base.Minutes(), c.Increment.Seconds())
}

// Control returns the game's time control.
func (t *Table) Control() Control { return t.control }

// Clock returns the time that a player had when the present turn began.
func (t *Table) Clock(player int) time.Duration {
	if t.flagFell() && player == t.Actor() {
		return 0
	}
	for n := t.at; n.Parent != nil && t.control.Base > 0; n = n.Parent {
		if t.playerOf(n.Army) != player {
			continue
		}
		// A move has no clock if it was made in study, or written by hand.
		if left, timed := clockOf(n); timed {
			return left
		}
	}
	return t.control.Base
}

func (t *Table) flagFell() bool {
	reason := t.verdict().Reason
	return reason == engine.TimeForfeit || reason == timeDraw
}

// interruptionCommand holds, on a resignation out of turn, the time that the turn had taken.
const interruptionCommand = "interrupts"

// spentAt returns how much of its turn has gone at a node that a take-back returns to. Whoever takes back a
// move or a fallen flag starts afresh, but a resignation that is taken back gives the player to act no time.
func (t *Table) spentAt(decision *pgn.Node, spent time.Duration) time.Duration {
	if decision == t.at {
		if t.flagFell() {
			return 0
		}
		return spent
	}
	first := t.at
	for first.Parent != decision {
		first = first.Parent
	}
	before, _ := readClock(pgn.Command(first.Comment, interruptionCommand)) // or else zero
	if first == t.at && t.TurnGoesOn() {
		return max(before, spent)
	}
	return before
}

// TurnGoesOn reports whether the last step was another player's leaving, which gives the one to act no time back.
func (t *Table) TurnGoesOn() bool {
	return t.at.Move.IsDeparture() && t.playerOf(t.tree.Board(t.at.Parent).Turn()) == t.Actor()
}

// ClockShown is Clock, or for a game from elsewhere what its file says after the player's last move.
func (t *Table) ClockShown(player int) (left time.Duration, known bool) {
	if t.control.Base > 0 {
		return t.Clock(player), true
	}
	for n := t.at; n.Parent != nil; n = n.Parent {
		if t.playerOf(n.Army) == player {
			return clockOf(n)
		}
	}
	return 0, false
}

// clockCommand holds the mover's time in a move's comment.
const clockCommand = "clk"

var clockSyntax = regexp.MustCompile(`^(\d{1,5}):(\d\d?):(\d\d?(?:\.\d*)?)$`)

func clockOf(n *pgn.Node) (time.Duration, bool) {
	return readClock(pgn.Command(n.Comment, clockCommand))
}

func readClock(text string) (time.Duration, bool) {
	parts := clockSyntax.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	left, err := time.ParseDuration(parts[1] + "h" + parts[2] + "m" + parts[3] + "s")
	return left, err == nil
}

func writeClock(left time.Duration) string {
	return fmt.Sprintf("%d:%02d:%06.3f", left/time.Hour, left/time.Minute%60, (left % time.Minute).Seconds())
}

// Ticking reports whether the clock of the player to act runs, if the game is in play. The clocks
// start with the first move, and run only at the end of the main line.
func (t *Table) Ticking() bool {
	moved := t.at
	for moved.Move.IsDeparture() {
		moved = moved.Parent
	}
	return t.control.Base > 0 && moved.Parent != nil && t.AtEnd() && !t.Outcome().Over()
}

// Flag puts the player to act out of the game if it has spent all its time, and reports whether it did.
func (t *Table) Flag(spent time.Duration) bool {
	if !t.Ticking() || spent < t.Clock(t.Actor()) {
		return false
	}
	if t.depart(engine.TimesOut, t.Actor()) {
		t.at.Comment = pgn.SetCommand(t.at.Comment, clockCommand, writeClock(0))
		return true
	}
	verdict := engine.Outcome{Reason: engine.TimeForfeit, Places: t.board.FlagFall(t.Actor())}
	if verdict.Places[t.board.Turn()] == 1 {
		verdict.Reason = timeDraw
	}
	t.end(verdict)
	return true
}

// clockAfter returns the time left to the player to act, after a move that took so long.
func (t *Table) clockAfter(spent time.Duration) time.Duration {
	if !t.Ticking() {
		return t.control.Base
	}
	return (t.Clock(t.Actor()) - max(spent, 0) + t.control.Increment).Round(time.Millisecond)
}
