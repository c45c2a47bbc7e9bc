package fivequarters

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/bitboard"
	"oddboard/engine/fen"
	"oddboard/engine/notation"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

// variant returns the game whose name is the family's and then the suffix.
func variant(tb testing.TB, suffix string) *rules.Variant {
	tb.Helper()
	v, err := Find(family + suffix)
	if err != nil {
		tb.Fatal(err)
	}
	return v
}

// everyRule has each array and each rule set, and the mixes whose rules meet.
var everyRule = []string{
	"", "-halfpawn", "-pawnless-great", "-great+rivers", "-pawnless+rivers+handicap", "-halfpawn+bishogi",
	"-pawnless-great+bishogi+handicap", "-halfpawn+teams", "-halfpawn+ring", "-pawnless+conference+ring",
}

func TestProperties(t *testing.T) {
	for _, suffix := range everyRule {
		t.Run(family+suffix, func(t *testing.T) {
			v := variant(t, suffix)
			rulestest.Properties(t, v, v.StartFEN, 3, 300)
		})
	}
}

// A bare King is soon mated even at random, so these show whether GenerateMates loses one.
func TestPropertiesAgainstABareKing(t *testing.T) {
	for suffix, hand := range map[string]string{"-great": "", "-great+rivers": "", "+bishogi": "[rRrNrP]"} {
		v := variant(t, suffix)
		rulestest.Playouts(t, v, "3gK/4/1rP2/rN1rB1/5rR6/12/12/12/4/4/rQrR2/rK3"+hand+" r", 150, 12, rulestest.Contract(t, v))
	}
}

func TestSlidersAgreeWithWalking(t *testing.T) {
	walk := func(from rules.Cell, occupied Set, steps []bitboard.Step) (reached Set) {
		for _, step := range steps {
			for c := neighbour(from, step.Files, step.Ranks); c != noCell; c = neighbour(c, step.Files, step.Ranks) {
				reached = reached.Or(Only(c))
				if occupied.Has(c) {
					break
				}
			}
		}
		return reached
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		occupied := Set{random.Uint64() & random.Uint64(), random.Uint64() & random.Uint64()}.And(allCells)
		for c := range rules.Cell(Cells) {
			if rookAttacks(c, occupied) != walk(c, occupied, bitboard.Orthogonal) ||
				bishopAttacks(c, occupied) != walk(c, occupied, bitboard.Diagonal) {
				t.Fatalf("wrong attacks from %s among %x", SquareOf(c), occupied)
			}
		}
	}
}

// TestGuidesAgreeWithMaking checks what the search is told of a move against what making it does.
func TestGuidesAgreeWithMaking(t *testing.T) {
	for _, suffix := range []string{"-halfpawn", "-pawnless-great", "-halfpawn+bishogi"} {
		v := variant(t, suffix)
		room := make([]rules.Move, v.MaxMoves)
		rulestest.Playouts(t, v, v.StartFEN, 6, 300, func(position rules.Position, legal []rules.Move) {
			pos := position.(*Position)
			before := *pos.Board()
			others := before.living &^ before.turn.Set()
			checks := slices.Clone(room[:pos.GenerateChecks(others, room)])
			against := room[:pos.GenerateAgainst(others, room)]
			if pos.Survey().Urgent {
				answers := make([]rules.Move, v.MaxMoves)
				answers = answers[:pos.GenerateAnswers(answers)]
				if slices.ContainsFunc(legal, func(m rules.Move) bool { return pos.Safe(m) && !slices.Contains(answers, m) }) ||
					slices.ContainsFunc(answers, func(m rules.Move) bool { return !slices.Contains(legal, m) }) {
					t.Fatalf("%s: the answers lack a safe move, or hold an illegal one", pos.FEN())
				}
			}
			for _, m := range legal {
				pos.Make(m)
				after := *pos.Board()
				pos.Unmake()
				name := notation.Coordinates(pos.Describe(m))
				if m.IsNoisy() && !slices.Contains(against, m) &&
					before.cells[m.To()] != neutral {
					t.Fatalf("%s: GenerateAgainst lacks %s", pos.FEN(), name)
				}
				if after.living != before.living {
					continue
				}
				if safe := after.checkers[before.turn] == 0; pos.Safe(m) != safe {
					t.Fatalf("%s: Safe(%s) is not %t", pos.FEN(), name, safe)
				}
				for victim := range rules.Army(Armies) {
					plain := m.Detail() == 0 && (!m.IsDrop() || moverOf(m).Kind() != Pawn)
					if fresh := after.checkers[victim] &^ before.checkers[victim]; plain && others.Has(victim) && fresh != 0 && !slices.Contains(checks, m) {
						t.Fatalf("%s: GenerateChecks lacks %s", pos.FEN(), name)
					}
				}
			}
		})
	}
}

func TestScreens(t *testing.T) {
	// Red's Knight stands between Orange's Rook and Blue's King, and Orange moves before Blue.
	pos := rulestest.Parse(t, variant(t, ""), "3gK/4/4/4/12/bK5rN3oR1/12/11oK/4/4/4/rK3 r").(*Position)
	if !pos.Screens(Blue.Set()) || pos.Screens(Green.Set()|Orange.Set()) {
		t.Error("only Blue's King is screened")
	}
}

func TestNames(t *testing.T) {
	want := variant(t, "-pawnless-great+rivers+conference+teams")
	if want.Name != "fivequarters-pawnless-great+rivers+conference+teams" {
		t.Errorf("the name is %s", want.Name)
	}
	for _, name := range []string{want.Title, "FiveQuarters-Pawnless-Great+TEAMS+rivers+conference", "fivequarters-pawnless-great-conference-rivers-teams"} {
		if got, err := Find(name); got != want {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	for suffix, cause := range map[string]string{
		"+bishogi+rivers": "rivers and bishogi clash",
		"+ring+teams":     "teams and ring clash",
		"+ring+rivers":    "rivers and ring clash",
		"+teams+handicap": "handicap and teams clash",
		"-halfpawn-great": "halfpawn and great clash",
		"+rivers+rivers":  "rivers twice",
		"+lakes":          `"lakes" is neither`,
	} {
		if _, err := Find(family + suffix); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", suffix, err, cause)
		}
	}
	valid := 0
	for sets := range ruleSets(1 << len(ruleSetNames)) {
		v, err := Find(family + "+" + strings.Join(sets.pick(ruleSetNames), "+"))
		if err != nil {
			continue
		}
		valid++
		if book := v.Start().(*Position).Board().Book(); book < 0 || books[book]|conference != sets|conference {
			t.Errorf("%s has rule book %d", v.Name, book)
		}
	}
	if valid != (3*3+1)*2 {
		t.Errorf("%d mixes are valid, want 20", valid)
	}
}

func TestFENAsPeopleWriteIt(t *testing.T) {
	const board = "3gK/4/4/4/12/bK11/11oK/12/4/4/4/rK3"
	v, want := variant(t, "+bishogi"), board+"[rPrPoQ] o - - 0 1"
	for _, text := range []string{
		board + "[oQ2rP] o", board + " [rPoQrP] O - -", board + "/rPrPoQ o 0 1", "\ufeff\"" + want + ";\"\r\n",
		board + "[2rPoQ]\to  - - bm l6l5; id \"x\";",
	} {
		if got := rulestest.Parse(t, v, text).FEN(); got != want {
			t.Errorf("%s reads as %s", text, got)
		}
	}
}

func TestRefusedFENs(t *testing.T) {
	const top = "3gK/4/4/4/12/bK11/11oK/"
	for _, c := range []struct {
		rules, fen string
		kind       error
		cause      string
	}{
		{"", top + "12/4/4/rK3 r", fen.ErrSyntax, "11 ranks"},
		{"", top + "12/4/4/12/rK3 r", fen.ErrSyntax, "rank 2 has 12 cells, not 4"},
		{"", top + "12/4/4/4/K3 r", fen.ErrSyntax, "not an army's letter"},
		{"", top + "12/4/4/4/rKrZ2 r", fen.ErrSyntax, `unknown piece "rZ" on rank 1`},
		{"", top + "12/4/4/4/rK3 w", fen.ErrSyntax, "not r, o, g or b"},
		{"", top + "12/4/4/4/rK3[rP] r", fen.ErrSyntax, "only bishogi"},
		{"", top + "12/4/4/4/rK3 r a1 -", fen.ErrSyntax, "not a cell"},
		{"", top + "12/4/4/4/rKrK2 r", fen.ErrImpossible, "Red has 2 Kings"},
		{"", top + "12/4/4/4/rQ3 o", fen.ErrImpossible, "Red has pieces but no King"},
		{"", top + "12/4/4/4/4 r", fen.ErrImpossible, "Red has no King"},
		{"", top + "rP11/4/4/4/rK3 r", fen.ErrImpossible, "outside its lane"},
		{"", top + "12/4/4/4/rK2gP r", fen.ErrImpossible, "far end rank"},
		{"", top + "12/4/4/4/rK2r+P r", fen.ErrImpossible, "promoted as in bishogi"},
		{"", top + "12/4/4/4/rK3 r f5 -", fen.ErrImpossible, "f5 is marked"},
		{"", top + "12/rNrN2/4/4/rK3 r e4,f4 -", fen.ErrImpossible, "two marks"},
		{"", top + "12/4/4/4/rK3 r - f5", fen.ErrImpossible, "no Ring"},
		{"+ring", top + "12/4/4/4/rK3 o - x", fen.ErrImpossible, "only Red and Green"},
		{"+bishogi", top + "12/4/4/4/rK3[rK] r", fen.ErrImpossible, "cannot hold rK"},
		{"+bishogi", top + "12/4/4/4/rK3[999rP] r", fen.ErrSyntax, "more than"},
		{"+bishogi", top + "12/4/4/4/rKrA2 r", fen.ErrImpossible, "Ace"},
		{"+teams", "4/4/4/4/12/12/11oK/12/4/4/4/rK3 r", fen.ErrImpossible, "both teams"},
	} {
		if _, err := variant(t, c.rules).Parse(c.fen); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q", c.fen, err, c.cause)
		}
	}
}

func TestReadingRemovesMatedArmies(t *testing.T) {
	pos := rulestest.Parse(t, variant(t, "+bishogi"), "3gK/4/4/4/12/bK11/6rR4oK/10oN1/4/4/4/rK3[oQbP] r - - 7 3")
	if got, want := pos.FEN(), "3gK/4/4/4/12/bK11/6rR5/12/4/4/4/rK3[bP] r - - 0 3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRefusedMovesNameTheRule(t *testing.T) {
	const top = "3gK/4/4/4/12/bK11/11oK/"
	for _, c := range []struct{ rules, fen, move, cause string }{
		{"", top + "12/3rB/4/4/rK3 r", "h4i5", "concave corner"},
		{"", top + "12/3rN/4/4/rK3 r", "h4j5", "one outer quarter to another"},
		{"", top + "12/4/4/4/rK3 r", "e1d1", "leaves the board"},
		{"", top + "7rP4/4/4/4/rK3 r", "h5i6", "lane"},
		{"", "3gK/rP3/4/4/12/bK11/11oK/12/rQrMrA1/rCrCrM1/rBrRrR1/rKrNrNrB r", "e11e12", "no room"},
		{"+rivers", top + "5rQ6/4/4/4/rK3 r", "f5a5", "rivers"},
		{"+teams", top + "5rQgN5/4/4/4/rK3 r", "f5g5", "allies"},
		{"+ring", top + "5rR6/4/4/4/rK3 r", "f5f6", "ring@f5"},
		{"+ring", top + "5rR6/4/4/4/rK3 r - f5", "f5f6", "bearer"},
		{"+bishogi", top + "12/4/4/4/rK3[rP] r", "N@f6", "holds no such piece"},
		{"+bishogi", top + "12/4/4/4/rK3[rP] r", "P@e1", "empty cell"},
		{"+bishogi", top + "12/4/4/4/rK3[rP] r", "P@b6", "lane"},
	} {
		v := variant(t, c.rules)
		pos := rulestest.Parse(t, v, c.fen)
		if _, err := notation.Parse(v, pos, rules.LegalMoves(v, pos), c.move); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q", c.move, err, c.cause)
		}
	}
}

func TestExchange(t *testing.T) {
	for _, c := range []struct {
		about, fen, move string
		want             int
	}{
		{"free Knight", "3gK/4/4/4/12/bK4oN6/11oK/5rR6/4/4/4/rK3 r", "f5f7", 300},
		{"a third army takes back", "3gK/4/1gR2/4/12/bK4oN6/11oK/5rR6/4/4/4/rK3 r", "f5f7", 300 - 520},
		{"the Rook behind joins in", "3gK/4/1gR2/4/12/bK4oN6/11oK/5rR6/1rR2/4/4/rK3 r", "f5f7", 300},
		{"promotion", "3gK/4/4/4/12/bK11/11oK/5rR6/4/4/4/rK3 r", "f5f1q", 940 - 520},
	} {
		v := variant(t, "")
		pos := rulestest.Parse(t, v, c.fen)
		if m := rulestest.Move(t, v, pos, c.move); !pos.Exchange(m, c.want) || pos.Exchange(m, c.want+1) {
			t.Errorf("%s: the exchange is not worth %d", c.about, c.want)
		}
	}
}

func TestDiagram(t *testing.T) {
	const want = `12                    .   .   .   .
11                    .   .   .   .
10                    .   .   .   .
 9                    .   .   .   .
 8    .   .   .   .   X   .   .   .   .   .   .   .
 7   bK   .   .   .   .   .   .   .   .   .   .   .
 6    .   .   .   .   . *rR   .   .   .   .   .  oK
 5    .   .   .   .   .   .   .   .   .   .   .   .
 4                    .   .   .   .
 3                    .   .   .   .
 2                    .   .   .   .
 1                   rK   .   .   .
      a   b   c   d   e   f   g   h   i   j   k   l
Green is out
The Ring (*) is on f6
`
	if got := rulestest.Parse(t, variant(t, "+ring"), "4/4/4/4/4X7/bK11/5rR5oK/12/4/4/4/rK3 r - f6").Diagram(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func BenchmarkPerft(b *testing.B) { rulestest.BenchmarkPerft(b, variant(b, "-pawnless-great"), 5) }

func FuzzFEN(f *testing.F) {
	var variants []*rules.Variant
	for _, suffix := range []string{"", "+bishogi+teams", "+ring", "-pawnless-great+rivers+handicap"} {
		variants = append(variants, variant(f, suffix))
	}
	rulestest.FuzzFEN(f, variants, []rulestest.Seed{
		{Variant: 0, FEN: "3gK/4/4/4/12/bK11/12/5rPgP4oK/4/4/2X1/rK3 g f5 - 1 1"},
		{Variant: 1, FEN: "3gK/4/4/4/12/bK4o+P6/11oK/5rR6/4/4/4/rK3[rQ2oP] r - - 0 1"},
		{Variant: 2, FEN: "3gK/4/4/4/12/bK11/11oK/rP11/4/4/4/rK3 r - a5 0 1"},
	}...)
}
