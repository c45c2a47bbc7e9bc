package table

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"oddboard/engine"
)

// Control gives each player Base for the game, and Increment after each move, proposal or vote.
// The zero Control is no clock.
type Control struct{ Base, Increment time.Duration }

var controlSyntax = regexp.MustCompile(`^(\d{1,4}(?:\.\d{1,3})?)(?:\+(\d{1,4}))?$`)

// ParseControl reads minutes and seconds of increment, as people write them: "5+3". An empty text is no clock.
func ParseControl(text string) (Control, error) {
	if text = strings.ReplaceAll(text, " ", ""); text == "" {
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
	if reason := t.verdict.Reason; (reason == timeForfeit || reason == timeDraw) && player == t.Actor() {
		return 0
	}
	for _, p := range slices.Backward(t.plies) {
		if p.player == player {
			return p.clock
		}
	}
	return t.control.Base
}

// Ticking reports whether the clock of the player to act runs. The clocks start with the first move.
func (t *Table) Ticking() bool { return t.control.Base > 0 && len(t.plies) > 0 && !t.Outcome().Over() }

// Flag ends the game if the player to act has spent all its time, and reports whether it did.
func (t *Table) Flag(spent time.Duration) bool {
	if !t.Ticking() || spent < t.Clock(t.Actor()) {
		return false
	}
	t.verdict = engine.Outcome{Reason: timeForfeit, Places: t.board.FlagFall(t.Actor())}
	if t.verdict.Places[t.board.Turn()] == 1 {
		t.verdict.Reason = timeDraw
	}
	return true
}

// clockAfter returns the time left to the player to act, after a move that took so long.
func (t *Table) clockAfter(spent time.Duration) time.Duration {
	if !t.Ticking() {
		return t.control.Base
	}
	return (t.Clock(t.Actor()) - max(spent, 0) + t.control.Increment).Round(time.Millisecond)
}
