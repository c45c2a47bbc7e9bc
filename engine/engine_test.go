package engine_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/internal/testtool"
)

func engineWith(t *testing.T, change func(*engine.Options)) *engine.Engine {
	t.Helper()
	e, options := engine.New(eval.For), engine.DefaultOptions()
	options.Hash = 4
	change(&options)
	if err := e.Configure(options); err != nil {
		t.Fatal(err)
	}
	return e
}

func plainEngine(t *testing.T) *engine.Engine {
	t.Helper()
	return engineWith(t, func(*engine.Options) {})
}

func start(t *testing.T, e *engine.Engine, g *engine.Game, limits engine.Limits, report func(engine.Progress)) *engine.Search {
	t.Helper()
	search, err := e.Go(g, limits, report)
	if err != nil {
		t.Fatal(err)
	}
	return search
}

func think(t *testing.T, e *engine.Engine, g *engine.Game, limits engine.Limits) engine.Result {
	t.Helper()
	return start(t, e, g, limits, nil).Wait()
}

// checkLine fails unless the line is legal and has no move after the game's end.
func checkLine(t *testing.T, g *engine.Game, line []engine.Move) *engine.Game {
	t.Helper()
	g = g.Clone()
	for i, m := range line {
		if i > 0 && g.Outcome().Over() {
			t.Fatalf("%v goes on after the end, at %s", line, g.FEN())
		}
		play(t, g, m)
	}
	return g
}

func TestTheInventorsPuzzles(t *testing.T) {
	for _, c := range []struct {
		fen  string
		best engine.Move
		mate int
	}{
		{"2p3/4c1/5b/M3b1/P1Sw2/6 b - - 0 1", "d2c2", 2},
		{"2wp2/1scbm1/4s1/2S3/1S2W1/P2M1B b - - 0 1", "e4d3", 7},
	} {
		if c.mate > 2 && testing.Short() {
			continue
		}
		g := gameAt(t, "vesquj", c.fen)
		found := think(t, engine.New(eval.For), g, engine.Limits{Mate: c.mate})
		if found.Best != c.best || found.Score != (engine.Score{IsMate: true, Mate: c.mate}) {
			t.Errorf("%s: %s with %+v, want %s, mate in %d", c.fen, found.Best, found.Score, c.best, c.mate)
		}
		if end := checkLine(t, g, found.Line); !slices.Equal(end.Outcome().Places, []int{2, 1}) {
			t.Errorf("%v does not end in mate", found.Line)
		}
	}
}

func TestSearchFindsTheMove(t *testing.T) {
	for _, c := range []struct {
		about, variant, fen, moves string
		best                       engine.Move
	}{
		{"a smothered mate", "chess", "5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "", "d5g8"},
		{"a Knight promotion", "chess", "8/2q1P1k1/8/8/8/8/1P6/K7 w", "", "e7e8n"},
		{"mate before the fifty-move draw", "chess", "7k/8/6K1/8/8/8/8/R7 w - - 99 90", "", "a1a8"},
		{"the loser repeats", "chess", "6nk/8/8/8/8/8/QR6/KR6 w", "b1c1 g8h6 c1b1 h6g8 b1c1 g8h6 c1b1", "h6g8"},
		{"taking the last piece that can move", "vesquj", "5p/6/2b3/2S3/6/P5 w", "", "c3c4"},
	} {
		g := gameAt(t, c.variant, c.fen, movesOf(c.moves)...)
		if found := think(t, plainEngine(t), g, engine.Limits{Depth: 10}); found.Best != c.best {
			t.Errorf("%s: %v with %+v, want %s", c.about, found.Line, found.Score, c.best)
		}
	}
}

func TestEveryLineOfAGameIsLegal(t *testing.T) {
	testtool.Lengthy(t)
	e := engineWith(t, func(o *engine.Options) { o.Threads, o.MultiPV = 2, 2 })
	for _, v := range engine.Variants() {
		g := engine.NewGame(v)
		for ply := 0; ply < 40 && !g.Outcome().Over(); ply++ {
			var lines [][]engine.Move
			found := start(t, e, g, engine.Limits{Nodes: 1500}, func(p engine.Progress) { lines = append(lines, p.Line) }).Wait()
			for _, line := range append(lines, found.Line) {
				checkLine(t, g, line)
			}
			play(t, g, found.Best)
		}
	}
}

func TestOneThreadRepeatsExactly(t *testing.T) {
	testtool.Lengthy(t)
	for _, v := range engine.Variants() {
		e, g := plainEngine(t), engine.NewGame(v)
		first := think(t, e, g, engine.Limits{Nodes: 20_000})
		e.Reset()
		again := think(t, e, g, engine.Limits{Nodes: 20_000})
		if first.Nodes > 20_100 || again.Nodes != first.Nodes || again.Score != first.Score || !slices.Equal(again.Line, first.Line) {
			t.Errorf("%s: %+v, then %+v", v.Name(), first, again)
		}
	}
}

func TestNoAllocationPerNode(t *testing.T) {
	testtool.Lengthy(t)
	const nodes = 100_000
	for _, v := range engine.Variants() {
		e, g := plainEngine(t), engine.NewGame(v)
		// What is allocated is for each iteration's report.
		if allocations := testing.AllocsPerRun(1, func() { think(t, e, g, engine.Limits{Nodes: nodes}) }); allocations > nodes/50 {
			t.Errorf("%s: %v allocations in %d nodes", v.Name(), allocations, nodes)
		}
	}
}

func TestAnAnswerHoweverSoon(t *testing.T) {
	e := plainEngine(t)
	for _, v := range engine.Variants() {
		g := engine.NewGame(v)
		for _, limits := range []engine.Limits{
			{Nodes: 1}, {MoveTime: time.Nanosecond}, {Clock: &engine.Clock{}},
			{Clock: &engine.Clock{Remaining: -time.Hour, Increment: time.Hour}},
		} {
			if _, err := g.ParseMove(string(think(t, e, g, limits).Best)); err != nil {
				t.Errorf("%s with %+v: %v", v.Name(), limits, err)
			}
		}
	}
}

func TestNoMoveToMake(t *testing.T) {
	lost := think(t, plainEngine(t), gameAt(t, "vesquj", "5p/6/6/6/1M4/2P3 b"), engine.Limits{Depth: 3})
	if lost.Best != "" || lost.Score != (engine.Score{IsMate: true}) {
		t.Errorf("lost: %+v", lost)
	}
	drawn := think(t, plainEngine(t), gameAt(t, "chess", "7k/5Q2/6K1/8/8/8/8/8 b"), engine.Limits{Depth: 3})
	if drawn.Best != "" || drawn.Score != (engine.Score{}) {
		t.Errorf("stalemate: %+v", drawn)
	}
}

func TestMultiPV(t *testing.T) {
	var last []engine.Progress
	e := engineWith(t, func(o *engine.Options) { o.MultiPV = 5 })
	start(t, e, gameAt(t, "vesquj", ""), engine.Limits{Depth: 6, Moves: movesOf("c2c3 Bb3 f1f2")}, func(p engine.Progress) {
		last = append(last[:p.Rank-1], p)
	}).Wait()
	var firsts []engine.Move
	for i, p := range last {
		firsts = append(firsts, p.Line[0])
		if p.Depth != 6 || i > 0 && p.Score.Centipawns > last[i-1].Score.Centipawns {
			t.Errorf("line %d is out of order: %+v", i+1, p)
		}
	}
	if slices.Sort(firsts); !slices.Equal(firsts, movesOf("a1b3 c2c3 f1f2")) {
		t.Errorf("the lines start with %v", firsts)
	}
}

func TestHeldSearchesWait(t *testing.T) {
	e, g := plainEngine(t), gameAt(t, "vesquj", "")
	for _, c := range []struct {
		limits  engine.Limits
		release func(*engine.Search)
	}{
		{engine.Limits{Depth: 1, Infinite: true}, (*engine.Search).Stop},
		{engine.Limits{Depth: 1, Ponder: true}, (*engine.Search).PonderHit},
		{engine.Limits{Clock: &engine.Clock{}, Ponder: true}, (*engine.Search).PonderHit},
	} {
		search := start(t, e, g, c.limits, nil)
		select {
		case <-search.Done():
			t.Errorf("%+v ended by itself", c.limits)
		case <-time.After(30 * time.Millisecond):
		}
		if c.release(search); search.Wait().Best == "" {
			t.Errorf("%+v gave no move", c.limits)
		}
	}
}

func TestVarietyVariesTheOpening(t *testing.T) {
	e, openings := plainEngine(t), map[string]bool{}
	for seed := range uint64(10) {
		g := gameAt(t, "vesquj", "")
		for range 6 {
			e.Reset()
			play(t, g, think(t, e, g, engine.Limits{Depth: 5, Variety: seed + 1}).Best)
		}
		openings[g.FEN()] = true
	}
	if len(openings) < 5 {
		t.Errorf("only %d different openings in 10", len(openings))
	}
}

func TestBadOptionsChangeNothing(t *testing.T) {
	e := plainEngine(t)
	before := e.Options()
	bad := before
	bad.Hash, bad.Threads = 8, 0
	if err := e.Configure(bad); err == nil || !strings.Contains(err.Error(), "Threads") || e.Options() != before {
		t.Errorf("%v, leaving %+v", err, e.Options())
	}
}

// It is known that 1. e4 loses in Antichess, by a long line of compulsory captures.
func TestCompulsoryCapturesAreSearchedDeeply(t *testing.T) {
	testtool.Lengthy(t)
	g := gameAt(t, "antichess", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b - - 0 1")
	if got := think(t, plainEngine(t), g, engine.Limits{Nodes: 2_000_000}); got.Score.Mate <= 0 {
		t.Errorf("got %+v, want a forced win", got.Score)
	}
}

func TestQuiescenceSeesTheLastCheck(t *testing.T) {
	g := gameAt(t, "3check", "k7/8/8/q7/8/8/8/7K w - - 3+1 0 1")
	if got := think(t, plainEngine(t), g, engine.Limits{Depth: 1}); got.Score.Mate != -1 {
		t.Errorf("got %+v, want a loss in one move", got.Score)
	}
}
