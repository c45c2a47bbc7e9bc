package xboard

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/dialect"
)

// The colours of highlight. XBoard lets the lifted piece go only to a marked cell.
const (
	markMove      = 'Y'
	markCapture   = 'R'
	markSwap      = 'G'
	markPromotion = 'M' // makes XBoard ask which piece
)

// lift marks the cells that the piece on a square can go to.
func (s *session) lift(text string) error {
	from, err := s.square(text)
	if err != nil {
		return err
	}
	s.lifted, s.offered = nil, ""
	if err := s.noGame(); err != nil {
		return err
	}
	// A piece lifted out of turn is a premove, and marking no cell would forbid it.
	piece, found := s.game.PieceAt(from)
	seats := s.dialect.Variant().Seats()
	if found && int(piece.Army) < len(seats) && seats[piece.Army].Player != player(s.game) {
		return nil
	}
	marks := map[engine.Square]byte{}
	for _, move := range s.game.LegalMoves() {
		if d, err := s.game.Describe(move); err == nil && d.From == from && !d.Drop && d.Word == "" {
			s.lifted = append(s.lifted, d)
			if marks[d.To] != markPromotion {
				marks[d.To] = mark(d)
			}
		}
	}
	files, ranks := s.dialect.Variant().Size()
	s.conn.Say("highlight %s", dialect.Placement(files, ranks, func(sq engine.Square) string {
		if colour, marked := marks[sq]; marked {
			return string(colour)
		}
		return ""
	}))
	return nil
}

func mark(d engine.Description) byte {
	switch {
	case d.Promotion != "":
		return markPromotion
	case d.Swap:
		return markSwap
	case d.Capture:
		return markCapture
	}
	return markMove
}

// put lists what the lifted piece may become on a square, if it can promote there.
func (s *session) put(text string) error {
	to, err := s.square(text)
	if err != nil {
		return err
	}
	var letters, stays string
	var names []string
	for _, k := range s.dialect.Promotions() {
		if slices.ContainsFunc(s.lifted, func(d engine.Description) bool { return d.To == to && strings.EqualFold(d.Promotion, k.Letter) }) {
			letters += s.dialect.Letter(s.game, k.Letter)
			names = append(names, k.Name)
		}
	}
	if letters == "" {
		return nil
	}
	for _, d := range s.lifted {
		if d.To == to && d.Promotion == "" {
			stays = s.dialect.Letter(s.game, d.Letter)
		}
	}
	s.offered = strings.Join(names, `\nor `)
	s.conn.Say("choice %s%s", letters, stays)
	return nil
}

// explainPromotion helps a person whose pick was refused. XBoard hides the cause of an illegal
// move, and offers every piece whatever the choice line says, unless its legality testing is off.
func (s *session) explainPromotion() {
	if s.offered != "" {
		// The two backslashes make XBoard break the lines, which it would not wrap.
		s.conn.Say(`telluser \\The choice is %s.\n`+
			`To choose, click the piece, hold the button down\non its new square, and pull back.`, s.offered)
	}
}

func (s *session) square(text string) (engine.Square, error) {
	files, ranks := s.dialect.Variant().Size()
	file := int(text[0]|0x20) - 'a'
	rank, err := strconv.Atoi(text[1:])
	if err != nil || file < 0 || file >= files || rank < 1 || rank > ranks {
		return engine.Square{}, errors.New("no such square")
	}
	return engine.Square{File: file, Rank: rank - 1}, nil
}
