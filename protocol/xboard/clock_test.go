package xboard

import (
	"strings"
	"testing"
	"time"

	"oddboard/engine"
)

func TestLevel(t *testing.T) {
	for text, want := range map[string]engine.Clock{
		"40 5 0":     {Remaining: 5 * time.Minute, MovesToGo: 37},
		"0 0:30 0.5": {Remaining: 30 * time.Second, Increment: time.Second / 2},
		"2 1:05+5 1": {Remaining: 65 * time.Second, Increment: time.Second, MovesToGo: 1},
		"-1 0.5 -2":  {Remaining: 30 * time.Second},
	} {
		control := timeControl{moveTime: time.Hour}
		if err := control.setLevel(strings.Fields(text), 10); err != nil || *control.limits(16).Clock != want {
			t.Errorf("level %s: %+v, %v", text, control, err)
		}
	}
}

func TestTheClockRunsWithoutTimeCommands(t *testing.T) {
	control := timeControl{moves: 2, base: time.Minute, increment: time.Second}
	control.restart()
	for made, want := range []time.Duration{51 * time.Second, 102 * time.Second} {
		if control.spend(2*made, 10*time.Second, 0); control.remaining != want {
			t.Errorf("after move %d: %v, want %v", made+1, control.remaining, want)
		}
	}
}

func TestAPonderSearchIsKeptOnlyIfTheClockAllows(t *testing.T) {
	control := timeControl{remaining: time.Minute}
	assumed := control.limits(0)
	for remaining, want := range map[time.Duration]bool{time.Hour: true, 59 * time.Second: true, time.Second: false} {
		control.remaining = remaining
		if affords(control.limits(0), assumed) != want {
			t.Errorf("with %v left: want %v", remaining, want)
		}
	}
	control.moveTime = time.Second
	if affords(control.limits(0), assumed) || affords(assumed, control.limits(0)) {
		t.Error("a change to or from st went unnoticed")
	}
}

func TestAClockOfNodes(t *testing.T) {
	control := timeControl{remaining: 100 * time.Second, increment: time.Second, nodeRate: 1000}
	limits := control.limits(0)
	if limits.Nodes != 5000 || limits.Clock != nil {
		t.Errorf("limits %+v", limits)
	}
	if control.spend(0, time.Hour, limits.Nodes); control.remaining != 96*time.Second {
		t.Errorf("%v are left", control.remaining)
	}
}

func TestTheRivalsShareAMovesTime(t *testing.T) {
	clock := timeControl{remaining: time.Minute, increment: 3 * time.Second, moves: 40}
	if got := *clock.sharedBy(3).limits(2).Clock; got != (engine.Clock{Remaining: 20 * time.Second, Increment: time.Second, MovesToGo: 39}) {
		t.Errorf("a third of the clock is %+v", got)
	}
	for whole, want := range map[time.Duration]time.Duration{3 * time.Second: time.Second, 1: 1} {
		if got := (&timeControl{moveTime: whole}).sharedBy(3).limits(0).MoveTime; got != want {
			t.Errorf("a third of %v is %v", whole, got)
		}
	}
}
