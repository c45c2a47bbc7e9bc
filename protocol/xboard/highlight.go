package xboard

import (
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/dialect"
)

// The colours of highlight. XBoard lets the lifted piece go only to a marked cell.
const (
	markMove      = 'Y'
	markCapture   = 'R'
	markSwap      = 'G'
	markPeril     = 'D' // the move leaves a King to be mated, which Fivequarters allows
	markPromotion = 'M' // makes XBoard ask which piece
)

// lift marks the cells that the piece on a square can go to.
func (s *session) lift(text string) error {
	from, err := s.dialect.Square(text)
	if err != nil {
		return err
	}
	s.lifted = nil
	if err := s.noGame(); err != nil {
		return err
	}
	if s.solo != nil && !s.awaitsPerson() {
		s.highlight(s.soloMarks())
		return nil
	}
	// A piece lifted out of turn is a premove, and marking no cell would forbid it.
	piece, found := s.game.PieceAt(from)
	seats := s.dialect.Variant().Seats()
	if s.solo == nil && found && int(piece.Army) < len(seats) && seats[piece.Army].Player != player(s.game) {
		return nil
	}
	targets := marks{}
	for _, choice := range s.game.Choices() {
		if choice.From == from && !choice.Drop && choice.Word == "" {
			s.lifted = append(s.lifted, choice.Description)
			if targets[choice.To] != markPromotion {
				targets[choice.To] = mark(choice)
			}
		}
	}
	if s.solo != nil && len(targets) == 0 {
		s.redraw() // which puts the piece down: with one in hand, XBoard ignores a click on another that is marked
		return nil
	}
	s.highlight(targets)
	// A drag or a quick click ends before put is answered, and XBoard would choose a Queen.
	if i := slices.IndexFunc(s.lifted, func(d engine.Description) bool { return d.Promotion != "" }); i >= 0 && s.solo != nil {
		s.offerPromotions(s.lifted[i].To)
	}
	return nil
}

// mouseTiming lets no click in a solo game wait for the rivals, since XBoard allows any move until it is answered.
func (s *session) mouseTiming() timing {
	if s.solo != nil {
		return atOnce
	}
	return beside
}

func (s *session) highlight(m marks) {
	files, ranks := s.dialect.Variant().Size()
	if s.window != nil && s.solo != nil {
		files, ranks = dialect.MaxSide, dialect.MaxSide
	}
	s.conn.Say("highlight %s", dialect.Placement(files, ranks, func(sq engine.Square) string {
		if colour, marked := m[sq]; marked {
			return string(colour)
		}
		return ""
	}))
}

func mark(d engine.Choice) byte {
	switch {
	case d.Promotion != "":
		return markPromotion
	case d.Peril != "":
		return markPeril
	case d.Swap:
		return markSwap
	case d.Capture:
		return markCapture
	}
	return markMove
}

// put lists what the lifted piece may become on a square, if it can promote there.
func (s *session) put(text string) error {
	to, err := s.dialect.Square(text)
	if err != nil {
		return err
	}
	s.offerPromotions(to)
	return nil
}

func (s *session) offerPromotions(to engine.Square) {
	var letters, stays string
	for _, k := range s.dialect.Promotions() {
		if slices.ContainsFunc(s.lifted, func(d engine.Description) bool { return d.To == to && strings.EqualFold(d.Promotion, k.Letter) }) {
			letters += s.dialect.Letter(s.game, k.Letter)
		}
	}
	if letters == "" {
		return
	}
	for _, d := range s.lifted {
		if d.To == to && d.Promotion == "" {
			stays = s.dialect.Letter(s.game, d.Letter)
		}
	}
	s.conn.Say("choice %s%s", letters, stays)
}
