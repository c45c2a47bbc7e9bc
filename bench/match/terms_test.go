package match

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
	"oddboard/internal/testtool"
)

const usualOverhead = "options:Move Overhead type spin default 30 min 0 max 5000"

func TestEnginesGetEqualTerms(t *testing.T) {
	testtool.Lengthy(t)
	const (
		other = "options:MoveOverheadMs type spin default 200 min 0 max 5000"
		same  = `[Terms "Move Overhead=`
	)
	for _, want := range []struct {
		habitB, specA, specB string
		tags                 []string
		toldB                string
	}{
		{usualOverhead, "tc=1+0.01", "tc=1+0.01", []string{same + `1,Hash=16"]`}, "Move Overhead value 1"},
		{other, "tc=3+0.03", "tc=3+0.03", []string{same + `4,`}, "MoveOverheadMs value 4"},
		{other, "tc=40/600", "tc=40/600", []string{same + `10,`}, "MoveOverheadMs value 10"},
		{other, "tc=2+0.02", "tc=60+1", []string{same + `3,`}, "MoveOverheadMs value 3"},
		{other, "movetime=20", "movetime=20", []string{same + `0,`}, "MoveOverheadMs value 0"},
		{other, "tc=60", "movetime=40", []string{same + `2,`}, "MoveOverheadMs value 2"},
		{other, "nodes=9", "nodes=9", []string{`[Terms "Hash=16"]`}, "Hash value 16"},
		{"options:Overhead type spin default 50 min 5 max 99", "tc=1", "tc=1", []string{same + `5,`}, "Overhead value 5"},
		{"options:Overhead type spin default 2 min 0 max 3", "tc=60", "tc=60", []string{same + `3,`}, "Overhead value 3"},
		{other, "tc=60", "tc=60,option.Move Overhead=77", []string{`[WhiteTerms "Move Overhead=10,`, `[BlackTerms "Move Overhead=77,`}, "MoveOverheadMs value 77"},
		{"good", "tc=60", "tc=60,option.Hash=2", []string{`[WhiteTerms "Move Overhead=10,Hash=16"]`, `[BlackTerms "Hash=2"]`}, "Hash value 2"},
		{
			"options:Threads type spin default 8 min 1 max 8;OwnBook type check default true;Minimum Thinking Time type spin default 20 min 0 max 99",
			"tc=60", "tc=60", []string{`[BlackTerms "Minimum Thinking Time=0,Threads=1,Hash=16,OwnBook=false"]`}, "OwnBook value false",
		},
	} {
		c, _ := mocks(t, "chess", usualOverhead, want.habitB)
		c.Games, c.Adjudication.MaxMoves, c.Log = 1, 1, filepath.Join(t.TempDir(), "log")
		for i, text := range []string{want.specA, want.specB} {
			spec := must(ParseEngine(text))
			c.Engines[i].Limits, c.Engines[i].Options = spec.Limits, spec.Options
		}
		play(t, c)
		for _, tag := range want.tags {
			if !strings.Contains(read(c.PGN), tag) || !strings.Contains(read(c.Log), "B#1.1 > setoption name "+want.toldB+"\n") {
				t.Errorf("want %+v in\n%s", want, read(c.PGN))
			}
		}
	}
}

func TestOnlyAnEngineWhoseOverheadIsCutMayOverstep(t *testing.T) {
	testtool.Lengthy(t)
	for habit, forfeits := range map[string]int{usualOverhead: 0, "options:Move Overhead type spin default 1 min 0 max 9": 1} {
		c, _ := mocks(t, "chess", habit+";slow", "good")
		c.Games, c.Adjudication.MaxMoves, c.Engines[0].Limits, c.Allowance = 1, 1, clock("0.1"), time.Minute
		if summary, _ := play(t, c); summary.Engines[0].Forfeits != forfeits {
			t.Errorf("%s: %s", habit, summary)
		}
	}
	c := newClocks([]player.Spec{{Limits: player.Limits{TimeControl: player.TimeControl{Base: 100, Increment: 10}}}}, 0, 0)
	c.allowances[0] = 50
	for _, move := range []struct{ allowed, taken time.Duration }{{150, 130}, {30, 5}, {35, 35}, {10, 0}} {
		if got := c.request(0, nil).Allowed; got != move.allowed {
			t.Errorf("%d is allowed, want %d", got, move.allowed)
		}
		c.charge(0, move.taken)
	}
}

// strip makes a match's file like one of a build that did not write some tags.
func strip(path, tags string) {
	must(0, os.WriteFile(path, regexp.MustCompile(`(?m)^\[\w*(`+tags+`) .*\n`).ReplaceAll([]byte(read(path)), nil), 0o600))
}

func TestAMatchThatBeganWithoutTermsEndsWithout(t *testing.T) {
	c, _ := mocks(t, "chess", usualOverhead, usualOverhead)
	c.Games, c.Resume, c.Limits = 1, true, clock("60")
	play(t, c)
	strip(c.PGN, "Terms")
	c.Games = 2
	if summary, progress := narrate(t, c); summary.Games != 2 || strings.Contains(read(c.PGN), "Terms") || !strings.Contains(progress, "its own Move Overhead") {
		t.Errorf("%s%s", progress, read(c.PGN))
	}
}

func TestGamesWithoutChecksumsAreSaidToBeAnotherBuilds(t *testing.T) {
	const warning = "another build of oddboard saved 1 game"
	c, _ := mocks(t, "chess", "good", "good")
	c.Games, c.Resume = 1, true
	play(t, c)
	strip(c.PGN, standings.ChecksumsTag)
	c.Games = 2
	if summary, progress := narrate(t, c); !strings.Contains(progress, warning) || !strings.Contains(summary.String(), warning) || report(t, c, c.PGN) != asJSON(summary) {
		t.Errorf("%s%s", progress, summary)
	}
}

func TestGamesUnderEarlierRulesAreNotResumedUnasked(t *testing.T) {
	c, _ := mocks(t, "xiangqi", "good", "good")
	c.Games, c.Resume = 1, true
	play(t, c)
	strip(c.PGN, "OddboardRules")
	c.Games = 2
	if _, err := run(t, c); err == nil || !strings.Contains(err.Error(), "earlier rules of xiangqi") {
		t.Errorf("got %v", err)
	}
	c.AllowChanges = true
	if summary, _ := play(t, c); !strings.Contains(summary.String(), "not all played under the same rules") {
		t.Error(summary)
	}
}

func testRealOverheads(t *testing.T, oddboard string) {
	for spec, told := range map[string]string{
		"stockfish": "setoption name Move Overhead value 1", "fairy-stockfish": "setoption name Minimum Thinking Time value 0",
		"name=own,proto=xboard": "option Move Overhead=1",
	} {
		c := against(t, oddboard, "chess", spec+",tc=0.2+0.005")
		if !strings.Contains(spec, "=") {
			testtool.Program(t, spec)
		}
		c.Games, c.Adjudication.MaxMoves, c.Log = 1, 2, filepath.Join(t.TempDir(), "log")
		if _, games := play(t, c); !strings.Contains(read(c.Log), "> "+told+"\n") || !strings.Contains(games[0].String(), `Terms "Move Overhead=1,`) {
			t.Errorf("%s:\n%s", spec, games[0])
		}
	}
}
