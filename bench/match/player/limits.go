package player

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// TimeControl gives Base for every so many Moves, or for the whole game if that is zero, and
// Increment after each move. The zero TimeControl is no clock.
type TimeControl struct {
	Moves           int
	Base, Increment time.Duration
}

var timeControlSyntax = regexp.MustCompile(
	`^(?:([1-9]\d{0,3})/)?(?:(\d{1,4}):)?(\d{1,6}(?:\.\d*)?|\.\d+)s?(?:\+(\d{1,6}(?:\.\d*)?|\.\d+)s?)?$`)

// ParseTimeControl reads [MOVES/][MINUTES:]SECONDS[+INCREMENT].
func ParseTimeControl(text string) (TimeControl, error) {
	parts := timeControlSyntax.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return TimeControl{}, fmt.Errorf("%q is not a time control; write seconds, like 10+0.1, 2:30+1 or 40/60", text)
	}
	var numbers [5]float64
	for i, part := range parts {
		numbers[i], _ = strconv.ParseFloat(part, 64) // a part left out is zero
	}
	inMilliseconds := func(seconds float64) time.Duration { return time.Duration(math.Round(seconds*1000)) * time.Millisecond }
	tc := TimeControl{int(numbers[1]), inMilliseconds(60*numbers[2] + numbers[3]), inMilliseconds(numbers[4])}
	if !tc.Runs() {
		return TimeControl{}, fmt.Errorf("the time control %q leaves no time for the first move", text)
	}
	return tc, nil
}

// Runs reports whether there is a clock.
func (tc TimeControl) Runs() bool { return tc.Start() > 0 }

// Start returns the time for the first move. With no Base that is one Increment.
func (tc TimeControl) Start() time.Duration { return cmp.Or(tc.Base, tc.Increment) }

func seconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Milliseconds())/1000, 'f', -1, 64)
}

// String returns the time control as PGN's TimeControl tag has it.
func (tc TimeControl) String() string {
	if !tc.Runs() {
		return "-"
	}
	text := seconds(tc.Base)
	if tc.Moves > 0 {
		text = strconv.Itoa(tc.Moves) + "/" + text
	}
	if tc.Increment > 0 {
		text += "+" + seconds(tc.Increment)
	}
	return text
}

// Limits bound an engine's search for each move. Zero leaves a limit out.
type Limits struct {
	TimeControl TimeControl
	MoveTime    time.Duration
	Nodes       uint64
	Depth       int
}

// Timed reports whether there is a limit in time.
func (l Limits) Timed() bool { return l.TimeControl.Runs() || l.MoveTime > 0 }

// String returns the limits as an engine's description gives them, such as "tc=10+0.1,depth=8".
func (l Limits) String() string {
	var parts []string
	if l.TimeControl.Runs() {
		parts = append(parts, "tc="+l.TimeControl.String())
	}
	if l.MoveTime > 0 {
		parts = append(parts, fmt.Sprint("movetime=", l.MoveTime.Milliseconds()))
	}
	if l.Nodes > 0 {
		parts = append(parts, fmt.Sprint("nodes=", l.Nodes))
	}
	if l.Depth > 0 {
		parts = append(parts, fmt.Sprint("depth=", l.Depth))
	}
	return strings.Join(parts, ",")
}
