package table_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/internal/testtool"
	"oddboard/protocol/table"
)

const (
	person = table.Person
	// greenAims has a Rook that would attack Red's King on h1.
	greenAims = "gK3/4/4/4/12/11oK/bK11/7gR4/4/4/1rN2/2rK1 r - - 0 1"
)

func must[T any](t *testing.T, value T, err error) T {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func sit(t *testing.T, variant, fen, clock string, levels ...table.Level) *table.Table {
	t.Helper()
	v, err := engine.FindVariant(variant)
	must(t, v, err)
	control, err := table.ParseControl(clock)
	must(t, control, err)
	if levels == nil {
		levels = make([]table.Level, v.Players())
	}
	game, err := table.New(table.Setup{Variant: v, FEN: fen, Levels: levels, Control: control})
	return must(t, game, err)
}

func play(t *testing.T, game *table.Table, spent time.Duration, moves ...engine.Move) {
	t.Helper()
	for _, move := range moves {
		must(t, move, game.Play(move, spent))
	}
}

func takeBack(game *table.Table) error {
	_, err := game.TakeBack(0)
	return err
}

func load(t *testing.T, text string) *table.Table {
	t.Helper()
	game, err := table.Load(strings.NewReader(text), 1)
	return must(t, game, err)
}

func TestEveryVariantIsPlayedSavedAndLoaded(t *testing.T) {
	e := engine.New(eval.For)
	for _, v := range engine.Variants() {
		game := sit(t, v.Name(), "", "10+1", slices.Repeat([]table.Level{1}, v.Players())...)
		for range 10 {
			if game.AwaitsEngine() {
				must(t, game, game.Reply(t.Context(), e, table.Manner{MoveTime: time.Minute}))
			}
		}
		text := game.PGN()
		again := load(t, text)
		if game.Plies() == 0 || again.PGN() != text || again.Board().FEN() != game.Board().FEN() || again.Clock(1) != game.Clock(1) {
			t.Errorf("%s: saved as\n%sand again as\n%s", v.Name(), text, again.PGN())
		}
	}
}

func TestTheFirstFormatStillOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/format-1.pgn")
	game := load(t, string(must(t, text, err)))
	if game.Status() != "Orange to vote" || !slices.Equal(game.Levels(), []table.Level{3, person, 6}) ||
		game.Control() != (table.Control{Base: 5 * time.Minute, Increment: 3 * time.Second}) ||
		game.Clock(0) != 4*time.Minute+55500*time.Millisecond || !strings.Contains(game.PGN(), "{A quiet start. [%clk") {
		t.Errorf("%s, %v, %v, %v", game.Status(), game.Levels(), game.Control(), game.Clock(0))
	}
	words := strings.NewReplacer("\n", " ", "1... ", "") // the number after a comment is the export format's
	if words.Replace(game.PGN()) != words.Replace(string(text)) {
		t.Errorf("it is saved again as\n%s", game.PGN())
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                       "no games",
		`[OddboardFormat "3"] *`:                 `format "3"`,
		`[OddboardFormat "1"][BlackLevel "7"] *`: "BlackLevel",
		`[OddboardClock "soon"] *`:               "not a clock",
		"1. e4 e4 *":                             "move 1 (Black)",
		strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 2501): "limit of 10000 plies",
	} {
		if _, err := table.Load(strings.NewReader(text), 1); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: %v; want %q", text, err, cause)
		}
	}
}

func TestAnotherProgramsGameKeepsItsWords(t *testing.T) {
	game := load(t, `[White "Ann"][Black "Bo"][TimeControl "60"][Annotator "Cy"][Result "0-1"][Termination "adjudication"]
		{Before} 1. e4 {best [%clk 0:00:59]} e5 0-1`)
	text := game.PGN()
	for _, want := range []string{`[White "Ann"]`, `[Annotator "Cy"]`, `[TimeControl "60"]`, "{Before} 1. e4 {best [%clk 0:00:59]} 1... e5 0-1"} {
		if !strings.Contains(text, want) {
			t.Errorf("%s is lost from\n%s", want, text)
		}
	}
	if again := load(t, text); again.Status() != "Black wins: adjudication" || again.Control().Base != 0 {
		t.Errorf("%s, with a clock of %v", again.Status(), again.Control())
	}
}

func TestClocks(t *testing.T) {
	game := sit(t, "vesquj", "", "1+2")
	play(t, game, time.Hour, "c2c3") // the first move is free
	play(t, game, 10*time.Second, "c5c4", "b2b3")
	if game.Clock(0) != 52*time.Second || game.Clock(1) != 52*time.Second || game.Flag(51*time.Second) {
		t.Fatalf("the clocks show %v and %v", game.Clock(0), game.Clock(1))
	}
	play(t, game, 52*time.Second, "b5b4")
	game = load(t, game.PGN())
	if game.Status() != "White wins: time forfeit" || game.Plies() != 3 || game.Clock(1) != 0 {
		t.Errorf("%s after %d plies, with %v left", game.Status(), game.Plies(), game.Clock(1))
	}
	if err := takeBack(game); err != nil || game.Status() != "Black to move" || game.Clock(1) != 52*time.Second {
		t.Errorf("%v: %s, with %v left", err, game.Status(), game.Clock(1))
	}
}

func TestTakeBackReturnsToThePersonsLastDecision(t *testing.T) {
	game := sit(t, "fivequarters", "", "", 1, person, 1, 1)
	play(t, game, 0, "f4f5")
	if err := takeBack(game); !errors.Is(err, engine.ErrNothingToUndo) {
		t.Errorf("before the person's first move: %v", err)
	}
	play(t, game, 0, "i7h7", "f9f8", "d6e6", "g4g5")
	must(t, game, game.Resign(game.Resigner(), 0))
	if game.Status() != "Green to move" {
		t.Errorf("after resigning: %s", game.Status())
	}
	play(t, game, 0, "g9g8", "d7e7")
	for _, want := range []int{5, 1} {
		if err := takeBack(game); err != nil || game.Plies() != want || game.Status() != "Orange to move" {
			t.Errorf("%v: %s after %d plies, not %d", err, game.Status(), game.Plies(), want)
		}
	}
}

func TestRead(t *testing.T) {
	const conference = "fivequarters+conference"
	for _, c := range []struct {
		variant, fen, before, text string
		want                       table.Entry
	}{
		{"vesquj", "", "", " C2 c3 ", table.Entry{Move: "c2c3"}},
		{conference, "", "", "f4 f5", table.Entry{Move: "f4f5", Half: true}},
		{conference, "", "", "f4f5 Pg5", table.Entry{Move: "f4f5,g4g5"}},
		{conference, "", "", "f4-f5, g4 g5", table.Entry{Move: "f4f5,g4g5"}},
		{conference, "", "f4f5,g4g5", "2", table.Entry{Move: "g4g5"}},
		{conference, greenAims, "", "Kh1", table.Entry{Move: "g1h1", Half: true}},
		{conference, greenAims, "", "Kf1,Kh1", table.Entry{Move: "g1f1,g1h1",
			Warning: "After g1h1, Green attacks Red's King, and mates it if that still holds on Green's turn."}},
		{"fivequarters", "gK3/4/4/4/12/11oK/bK11/4gRgR6/4/4/4/rK3 r - - 0 1", "", "Ke2", table.Entry{Move: "e1e2"}}, // nothing is safe
	} {
		game := sit(t, c.variant, c.fen, "")
		if c.before != "" {
			play(t, game, 0, engine.Move(c.before))
		}
		got, err := game.Read(c.text)
		if c.want.First = got.First; err != nil || got != c.want || !strings.HasPrefix(string(got.Move), string(got.First.Move)) {
			t.Errorf("%s, %q: %+v, %v; want %+v", c.variant, c.text, got, err, c.want)
		}
	}
}

func TestThePuzzlesAreAsStated(t *testing.T) {
	v, _ := engine.FindVariant("vesquj")
	e := engine.New(eval.For)
	for _, puzzle := range v.Guide().Puzzles {
		setup, err := table.PuzzleSetup(v, puzzle)
		game, err := table.New(must(t, setup, err))
		must(t, game, err)
		lines, err := game.Analyse(t.Context(), e, 1, engine.Limits{Mate: puzzle.MateIn, Moves: []engine.Move{engine.Move(puzzle.Answer)}}, nil)
		if score := must(t, lines, err)[0].Score; !score.IsMate || score.Mate != -puzzle.MateIn || game.AwaitsEngine() {
			t.Errorf("%s: the score for White is %v", puzzle.Name, score)
		}
	}
	game := sit(t, "vesquj", v.Guide().Puzzles[0].FEN, "")
	play(t, game, 0, "e3c2")
	if notices := game.Notices(); !strings.Contains(notices[0], "not the inventor's") {
		t.Errorf("after a wrong move: %q", notices)
	}
}

func TestAStoppedReplyMakesNoMove(t *testing.T) {
	game := sit(t, "meggido", "", "", table.FullStrength, person)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := game.Reply(ctx, engine.New(eval.For), table.Manner{MoveTime: time.Hour}); !errors.Is(err, context.Canceled) || game.Plies() != 0 {
		t.Errorf("%v, after %d plies", err, game.Plies())
	}
}

func TestAFallenFlagDrawsWhereTheOtherSideCannotMate(t *testing.T) {
	for first, want := range map[string]string{"b": "Drawn: out of time, but the other side cannot mate", "w": "White wins: time forfeit"} {
		game := sit(t, "chess", "4k3/8/8/8/8/8/8/Q3K3 "+first, "1")
		play(t, game, 0, game.Board().LegalMoves()[0])
		game.Flag(time.Minute)
		game = load(t, game.PGN())
		if game.Status() != want || game.Clock(game.Actor()) != 0 {
			t.Errorf("%s, with %v left; want %s", game.Status(), game.Clock(game.Actor()), want)
		}
	}
	const released = `[Result "0-1"][FEN "4k3/8/8/8/8/8/8/Q3K3 b"][OddboardFormat "1"][OddboardClock "1+0"][TerminationDetails "time forfeit"] 1... Kd7 0-1`
	if got := load(t, released).Status(); got != "Black wins: time forfeit" {
		t.Errorf("a game that was saved as lost now reads %q", got)
	}
}

// The page sends a click or a drag as the names of its two cells.
func TestTwoCellsAreThatMoveOrNone(t *testing.T) {
	testtool.Lengthy(t)
	for _, c := range []struct {
		variant string
		moves   []engine.Move
	}{{"vesquj", nil}, {"chess", []engine.Move{"e2e4", "e7e5"}}, {"meggido", nil}, {"fivequarters-great", nil}, {"fivequarters+conference", nil}} {
		game := sit(t, c.variant, "", "")
		play(t, game, 0, c.moves...)
		board := game.Board()
		legal := map[string]bool{}
		for _, choice := range board.Choices() {
			legal[string(choice.Move)] = true
		}
		for _, from := range game.Variant().Squares() {
			if piece, stands := board.PieceAt(from); !stands || int(piece.Army) != board.Mover() {
				continue
			}
			for _, to := range game.Variant().Squares() {
				cells := from.String() + to.String()
				if entry, err := game.Read(cells); legal[cells] != (err == nil) || err == nil && string(entry.Move) != cells {
					t.Errorf("%s: %s is read as %q, %v", c.variant, cells, entry.Move, err)
				}
			}
		}
	}
}

func TestClocksAreReadAsPeopleWriteThem(t *testing.T) {
	const refused = "refused"
	for text, want := range map[string]string{
		"10 5": "10+5", " 10 + 5 ": "10+5", "10|5": "10+5", "0.5": "0.5+0", "None": "", "1 0 5": refused, "10,5": refused, "10+": refused, "10+1 5": refused,
	} {
		if got, err := table.ParseControl(text); (err != nil) != (want == refused) || err == nil && got.String() != want {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
}

func TestWhoResigns(t *testing.T) {
	game := sit(t, "fivequarters", "", "", person, person, 1, person)
	play(t, game, 0, "f4f5")
	if got := game.Resigners(); !slices.Equal(got, []int{1, 0, 3}) || game.Resign(2, 0) == nil || game.Resign(9, 0) == nil {
		t.Errorf("%v may resign, and the game is at %q", got, game.Status())
	}
	must(t, game, game.Resign(3, 0))
	if got := load(t, game.PGN()).Resigners(); !slices.Equal(got, []int{1, 0}) || game.Resign(3, 0) == nil {
		t.Errorf("once Blue has left, %v may resign", got)
	}
}

func TestVesqujIsToldInItsOwnWords(t *testing.T) {
	if got := sit(t, "vesquj", "5p/6/6/6/6/P3M1 b", "").Status(); got != "White wins: Black has no legal move" {
		t.Error(got)
	}
	game := sit(t, "vesquj", "m4p/2S3/6/6/5s/P2W2 w", "")
	entry, err := game.Read("P↔d1")
	play(t, game, 0, must(t, entry, err).Move)
	if step := game.History(0)[0]; step.Label() != "P↔d1" || step.SAN != "Pxd1" {
		t.Errorf("a swap is %s, and in SAN %s", step.Label(), step.SAN)
	}
}

func TestGilmansCoordinatesAreExplained(t *testing.T) {
	game := sit(t, "fivequarters", "", "")
	for text, cause := range map[string]string{
		"b4eb": "Gilman's b4eb is f4f5", "Peb": "is Pf5", "b4-gb": "is f4f7", "a1a2": "is e1e2", "f4f7": "Pawn on f4 cannot move to f7",
	} {
		if _, err := game.Read(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v; want %q", text, err, cause)
		}
	}
}

func TestOnlyRepliesAreEnterprising(t *testing.T) {
	e, game := engine.New(eval.For), sit(t, "fivequarters", "", "", 1, 1, 1, 1)
	for _, cautious := range []bool{true, false} {
		must(t, game, game.Reply(t.Context(), e, table.Manner{MoveTime: time.Minute, Cautious: cautious}))
		if e.Options().Enterprise == cautious {
			t.Errorf("a reply has enterprise %t, when cautious is %t", e.Options().Enterprise, cautious)
		}
	}
	if _, err := game.Hint(t.Context(), e, time.Millisecond); err != nil || e.Options().Enterprise {
		t.Errorf("a hint has enterprise %t: %v", e.Options().Enterprise, err)
	}
}

func TestChess960StartsFromADrawnArray(t *testing.T) {
	for _, variant := range []string{"fischerandom", "crazyhouse+chess960"} {
		arrays := map[string]bool{}
		for range 8 {
			game := sit(t, variant, "", "")
			arrays[game.Board().FEN()] = true
			if again := load(t, game.PGN()); again.Board().FEN() != game.Board().FEN() || again.Variant().Name() != variant {
				t.Errorf("%s reopens as %s", game.PGN(), again.PGN())
			}
		}
		if len(arrays) < 2 {
			t.Errorf("%s always starts from %v", variant, arrays)
		}
	}
}
