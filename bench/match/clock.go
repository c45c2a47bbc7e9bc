package match

import (
	"time"

	"oddboard/bench/match/player"
	"oddboard/engine"
)

// moveTimeGrace is added to a fixed time per move, which engines take as a target and not a limit.
const moveTimeGrace = time.Second

// clocks holds each player's time. The armies of one player share a clock, and a Conference
// proposal or vote counts as a move.
type clocks struct {
	limits          []player.Limits
	times           []engine.Clock
	allowances      []time.Duration // what is left of each Config.Allowance
	margin, timeout time.Duration
}

func newClocks(specs []player.Spec, margin, timeout time.Duration) *clocks {
	c := &clocks{allowances: make([]time.Duration, len(specs)), margin: margin, timeout: timeout}
	for _, spec := range specs {
		tc := spec.Limits.TimeControl
		c.limits = append(c.limits, spec.Limits)
		c.times = append(c.times, engine.Clock{Remaining: tc.Start(), Increment: tc.Increment, MovesToGo: tc.Moves})
	}
	return c
}

func (c *clocks) runs(who int) bool { return c.limits[who].TimeControl.Runs() }

// timed reports whether a late move loses on time, as against showing that the engine hangs.
func (c *clocks) timed(who int) bool { return c.limits[who].Timed() }

func (c *clocks) anyTimed() bool {
	for who := range c.limits {
		if c.timed(who) {
			return true
		}
	}
	return false
}

func (c *clocks) request(who int, board *engine.Game) player.Request {
	r := player.Request{Board: board, Allowed: c.timeout}
	if moveTime := c.limits[who].MoveTime; moveTime > 0 {
		r.Allowed = moveTime + moveTimeGrace + c.margin
	}
	if c.runs(who) {
		r.Allowed = c.times[who].Remaining + c.margin + c.allowances[who]
		for other, clock := range c.times {
			if !c.runs(other) {
				clock = c.times[who] // engines expect a time for everyone
			}
			r.Clocks = append(r.Clocks, clock)
		}
	}
	return r
}

// countBookMove counts a move of the opening toward a period of so many moves, as CECP engines do.
func (c *clocks) countBookMove(who int) {
	if c.limits[who].TimeControl.Moves > 0 {
		c.charge(who, 0)
	}
}

func (c *clocks) charge(who int, elapsed time.Duration) {
	clock, tc := &c.times[who], c.limits[who].TimeControl
	c.allowances[who] -= min(max(elapsed-clock.Remaining-c.margin, 0), c.allowances[who])
	clock.Remaining = max(clock.Remaining-elapsed, 0) + tc.Increment
	if tc.Moves == 0 {
		return
	}
	clock.MovesToGo--
	if clock.MovesToGo == 0 {
		clock.MovesToGo, clock.Remaining = tc.Moves, clock.Remaining+tc.Base
	}
}
