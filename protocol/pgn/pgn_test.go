package pgn

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/corentings/chess/v2"

	"oddboard/engine"
)

const (
	header = "[Event \"?\"]\n[White \"René\"]\n[Black \"b\"]\n[Result \"1-0\"]\n\n"
	clean  = header + "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n"
	mated  = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4"
)

func utf16LE(text string) string {
	var raw []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		raw = append(raw, byte(unit), byte(unit>>8))
	}
	return string(raw)
}

func TestEveryFormReadsLikeTheCleanOne(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"clean":            clean,
		"CRLF":             swap("\n", "\r\n"),
		"CR":               swap("\n", "\r"),
		"tabs":             swap(" ", "\t "),
		"byte-order mark":  "\ufeff" + clean,
		"UTF-16":           utf16LE("\ufeff" + clean),
		"Latin-1":          swap("é", "\xe9"),
		"blank lines":      swap("\n", "\n\n"),
		"one line":         swap("\n", " "),
		"tag case":         swap("White", "white", "Result", "RESULT"),
		"no final result":  swap("# 1-0", "#"),
		"no Result tag":    swap("[Result \"1-0\"]\n", ""),
		"no numbers":       swap("1. ", "", "2. ", "", "3. ", "", "4. ", ""),
		"tight numbers":    swap(". ", ".", "e5", "1...e5", "Nc6", "2. ... Nc6"),
		"comments":         "{preface}\n% escape\n" + swap("e5", "e5{a (b\n[%clk 0:01] 0-1} ; c } 0-1\n"),
		"variations":       swap("Nc6", "Nc6 (2... g6 {)} (2... Ke7 3. Qxe5# 1-0) 3. Qxe5+)"),
		"annotations":      swap("Qh5", "Qh5?! $6", "Nf6", "Nf6$4 ?? +-"),
		"coordinates":      swap("e4", "e2e4", "e5", "E7-E5", "Qxf7#", "Qh5xf7+"),
		"typography":       swap("Bc4", "♗c4", "# 1-0", "# 1–0", "Nf6", "3… Nf6"),
		"XBoard's name":    swap("[Black", "[Variant \"Normal\"]\n[Black"),
		"unescaped quotes": swap(`"b"`, `"a "b" c"`),
		"DOS end of file":  clean + "\x1a",
		"title":            "My games (2024), part 1: Kasparov - Karpov 1-0\n* * *\n1. Open games\n" + clean,
		"title by a tag":   "Round 1 " + clean,
		"footer":           swap("# 1-0", "# 1-0 Black is mated\n\nDownloaded on 2024-01-02 :-)"),
		"tag over lines":   swap("[White ", "[\nWhite\n", `"b"]`, "\"b\nc\"\n]"),
		"tag's brackets":   swap(`"b"]`, `"b"`, `"?"]`, `"?"]]`),
		"unknown variant":  swap("[Black", "[Variant \"?\"]\n[Black"),
		"result spelling":  swap("\"1-0", "\"1:0", "# 1-0", "# 1 - 0"),
		"bare numbers":     swap("2. ", "2 ", "3. ", "3", "4. ", "4 . "),
		"numbered plies":   swap("e5", "1. e5", "Nc6", "2.. Nc6"),
		"a word to a line": header + "1.\ne4\n1.\n...\ne5\nQh5\nNc6\nBc4\nNf6\nQxf7\n1-0\n",
		"joined signs":     swap("e4", "e4±", "e5", "e5+=", "Qh5", "Qh5!?+/-", "Nc6", "Nc6⁉", "Qxf7#", "Qxf7!!#"),
		"loose signs":      swap("e4", "e4 TN", "Nc6", "Nc6 (!) ↑ \\", "Qxf7#", "Qxf7 # mate"),
		"punctuation":      swap("e4", "e4,", "e5", "e5."),
		"other comments":   swap("e5", "e5 <a b> [%clk 0:01] % c 0-1\n"),
	} {
		games := 0
		for game, err := range Games(strings.NewReader(text + text)) {
			var board *engine.Game
			if games++; err == nil {
				board, err = game.Replay()
			}
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			places, _ := game.Places(board.Variant())
			if board.FEN() != mated || game.Players(board.Variant())[0] != "René" || !slices.Equal(places, []int{1, 2}) {
				t.Errorf("%s: read %s, %v, %v", name, board.FEN(), game.Tags, places)
			}
		}
		if games != 2 {
			t.Errorf("%s: read %d games of 2", name, games)
		}
	}
}

func TestAFaultIsNamedAndSparesTheNextGame(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"Nc6", "Nc5", `game 2, move 2 (Black), line 13: illegal move "Nc5": no N of Black's can move to c5`},
		{"Nf6", "Ne7", `move 3 (Black), line 13: ambiguous move "Ne7"`},
		{"3. Bc4", "4. Bc4", `game 2, line 13: "Bc4" is numbered 4, but is move 3`},
		{"3. Bc4", "\n1. Bc4", "if another game starts here"},
		{"Nc6", "Nc6 oops", `unreadable move "oops"`},
		{"1. e4", "5. e4", `"e4" is numbered 5, but is move 1`},
		{"Nc6", "N*c6", "no drops"},
		{"[Black", "[Result \"0-1\"]\n[Black", "the Result tag is given twice"},
		{`"b"]`, `"b`, "game 2, line 10: unreadable tag"},
		{"# 1-0", "# Ke7 1-0", "the game is over"},
		{"# 1-0", "# 0-1", "the Result tag says 1-0, but the moves end with 0-1"},
		{"1-0", "1/2-1/2", "given as 1/2-1/2, but the game ends 1-0 by checkmate"},
		{"1-0", "1-3-2-4", `"1-3-2-4" is not a result of chess`},
		{"Nc6", "Nc6 {oh", `game 2, after ply 4 ("Nc6"), line 13: a comment opens with { and is never closed`},
		{"Nc6", "Nc6 (g6", "a variation opens with ( and is never closed"},
		{"Nc6", "Nc6)", "a ) closes no variation"},
		{"Nc6", "Nc6}", "a } closes nothing"},
		{`"b"]`, `b]`, "game 2, line 10: unreadable tag"},
		{"[Black", "[Variant \"go\"]\n[Black", `unknown variant "go"; choose from`},
		{"[Black", "[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"]\n[Black", "FEN tag: "},
	} {
		var errs []error
		for _, err := range Check(strings.NewReader(clean + strings.ReplaceAll(clean, c.old, c.new) + clean)) {
			errs = append(errs, err)
		}
		if len(errs) != 3 || errs[0] != nil || errs[2] != nil || !errors.As(errs[1], new(*Fault)) || !strings.Contains(errs[1].Error(), c.want) {
			t.Errorf("%q: got %v, want only %q", c.new, errs, c.want)
		}
	}
}

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestLimitsEndEndlessInput(t *testing.T) {
	for _, c := range []struct{ start, repeated, want string }{
		{"", "x", "line is longer"},
		{"{", "words and more words\n", "8 MiB"},
		{"e4", "(\n", "nested deeper"},
		{"", "e4\n", "100000 plies"},
		{`[Event ""]`, "[A \"\"]\n", "1000 tags"},
	} {
		reader := newReader(io.MultiReader(strings.NewReader(c.start), &endless{text: strings.Repeat(c.repeated, 1000)}))
		if game, err := reader.nextGame(); game != nil || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.repeated, err, c.want)
		}
	}
}

func TestXBoardsOwnFile(t *testing.T) {
	text, err := os.ReadFile("testdata/xboard-vesquj.pgn")
	if err != nil {
		t.Fatal(err)
	}
	games := 0
	for game, err := range Check(strings.NewReader(string(text))) {
		if games++; err != nil || !game.End.Outcome().Over() {
			t.Errorf("game %d does not end by the rules: %v", games, err)
		}
	}
	if want := strings.Count(string(text), "[Event "); games != want {
		t.Errorf("read %d games of %d", games, want)
	}
}

func TestXBoardsTeamsFile(t *testing.T) {
	text, err := os.ReadFile("testdata/xboard-teams.pgn")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for game, err := range Check(strings.NewReader(string(text))) {
		if err == nil {
			got = append(got, resultText(game.End.Outcome().Places))
		} else {
			got = append(got, err.Error())
		}
	}
	if !slices.Equal(got, []string{"2-1-2-1", "1-2-1-2"}) {
		t.Errorf("got %q", got)
	}
}

// Without "=S", XBoard makes the Sergeant a Minister when it loads the game.
func TestASergeantThatStaysOneSaysSo(t *testing.T) {
	v, _ := engine.FindVariant("vesquj")
	board, _ := engine.NewGameFromFEN(v, "p4c/4S1/6/6/6/BCPBMW w")
	record := NewRecorder(board, []string{"a", "b"})
	if err := record.Play("e5f6", ""); err != nil || record.Moves[0].Text != "Sxf6=S" {
		t.Fatalf("wrote %v, %v", record.Moves, err)
	}
	if again, err := record.Replay(); err != nil || again.FEN() != board.FEN() {
		t.Errorf("it does not come back: %v", err)
	}
}

func TestResultsOfFourArmies(t *testing.T) {
	for _, c := range []struct{ ruleSet, result, want string }{
		{"", "1-3-2-4", "[1 3 2 4]"},
		{"", "1-1-1-4", "[1 1 1 4]"},
		{"+teams", "0-1", "[2 1 2 1]"},
		{"+handicap", "2-1-2-3", "[2 1 2 3]"},
		{"+handicap", "1-2-3-4", "parts Red from Green"},
		{"", "1-0", "not a result"},
		{"", "1-2-3", "not a result"},
		{"", "2-2-3-4", "not a result"},
		{"", "1-2-3-5", "not a result"},
	} {
		v, _ := engine.FindVariant("fivequarters" + c.ruleSet)
		if got := fmt.Sprint((&Game{Ending: c.result}).Places(v)); !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

const hostile = "} 0-1 {\"]\n\n[Event \"x\"] \\ \x1b[2J " + `% [Event "y"] % [Event "y"] % [Event "y"] % [Event "y"] % [Event "y"] \`

func randomGame(t *testing.T, v engine.Variant, seed uint64, text string) (*Recorder, *engine.Game) {
	t.Helper()
	random, board := rand.New(rand.NewPCG(seed, 0)), engine.NewGame(v)
	record := NewRecorder(board, slices.Repeat([]string{text}, v.Players()))
	for ply := 0; ply < 200 && !board.Outcome().Over(); ply++ {
		moves := board.LegalMoves()
		if err := record.Play(moves[random.IntN(len(moves))], text[random.IntN(len(text)):]); err != nil {
			t.Fatal(err)
		}
	}
	record.SetResult(board.Outcome().Places)
	return record, board
}

func TestEveryVariantComesBackAsWritten(t *testing.T) {
	for _, v := range engine.Variants() {
		for seed := range uint64(3) {
			record, board := randomGame(t, v, seed, hostile)
			text := record.String()
			reader := newReader(strings.NewReader(text))
			game, err := reader.nextGame()
			if err != nil {
				t.Fatalf("%s: %v", v.Name(), err)
			}
			replayed, err := game.Replay()
			if err != nil || !slices.Equal(replayed.Moves(), board.Moves()) {
				t.Fatalf("%s: %v in\n%s", v.Name(), err, text)
			}
			if _, err := reader.nextGame(); !errors.Is(err, io.EOF) || game.String() != text || strings.Contains(text, "\x1b") {
				t.Fatalf("%s: text did not stay text:\n%s", v.Name(), text)
			}
		}
	}
}

func TestAnotherReaderAgreesOnChess(t *testing.T) {
	v, _ := engine.FindVariant("chess")
	for seed := range uint64(10) {
		record, board := randomGame(t, v, seed, "plain")
		option, err := chess.PGN(strings.NewReader(record.String()))
		if err != nil {
			t.Fatalf("%v in\n%s", err, record)
		}
		if got := strings.Fields(chess.NewGame(option).FEN())[0]; got != strings.Fields(board.FEN())[0] {
			t.Errorf("it reaches %s, not %s", got, board.FEN())
		}
	}
}

func TestNumbersFollowTheFEN(t *testing.T) {
	v, _ := engine.FindVariant("chess")
	board, _ := engine.NewGameFromFEN(v, "4k3/8/8/8/8/8/8/R3K3 b - - 0 12")
	record := NewRecorder(board, []string{"a", "b"})
	for _, move := range []engine.Move{"e8d8", "a1a8", "d8d7"} {
		if err := record.Play(move, map[engine.Move]string{"a1a8": "check"}[move]); err != nil {
			t.Fatal(err)
		}
	}
	if text := record.String(); !strings.HasSuffix(text, "[SetUp \"1\"]\n\n12... Kd8 13. Ra8+ {check} 13... Kd7 *\n\n") {
		t.Error(text)
	}
}

func FuzzReader(f *testing.F) {
	f.Add(clean)
	f.Add("[Variant \"vesquj\"] 1. Cf2 {x} (1. Sb3 $1 ;\n) Md4 *")
	f.Add("[Variant \"fivequarters-pawnless+conference\"] 1. e2f4,h2g4 e2f4 1-3-2-4")
	f.Fuzz(func(t *testing.T, text string) {
		for game, err := range Games(strings.NewReader(text)) {
			if err != nil {
				continue
			}
			board, err := game.Replay()
			if err != nil {
				continue
			}
			for again, err := range Check(strings.NewReader(game.String())) {
				if err != nil || again.End.FEN() != board.FEN() {
					t.Fatalf("%q does not read as before: %v", game, err)
				}
			}
		}
	})
}

func TestXBoardIsToldTheParentVariant(t *testing.T) {
	for name, want := range map[string]int{"vesquj": 1, "chess": 0, "meggido": 0, "fivequarters+teams": 0} {
		v, _ := engine.FindVariant(name)
		text := NewGame(engine.NewGame(v), []string{"a", "b"}).String()
		game := readAll(t, text)[0]
		if strings.Count(text, "\n%[Variant \"xiangqi\"]\n[Variant \"vesquj\"]\n") != want || game.String() != text || len(game.Warnings) > 0 {
			t.Errorf("%s is written\n%s\nand comes back as\n%s", name, text, game)
		}
	}
}
