package xboard_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/internal/testtool"
	"oddboard/protocol/dialect"
	pt "oddboard/protocol/protocoltest"
)

// meggidoFEN writes a position from its pieces, such as "Kh1 +pa9", its hands and its turn.
func meggidoFEN(t *testing.T, pieces, hands, turn string) string {
	cells := map[engine.Square]string{}
	for piece := range strings.FieldsSeq(pieces) {
		file := len(strings.TrimRight(piece, "0123456789")) - 1
		sq, err := named("meggido").Square(piece[file:])
		if err != nil {
			t.Fatal(err)
		}
		cells[sq] = piece[:file]
	}
	return dialect.Placement(15, 18, func(sq engine.Square) string { return cells[sq] }) + "[" + hands + "] " + turn + " - - 0 1"
}

func TestEveryLegalMoveHasAWayByMouse(t *testing.T) {
	testtool.Lengthy(t)
	t.Parallel()
	const everyKind = "QRBNXCVGSDEAHLYTJPP"
	fens := []string{
		meggidoFEN(t, "Ki1 kg18 Ra1 Bb2 Cn2 Lo3 Jd14 +Pc17 +Pk12 Pe9 Pm17 Sl13 ra18 pd18 pn9 pn17", "N", "w"),
		meggidoFEN(t, "Ki1 kg18 ra18 vb17 tn17 yo16 +pc2 pk7 Ra1 Pd1", "Pp", "b"),
		meggidoFEN(t, "Kf1 kj18 rf18", everyKind+"qrp", "w"), // in check from the far end, so the window is folded
		meggidoFEN(t, "Kf1 kj18 Qo13", strings.ToLower(everyKind)+"QRBNXCVGSDEAH", "b"),
		meggidoFEN(t, "Ki1 kg18 Pc2 Pc17 Ra1", "Q", "w"), // doubled pawns, one at each end
	}
	for seed := range uint64(4) {
		fens = append(fens, pt.Wander(t, named("meggido").Variant(), 150+75*int(seed), seed).FEN())
	}
	used := map[string]int{}
	for _, fen := range fens {
		p, c := setUp(t, fen)
		p.checkBoard()
		p.used = used
		if p.game.Scene().Duty != "" {
			used["duty"]++
		}
		for _, choice := range p.game.Choices() {
			san, _ := p.game.SAN(choice.Move)
			if p.move(choice); !strings.Contains(p.status, " "+san+". Thinking") && !strings.HasSuffix(san, "#") {
				t.Fatalf("the clicks for %s gave %q, in %s", san, p.status, fen)
			}
			c.Send("option Take Back")
			p.see(settled(c))
			used["move"]++
		}
	}
	if t.Log(used); len(used) != 7 {
		t.Errorf("the moves needed only %v", used)
	}
}

func TestAWholeGameByMouseStaysInSight(t *testing.T) {
	t.Parallel()
	for person, name := range []string{"White", "Black"} {
		p, c := sitAtWindow(t, person == 1)
		for random := rand.New(rand.NewPCG(30, uint64(person))); !strings.Contains(p.status, "{"); {
			if p.game.Turn() != person {
				p.takeReply()
			}
			choices := p.game.Choices()
			choice := choices[random.IntN(len(choices))]
			p.move(choice)
			pt.Play(t, p.game, string(choice.Move))
			p.see(settled(c))
		}
		record, game := saved(t, c)
		if want := []string{"0-1", "1-0"}[person]; record.Tag(name) != "Person" || record.Tag("Result") != want || !strings.HasPrefix(p.status, want) {
			t.Errorf("as %s, the game ended with %q:\n%s", name, p.status, record)
		}
		p.game = game
		p.checkBoard()
	}
}

func TestTheWindowShowsBothEndsOfALongCheck(t *testing.T) {
	for _, test := range []struct {
		pieces, move, checker string
		hidden                [2]int
	}{
		{"Ki1 kg18 ra18", "a18a1", "a1", [2]int{8, 10}},
		{"Kf1 kj18 rf18 sf7", "f7e6", "f18", [2]int{8, 10}},    // the check is uncovered
		{"Kf1 kj18 rf18 sf10", "f10e9", "f18", [2]int{10, 12}}, // and the move lies where the fold would
		{"Kf3 kj18 ra18", "a18f18", "f18", [2]int{0, 1}},
	} {
		fen := meggidoFEN(t, test.pieces, "", "b")
		p, _ := sitAtWindow(t, false, "force", "setboard "+fen, "usermove "+test.move)
		p.game, _ = named("meggido").ParseFEN(fen)
		p.takeReply()
		checker, _ := named("meggido").Square(test.checker)
		if p.checkMarked("r", checker); !strings.Contains(p.status, "Check!") || p.hidden != test.hidden {
			t.Errorf("%s gave %q", test.move, p.status)
		}
	}
}

func TestBothHandsAreShownWithTheirCounts(t *testing.T) {
	for hands, want := range map[string]string{
		"QPPPrbb": "You: Q 3P. Black: R 2B.",
		"QRBNXCVGSDEAHLYTJ" + strings.Repeat("P", 20) + "qqqrp": "You: Q R B N X C V G S D E A H L Y T J 20P. Black: 3Q R P.",
	} {
		p, _ := setUp(t, meggidoFEN(t, "Ki1 kg18", hands, "w"))
		paw, _ := p.find(dialect.Paw, sideFile)
		if overflows := len(hands) > 11; !strings.Contains(p.status, want) || (p.marks[paw] != "") != overflows {
			t.Errorf("got %q, and the paw marked %q", p.status, p.marks[paw])
		}
		p.click(paw)
		laid := slices.DeleteFunc(slices.Sorted(maps.Values(p.board)), func(piece string) bool { return piece == "*" || piece == dialect.Paw })
		if !slices.Equal(laid, slices.Sorted(strings.SplitSeq(hands, ""))) {
			t.Errorf("the tray of %s has %q", hands, laid)
		}
		p.click(paw)
		p.checkBoard()
	}
}

func TestDoubledPawnsAreMarkedAndExplained(t *testing.T) {
	p, _ := setUp(t, meggidoFEN(t, "Ki1 kg18 Pc5 Pc7 Ra1", "", "w"))
	p.click(engine.Square{})
	if p.checkMarked("m", p.choice("c5b6").From, p.choice("c7b8").From); !strings.Contains(p.status, "The Rook cannot move. White must first correct") {
		t.Errorf("got %q", p.status)
	}
}

func TestWhatIsBegunInTheWindowCanBeDropped(t *testing.T) {
	fen := meggidoFEN(t, "Ki1 kg18 Ra1 Pe5", "N", "w")
	for commands, want := range map[string]string{
		"lift a1\nusermove a1a1":            "",
		"usermove a1a13\nlift e5":           "",
		"usermove a1a13\noption Take Back":  "",
		"usermove a1p7":                     "",
		"usermove p9a9":                     "",
		"usermove what":                     "",
		"usermove a1b2":                     "No: the Rook on a1 cannot move to b2.",
		"usermove p7h3":                     "No: nothing may be dropped in either palace.",
		"setboard 15*/15* w":                "",
		"computer\ngo\nresult * " + aborted: "",
	} {
		p, c := setUp(t, fen)
		c.Send(commands)
		p.see(slices.DeleteFunc(settled(c), func(line string) bool { return strings.Contains(line, "oddboard match") }))
		if p.checkBoard(); !strings.Contains(p.status, want) {
			t.Errorf("%q gave %q", commands, p.status)
		}
		if p.move(p.choice("a1a2")); !strings.Contains(p.status, "White Ra2.") {
			t.Errorf("after %q, a move gave %q", commands, p.status)
		}
	}
}

func TestAMoveMadeWhileTheEngineThinksIsNotKept(t *testing.T) {
	p, c := setUp(t, meggidoFEN(t, "Ki1 kg18 Ra1", "", "w"))
	p.move(p.choice("a1a2"))
	c.Send("usermove a2a3", "?")
	if _, game := saved(t, c); len(game.Moves()) != 2 {
		t.Errorf("played%s", pt.Words(game))
	}
}

func TestAHintIsBroughtIntoSight(t *testing.T) {
	p, c := setUp(t, meggidoFEN(t, "Ki1 kg18 Ra3 qa18", "", "w"))
	c.Send("option Hint")
	out := settled(c)
	p.see(out)
	if hint := p.choice("a3a18"); !strings.Contains(notes(t, out)[0], "Rxa18") {
		t.Errorf("got %q", out)
	} else {
		p.checkMarked("c", hint.From, hint.To)
	}
}

func TestResigningHarMeggidoIsSavedAndCanBeTakenBack(t *testing.T) {
	p, c := sitAtWindow(t, true)
	p.takeReply()
	c.Send("result 0-1 {White resigns}", "force")
	if record, game := saved(t, c); record.Tag("Result") != "1-0" || len(game.Moves()) != 1 {
		t.Errorf("saved\n%s", record)
	}
	c.Send("option Take Back")
	if record, game := saved(t, c); record.Tag("Result") != "*" || game.FEN() != p.game.FEN() {
		t.Errorf("after taking back:\n%s", record)
	}
}

func TestXBoardsOwnVerdictAsksForXlegalAndEndsNothing(t *testing.T) {
	p, c := setUp(t, meggidoFEN(t, "Ki1 kg18 Ra1", "", "w"))
	p.move(p.choice("a1a2"))
	c.Send("result 1-0 {Xboard adjudication: Checkmate}", "force", "ping 3", "?")
	if told := notes(t, settled(c)); len(told) != 1 || !strings.Contains(told[0], "-xlegal") {
		t.Errorf("got %q", told)
	}
	if record, game := saved(t, c); len(game.Moves()) != 2 || record.Tag("Result") != "*" {
		t.Errorf("saved\n%s", record)
	}
}

func TestStrayClicksLeaveTheWindowTrueToTheGame(t *testing.T) {
	testtool.Lengthy(t)
	t.Parallel()
	p, c := setUp(t, meggidoFEN(t, "Ki1 kg18 Ra13 Qo14 Bh12 +Pc16 rn18", "QRBNXCVGSDEAHPPnp", "w"))
	random := rand.New(rand.NewPCG(30, 0))
	cell := func() string { // often in the side file
		return engine.Square{File: min(random.IntN(24), sideFile), Rank: random.IntN(dialect.MaxSide)}.String()
	}
	others := []string{"go", "option Take Back", "undo", "result 0-1 {White resigns}", "force", "accepted ping", "put a1", "hint"}
	c.Send("option Rival Pause=0")
	for range 150 {
		c.Send("lift "+cell(), "usermove "+cell()+cell(), others[random.IntN(len(others))], "lift "+cell())
		settled(c)
	}
	c.Send("usermove p1p1") // which redraws
	out := settled(c)
	record, game := saved(t, c)
	p.game, p.black = game, record.Tag("Black") == "Person"
	p.see(out)
	p.checkBoard()
}

// A program may accept every feature, and still know nothing of redrawing.
func TestAFrontEndThatIgnoresTheWindowKeepsTheWholeBoard(t *testing.T) {
	c := pt.Start(t, "xboard", "accepted highlight", "new", "variant meggido", "sd 1")
	if told := notes(t, settled(c)); len(told) != 1 || !strings.HasPrefix(told[0], "This game needs -xlegal.") {
		t.Errorf("got %q", told)
	}
	c.Send("computer", "force", "setboard "+meggidoFEN(t, "Ki1 kg18 Ra1", "", "w"), "usermove a1a18+", "go", "lift a18")
	out := c.End()
	if out.None(t, complaints...); !strings.HasPrefix(out.One(t, "move "), "g18") {
		t.Errorf("got %q", out)
	}
}

func (s stage) testWindow(t *testing.T) {
	sit := func(t *testing.T, fen string) (*person, *desk) {
		d := s.seat(t, "meggido", fen)
		p := &person{t: t, game: named("meggido").Start(), used: map[string]int{}}
		p.hand = func(at engine.Square, command string) pt.Lines {
			d.click(at, dialect.MaxSide)
			d.await(`>first : ` + strings.TrimPrefix(command, "usermove ") + `\n`)
			return d.drawn()
		}
		d.await(`<first : pong 4`)
		d.read = 0
		p.see(d.drawn())
		return p, d
	}
	t.Run("a drop, a scroll and two promotions", func(t *testing.T) {
		fen := meggidoFEN(t, "Ki1 kg18 Ra1 +Pc17 po16", "N", "w")
		p, d := sit(t, fen)
		p.game, _ = named("meggido").ParseFEN(fen)
		for _, move := range []string{"N@e7", "a1a17+", "c17c18h"} {
			p.move(p.choice(move))
			pt.Play(t, p.game, move)
			p.see(d.drawn())
			p.takeReply()
		}
		p.board = dialect.Cells(d.position())
		if p.checkBoard(); p.used["drop"] != 1 || p.used["carry"] != 1 || p.used["menu"] != 2 || len(d.windows()) > 0 {
			t.Errorf("the moves needed %v, and opened the windows %q", p.used, d.windows())
		}
	})
	t.Run("as Black", func(t *testing.T) {
		p, d := sit(t, "")
		d.press(d.board, "ctrl+w")
		d.await(`telluser .*You are Black`)
		p.black = true
		p.see(d.drawn())
		p.takeReply()
		p.move(p.choice("b13b12"))
		pt.Play(t, p.game, "b13b12")
		p.see(d.drawn())
		p.takeReply()
		p.board = dialect.Cells(d.position())
		p.checkBoard()
	})
	t.Run("a match is refused", func(t *testing.T) {
		d := s.seat(t, "meggido", "", "-scp", s.oddboard)
		d.await(`<first : pong 4`)
		d.press(d.board, "ctrl+t")
		d.await(`<first : tellusererror .*"oddboard match"`)
	})
}

// drawn waits until XBoard has taken the next marks and the line after them, and returns those with any redraw before.
func (d *desk) drawn() (out pt.Lines) {
	d.t.Helper()
	for _, line := range strings.Split(d.await(`(?s)^.*?<first : highlight .*?<first : \d[^\n]*\n`), "\n") {
		if _, said, found := strings.Cut(line, "<first : "); found {
			out = append(out, said)
		}
	}
	return out
}
