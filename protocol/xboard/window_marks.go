package xboard

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/protocol/wire"
)

// The colours that only a window has.
const (
	markLastMove = 'y'
	markCarried  = 'g'
	markBegun    = 'm' // a promotion that is still to be chosen
	markDuty     = 'm' // a piece that must move, or the paw when the side file cannot show both hands
	markHandle   = 'G' // a cell that takes the lifted piece, though that is no move
)

var regionMarks = map[rules.RegionKind]byte{rules.River: 'b', rules.Palace: 'w'}

// action returns the squares that must be in sight: those of the last move, and of any check.
func (s *session) action() []engine.Square {
	scene := s.game.Scene()
	squares := scene.Checkers
	for _, check := range scene.Checks {
		squares = append(squares, check.Square)
	}
	for _, made := range s.round() {
		if made.Army == s.solo.person {
			squares = append(squares, made.To) // the person knows where it came from
		} else {
			squares = append(squares, ends(made.Description)...)
		}
	}
	return squares
}

// drawWindow redraws the window where it stands, with some news before the usual line.
func (s *session) drawWindow(news string) {
	s.draw(s.windowMarks(), sentences(news, s.soloStatus()))
}

func (s *session) drawAfresh(news string) {
	s.window.putAway()
	s.drawWindow(news)
}

// landmarks marks the empty cells of the river's banks and of the palaces, which XBoard cannot draw.
func (s *session) landmarks() marks {
	m := marks{}
	for at, c := range s.window.screen(s.game) {
		for _, region := range s.window.guide.Regions {
			if colour := regionMarks[region.Kind]; colour != 0 && c.role == onBoard && c.picture == "" && region.Has(c.origin.square) {
				m[at] = colour
			}
		}
	}
	return m
}

// windowMarks returns the marks of the screen while no piece is lifted.
func (s *session) windowMarks() marks {
	w, scene, board := s.window, s.game.Scene(), marks{}
	for _, made := range s.round() {
		board.path(made.Description, markLastMove)
	}
	for _, sq := range scene.Checkers {
		board[sq] = markAttacked
	}
	for _, check := range scene.Checks {
		board[check.Square] = markAttacked
	}
	if w.menu != nil {
		board.path(w.menu[0].Description, markBegun)
	} else if s.awaitsPerson() {
		for _, sq := range scene.Bound {
			board[sq] = cmp.Or(board[sq], markDuty)
		}
	}
	m := s.landmarks()
	_, vacant := w.ends()
	for at, c := range w.screen(s.game) {
		switch {
		case c.role == inHand && at == vacant, c.role == onBoard && c.picture != "" && c.origin == w.carried:
			m[at] = markCarried
		case c.role == onBoard && board[c.origin.square] != 0:
			m[at] = board[c.origin.square]
		case c.role == asPaw && !w.tray && len(scene.Hands) > handRoom:
			m[at] = markDuty
		}
	}
	return m
}

// drawHint shows a move with both its ends in sight. For a drop, the piece is carried.
func (s *session) drawHint(move engine.Move) {
	d, _ := s.game.Describe(move) // the search found it
	s.window.follow(ends(d))
	if d.Drop {
		s.window.carried = originOf(d)
	}
	m := s.windowMarks()
	for _, sq := range ends(d) {
		at, _ := s.window.place(sq)
		m[at] = markHint
	}
	s.draw(m, s.soloStatus())
}

// windowStatus says what the person is to do next, or else sums up what the screen cannot show.
func (s *session) windowStatus(lastMoves []string) string {
	w := s.window
	switch {
	case w.menu != nil:
		return s.menuPrompt()
	case w.carried.letter != "":
		return fmt.Sprintf("Now move the %s from the corner.", s.pieceName(w.carried.letter))
	case w.tray:
		return fmt.Sprintf("Click a piece to drop, or the %s. %s", w.pictures.PawName, s.handsText())
	}
	var parts []string // the most pressing first, as XBoard cuts the line short
	if s.awaitsPerson() && s.game.InCheck() {
		parts = append(parts, "Check!")
	}
	if duty := s.game.Scene().Duty; s.awaitsPerson() && duty != "" {
		parts = append(parts, duty+".")
	}
	for _, move := range lastMoves {
		parts = append(parts, move+".")
	}
	if !s.awaitsPerson() {
		parts = append(parts, "Thinking.")
	}
	return sentences(append(parts, s.handsText(), fmt.Sprintf("Ranks %s hidden.", w.hidden()))...)
}

func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

func (s *session) menuPrompt() string {
	var names []string
	for _, choice := range s.window.menu {
		names = append(names, s.pieceName(choice.Becomes))
	}
	return "Click at the side: " + series(names, "or") + "."
}

// handsText lists the hands with their counts, in the order of the side file, as in "You: Q 3P. Black: R."
func (s *session) handsText() string {
	ours, theirs := s.window.hands(s.game)
	list := func(owner string, hand []rules.Held) string {
		if hand == nil {
			return ""
		}
		for _, held := range hand {
			owner += " "
			if held.Count > 1 {
				owner += strconv.Itoa(held.Count)
			}
			owner += held.Letter
		}
		return owner + "."
	}
	return sentences(list("You:", ours), list(s.armyName(1-s.solo.person)+":", theirs))
}

func (s *session) pieceName(letter string) string {
	return s.window.guide.Piece(letter).Name
}

// describe names a piece, since its picture may not, and after any advice tells how it moves.
func (s *session) describe(from origin, advice string) string {
	piece, where := s.window.guide.Piece(from.letter), " on "+from.square.String()
	hand, _ := s.window.hands(s.game)
	for _, held := range hand {
		if from.inHand && held.Letter == from.letter {
			where = fmt.Sprintf(", %d in hand", held.Count)
		}
	}
	return sentences(piece.Name+where+".", advice, piece.Moves)
}

// whyNot gives the rule against a move, which a drag can make before XBoard has the marks.
func (s *session) whyNot(from origin, to engine.Square) string {
	start := from.square.String()
	if from.inHand {
		start = from.letter + "@"
	}
	if _, err := s.game.ParseMove(start + to.String()); err != nil {
		return "No: " + causeSyntax.ReplaceAllString(wire.OneLine(err), "") + "."
	}
	return ""
}
