package opening

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/eval"
)

func open(t *testing.T, variant string, s Settings) (*Book, error) {
	t.Helper()
	v, err := engine.FindVariant(variant)
	if err != nil {
		t.Fatal(err)
	}
	return Open(v, s, eval.For)
}

func get(t *testing.T, variant string, s Settings, indices ...int) (openings []Opening) {
	t.Helper()
	book, err := open(t, variant, s)
	if err != nil {
		t.Fatal(err)
	}
	for _, index := range indices {
		o, err := book.Get(index)
		if err != nil {
			t.Fatal(err)
		}
		openings = append(openings, o)
	}
	return openings
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Shards and resumed matches ask for openings in another order, and must get the same.
func TestAnOpeningDependsOnlyOnSeedAndIndex(t *testing.T) {
	for _, name := range []string{"chess", "vesquj", "meggido", "fivequarters", "fivequarters-halfpawn+conference+ring"} {
		v, _ := engine.FindVariant(name)
		inTurn := get(t, v.Name(), Settings{Seed: 1}, 0, 1)
		alone, reseeded := get(t, v.Name(), Settings{Seed: 1}, 1)[0], get(t, v.Name(), Settings{Seed: 2}, 1)[0]
		if !reflect.DeepEqual(alone, inTurn[1]) || reflect.DeepEqual(alone, inTurn[0]) || reflect.DeepEqual(alone, reseeded) {
			t.Errorf("%s: in turn %v, alone %v, with another seed %v", v.Name(), inTurn, alone, reseeded)
		}
		if _, err := playLine(v, alone, 0); err != nil || len(alone.Moves) < 6 || (v.Name() == "chess") != (alone.Name != "") {
			t.Errorf("%s: %+v, %v", v.Name(), alone, err)
		}
	}
}

func TestRandomOpeningsStayBalancedUnderADeeperSearch(t *testing.T) {
	v, _ := engine.FindVariant("vesquj")
	judge, total := engine.New(eval.For), 0
	for _, o := range get(t, "vesquj", Settings{Seed: 1}, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9) {
		board, _ := playLine(v, o, 0)
		search, err := judge.Go(board, engine.Limits{Nodes: 100 * weighNodes}, nil)
		if err != nil {
			t.Fatal(err)
		}
		score := search.Wait().Score
		total += max(score.Centipawns, -score.Centipawns)
		if score.IsMate {
			t.Errorf("%v is lost", o.Moves)
		}
	}
	if total/10 > leeway {
		t.Errorf("the mean imbalance is %d centipawns", total/10)
	}
}

func TestFiles(t *testing.T) {
	const first, second = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "4k3/8/8/8/8/8/8/3QK3 b - - 0 1"
	epd := write(t, "book", "\ufeff# mine\r\n4k3/8/8/8/8/8/8/R3K3 w - - id \"a\";\r\n\r\n"+second)
	if got := get(t, "chess", Settings{Source: epd}, 0, 1, 2); got[0].FEN != first || got[1].FEN != second || got[2].FEN != first {
		t.Errorf("EPD gave %v", got)
	}
	games := write(t, "book", "[Opening \"Mine\"]\n1. Cf2 {x} Md4 2. See3 *\n1. Sde3 *")
	got := get(t, "vesquj", Settings{Source: games, Moves: 1}, 0, 1)
	if text := fmt.Sprint(got[0].Name, got[0].Moves, got[1].Moves); text != "Mine[e1f2 e6d4] [d2e3]" {
		t.Errorf("PGN gave %s", text)
	}
}

func TestShuffleKeepsEveryOpening(t *testing.T) {
	var text string
	for file := 'a'; file <= 'h'; file++ {
		text += fmt.Sprintf("1. %c4 *\n", file)
	}
	var order string
	for _, o := range get(t, "chess", Settings{Source: write(t, "a.pgn", text), Shuffle: true}, 0, 1, 2, 3, 4, 5, 6, 7) {
		order += string(o.Moves[0][:1])
	}
	if order == "abcdefgh" || strings.ContainsFunc("abcdefgh", func(r rune) bool { return !strings.ContainsRune(order, r) }) {
		t.Errorf("the order is %s", order)
	}
}

func TestABadSourceIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		Named:                      "only chess has named openings",
		"randmo":                   "there is no file randmo",
		write(t, "a.epd", "\n"):    "holds no openings",
		write(t, "a.epd", "\n6/6"): "a.epd: line 2: ",
		write(t, "a.pgn", "1. Cf2 *\n1. Cf2 Md3 *"):     `line 2: move 1: illegal move "Md3"`,
		write(t, "a.pgn", `[Variant "normal"] 1. e4 *`): "game 1 is of chess, not vesquj",

		write(t, "a.epd", strings.Repeat("\r", maxLines+1)): "more than the limit of 3000000 lines",
	} {
		if _, err := open(t, "vesquj", Settings{Source: source}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	_, err := open(t, "chess", Settings{Source: write(t, "a.pgn", "1. f3 e5 2. g4 Qh4#")})
	if err == nil || !strings.Contains(err.Error(), "ends the game by checkmate") {
		t.Errorf("got %v", err)
	}
}

func FuzzBook(f *testing.F) {
	f.Add(uint8(0), "# a book\n4k3/8/8/8/8/8/4P3/4K3 w - - id \"one\";\r\n")
	f.Add(uint8(0), "[ECO \"C20\"]\n1. e4 e5 *\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w\"] 1. Kd2")
	f.Add(uint8(1), "[Variant \"vesquj\"] 1. c2c3 {x} *")
	variants, path := engine.Variants(), filepath.Join(f.TempDir(), "book")
	f.Fuzz(func(t *testing.T, variant uint8, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		v := variants[int(variant)%len(variants)]
		book, err := Open(v, Settings{Source: path}, eval.For)
		if err != nil {
			return
		}
		last, err := book.Get(min(book.Size, checkedAtOnce) - 1)
		if err == nil {
			_, err = playLine(v, last, 0)
		}
		if err != nil {
			t.Errorf("the book was accepted, but: %v", err)
		}
	})
}

func TestVariedLinesDifferButGiveNothingAway(t *testing.T) {
	const fen = "4k3/pppp4/8/3q4/4P3/8/PPP5/4K3 w - - 0 1" // only exd5 saves White
	s := Settings{Varied: true, FEN: fen, Spread: 50, Moves: 2, Seed: 1}
	lines := get(t, "chess", s, 0, 1, 2, 3, 4, 5)
	distinct := map[string]bool{}
	for _, o := range lines {
		distinct[fmt.Sprint(o.Moves)] = true
		if o.FEN != fen || len(o.Moves) != 4 || o.Moves[0] != "e4d5" {
			t.Errorf("got %+v", o)
		}
	}
	if alone := get(t, "chess", s, 5)[0]; len(distinct) < 3 || !reflect.DeepEqual(alone, lines[5]) {
		t.Errorf("in turn %v, and alone %v", lines, alone)
	}
	s.FEN = "7k/8/6K1/8/8/8/8/R7 w"
	if mate := get(t, "chess", s, 0)[0]; len(mate.Moves) > 0 {
		t.Errorf("a mate in one opens %v", mate.Moves)
	}
}
