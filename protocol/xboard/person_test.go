package xboard_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/protocol/dialect"
	pt "oddboard/protocol/protocoltest"
)

const (
	sideFile = dialect.MaxSide - 1
	aborted  = "{Engine aborts game}"
)

// person plays Har Meggido by mouse, going only by what XBoard shows. Each click is held to XBoard's
// rules: it lifts a white piece, or puts the lifted one on a cell that is marked in upper case.
type person struct {
	t     *testing.T
	game  *engine.Game // as the person believes it to stand
	black bool
	// hand makes a click, of which XBoard tells the engine with a command, and returns the answer.
	hand func(at engine.Square, command string) pt.Lines

	board, marks map[engine.Square]string
	status       string
	hidden       [2]int // the first and last of those ranks, counted from zero
	lifted       string // the cell
	used         map[string]int
}

var hiddenRanks = regexp.MustCompile(`[Rr]anks (\d+)-(\d+)`)

var letter = func() func(piece string) string {
	window, _ := named("meggido").Window()
	return window.Letter
}()

func (p *person) see(out pt.Lines) {
	p.t.Helper()
	out.None(p.t, complaints...)
	for _, line := range out {
		switch word, rest, _ := strings.Cut(line, " "); {
		case word == "setboard":
			p.board, p.lifted = dialect.Cells(rest), ""
		case word == "highlight":
			p.marks = dialect.Cells(rest)
		case word[0] <= '9':
			p.status = line
		}
	}
	// The flag stands at the end that is cut off, unless a black row stands for ranks in the middle.
	near, far := [2]int{16, 17}, [2]int{0, 1}
	if p.black {
		near, far = far, near
	}
	switch {
	case p.board[engine.Square{File: sideFile, Rank: 15}] == letter(dialect.Flag):
		p.hidden = near
	case p.board[engine.Square{File: sideFile}] == letter(dialect.Flag):
		p.hidden = far
		for row := range dialect.MaxSide {
			if p.board[engine.Square{Rank: row}] == "*" && p.black {
				p.hidden = [2]int{15 - row, 17 - row}
			} else if p.board[engine.Square{Rank: row}] == "*" {
				p.hidden = [2]int{row, row + 2}
			}
		}
	}
	if said := hiddenRanks.FindStringSubmatch(p.status); said != nil && said[1] != strconv.Itoa(p.hidden[0]+1) {
		p.t.Fatalf("the ranks from %d are hidden, but the line is %q", p.hidden[0]+1, p.status)
	}
}

// place returns where a square is on the screen.
func (p *person) place(sq engine.Square) (at engine.Square, inSight bool) {
	at = sq
	if sq.Rank > p.hidden[1] {
		at.Rank -= 2
	}
	if p.black {
		at = engine.Square{File: 14 - at.File, Rank: 15 - at.Rank}
	}
	return at, sq.Rank < p.hidden[0] || sq.Rank > p.hidden[1]
}

func (p *person) click(at engine.Square) {
	p.t.Helper()
	piece, mark := p.board[at], p.marks[at]
	switch {
	case p.lifted != "" && strings.ContainsAny(mark, "YRG"): // XBoard has its own uses for other colours
		p.see(p.hand(at, "usermove "+p.lifted+at.String()))
	case piece != strings.ToLower(piece) && (p.lifted == "" || mark == ""):
		p.lifted = at.String()
		p.see(p.hand(at, "lift "+at.String()))
	default:
		p.t.Fatalf("XBoard ignores a click on %s, which has %q and the mark %q, in %s", at, piece, mark, p.game.FEN())
	}
}

// find looks for the picture of a piece or a button, in the files from one on.
func (p *person) find(piece string, firstFile int) (at engine.Square, found bool) {
	picture := letter(piece)
	for at.File = firstFile; at.File <= sideFile; at.File++ {
		for at.Rank = range dialect.MaxSide {
			if p.board[at] == picture {
				return at, true
			}
		}
	}
	return at, false
}

func (p *person) pick(piece string, firstFile int) {
	p.t.Helper()
	at, found := p.find(piece, firstFile)
	if !found {
		p.t.Fatalf("there is no %s to click, in %s", piece, p.game.FEN())
	}
	p.click(at)
}

// reach scrolls until a square is in sight. A piece that is lifted comes along, and is lifted again.
func (p *person) reach(sq engine.Square) engine.Square {
	p.t.Helper()
	for range 3 {
		if at, inSight := p.place(sq); inSight {
			return at
		}
		carrying := p.lifted != ""
		p.pick(dialect.Flag, sideFile)
		if p.used["scroll"]++; carrying {
			p.liftCarried()
		}
	}
	p.t.Fatalf("%s never comes into sight", sq)
	return sq
}

func (p *person) liftCarried() {
	p.t.Helper()
	corner := engine.Square{File: sideFile}
	if p.marks[corner] != "g" {
		corner.Rank = 15
	}
	p.used["carry"]++
	p.click(corner)
}

// move makes a move on the screen. It leaves the person's game as it was.
func (p *person) move(choice engine.Choice) {
	p.t.Helper()
	switch _, atHand := p.find(choice.Letter, sideFile); {
	case !choice.Drop:
		p.click(p.reach(choice.From))
	case atHand:
		p.used["drop"]++
		p.pick(choice.Letter, sideFile)
	default:
		p.used["tray"]++
		p.pick(dialect.Paw, sideFile)
		p.pick(choice.Letter, 0)
		p.liftCarried()
	}
	p.click(p.reach(choice.To))
	if strings.Contains(p.status, "Click at the side") {
		p.used["menu"]++
		p.pick(choice.Becomes, sideFile)
	}
}

// checkBoard compares the ranks in sight with the game, and looks for the river and the palaces.
func (p *person) checkBoard() {
	p.t.Helper()
	for _, sq := range p.game.Variant().Squares() {
		at, inSight := p.place(sq)
		piece, _ := p.game.PieceAt(sq)
		want, landmark := letter(piece.Letter), ""
		if (piece.Army == 1) != p.black {
			want = strings.ToLower(want)
		}
		switch {
		case sq.Rank == 8 || sq.Rank == 9:
			landmark = "b"
		case sq.File >= 5 && sq.File <= 9 && (sq.Rank < 5 || sq.Rank > 12):
			landmark = "w"
		}
		if inSight && (p.board[at] != want || want == "" && p.marks[at] != landmark && p.marks[at] != "y") {
			p.t.Fatalf("%s is shown as %q, marked %q, in %s", sq, p.board[at], p.marks[at], p.game.FEN())
		}
	}
}

// checkMarked fails unless each square is in sight, with one of some colours.
func (p *person) checkMarked(colours string, squares ...engine.Square) {
	p.t.Helper()
	for _, sq := range squares {
		if at, inSight := p.place(sq); !inSight || p.marks[at] == "" || !strings.Contains(colours, p.marks[at]) {
			p.t.Fatalf("%s is not seen marked %s, with the ranks %v hidden, in %s", sq, colours, p.hidden, p.game.FEN())
		}
	}
}

// takeReply plays the engine's move, as the line above the board names it, and looks for it on the screen.
func (p *person) takeReply() {
	p.t.Helper()
	rival := p.game.Variant().Seats()[p.game.Turn()].Name
	named := regexp.MustCompile(rival + ` (\S+)\.`).FindStringSubmatch(p.status)
	if named == nil {
		p.t.Fatalf("no move of %s's is named in %q", rival, p.status)
	}
	reply := p.choice(named[1])
	pt.Play(p.t, p.game, string(reply.Move))
	p.checkBoard()
	if p.checkMarked("yr", reply.To); !reply.Drop {
		p.checkMarked("y", reply.From)
	}
	for _, check := range p.game.Scene().Checks {
		p.checkMarked("r", append(p.game.Scene().Checkers, check.Square)...)
	}
}

func (p *person) choice(text string) engine.Choice {
	p.t.Helper()
	choice, err := p.game.ParseChoice(text)
	if err != nil {
		p.t.Fatal(err)
	}
	return choice
}

// sitAtWindow starts Har Meggido as XBoard does, and returns a person whose clicks go straight to the engine.
// The commands of an opening are sent before the window opens.
func sitAtWindow(t *testing.T, black bool, opening ...string) (*person, *pt.Client) {
	t.Helper()
	const echo = "result * " + aborted + "\nforce\nping 2"
	c := pt.Start(t, "xboard", "accepted highlight", "memory 1", "option Rival Pause=0", "new", "variant meggido", "sd 1", "post", "ping 1")
	c.Until("setboard")
	p := &person{t: t, game: named("meggido").Start(), black: black, used: map[string]int{}}
	p.hand = func(_ engine.Square, command string) pt.Lines {
		c.Send(command, echo)
		return c.Until("pong 2")
	}
	c.Send(append(opening, echo)...)
	if black {
		c.Send("go")
	}
	p.see(settled(c))
	return p, c
}

// setUp gives a person a position to move in, with an engine that is slow to show its reply.
func setUp(t *testing.T, fen string) (*person, *pt.Client) {
	t.Helper()
	game, err := named("meggido").ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	p, c := sitAtWindow(t, game.Turn() == 1)
	p.game = game
	c.Send("option Rival Pause=10000", "setboard "+fen)
	p.see(settled(c))
	return p, c
}
