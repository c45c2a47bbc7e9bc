package xboard

import (
	"errors"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/protocol/wire"
)

// maxCount is as good as any larger depth or number of moves.
const maxCount = 1000

// timeControl is what level, st, sd and time have said.
type timeControl struct {
	moves           int // in each period; zero if there is only one
	base, increment time.Duration
	moveTime        time.Duration // replaces the clock, unless zero
	depth           int           // zero for no limit
	remaining       time.Duration // on the engine's clock; kept here for front ends that send no time
}

// defaultControl is XBoard's own: 40 moves in 5 minutes.
func defaultControl() timeControl { return timeControl{moves: 40, base: 5 * time.Minute} }

func (c *timeControl) restart() { c.remaining, c.depth = c.base, 0 }

// setLevel reads the moves in a period, its minutes or minutes:seconds, and the increment in seconds.
func (c *timeControl) setLevel(args []string) error {
	if len(args) != 3 {
		return errors.New("level takes moves, minutes and an increment")
	}
	period, _, _ := strings.Cut(args[1], "+") // the protocol reserves what follows for later periods
	minutesText, secondsText, hasSeconds := strings.Cut(period, ":")
	if !hasSeconds {
		secondsText = "0"
	}
	moves, movesErr := wire.Count(args[0], maxCount)
	minutes, minutesErr := wire.Duration(minutesText, time.Minute)
	seconds, secondsErr := wire.Duration(secondsText, time.Second)
	increment, incrementErr := wire.Duration(args[2], time.Second)
	if err := errors.Join(movesErr, minutesErr, secondsErr, incrementErr); err != nil {
		return err
	}
	*c = timeControl{moves: int(max(moves, 0)), base: minutes + seconds, increment: max(increment, 0), depth: c.depth}
	c.remaining = c.base
	return nil
}

func (c *timeControl) setMoveTime(seconds string) error {
	span, err := wire.Duration(seconds, time.Second)
	if err == nil {
		c.moveTime = max(span, time.Nanosecond) // zero would mean no limit
	}
	return err
}

func (c *timeControl) setDepth(plies string) error {
	depth, err := wire.Count(plies, maxCount)
	if err == nil {
		c.depth = int(max(depth, 1))
	}
	return err
}

func (c *timeControl) setClock(centiseconds string) error {
	remaining, err := wire.Duration(centiseconds, 10*time.Millisecond)
	if err == nil {
		c.remaining = remaining
	}
	return err
}

// limits bounds the search of a player who has made so many moves.
func (c *timeControl) limits(made int) engine.Limits {
	limits := engine.Limits{Depth: c.depth, MoveTime: c.moveTime}
	if c.moveTime == 0 {
		limits.Clock = &engine.Clock{Remaining: c.remaining, Increment: c.increment}
		if c.moves > 0 {
			limits.Clock.MovesToGo = c.moves - made%c.moves
		}
	}
	return limits
}

// spend charges the clock for a move, with which the engine has made so many.
func (c *timeControl) spend(used time.Duration, made int) {
	c.remaining += c.increment - used
	if c.moves > 0 && made%c.moves == 0 {
		c.remaining += c.base
	}
}

// affords reports whether a search begun under the assumed limits keeps to those that hold now.
// The two clocks never agree exactly, and no search plans to use nine tenths of its time.
func affords(now, assumed engine.Limits) bool {
	if now.Depth != assumed.Depth || now.MoveTime != assumed.MoveTime {
		return false
	}
	return now.Clock == nil || now.Clock.MovesToGo == assumed.Clock.MovesToGo &&
		now.Clock.Increment == assumed.Clock.Increment && now.Clock.Remaining >= assumed.Clock.Remaining/10*9
}
