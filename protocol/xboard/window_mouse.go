package xboard

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/protocol/dialect"
	"oddboard/protocol/wire"
)

// offerWindow sends a redraw, which only XBoard and WinBoard answer. Any other front end goes on
// with the whole board, move by move. It must follow the pong for the setup, or XBoard would find
// the game undefined, and it is sent twice since XBoard answers only in a mode that the first sets.
func (s *session) offerWindow() {
	if s.window != nil && !s.window.offered && s.plies == 0 {
		s.window.offered = true
		s.conn.Say("setboard %s\nsetboard %[1]s", s.picture())
	}
}

// windowHandler returns the handler of a command whose meaning differs where a window has been offered.
func (s *session) windowHandler(c wire.Command) (h handler, differs bool) {
	if c.Name == "setboard" && strings.Contains(c.Line, black) {
		return simple(afterMove, (*session).refusePicture), true
	}
	if s.solo == nil {
		return simple(interrupts, (*session).openWindow), c.Name == "result" && strings.Contains(c.Line, redrawEcho)
	}
	switch c.Name {
	case "lift":
		if s.window.menu != nil {
			return withText(afterMove, (*session).click), true // it may make a move
		}
		return withText(atOnce, (*session).click), true
	case "put":
		return simple(atOnce, func(*session) {}), true
	case "usermove":
		if player(s.game) != s.solo.person {
			return withText(atOnce, (*session).drag), s.refused == nil // the window may have moved by the person's turn
		}
		return withText(afterMove, (*session).drag), s.refused == nil
	case "go":
		return simple(afterMove, (*session).changeSides), s.refused == nil
	}
	return handler{}, false
}

func (s *session) openWindow() {
	person := 0
	if s.plays == 0 { // XBoard was started with the engine as White
		person = 1
	}
	s.seat(person)
	s.solo.echoing = true
	s.turnTo(person)
}

func (s *session) turnTo(person int) {
	s.solo.person, s.window.viewer, s.window.rows = person, rules.Army(person), s.window.near()
	s.redraw()
	if person != 0 {
		s.note("You are Black, and the board is turned round.", "Your pieces are drawn in white all the same,", "as XBoard lets you move no others in this game.")
	}
}

// changeSides gives the engine the side to move, as go does in any game of two.
func (s *session) changeSides() {
	if !s.awaitsPerson() {
		s.redraw()
		return
	}
	s.turnTo(1 - s.solo.person)
}

// refusePicture answers XBoard when it sends what it shows for a position, as after Edit Position.
func (s *session) refusePicture() {
	if s.solo != nil {
		s.redraw()
	}
	s.note("XBoard cannot set up a position of this game.", "Put its FEN in a file, and give that as the", "Opening File in Engine #1 Settings.")
}

// click obeys a press on one of the person's pieces, or on a button.
func (s *session) click(text string) error {
	at, err := dialect.ParseSquare(text, side, side)
	if err != nil {
		return err
	}
	if err := s.noGame(); err != nil {
		return err
	}
	w := s.window
	clicked, tray := w.screen(s.game)[at], w.tray
	switch {
	case clicked.role == inMenu && s.awaitsPerson():
		return s.soloPlay(clicked.move)
	case clicked.role == asFlag:
		w.scroll()
		s.drawAfresh("")
	case clicked.role == asPaw && !tray:
		w.tray = true
		s.drawWindow("")
	case clicked.role == asPaw, w.menu != nil, !s.awaitsPerson():
		s.drawAfresh("")
	case len(s.movesFrom(clicked.origin)) == 0:
		s.drawAfresh(fmt.Sprintf("The %s cannot move.", s.pieceName(clicked.origin.letter)))
	case clicked.role == inTray:
		s.carry(clicked.origin)
	default:
		s.showTargets(at, clicked.origin)
	}
	return nil
}

func (s *session) movesFrom(from origin) []engine.Choice {
	return slices.DeleteFunc(s.game.Choices(), func(c engine.Choice) bool { return originOf(c.Description) != from })
}

// showTargets marks where the piece that was lifted from a cell can go, and the flag for those out of sight.
func (s *session) showTargets(lifted engine.Square, from origin) {
	m, advice := s.landmarks(), ""
	m[lifted] = markHandle // a second click then redraws, where XBoard would wipe the landmarks off
	flag, _ := s.window.ends()
	for _, choice := range s.movesFrom(from) {
		switch at, inSight := s.window.place(choice.To); {
		case !inSight:
			m[flag], advice = markHandle, fmt.Sprintf("For ranks %s, click the %s.", s.window.hidden(), s.window.pictures.FlagName)
		case choice.Capture:
			m[at] = markCapture
		default:
			m[at] = markMove
		}
	}
	s.highlight(m)
	s.caption(s.describe(from, advice))
}

// carry has a piece wait in the side file, since a redraw takes it from the person's hand.
func (s *session) carry(from origin) {
	s.window.putAway()
	s.window.carried = from
	s.drawWindow("")
}

// dragSyntax lets a promotion pass, which XBoard adds when a pawn reaches the top of the screen.
var dragSyntax = regexp.MustCompile(`^([a-p][0-9]+)([a-p][0-9]+)\D{0,2}$`)

// drag obeys a move from one cell of the screen to another. Whatever comes of it is redrawn.
func (s *session) drag(text string) error {
	var cells []cell
	sc := s.window.screen(s.game)
	for _, name := range dragSyntax.FindStringSubmatch(text) {
		if at, err := dialect.ParseSquare(name, side, side); err == nil {
			cells = append(cells, sc[at])
		}
	}
	if len(cells) != 2 || !s.awaitsPerson() || s.window.menu != nil || cells[0].origin.letter == "" {
		s.drawAfresh("")
		return nil
	}
	from, to := cells[0].origin, cells[1].origin.square
	ways := slices.DeleteFunc(s.movesFrom(from), func(c engine.Choice) bool { return c.To != to })
	switch {
	case cells[1].role == asFlag:
		s.window.scroll()
		s.carry(from)
	case cells[1].role != onBoard || cells[1].origin == from:
		s.drawAfresh("")
	case len(ways) == 0:
		s.drawAfresh(s.whyNot(from, to))
	case len(ways) == 1:
		return s.soloPlay(ways[0].Move)
	default:
		s.askPromotion(ways)
	}
	return nil
}

// askPromotion puts the choices in the side file, in the order in which people are shown the pieces.
func (s *session) askPromotion(ways []engine.Choice) {
	s.window.putAway()
	for _, piece := range s.window.guide.Pieces {
		if i := slices.IndexFunc(ways, func(c engine.Choice) bool { return c.Becomes == piece.Letter }); i >= 0 {
			s.window.menu = append(s.window.menu, ways[i])
		}
	}
	s.drawWindow("")
}
