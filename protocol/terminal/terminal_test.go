package terminal_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/protocol/terminal"
)

var sharedEngine = engine.New(eval.For)

func session(t *testing.T, variant string, c terminal.Config) *terminal.Session {
	t.Helper()
	var err error
	c.Variant, err = engine.FindVariant(variant)
	if err != nil {
		t.Fatal(err)
	}
	c.Level, c.Engine, c.MoveTime = 1, sharedEngine, 10*time.Millisecond
	s, err := terminal.New(c)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// talk types the lines, which are separated by semicolons, and returns all that is printed.
func talk(t *testing.T, s *terminal.Session, lines string) string {
	t.Helper()
	var out strings.Builder
	if err := s.Run(t.Context(), strings.NewReader(strings.ReplaceAll(lines, ";", "\r\n")), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// expect looks for patterns in order.
func expect(t *testing.T, printed string, patterns ...string) {
	t.Helper()
	rest := printed
	for _, pattern := range patterns {
		at := regexp.MustCompile(pattern).FindStringIndex(rest)
		if at == nil {
			t.Errorf("%s is missing or out of order in\n%s", pattern, printed)
			return
		}
		rest = rest[at[1]:]
	}
}

func TestConversations(t *testing.T) {
	const greenAims = "gK3/4/4/4/12/11oK/bK11/7gR4/4/4/1rN2/2rK1 r - - 0 1"
	for _, c := range []struct {
		variant, fen, people, lines string
		want                        []string
	}{
		{"vesquj", "", "", "C2 c3;hint;undo;fen;undo;quit;help", []string{
			`1  B   M   P   W   C   B\n`, `White plays Scc3`, `Black plays`, `White to move`, `Hint: \w+`, `bcwpmb/1ssss1/6/6/1SSSS1/BMPWCB w`, `No move to take back.\n> $`}},
		{"vesquj", "", "black", "moves z9;xyzzy;c5c3;pieces w;level 9;level 3;resign;help;rules", []string{
			`White plays`, `f   e   d`, `No legal move starts`, `type help`, `Sergeant on c5 cannot move to c3`, `Wing-Commander. Forward`,
			`6 Full strength`, `plays as Casual`, `White wins: resignation`, `load FILE`, `Glenn Overby`}},
		{"vesquj", "", "", "puzzle;puzzle 1;d2c2", []string{`Last Shall Be First`, `Black mates in 2`, `That is the inventor's first move`}},
		{"vesquj", "", "none", "", []string{`wins: |Drawn: `}},
		{"meggido", "", "all", "c6d7;a13a12;a6a7;moves d7;moves", []string{
			`~~~~`, `doubled pawns on the d-file`, `Illegal move "a6a7": White must first correct`, `\(\.\)`, `d7c8\n`, `d6c7 d7c8\n`}},
		{"meggido", "9k5/15/15/15/15/15/15/15/15/15/15/15/15/15/15/15/15/5K9[PPn] w", "all", "p@e10;n@g2", []string{
			`holds P×2`, `White plays P@e10`, `nothing may be dropped in either palace`}},
		{"fivequarters+conference", "", "all", "f4f5;no;f4f5;f4f5;g4g5;3;2;Pg5;1", []string{
			`Red to propose`, `Type the second`, `two different moves`, `Red proposes Pf5,Pg5`, `1 for f4f5, or 2 for g4g5`, `must vote for`,
			`The vote goes to Pg5`, `Orange to propose`}},
		{"fivequarters", greenAims, "all", "moves g1;Kh1;no;Kh1;yes;l7l8;flip", []string{
			`g1h1\?`, `Play it anyway`, `Play it anyway`, `Red's King is in check from Green`, `Red is mated by Green`, `Red: Person, fallen`, `\n l .*oK`}},
		{"fivequarters+conference", "", "all", "f4f5 g4g5;1;1;1;i7h7;undo;undo;resign purple;resign blue", []string{
			`Type the second`, `i7h7 is taken back`, `Blue to vote`, `no army "purple"`, `Blue resigned`, `Red to propose`}},
		{"fivequarters-pawnless", "", "red,green", "resign;undo;resign green;resign", []string{
			`Red resigned`, `Orange plays`, `Red: Person, resigned`, `Red to move`, `Green resigned`, `Red resigned`, `Blue plays`, `wins|share first`}},
		{"vesquj", "", "", "c2c3;resign;hint;undo;b2b3;redo;undo;redo", []string{
			`White resigned`, `Hint: `, `kept: type redo`, `Black plays`, `Black wins: resignation`, `Studying move 1, Scc3`, `Studying move 2`}},
		{"vesquj", "", "all", "c2c3;new chess;redo;fen", []string{`Studying move 1, Scc3`}},
		{"vesquj", "", "", "rules;rules answers", []string{`To win`, `Type rules answers.*\n> `, `d2c2`}},
		{"fivequarters+ring", "", "all", "f4f5;ring@f4;piece f4", []string{`must first give the Ring`, `rP \*`, `wears the\s+Ring`}},
	} {
		printed := talk(t, session(t, c.variant, terminal.Config{FEN: c.fen, People: c.people}), c.lines)
		expect(t, printed, c.want...)
		if strings.Contains(printed, "\x1b") {
			t.Errorf("a plain board has colour:\n%s", printed)
		}
	}
}

func TestAColouredBoardKeepsItsColumns(t *testing.T) {
	for variant, row := range map[string]string{"meggido": `(?m)^ 8  {45}$`, "fivequarters+rivers": `(?m)^ 8  bR  bN  bP  bP ~ {15}~oP  oP  oN  oR $`} {
		printed := talk(t, session(t, variant, terminal.Config{Colour: true}), "")
		bare := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(printed, "")
		expect(t, bare, row)
		if bare == printed {
			t.Errorf("%s has no colour", variant)
		}
	}
}

func TestSaveAndLoad(t *testing.T) {
	t.Chdir(t.TempDir())
	const match = "[White \"A\x1b[2J\"] 1. e4 * [White \"B\"] 1. d4 d5 *\n"
	if err := os.WriteFile("a match.pgn", []byte(match), 0o600); err != nil {
		t.Fatal(err)
	}
	printed := talk(t, session(t, "vesquj", terminal.Config{People: "all", Clock: "60+1"}),
		"save;c2c3;save game.pgn;c5c4;save;load nothing;load a match.pgn 3;save no/such/folder;load a match.pgn;load a match.pgn 2;save a match.pgn;load game.pgn;fen")
	expect(t, printed, `Name a file`, `Saved game.pgn`, `Saved game.pgn`, `Cannot load nothing`, `no game 3; the last is 2`, `Cannot save`,
		`White: A \[2J`, `Loaded Chess, after 2 plies`, `already a file a match.pgn`, `Loaded veSQuj`, `White: Person, 60:00`, `bcwpmb/1s1ss1/2s3/2S3/1S1SS1/BMPWCB w`)
	if kept, err := os.ReadFile("a match.pgn"); err != nil || string(kept) != match {
		t.Errorf("%v: the match is now %s", err, kept)
	}
	if files, _ := filepath.Glob("*"); len(files) != 2 {
		t.Errorf("the folder holds %v", files)
	}
}

// watcher ends a session once a text has been printed.
type watcher struct {
	text string
	seen context.CancelFunc
}

func (w watcher) Write(printed []byte) (int, error) {
	if strings.Contains(string(printed), w.text) {
		w.seen()
	}
	return len(printed), nil
}

func TestTimeRunsOutAtThePrompt(t *testing.T) {
	silence, _ := io.Pipe()
	defer func() { _ = silence.Close() }()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	s := session(t, "vesquj", terminal.Config{People: "black", Clock: "0.001"})
	if err := s.Run(ctx, silence, watcher{"White wins: time forfeit", cancel}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

// unfuzzed matches the commands that name a file, or leave the engine to play a whole game.
var unfuzzed = regexp.MustCompile(`(?i)save|load|none|quit|exit|\x00|\x{feff}`)

func FuzzCommands(f *testing.F) {
	f.Add("c2c3;undo;moves c2;pieces W;hint;flip;pgn;resign;puzzle 1;level 1;as black")
	f.Add("new fivequarters+conference;as all;f4f5 g4g5;1;2;no;fen")
	f.Add("new chess;fen 4k3/P7/8/8/8/8/8/4K3 w;a8=Q;yes;new meggido;P@e10")
	f.Fuzz(func(t *testing.T, lines string) {
		if len(lines) > 500 || !utf8.ValidString(lines) || unfuzzed.MatchString(lines) {
			t.Skip()
		}
		expect(t, talk(t, session(t, "vesquj", terminal.Config{People: "all"}), lines+";help"), "print this\n.*leave")
	})
}

func TestANameMayEndInANumber(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("round", []byte("1. e4 * 1. d4 * 1. c4 c5 *"), 0o600); err != nil {
		t.Fatal(err)
	}
	printed := talk(t, session(t, "vesquj", terminal.Config{People: "all"}),
		`c2c3;save round 3;save players';new chess;load round 3;load "round" 3;load round 2;load players';load heat 4`)
	expect(t, printed, `Saved round 3`, `Saved players'`, `Loaded veSQuj, after 1 plies, from round 3`, `Loaded Chess, after 2 plies`,
		`Loaded Chess, after 1 plies`, `Loaded veSQuj`, `Cannot load heat 4`)
}

func TestWritingOverAFileKeepsItsMode(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, mode := range []os.FileMode{0o600, 0o666} {
		if err := errors.Join(os.WriteFile("game.pgn", nil, mode), os.Chmod("game.pgn", mode)); err != nil {
			t.Fatal(err)
		}
		before, _ := os.Stat("game.pgn") // Windows has fewer modes
		expect(t, talk(t, session(t, "vesquj", terminal.Config{}), "save! game.pgn"), "Saved")
		if after, err := os.Stat("game.pgn"); err != nil || after.Mode() != before.Mode() || after.Size() == 0 {
			t.Errorf("a file of mode %v became %v, %v", mode, after, err)
		}
	}
}

func TestStudyingLosesNothing(t *testing.T) {
	file, err := filepath.Abs("../pgn/testdata/annotated.pgn")
	if err != nil {
		t.Fatal(err)
	}
	printed := talk(t, session(t, "chess", terminal.Config{}), "load "+file+";undo;g6;comment Holds.;mark !;mark ?!?;start;next;next 2;delete;yes;redo;as white;pgn")
	expect(t, printed, `a blunder`, `Resigned.`, `White wins`, `Studying move 7, Bc4`, `next 1: Nf6`, `g6, in a variation`, `Choose a mark`,
		`First paragraph.\n  Second paragraph.`, `Evaluation: \+0.20`, `Clock: 3:00`, `choose from 1 to 1`, `type redo`,
		`\[Black "Čierny"\]`, `\[Termination "Normal"\]`, `Nested`, `\(7\.\.\. g6!\s\{Holds.\}\)\s1-0\s\{Resigned.\}`)
}

func TestTheEngineWaitsInAStudy(t *testing.T) {
	printed := talk(t, session(t, "vesquj", terminal.Config{}), "c2c3;start;b2b3;help;play;pgn")
	expect(t, printed, `Black plays`, `White plays Sbb3`, `Black to move.\n> Type a move`, `Black plays`, `1\. Sbb3 \(1\. Scc3 `)
}

func TestAChangeOfResultIsAskedAbout(t *testing.T) {
	printed := talk(t, session(t, "chess", terminal.Config{People: "all"}),
		"e4;e5;Qh5;Nc6;Bc4;Nf6;d3;Nxh5;resign white;prev;prev;Qxf7;promote;no;pgn;promote;board;yes;promote;yes;pgn;delete;yes;pgn")
	expect(t, printed, `from 0-1 \(Black wins: resignation\) to 1-0 \(White wins: checkmate\).*Promote it\?`, `Nxh5\s0-1`,
		`Promote it\?`, `move "yes"`, `Promote it\?`, `\[Result "1-0"\]`,
		`to 0-1 \(Black wins: resignation\). Delete it\?`, `\[TerminationDetails "resignation"\]`, `4. d3 Nxh5 0-1`)
}

// slowReader is a person who takes a second over a certain text, the first time that it is printed.
type slowReader struct {
	strings.Builder
	text string
}

func (r *slowReader) Write(printed []byte) (int, error) {
	if strings.Contains(string(printed), r.text) && !strings.Contains(r.String(), r.text) {
		time.Sleep(time.Second)
	}
	return r.Builder.Write(printed)
}

func TestTakingBackAResignationGivesNoTime(t *testing.T) {
	out := &slowReader{text: "Orange to move"}
	s := session(t, "fivequarters", terminal.Config{People: "all", Clock: "60"})
	if err := s.Run(t.Context(), strings.NewReader("f4f5\nresign blue\nundo\nas all\n"), out); err != nil {
		t.Fatal(err)
	}
	expect(t, out.String(), `Blue resigned`, `Orange: Person, 59:`, `Orange: Person, 59:`, `Orange: Person, 59:`)
}

func TestSaveSparesAFileThatWasChangedElsewhere(t *testing.T) {
	t.Chdir(t.TempDir())
	first := session(t, "chess", terminal.Config{People: "all"})
	talk(t, first, "e4;save game.pgn")
	talk(t, session(t, "chess", terminal.Config{}), "load game.pgn;comment Theirs.;save! game.pgn")
	expect(t, talk(t, first, "comment Ours.;save;save game.pgn"), `has changed since it was saved`, `has changed since it was saved`)
	if text, err := os.ReadFile("game.pgn"); err != nil || !strings.Contains(string(text), "Theirs.") {
		t.Errorf("%v: the file is now %s", err, text)
	}
}
