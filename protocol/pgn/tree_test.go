package pgn

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/internal/testtool"
)

func readAll(t *testing.T, text string) (games []*Game) {
	t.Helper()
	for game, err := range Games(strings.NewReader(text)) {
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		games = append(games, game)
	}
	return games
}

func treeOf(t *testing.T, game *Game) *Tree {
	t.Helper()
	tree, err := game.Tree()
	if err != nil {
		t.Fatalf("%v in\n%s", err, game)
	}
	return tree
}

// rewrite takes each game of a file through a Tree.
func rewrite(t *testing.T, text string) (written string) {
	t.Helper()
	for _, game := range readAll(t, text) {
		game.SetTree(treeOf(t, game))
		written += game.String()
	}
	return written
}

func sample(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// extract returns what pgn-extract makes of a file.
func extract(t *testing.T, text string, flags ...string) string {
	t.Helper()
	cmd := exec.Command(testtool.Program(t, "pgn-extract"), append(flags, "-s", "--quiet")...)
	cmd.Stdin = strings.NewReader(text)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

const annotatedAsWritten = `[Event "Club evening"]
[White "Weiß"]
[Black "Čierny"]
[Result "1-0"]
[Variant "Standard"]
[TimeControl "180+2"]
[Termination "Normal"]

{First paragraph.

Second paragraph.} 1. Nf3 $1 {[%eval 0.2] [%clk 0:03:00]} 1... Nf6 2. Ng1?! Ng8
3. Nf3 Nf6 4. Ng1 Ng8 {A draw could be claimed.} 5. e4!? ({Better is} 5. d4 d5
(5... f5 $6 {[%cal Gc1g5] Nested.}) 6. -- Nf6 $11) 5... e5 6. Qh5 Nc6 7. Bc4
Nf6?? $18 1-0 {Resigned.}

[Event "A position with a note and no moves"]
[Result "*"]
[FEN "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1"]
[SetUp "1"]

{Build a bridge.} *

`

func TestAnAnnotatedFileLosesNothing(t *testing.T) {
	text := sample(t, "annotated.pgn")
	games := readAll(t, text)
	if got := games[0].String() + games[1].String(); got != annotatedAsWritten {
		t.Errorf("as text:\n%s", got)
	}
	if got := rewrite(t, text); got != annotatedAsWritten {
		t.Errorf("through a tree:\n%s", got)
	}
	if got, want := strings.Fields(extract(t, annotatedAsWritten)), strings.Fields(extract(t, text)); !slices.Equal(got, want) {
		t.Errorf("pgn-extract reads\n%s\nand in the original\n%s", got, want)
	}
}

func TestNotesKeepTheirPlaces(t *testing.T) {
	for _, c := range []struct{ read, written string }{
		{"e4 {a} {b} ; c\n e5 *", "1. e4 {a b c} 1... e5 *"},
		{"e4 {a} (d4) {b} e5 (c5) {c} *", "1. e4 {a} (1. d4) {b} 1... e5 {c} (1... c5) *"},
		{"e4 (d4 (c4)) (e4 c5) e5 *", "1. e4 (1. d4) (1. c4) (1. e4 c5) 1... e5 *"},
		{"e4 ($142 d4) ({only words}) () *", "1. e4 {only words} (1. d4 $142) *"},
		{"e4 ! +/- e5!!! = $99999 *", "1. e4 $1 $16 e5 $10 {!!! $99999} *"},
		{"f3 e5 g4 d5 (Qh4# 0-1) *", "1. f3 e5 2. g4 d5 (2... Qh4# {0-1}) *"},
		{"(1. d4) e4 *", "1. e4 (1. d4) *"},
		{"e4 (((d4)) (c4) {a}) *", "1. e4 (1. d4 {a}) (1. c4) *"},
		{"(1. d4) *", "{(1. d4)} *"},
		{"e4 (1. e5 {no} d5) (d4 d5 2. d5! (2. c4)) *", "1. e4 {(1. e5 (no) d5)} (1. d4 d5 {(2. d5! (2. c4))}) *"},
		{"e4 * {a}\n{b}\n\n{c} d4 *\n\n{d}", "1. e4 * {a b} {c} 1. d4 * {d}"},
		{`{a} [Event "b"] {c} [Site "d"] e4 *`, `{a} [Event "b"] [Site "d"] {c} 1. e4 *`},
	} {
		if got := Printable(rewrite(t, c.read)); got != c.written {
			t.Errorf("%q is written as %q", c.read, got)
		}
	}
}

func TestAnUnplayableVariationIsNamed(t *testing.T) {
	tree := treeOf(t, readAll(t, "1. e4 e5\n(1... c5 2. Ke3) *")[0])
	if len(tree.Warnings) != 1 || !strings.Contains(tree.Warnings[0].Error(), `game 1, move 2 (White), line 2: illegal move "Ke3"`) {
		t.Errorf("got %v", tree.Warnings)
	}
}

func TestEditingATree(t *testing.T) {
	game := readAll(t, "1. e4 e5 (1... c5) (1... e6 2. d4 (2. d3)) 2. Nf3 *")[0]
	tree := treeOf(t, game)
	expect := func(want string) {
		t.Helper()
		game.SetTree(tree)
		if got := Printable(game.String()); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	d3 := tree.Root.Find([]int{0, 2, 1})
	if same, err := tree.Add(d3.Parent, "d2-d3"); same != d3 || err != nil || d3.IsMain() {
		t.Errorf("adding a move again gives %v, %v", same, err)
	}
	if _, err := tree.Add(d3, "e4"); err == nil {
		t.Error("an illegal move was added")
	}
	pass, err := tree.Add(d3, "Z0")
	if err != nil {
		t.Fatal(err)
	}
	d3.SetMark(Dubious)
	pass.Promote()
	expect("1. e4 e5 (1... c5) (1... e6 2. d3?! (2. d4) 2... --) 2. Nf3 *")
	pass.MakeMain()
	expect("1. e4 e6 (1... e5 2. Nf3) (1... c5) 2. d3?! (2. d4) 2... -- *")
	d3.Parent.Delete()
	expect("1. e4 e5 (1... c5) 2. Nf3 *")
	if got := tree.Board(tree.Root.End()).Moves(); !slices.Equal(got, []engine.Move{"e2e4", "e7e5", "g1f3"}) {
		t.Errorf("the board has %v", got)
	}
}

func TestRandomTreesComeBackInEveryVariant(t *testing.T) {
	for _, v := range engine.Variants() {
		random, start := rand.New(rand.NewPCG(1, 0)), engine.NewGame(v)
		tree := NewTree(start)
		nodes := []*Node{tree.Root}
		for range 40 {
			parent := nodes[max(0, len(nodes)-1-random.IntN(3))]
			moves := tree.Board(parent).LegalMoves()
			if len(moves) == 0 {
				continue
			}
			n, err := tree.Add(parent, moves[random.IntN(len(moves))])
			if err != nil {
				t.Fatal(err)
			}
			n.Comment, n.NAGs = unbrace.Replace(tidy(hostile[random.IntN(len(hostile)):])), []NAG{NAG(random.IntN(256))}
			nodes = append(nodes, n)
			if random.IntN(4) == 0 {
				n.Promote()
			}
		}
		game := NewGame(start, make([]string, v.Players()))
		game.SetTree(tree)
		again := treeOf(t, readAll(t, game.String())[0])
		err := tree.Walk(func(n *Node, board *engine.Game) error {
			twin := again.Root.Find(n.Path())
			if twin == nil || twin.Comment != n.Comment || !slices.Equal(twin.NAGs, n.NAGs) || !slices.Equal(again.Board(twin).Moves(), board.Moves()) {
				t.Fatalf("%s: %+v comes back as %+v in\n%s", v.Name(), n, twin, game)
			}
			nodes = slices.DeleteFunc(nodes, func(other *Node) bool { return other == n })
			return nil
		})
		if err != nil || len(nodes) > 0 {
			t.Errorf("%s: the walk missed %d nodes: %v", v.Name(), len(nodes), err)
		}
	}
}

func TestXBoardsLettersAreRewrittenWithTheirTags(t *testing.T) {
	game := readAll(t, sample(t, "xboard-teams.pgn"))[0]
	tree := treeOf(t, game)
	game.SetTree(tree)
	board, err := readAll(t, game.String())[0].Replay()
	if err != nil || board.FEN() != tree.Board(tree.Root.End()).FEN() {
		t.Errorf("%v in\n%s", err, game)
	}
}

func TestCommands(t *testing.T) {
	const comment = "[%eval 0.2] One. [%cal Ga1a2]\n\nTwo. [%cal Rb1b2]"
	for _, c := range [][2]string{
		{Prose(comment), "One.\n\nTwo."},
		{Command(comment, "cal"), "Ga1a2,Rb1b2"},
		{Command(comment, "clk"), ""},
		{SetCommand(comment, "cal", "Yc1c2"), "[%eval 0.2] One. [%cal Yc1c2]\n\nTwo."},
		{SetCommand("a [%eval 1] b", "eval", ""), "a b"},
		{SetCommand("a", "clk", "0:01:00"), "a [%clk 0:01:00]"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
