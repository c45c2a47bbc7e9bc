package annotate

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/protocol/pgn"
)

func read(t testing.TB, text string) (*pgn.Game, *pgn.Tree) {
	t.Helper()
	for game, err := range pgn.Games(strings.NewReader(text)) {
		if err != nil {
			t.Fatal(err)
		}
		tree, err := game.Tree()
		if err != nil || tree.Warnings != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		return game, tree
	}
	t.Fatal("there is no game")
	return nil, nil
}

func newAnnotator(engines int, nodes uint64) *Annotator {
	a := &Annotator{Limits: engine.Limits{Nodes: nodes}}
	for range engines {
		a.Engines = append(a.Engines, engine.New(eval.For))
	}
	return a
}

func annotated(t testing.TB, a *Annotator, text string) (string, Report) {
	t.Helper()
	game, tree := read(t, text)
	report, err := a.Annotate(t.Context(), game, tree)
	if err != nil {
		t.Fatal(err)
	}
	return game.String(), report
}

func TestChancesAndMarks(t *testing.T) {
	for _, v := range engine.Variants() {
		players := playersLeft(engine.NewGame(v))
		if got := engine.New(eval.For).Forecast(engine.NewGame(v)).Chances(engine.Score{}).Shares[0]; players != v.Players() || math.Abs(got-1/float64(players)) > 1e-9 {
			t.Errorf("%s: a level score gives each of %d players %v", v.Name(), players, got)
		}
	}
	for _, c := range []struct {
		players int
		loss    float64
		want    pgn.NAG
	}{
		{2, 0.04, pgn.NoMark}, {2, 0.06, pgn.Dubious}, {2, 0.11, pgn.Mistake}, {2, 0.16, pgn.Blunder},
		{3, 0.07, pgn.Mistake}, {4, 0.02, pgn.NoMark}, {4, 0.04, pgn.Dubious}, {4, 0.08, pgn.Blunder},
	} {
		if got := Judge(c.players, c.loss); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestForcedBlundersAreMarked(t *testing.T) {
	a := newAnnotator(1, 5000)
	for _, c := range []struct {
		game string
		want []string
	}{
		{"1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0", []string{"Nf6?? {Blunder. ", "was best. [%eval #1]} (3... ", "4. Qxf7# 1-0"}},
		{`[FEN "r5k1/5ppp/8/8/8/8/1q3PPP/3R2K1 b - - 0 1"] 1... Ra2 2. Rd8#`, []string{"Ra2??", "[%eval #1]"}},
		{`[FEN "6k1/5ppp/8/8/8/8/1q3PPP/3R2K1 w - - 0 1"] 1. h3`, []string{"1. h3?? {Blunder. Rd8# was best. [%eval -", "(1. Rd8#)", "White: 0 inaccuracies, 0 mistakes and 1 blunder in 1 move"}},
		{`[Variant "vesquj"] [FEN "2p3/4c1/5b/M3b1/P1Sw2/6 b - - 0 1"] 1... e3c2`, []string{"Bxc2??", "(1... Wxc2+ {[%eval #-1]}"}},
	} {
		text, _ := annotated(t, a, c.game)
		for _, want := range c.want {
			if !strings.Contains(pgn.Printable(text), want) {
				t.Errorf("%q is missing from\n%s", want, text)
			}
		}
	}
}

func TestAllThatTheFileHadIsKept(t *testing.T) {
	file, err := os.ReadFile("../pgn/testdata/annotated.pgn")
	if err != nil {
		t.Fatal(err)
	}
	a := newAnnotator(1, 2000)
	text, _ := annotated(t, a, string(file))
	game, before := read(t, string(file))
	again, after := read(t, text)
	_ = before.Walk(func(n *pgn.Node, _ *engine.Game) error {
		twin := after.Root.Find(n.Path())
		if twin == nil || twin.Move != n.Move || twin.Before != n.Before || !strings.HasPrefix(twin.Comment, n.Comment) ||
			len(n.NAGs) > 0 && !slices.Equal(twin.NAGs, n.NAGs) {
			t.Errorf("%+v has become %+v", n, twin)
		}
		return nil
	})
	if !slices.Equal(again.Tags[:len(game.Tags)], game.Tags) || again.Afterword != game.Afterword {
		t.Errorf("the tags or the last comment changed:\n%s", text)
	}
	if twice, _ := annotated(t, a, text); twice != text {
		t.Errorf("a second run changes\n%s\nto\n%s", text, twice)
	}
}

func TestEveryVariantWithAnyNumberOfEngines(t *testing.T) {
	one, three := newAnnotator(1, 300), newAnnotator(3, 300)
	for _, v := range engine.Variants() {
		random, board := rand.New(rand.NewPCG(1, 0)), engine.NewGame(v)
		record := pgn.NewRecorder(board, make([]string, v.Players()))
		for range 8 {
			moves := board.LegalMoves()
			if err := record.Play(moves[random.IntN(len(moves))], ""); err != nil {
				t.Fatal(err)
			}
		}
		text, report := annotated(t, one, record.String())
		if _, tree := read(t, text); !slices.Equal(tree.Board(tree.Root.End()).Moves(), board.Moves()) || len(report.Moves) != 8 {
			t.Errorf("%s: the game has changed:\n%s", v.Name(), text)
		}
		if _, shared := annotated(t, three, record.String()); !reflect.DeepEqual(shared, report) {
			t.Errorf("%s: one engine finds %+v, and three %+v", v.Name(), report, shared)
		}
	}
}

func TestADepartureIsKeptAndNotJudged(t *testing.T) {
	text, report := annotated(t, newAnnotator(1, 100), `[Variant "fivequarters"] 1. Pf5 resign@orange Pf8 *`)
	if _, tree := read(t, text); tree.Root.End().Parent.Move != "resign@orange" || len(report.Moves) != 2 || report.Players[1].Moves != 0 {
		t.Errorf("%+v\n%s", report, text)
	}
}

func TestAStopLeavesTheGameAlone(t *testing.T) {
	game, tree := read(t, "1. e4 e5 2. Qh5 *")
	before := game.String()
	ctx, stop := context.WithCancel(t.Context())
	a := newAnnotator(1, 100)
	a.Progress = func(int, int) { stop() }
	if _, err := a.Annotate(ctx, game, tree); !errors.Is(err, context.Canceled) || game.String() != before {
		t.Errorf("got %v and\n%s", err, game)
	}
}

// BenchmarkLongGame should give the same time for a ply at each length.
func BenchmarkLongGame(b *testing.B) {
	for _, plies := range []int{100, 10_000} {
		b.Run(strconv.Itoa(plies), func(b *testing.B) {
			a, text := newAnnotator(1, 1), strings.Repeat("Nf3 Nf6 Ng1 Ng8\n", plies/4)+"*"
			for b.Loop() {
				annotated(b, a, text)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*plies), "ns/ply")
		})
	}
}
