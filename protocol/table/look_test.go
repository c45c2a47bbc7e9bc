package table

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
)

func seated(t *testing.T, variant, fen string) *Table {
	t.Helper()
	v, err := engine.FindVariant(variant)
	if err != nil {
		t.Fatal(err)
	}
	table, err := New(Setup{Variant: v, FEN: fen, Levels: make([]Level, v.Players())})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestMovesAreTypedAndShownAsTheirPlayersDo(t *testing.T) {
	const pawns = "3k5/9/2P1P4/2P1P4/4P4/9/9/9/9/4K4 w"
	for _, c := range []struct{ variant, fen, typed, shown, saved, status string }{
		{"shogi", "", "P-7f 3c3d bx2b+ S2b B*4e G6a-5b Bx6c= Pe6", "P-7f P-3d Bx2b+ Sx2b B*4e G6a-5b Bx6c= P-5d", "Bxh8=+", "Sente to move"},
		{"minishogi", "", "P5d-5c", "P-5c", "Pa3", "Gote to move"},
		{"xiangqi", "", "C2=5 A4+5 C5+4 B3+5 c8.5 n8+7 +C-1 Ra9", "C2=5 A4+5 C5+4 E3+5 C8=5 H8+7 C+-1 R1+1", "Che3", "Red to move"},
		{"xiangqi", pawns, "15=6 K4=5 27=8", "15=6 K4=5 27=8", "", "Black to move"},
		{"fivequarters+ring", "", "f4", "Ring:f4", "ring@f4", "to move"},
	} {
		table := seated(t, c.variant, c.fen)
		var shown []string
		for text := range strings.FieldsSeq(c.typed) {
			entry, err := table.Read(text)
			if err == nil {
				err = table.Play(entry.Move, 0)
			}
			if err != nil {
				t.Fatalf("%s: %v", c.variant, err)
			}
			shown = append(shown, table.History(table.Plies() - 1)[0].Label())
		}
		if got := strings.Join(shown, " "); got != c.shown || !strings.Contains(table.PGN(), c.saved) || !strings.HasSuffix(table.Status(), c.status) {
			t.Errorf("%s shows %s and %q, and saves\n%s", c.variant, got, table.Status(), table.PGN())
		}
	}
}

func TestEveryNativeMoveReadsBackAsItself(t *testing.T) {
	for _, v := range engine.Variants() {
		random := rand.New(rand.NewPCG(35, 1))
		if v.Guide().Look.Notation == rules.Algebraic {
			continue
		}
		for board := engine.NewGame(v); len(board.Moves()) < 80 && !board.Outcome().Over(); {
			moves := board.LegalMoves()
			for _, move := range moves {
				if choice, err := board.ParseChoice(board.Native(move)); choice.Move != move {
					t.Fatalf("%s: %s is written %s, which reads as %s: %v", board.FEN(), move, board.Native(move), choice.Move, err)
				}
			}
			if err := board.Play(moves[random.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestARefusalInADefinedGameNamesTheObstacle(t *testing.T) {
	for _, c := range [][4]string{
		{"xiangqi", "", "H8+6", `"H8+6": the Horse on b1 cannot move to d2: its way is blocked on c1`},
		{"xiangqi", "4k4/9/9/9/1r7/9/9/1C7/9/3K5 w", "b3b6", "needs a screen to jump over"},
		{"xiangqi", "1r2k4/9/1n7/9/1p7/9/9/1C7/9/3K5 w", "b3b10", "there are 2"},
		{"xiangqi", "", "P9=8", "only once it has crossed the river"},
		{"xiangqi", "4k4/9/9/9/9/2B6/9/9/9/3K5 w", "c5e7", "never crosses the river"},
		{"xiangqi", "4k4/9/9/9/9/9/9/9/9/3K5 w", "K6=7", "never leaves its palace"},
		{"shogi", "", "R-2d", `"R-2d": the Rook on 2h cannot move to 2d: its way is blocked on 2g`},
		{"shogi", "", "G-5h", "G4i-5h or G6i-5h"},
		{"shogi", "", "c7c6", "it is Sente's turn, and the piece on 7c is not Sente's"},
		{"capablanca", "", "a1a2", "a piece of its own side stands there"},
		{"capablanca", "", "e2f3", "only to capture"},
		{"crazyhouse", "4k3/8/8/8/8/4p3/4P3/4K3[] w", "e2e3", "does not capture that way"},
	} {
		_, err := seated(t, c[0], c[1]).Read(c[2])
		if err == nil || !strings.Contains(err.Error(), c[3]) || !errors.Is(err, engine.ErrIllegalMove) && !errors.Is(err, engine.ErrAmbiguousMove) {
			t.Errorf("%s, %s: %v; want %q", c[0], c[2], err, c[3])
		}
	}
}

func TestAnEnginesReportIsAScoreAndOutlastsAnEdit(t *testing.T) {
	table, err := Load(strings.NewReader("1. e4 {+2.80/4 0.000} e5 {-M3/9 1.5s, White mates} 2. d4 {-1000.03/12 1:02} d5 {1/2 of them play it} *"), 1)
	if err != nil {
		t.Fatal(err)
	}
	for ply, want := range []Note{
		{Facts: []Fact{{"Mover's score", "+2.80 at depth 4"}, {"Time taken", "0.000 s"}}},
		{Text: "White mates", Facts: []Fact{{"Mover's score", "#-3 at depth 9"}, {"Time taken", "1.5 s"}}},
		{Facts: []Fact{{"Mover's score", "#-3 at depth 12"}, {"Time taken", "1:02"}}},
		{Text: "1/2 of them play it"},
	} {
		err := table.GotoPly(ply + 1)
		if _, got := table.Notes(table.At()); err != nil || got.Text != want.Text || !slices.Equal(got.Facts, want.Facts) {
			t.Errorf("ply %d: %v, %v", ply+1, got, err)
		}
		err = table.Annotate(Annotation{After: new("Mine."), Was: &Annotation{After: &want.Text}})
		if _, got := table.Notes(table.At()); err != nil || got.Text != "Mine." || !slices.Equal(got.Facts, want.Facts) {
			t.Errorf("ply %d, once edited: %v, %v", ply+1, got, err)
		}
	}
}
