package xboard

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/protocol/wire"
)

// These are as good as any larger depth or number of moves, and any higher rate of nodes.
const (
	maxCount    = 1000
	maxNodeRate = 1 << 36
)

// timeControl is what level, st, sd, nps and time have said.
type timeControl struct {
	moves           int // in each period; zero if there is only one
	base, increment time.Duration
	moveTime        time.Duration // replaces the clock, unless zero
	depth           int           // zero for no limit
	remaining       time.Duration // on the engine's clock; kept here for front ends that send no time
	nodeRate        int64         // the nodes that count as a second; zero if real time counts
	since           int           // the ply from which the moves of a period are counted
}

// defaultControl is XBoard's own: 40 moves in 5 minutes.
func defaultControl() timeControl { return timeControl{moves: 40, base: 5 * time.Minute} }

func (c *timeControl) restart() { c.remaining, c.depth, c.nodeRate = c.base, 0, 0 }

// setLevel reads the moves in a period, its minutes or minutes:seconds, and the increment in
// seconds. The period starts at the given ply.
func (c *timeControl) setLevel(args []string, ply int) error {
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
	c.moves, c.base, c.increment = int(max(moves, 0)), minutes+seconds, max(increment, 0)
	c.remaining, c.moveTime, c.since = c.base, 0, ply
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

func (c *timeControl) setNodeRate(nodes string) error {
	rate, err := wire.Count(nodes, maxNodeRate)
	switch {
	case err != nil:
		return err
	case rate < 1:
		return errors.New("the rate must be at least 1, as this engine does not measure its processor time")
	}
	c.nodeRate = rate
	return nil
}

// movesToGo counts the moves that the player at a ply has left in the period, or is zero if that never ends.
func (c *timeControl) movesToGo(ply int) int {
	if c.moves == 0 {
		return 0
	}
	return c.moves - (ply-c.since)/2%c.moves
}

// limits bounds the search for the move at a ply.
func (c *timeControl) limits(ply int) engine.Limits {
	limits := engine.Limits{Depth: c.depth}
	switch {
	case c.nodeRate != 0:
		limits.Nodes = uint64(max(1, c.allowance(ply).Seconds()*float64(c.nodeRate)))
	case c.moveTime != 0:
		limits.MoveTime = c.moveTime
	default:
		limits.Clock = &engine.Clock{Remaining: c.remaining, Increment: c.increment, MovesToGo: c.movesToGo(ply)}
	}
	return limits
}

// sharedBy returns the control for one of so many decisions that together count as a move.
func (c *timeControl) sharedBy(decisions int) *timeControl {
	share, parts := *c, time.Duration(decisions)
	share.remaining, share.increment = c.remaining/parts, c.increment/parts
	share.moveTime = (c.moveTime + parts - 1) / parts // rounded up, as zero would mean none
	return &share
}

// allowance is a fixed share of the clock, for a search that cannot pace itself by real time.
func (c *timeControl) allowance(ply int) time.Duration {
	const horizon = 24 // the moves that the time is shared among, at most
	if c.moveTime != 0 {
		return c.moveTime
	}
	moves := min(cmp.Or(c.movesToGo(ply), horizon), horizon)
	return min(c.remaining/time.Duration(moves+1)+c.increment, c.remaining/2)
}

// spend charges the clock for the move at a ply.
func (c *timeControl) spend(ply int, used time.Duration, nodes uint64) {
	if c.nodeRate != 0 {
		used = time.Duration(float64(nodes) / float64(c.nodeRate) * float64(time.Second))
	}
	c.remaining += c.increment - used
	if c.movesToGo(ply) == 1 {
		c.remaining += c.base
	}
}

// affords reports whether a search begun under the assumed limits keeps to those that hold now.
// The two clocks never agree exactly, and no search plans to use nine tenths of its time.
func affords(now, assumed engine.Limits) bool {
	if now.Depth != assumed.Depth || now.MoveTime != assumed.MoveTime || now.Nodes != assumed.Nodes {
		return false
	}
	return now.Clock == nil || now.Clock.MovesToGo == assumed.Clock.MovesToGo &&
		now.Clock.Increment == assumed.Clock.Increment && now.Clock.Remaining >= assumed.Clock.Remaining/10*9
}
