package xboard_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	pt "oddboard/protocol/protocoltest"
)

const (
	vesqujStart = "bcwpmb/1ssss1/6/6/1SSSS1/BMPWCB w - - 0 1"
	puzzle      = "setboard 2p3/4c1/5b/M3b1/P1Sw2/6 b 0 1" // Black mates in 2
)

var complaints = []string{"Error", "Illegal move", "tellusererror"}

// start begins a game as XBoard does, and reads past the answer.
func start(t *testing.T, variant string, lines ...string) *pt.Client {
	t.Helper()
	c := pt.Start(t, "xboard", "memory 1", "cores 1", "new", "variant "+variant, "level 0 0:30 0.5", "easy")
	settled(c).None(t, complaints...)
	c.Send(lines...)
	return c
}

// settled returns the output of the commands sent so far.
func settled(c *pt.Client) pt.Lines {
	c.Send("ping 77")
	return c.Until("pong 77")
}

func TestFeatures(t *testing.T) {
	out := pt.Run(t, "\ufeff", "XBoard\r", "protover 2", "accepted ping", "rejected nps", "name X", "rating 1 2", "otim 5", "hover a1")
	features := " " + strings.Join(out.With("feature"), " ") + " "
	for _, want := range []string{"usermove=1", "setboard=1", "ping=1", "sigint=0", "sigterm=0", "colors=0", "highlight=1", "memory=1", "smp=1", "nps=1"} {
		if !strings.Contains(features, " "+want+" ") {
			t.Errorf("%s is missing", want)
		}
	}
	_, list, _ := strings.Cut(features, ` variants="`)
	list, _, _ = strings.Cut(list, `"`)
	for _, name := range append(boardNames(), "fivequarters", "fivequarters-pawnless-great-rivers-conference-handicap") {
		if !slices.Contains(strings.Split(list, ","), name) {
			t.Errorf("%s is not among the variants", name)
		}
	}
	for _, line := range out {
		if words := strings.Fields(line); len(strings.Join(words[:min(3, len(words))], "")) > 500 {
			t.Errorf("XBoard's buffers are too small for the first words of %q", line)
		}
	}
	if len(out.With("feature")) != len(out) || out[len(out)-1] != "feature done=1" {
		t.Errorf("got %q", out)
	}
}

func TestSetupComesBeforeThePong(t *testing.T) {
	out := pt.Run(t, "xboard", "new", "variant veSQuj", "ping 1")
	if out[0] != "setup (.B..M.C..........WS..P.b..m.c..........ws..p) 6x6+0_xiangqi "+vesqujStart || len(out.With("piece")) != 6 || out[7] != "pong 1" {
		t.Errorf("got %q", out)
	}
}

func TestHighlights(t *testing.T) {
	for _, test := range []struct{ fen, lift, marks, put, choice string }{
		{vesqujStart, "c2", "6/6/6/1YYY2/6/6", "c3", ""},
		{"3p2/6/2m3/6/6/1BP2B w", "c1", "6/6/6/6/6/1G3G", "f1", ""},
		{"c4p/1S4/6/6/6/BMPW2 w", "b5", "MMM3/6/6/6/6/6", "b6", "CB"},
		{"c4p/1S4/6/6/6/BMPWCB w", "b5", "RYY3/6/6/6/6/6", "b6", ""},
		{vesqujStart, "c1", "6/6/6/6/6/6", "c2", ""},
		{vesqujStart, "c5", "", "c4", ""},
	} {
		out := start(t, "vesquj", "force", "setboard "+test.fen, "lift "+test.lift, "put "+test.put).End()
		out.None(t, complaints...)
		if strings.Join(out.With("highlight"), "") != test.marks || strings.Join(out.With("choice"), "") != test.choice {
			t.Errorf("%s in %s gave %q", test.lift, test.fen, out)
		}
	}
}

func TestAWrongPickByMouseIsExplained(t *testing.T) {
	c := start(t, "vesquj", "force", "setboard c4p/1S4/6/6/6/BMPW2 w", "lift b5", "put b6", "usermove b5b6m")
	out := settled(c)
	if out.One(t, "Illegal move"); !strings.Contains(strings.ReplaceAll(out.One(t, "telluser "), `\n`, " "), "Captain (the elephant) or Brigadier (the horse)") {
		t.Errorf("got %q", out)
	}
	c.Send("usermove b5b6c", "usermove a1a1")
	c.End().None(t, "telluser")
}

func TestASergeantThatStaysOne(t *testing.T) {
	const setup = "setboard 5p/1S4/6/6/6/BMPWCB w 0 1"
	for _, move := range []string{"b5b6", "b5b6s"} {
		start(t, "vesquj", "force", setup, "usermove "+move).End().None(t, complaints...)
	}
	if got := start(t, "vesquj", "force", setup, "usermove b5b6m").End().One(t, "Illegal move"); !strings.Contains(got, "promotion") {
		t.Errorf("a wrong pick gave %q", got)
	}
	c := start(t, "vesquj", "force", setup, "analyze", "exclude all", "include b5b6")
	settled(c)
	c.Send("include b5b6s")
	if line := strings.Fields(c.Until("1 ").One(t, "1 ")); line[3] != "b5b6s" {
		t.Errorf("the line is %q", line)
	}
}

func TestResults(t *testing.T) {
	const mated = "usermove d2c2\nusermove a3c2\nusermove e3c2"
	const repeated = "force\nf1f2\nf6f5\nf2f1\nf5f6\nf1f2\nf6f5\nf2f1"
	for _, test := range []struct {
		name, variant, commands string
		want                    []string
	}{
		{"mates a person", "normal", "force\nf3\ne5\ng4\ngo", []string{"move d8h4", "0-1 {Black wins by checkmate}"}},
		{"mates an engine", "normal", "computer\nforce\nf3\ne5\ng4\ngo", []string{"move d8h4"}},
		{"concedes to an engine", "normal", "computer\nforce\nf3\ne5\ng4\nplayother\nQh4", []string{"0-1 {Black wins by checkmate}"}},
		{"is told to move with none left", "vesquj", "computer\nforce\n" + puzzle + "\n" + mated + "\ngo", []string{"0-1 {Black wins by stalemate}"}},
		{"is stalemated", "normal", "force\nsetboard 7k/5Q2/8/8/8/8/8/K7 b\ngo", []string{"1/2-1/2 {Draw by stalemate}"}},
		{"draws Courier by stalemate", "courier", "force\nsetboard 11k/11P/11K/12/12/p11/P11/12 b\ngo", []string{"1/2-1/2 {Draw by stalemate}"}},
		{"plays on in Courier with a bare King", "courier", "force\nsetboard 11k/12/12/12/12/12/R11/K11 b\ngo", []string{"move "}},
		{"draws with a person", "vesquj", repeated + "\nplayother\nf5f6", []string{"1/2-1/2 {Draw by threefold repetition}"}},
		{"replays a draw", "vesquj", repeated + "\nf5f6\nf1f2", nil},
		{"offers an engine the draw", "vesquj", "computer\n" + repeated + "\nplayother\nf5f6\ngo", []string{"offer draw", "move ", "offer draw", "move "}},
		{"declines a draw", "vesquj", "draw", nil},
		{"accepts a draw when lost", "normal", "force\nsetboard 7k/8/8/8/8/8/8/KQ6 b\ngo\n?\ndraw", []string{"move ", "offer draw"}},
	} {
		out := start(t, test.variant, "sd 2", test.commands).End()
		if !slices.EqualFunc(out, test.want, strings.HasPrefix) {
			t.Errorf("%s: got %q, want %q", test.name, out, test.want)
		}
	}
}

func TestMateScores(t *testing.T) {
	for moves, want := range map[string]string{"": "100002", "usermove d2c2": "-100001"} {
		out := start(t, "vesquj", "post", "sd 6", "force", puzzle, moves, "go").End()
		if got := strings.Fields(out[len(out)-2])[1]; got != want {
			t.Errorf("the score is %s, want %s", got, want)
		}
	}
}

func TestRandomVariesTheOpeningUntilNew(t *testing.T) {
	firstMoves := func(random string) int {
		c, seen := start(t, "vesquj"), map[string]bool{}
		for range 30 {
			c.Send("new", random, "variant vesquj", "sd 2", "go", "go", "go")
			seen[c.Until("move").One(t, "move")+c.Until("move").One(t, "move")+c.Until("move").One(t, "move")] = true
			c.Send("random")
		}
		return len(seen)
	}
	if varied, plain := firstMoves("random"), firstMoves(""); varied < 2 || plain != 1 {
		t.Errorf("%d openings with random, %d without", varied, plain)
	}
}

func TestOpeningFile(t *testing.T) {
	const second = "bcwpmb/1s1ss1/2s3/2S3/1S1SS1/BMPWCB w - - 0 2"
	path := filepath.Join(t.TempDir(), "my openings.epd")
	if err := os.WriteFile(path, []byte("\ufeff# two\r\n"+vesqujStart+"\r\n\r\n"+second+";\r\n"+strings.Replace(second, " w ", " b ", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	c := start(t, "vesquj", "option Opening File="+path)
	for _, want := range []string{vesqujStart, vesqujStart, second, second} {
		c.Send("new", "variant vesquj", "new", "variant vesquj", "sd 1", "go")
		for _, setup := range c.Until("move").With("setup") {
			if !strings.HasSuffix(setup, want) {
				t.Errorf("got %s, want %s", setup, want)
			}
		}
	}
	c.Send("new", "variant vesquj", "option Opening File="+path+"x")
	if faults := c.End().With("tellusererror"); len(faults) != 2 || !strings.Contains(faults[0], "line 5: White must") || !strings.Contains(faults[1], "epdx") {
		t.Errorf("got %q", faults)
	}
}

func TestOddCommandsGetAMessage(t *testing.T) {
	for line, want := range map[string]string{
		"castle":                      "Error (unknown command): castle",
		"edit\nZ":                     "Error (edit takes #",
		"option Take Back":            "tellusererror in this game, use Retract Move",
		"option Rival Pause=-1":       "tellusererror the Rival Pause",
		"usermove":                    "Error (too few parameters): usermove",
		"usermove e2e5":               "Illegal move (the Pawn on e2 cannot move to e5): e2e5",
		"usermove e2e9":               "Illegal move (it leaves the grid): e2e9",
		"usermove what":               "Illegal move (write a move like ",
		"nps 0":                       "Error (the rate must be at least 1",
		"e2e5":                        "Illegal move (the Pawn",
		"level 40 5":                  "Error (level takes moves, minutes and an increment)",
		"level 40 5:x 0":              `Error ("x" is not a number)`,
		"st soon":                     `Error ("soon" is not a number)`,
		"sd 1.5":                      `Error ("1.5" is not a whole number)`,
		"time":                        "Error (too few parameters)",
		"memory 0":                    "Error (Hash is 0, but must be from 1",
		"cores -1":                    "Error (Threads is -1",
		"option Contempt=1":           "Error (unknown option; choose from MultiPV",
		"option multipv=0":            "tellusererror MultiPV is 0",
		"lift z9":                     "Error (no such square)",
		"put é":                       "Error (no such square)",
		"exclude e2e5":                "Error (illegal move",
		"variant draughts":            `tellusererror unknown variant "draughts"; choose from normal, vesquj`,
		"setboard":                    "tellusererror Illegal position: bad FEN",
		"force\ne4\nremove":           "Error (no move to take back): remove",
		"force\ne4\nundo\nundo":       "Error (no move to take back): undo",
		strings.Repeat("x", 5e6):      "Error (line is longer",
		"setboard 8/8/8/8/8/8/8/K7 w": "tellusererror Illegal position: impossible position",
	} {
		out := pt.Run(t, "xboard", line, "ping 1")
		if len(out) != 2 || !strings.HasPrefix(out[0], want) || out[1] != "pong 1" {
			t.Errorf("%.40q gave %q", line, out)
		}
	}
}
