package player

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"oddboard/engine"
)

func TestTimeControls(t *testing.T) {
	for text, want := range map[string]string{
		"10+0.1": "10+0.1", "60": "60", "40/2:30+1": "40/150+1", ".5+.005": "0.5+0.005", "10s+0.1s": "10+0.1",
		"0+1": "0+1", "": "", "0+0": "", "-1": "", "1+": "", "0/10": "", "1e9": "", "10,5": "", "NaN": "",
	} {
		tc, err := ParseTimeControl(text)
		if (err != nil) != (want == "") || err == nil && tc.String() != want {
			t.Errorf("%q: got %v, %v; want %q", text, tc, err, want)
		}
	}
}

func TestGoCommand(t *testing.T) {
	v, _ := engine.FindVariant("chess")
	u := uci{link: &link{variant: v, spec: Spec{Limits: Limits{Depth: 5}}}}
	got := u.goCommand(Request{Board: engine.NewGame(v), Clocks: []engine.Clock{
		{Remaining: time.Second, Increment: 10 * time.Millisecond, MovesToGo: 7}, {MovesToGo: 8},
	}})
	if want := "go wtime 1000 btime 1 winc 10 movestogo 7 depth 5"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSharedArmiesShowOneClock(t *testing.T) {
	v, _ := engine.FindVariant("fivequarters+handicap")
	got := (&uci{link: &link{variant: v}}).goCommand(Request{Board: engine.NewGame(v), Clocks: []engine.Clock{
		{Remaining: time.Second, Increment: time.Millisecond}, {Remaining: 2 * time.Second}, {Remaining: 3 * time.Second},
	}})
	if want := "go rtime 1000 otime 2000 gtime 1000 btime 3000 rinc 1 ginc 1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCECPLimits(t *testing.T) {
	for limits, want := range map[Limits][]string{
		{TimeControl: TimeControl{40, 90 * time.Second, time.Second / 2}}: {"level 40 1:30 0.5"},
		{MoveTime: 2 * time.Second}:                                       {"st 2"},
		{MoveTime: time.Second / 5}:                                       {"level 1 0:01 0"},
		{Nodes: 500, Depth: 3}:                                            {"st 1", "nps 500", "sd 3"},
	} {
		if got := limitCommands(limits); !slices.Equal(got, want) {
			t.Errorf("%v: got %q, want %q", limits, got, want)
		}
	}
}

func TestUCIOutput(t *testing.T) {
	var reply Reply
	for _, line := range []string{
		"info depth 3 score cp 12 pv e2e4", "info depth 4 seldepth 9 multipv 1 score mate -2 pv d2d4",
		"info depth 4 multipv 2 score cp 5", "info string score cp 99 bestmove a2a3", "info depth 5 currmove a2a3", "", "cp 7",
		"info depth 5 score cp 300 lowerbound",
	} {
		if reply.hearUCI(line) {
			t.Errorf("%q ends the search", line)
		}
	}
	want := Reply{Move: "d2d4", Score: &engine.Score{Mate: -2, IsMate: true}, Depth: 4}
	if !reply.hearUCI("joho bestmove\td2d4 ponder d7d5") || !reflect.DeepEqual(reply, want) {
		t.Errorf("got %+v", reply)
	}
}

func TestCECPOutput(t *testing.T) {
	var (
		reply Reply
		c     = cecp{link: &link{}}
	)
	for _, line := range []string{
		"# 1 2 3 4", " 7. 100003 15 1841 Qh5", "offer draw", "Error (unknown command): easy", "Illegal move: time", "White(1): ", "1. e4",
	} {
		if reply.hearCECP(line) || claim(line, 0) != nil || c.isComplaint(line) {
			t.Errorf("%q ends the search", line)
		}
	}
	want := Reply{Move: "Qh5", Score: &engine.Score{Mate: 3, IsMate: true}, Depth: 7}
	if !reply.hearCECP("move Qh5") || !reflect.DeepEqual(reply, want) {
		t.Errorf("got %+v", reply)
	}
	for line, want := range map[string]error{
		"resign": ErrResigned, "1-0 {Black resigns}": ErrResigned, "Black resigns": ErrResigned,
		"0-1 {I win}": errDispute, "1/2-1/2 {tired}": errDispute, "White resigns": errDispute, "game is a draw by rule": errDispute,
		"Illegal move: e2e4": errDispute, "Illegal move (in check): e2e4": errDispute, "illegal move": errDispute,
		"Illegal move (no matching move)e2e4": errDispute, "Error (ambiguous move): Nf3": errDispute,
	} {
		if err := cmp.Or(claim(line, 1), c.complaint(line)); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", line, err, want)
		}
	}
}

func FuzzEngineOutput(f *testing.F) {
	for _, line := range []string{"info depth 3 score mate 2", "bestmove e2e4", "3 100002 0 5 e4", `feature option="A -check 0" done=1`} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		var overUCI, overCECP Reply
		if done := overUCI.hearUCI(line); !done && overUCI.Move != "" {
			t.Error("a UCI move does not end the search")
		}
		if done := overCECP.hearCECP(line); !done && overCECP.Move != "" {
			t.Error("a CECP move does not end the search")
		}
		(&cecp{link: &link{options: declarations{}}, features: map[string]string{}}).noteFeatures(line)
		readUCIOption(uciWords(line))
	})
}
