package table_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/internal/testtool"
	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

func promote(game *table.Table) error  { return game.Promote(false) }
func makeMain(game *table.Table) error { return game.Promote(true) }

// movetext returns a saved game without its tags.
func movetext(game *table.Table) string {
	_, text, _ := strings.Cut(game.PGN(), "\n\n")
	return pgn.Printable(text)
}

func TestAResultGoesAndReturnsWithItsLine(t *testing.T) {
	for _, c := range []struct{ text, promoted, question string }{
		{`[TerminationDetails "resignation"] 1. e4 (1. d4) 1-0`, "1. d4 (1. e4 {[%ended 1-0;resignation]}) *",
			"from 1-0 (White wins: resignation) to * (unfinished). The old result stays with its line"},
		{`1. e4 (1. f3 e5 2. g4 Qh4#) 1-0`, "1. f3 (1. e4 {[%ended 1-0]}) 1... e5 2. g4 Qh4# 0-1", "from 1-0 (White wins) to 0-1 (Black wins: checkmate)"},
		{`1. f3 (1. d4) e5 2. g4 Qh4# 0-1`, "1. d4 (1. f3 e5 2. g4 Qh4# {[%ended 0-1;checkmate]}) *", "from 0-1 (Black wins: checkmate) to *"},
		{"[Termination \"a; b\"] 1. e4 {Mine.} (1. d4) 1/2-1/2 {One [%x 5%].\n\nTwo.}",
			"1. d4 (1. e4 {Mine. [%ended 1/2-1/2;;a%3B b;One %5B%25x 5%25%5D.%0A%0ATwo.]}) *", "from 1/2-1/2 (Drawn: a; b) to *"},
	} {
		game := load(t, c.text)
		original := game.PGN()
		game.Goto(game.Root().Children[1])
		if question, err := game.ResultChange(makeMain); err != nil || !strings.Contains(question, c.question) || game.PGN() != original {
			t.Errorf("%s: the question is %q, %v", c.text, question, err)
		}
		must(t, game, makeMain(game))
		if game = load(t, game.PGN()); movetext(game) != c.promoted {
			t.Errorf("%s becomes %s", c.text, movetext(game))
		}
		game.Goto(game.Root().Children[1])
		must(t, game, makeMain(game))
		// The tags may be in another order.
		if !slices.Equal(slices.Sorted(strings.Lines(game.PGN())), slices.Sorted(strings.Lines(original))) {
			t.Errorf("%s\nreturns as\n%s", original, game.PGN())
		}
	}
}

func TestAStoredEndingReturns(t *testing.T) {
	text, err := os.ReadFile("testdata/endings.pgn")
	game := load(t, string(must(t, text, err)))
	if game.PGN() != string(text) {
		t.Errorf("it is saved again as\n%s", game.PGN())
	}
	must(t, game, game.Delete())
	holds(t, game, `[Termination "Normal"]`, `[TerminationDetails "resignation"]`, "4. d3 Nxh5 (4... Nxh5 5. Nf3) 0-1 {Enough; 100% lost.}")
}

func TestALineTriedAfterTheEndLeavesNoTwin(t *testing.T) {
	const played = "1. e4 e5 {Sound.} 1-0 {Gone.}"
	for name, undo := range map[string]func(*table.Table) error{
		"deleted": (*table.Table).Delete,
		"ended again": func(game *table.Table) error {
			game.Goto(game.At().Parent)
			must(t, game, promote(game))
			game.Goto(game.Root().Find([]int{0, 1, 0}))
			return game.Delete()
		},
	} {
		game := load(t, played)
		try(t, game, "Nf3")
		must(t, game, promote(game))
		if game = load(t, game.PGN()); movetext(game) != "1. e4 e5 {Sound. [%ended 1-0;;;Gone.]} 2. Nf3 *" {
			t.Errorf("promoted, it is %s", movetext(game))
		}
		must(t, game, undo(game))
		if movetext(game) != played {
			t.Errorf("%s, it is %s", name, movetext(game))
		}
	}
}

func TestPromotingMergesAFilesTwins(t *testing.T) {
	game := load(t, "1. d4 d5! {One. [%clk 0:01:00]} (1... d5 $14 {Two. [%clk 0:02:00]} 2. c4 e6) 2. c4 c6 *")
	game.Goto(game.Root().Find([]int{0, 1, 0, 0}))
	must(t, game, promote(game))
	if got := movetext(game); got != "1. d4 d5 $14 $1 {Two. [%clk 0:02:00] One.} 2. c4 e6 (2... c6) *" || !game.AtEnd() {
		t.Error(got)
	}
}

func TestAMoveInAGameWithOnlyAResultAsksFirst(t *testing.T) {
	game := sit(t, "chess", "", "")
	must(t, game, game.Resign(0, 0))
	entry, err := game.ReadTrial("e4")
	if !strings.Contains(must(t, entry, err).Warning, "from 0-1 (Black wins: resignation) to *") {
		t.Errorf("the warning is %q", entry.Warning)
	}
	try(t, game, entry.Move)
	game = load(t, game.PGN())
	must(t, game, game.Delete())
	if game.Status() != "Black wins: resignation" {
		t.Error(game.Status())
	}
}

func TestACommentCannotMakeAResult(t *testing.T) {
	if game := load(t, "1. e4 *"); game.Annotate(table.Annotation{After: new("[%ended 1-0]")}) == nil || game.Result().Over() {
		t.Errorf("it is taken: %s", game.PGN())
	}
	game := load(t, "1. e4 (1. f3 e5 2. g4 Qh4# {[%ended 1-0]}) *")
	game.Goto(game.Root().Children[1])
	must(t, game, promote(game))
	if got := load(t, game.PGN()).Status(); got != "Black wins: checkmate" {
		t.Error(got)
	}
}

// editor makes random edits, and knows by itself which lines were played to an end.
type editor struct {
	*testing.T
	*rand.Rand
	game   *table.Table
	played map[string]string // the status at the end of each such line, by its moves
	log    []string
}

func lineTo(n *pgn.Node) string {
	if n.Parent == nil {
		return ""
	}
	return lineTo(n.Parent) + " " + string(n.Move)
}

func (e *editor) nodes() []*pgn.Node { return slices.Collect(e.game.Root().All()) }

func (e *editor) fail(format string, args ...any) {
	e.Helper()
	e.Fatalf("after %s: %s\n%s", strings.Join(e.log, ", "), fmt.Sprintf(format, args...), e.game.PGN())
}

// move chooses among few moves, so that lines meet, and often takes one that ends the game.
func (e *editor) move() engine.Move {
	board := e.game.Board().Clone()
	moves := board.LegalMoves()
	for _, move := range moves[:min(len(moves), 30)*e.IntN(2)] {
		must(e.T, move, board.Play(move))
		if board.Outcome().Over() {
			return move
		}
		must(e.T, move, board.Undo())
	}
	return moves[e.IntN(min(len(moves), 2))]
}

// play makes a change at the end of an unfinished game, which may end it.
func (e *editor) play(change func() error) {
	if e.game.Goto(e.game.Root().End()); e.game.Outcome().Over() {
		return
	}
	if must(e.T, e, change()); e.game.Outcome().Over() {
		e.played[lineTo(e.game.At())] = e.game.Status()
	}
}

func (e *editor) result() string {
	if final := e.game.Final(); final.Outcome().Over() {
		return fmt.Sprint(final.Outcome().Places, final.Status())
	}
	return ""
}

// forget drops the results whose moves have gone.
func (e *editor) forget() {
	nodes := e.nodes()
	maps.DeleteFunc(e.played, func(line, _ string) bool {
		return !slices.ContainsFunc(nodes, func(n *pgn.Node) bool { return lineTo(n) == line })
	})
}

// reshape checks that there is a question exactly when a result changes or is lost.
func (e *editor) reshape(edit func(*table.Table) error) {
	result, count := e.result(), len(e.played)
	question, refusal := e.game.ResultChange(edit)
	if err := edit(e.game); (err == nil) != (refusal == nil) {
		e.fail("it is foreseen to give %v, and gives %v", refusal, err)
	}
	if e.forget(); (question != "") != (result != e.result() || count != len(e.played)) {
		e.fail("the result was %q, and the question %q", result, question)
	}
}

func (e *editor) edit(action string) {
	game := e.game
	switch action {
	case "go":
		nodes := e.nodes()
		game.Goto(nodes[e.IntN(len(nodes))])
	case "try":
		if result, end := e.played[lineTo(game.Root().End())], game.Root().End(); game.HasMoves() {
			try(e.T, game, e.move())
			if result != "" && end != game.Root() && game.Final().Status() != result {
				e.fail("a tried move changed the result from %s", result)
			}
		}
	case "promote":
		e.reshape(promote)
	case "mainline":
		e.reshape(makeMain)
	case "delete":
		e.reshape((*table.Table).Delete)
	case "continue":
		if game.Continuable() {
			must(e.T, game, game.Continue(game.Levels()))
		}
	case "move":
		e.play(func() error { return game.Play(e.move(), time.Second) })
	case "resign":
		e.play(func() error { return game.Resign(game.Resigners()[e.IntN(len(game.Resigners()))], time.Second) })
	case "flag":
		e.play(func() error { game.Flag(time.Hour); return nil })
	case "undo":
		game.Goto(game.Root().End())
		if end := game.At(); takeBack(game) == nil && game.At() == end {
			delete(e.played, lineTo(end))
		}
		e.forget()
	case "reopen":
		e.game = load(e.T, game.PGN())
		e.game.Goto(e.game.Root().Find(game.At().Path()))
	}
}

func (e *editor) check() {
	e.Helper()
	final := e.game.Final()
	end := final.At()
	if want, played := e.played[lineTo(end)]; played && final.Status() != want {
		e.fail("the game ended as %q, and now as %q", want, final.Status())
	} else if !played && !slices.Equal(final.Outcome().Places, final.Board().Outcome().Places) {
		e.fail("a result has outlived its moves")
	}
	nodes := e.nodes()
	for _, n := range nodes {
		// The one twin that PGN needs: for a line that is tried after the game's end.
		twins := n.Twins()
		if twins != nil && (len(twins) > 1 || lineTo(n) != lineTo(end) || e.played[lineTo(n)] == "" || n != end && len(n.Children) == 0) {
			e.fail("%s has a twin", lineTo(n))
		}
	}
	if !slices.Contains(nodes, e.game.At()) || "["+strings.TrimSpace(lineTo(e.game.At()))+"]" != fmt.Sprint(e.game.Board().Moves()) {
		e.fail("the board has %v at %s", e.game.Board().Moves(), lineTo(e.game.At()))
	}
	if again := load(e.T, e.game.PGN()); again.PGN() != e.game.PGN() || again.Status() != final.Status() || again.IDs()[again.At()] != e.game.IDs()[end] {
		e.fail("it reopens as\n%s", again.PGN())
	}
}

// checkReturns makes each line that was played the main line in turn.
func (e *editor) checkReturns() {
	for _, line := range slices.Sorted(maps.Keys(e.played)) {
		nodes := e.nodes()
		e.game.Goto(nodes[slices.IndexFunc(nodes, func(n *pgn.Node) bool { return lineTo(n) == line })])
		if e.log = append(e.log, "return to"+line); line != "" && !e.game.AtEnd() {
			must(e.T, e, makeMain(e.game))
		}
		if line != "" && !e.game.AtEnd() {
			e.fail("the main line does not end there")
		}
		e.check()
	}
}

func TestResultsStayWithTheirLinesThroughAnyEdits(t *testing.T) {
	testtool.Lengthy(t)
	actions := strings.Fields("go go go try try try try promote mainline delete continue move move resign flag undo reopen")
	for _, c := range []struct{ variant, fen string }{
		{"chess", "r5k1/5ppp/8/8/8/8/5PPP/R5K1 w"}, {"chess", "7k/8/8/8/8/8/8/R3K3 w - - 96 80"}, {"vesquj", ""}, {"meggido", ""}, {"3check", ""},
		{"fivequarters", greenAims}, {"fivequarters+conference", greenAims}, {"fivequarters+teams", greenAims},
	} {
		for seed := range uint64(8) {
			e := editor{T: t, Rand: rand.New(rand.NewPCG(seed, 0)), game: sit(t, c.variant, c.fen, "5+3"), played: map[string]string{}}
			for range 60 {
				action := actions[e.IntN(len(actions))]
				e.log = append(e.log, action)
				e.edit(action)
				e.check()
			}
			e.checkReturns()
		}
	}
}
