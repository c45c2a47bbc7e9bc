package uci

import (
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/protocol/wire"
)

func TestALongerLineReusesTheGame(t *testing.T) {
	var p position
	p.reset(engine.Variants()[0])
	game := p.game
	for _, line := range []string{"startpos moves e2e4", "startpos moves e2e4 e7e5", "startpos moves e2e4 c7c5 g1f3"} {
		if err := p.set(strings.Fields(line)); err != nil || p.game != game {
			t.Errorf("%s: %v, or the game was made again", line, err)
		}
	}
}

func TestOnlyARealDrawLooksLikeOne(t *testing.T) {
	var out strings.Builder
	s := session{conn: wire.Open(strings.NewReader(""), &out)}
	s.conclude(engine.NewGame(engine.Variants()[0]), informer{}, engine.Result{Progress: engine.Progress{Line: []engine.Move{"e2e4"}}, Best: "e2e4"})
	if !strings.Contains(out.String(), "score cp 1 ") {
		t.Errorf("got %q", out.String())
	}
}

func FuzzGo(f *testing.F) {
	for _, seed := range []string{"", "wtime 1 btime -1 winc .5 movestogo 3", "searchmoves e2e4 x depth", "nodes 1e99 mate -0 rtime 4", "ponder"} {
		f.Add(uint8(0), seed)
	}
	variants := engine.Variants()
	f.Fuzz(func(t *testing.T, variant uint8, words string) {
		l, _ := parseLimits(engine.NewGame(variants[int(variant)%len(variants)]), strings.Fields(words))
		bounded := l.Clock != nil || l.MoveTime > 0 || l.Depth > 0 || l.Nodes > 0 || l.Mate > 0
		if !bounded && !l.Infinite || l.MoveTime < 0 || l.Depth < 0 || l.Mate < 0 || l.Nodes > maxNodes {
			t.Errorf("limits %+v", l)
		}
	})
}

// FuzzPosition checks that what came before never changes the meaning of a position command.
func FuzzPosition(f *testing.F) {
	f.Add(uint8(0), "startpos moves e2e4 e7e5", "startpos moves e2e4 Nf6")
	f.Add(uint8(0), "startpos moves e2e4 e2e4", `fen "7k/8/8/8/8/8/8/KR6 w" moves Rb7`)
	f.Add(uint8(1), "fen 2p3/4c1/5b/M3b1/P1Sw2/6 b moves Wd2xc2+", "startpos moves")
	variants := engine.Variants()
	f.Fuzz(func(t *testing.T, variant uint8, before, line string) {
		var used, fresh position
		used.reset(variants[int(variant)%len(variants)])
		fresh.reset(used.game.Variant())
		_ = used.set(strings.Fields(before))
		usedErr, freshErr := used.set(strings.Fields(line)), fresh.set(strings.Fields(line))
		if (usedErr == nil) != (freshErr == nil) || usedErr == nil && used.game.FEN() != fresh.game.FEN() {
			t.Errorf("reached %s, %v; want %s, %v", used.game.FEN(), usedErr, fresh.game.FEN(), freshErr)
		}
	})
}

func TestTheClockOfTheArmyToActRules(t *testing.T) {
	const four = "rtime 1 otime 2 gtime 3 btime 4 rinc 10 oinc 20 ginc 30 binc 40"
	for _, test := range []struct {
		variant, words string
		want           []time.Duration // in milliseconds, ply by ply
	}{
		{"chess", "wtime 1 btime 2 winc 10 binc 20", []time.Duration{1, 2}},
		{"fivequarters", four, []time.Duration{1, 2, 3, 4}},
		{"fivequarters+teams", four, []time.Duration{1, 2, 3, 4}},
		{"fivequarters+teams", "wtime 1 btime 2 winc 10 binc 20", []time.Duration{1, 2, 1, 2}},
		{"fivequarters+handicap", "rtime 1 otime 2 btime 4 rinc 10 oinc 20 binc 40", []time.Duration{1, 2, 1, 4}},
		{"fivequarters+conference", four, []time.Duration{1, 2, 3, 4, 2, 3}}, // a voter uses its own
	} {
		v, err := engine.FindVariant(test.variant)
		if err != nil {
			t.Fatal(err)
		}
		game := engine.NewGame(v)
		for ply, ms := range test.want {
			limits, faults := parseLimits(game, strings.Fields(test.words))
			if want := (engine.Clock{Remaining: ms * time.Millisecond, Increment: 10 * ms * time.Millisecond}); faults != nil || *limits.Clock != want {
				t.Errorf("%s, ply %d: %+v, %v", test.variant, ply, limits.Clock, faults)
			}
			if err := game.Play(game.LegalMoves()[0]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestASearchThatTookNoTimeHasNoRate(t *testing.T) {
	for elapsed, want := range map[time.Duration]string{0: " nodes 1386 hashfull ", time.Second / 2: " nodes 1386 nps 2772 hashfull "} {
		if got := (informer{}).info(engine.Progress{Nodes: 1386, Elapsed: elapsed}); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestShuffledRightsLastForOnePosition(t *testing.T) {
	var p position
	chess, _ := engine.FindVariant("chess")
	p.reset(chess)
	for _, c := range [][2]string{{"fen 1r4kr/8/8/8/8/8/8/1R4KR w HBhb - moves g1h1", "fischerandom"}, {"startpos", "chess"}} {
		if err := p.set(strings.Fields(c[0])); err != nil || p.game.Variant().Name() != c[1] {
			t.Errorf("%s: %v, in %s", c[0], err, p.game.Variant().Name())
		}
	}
}
