package dialect

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"oddboard/engine"
	"oddboard/engine/defined"
)

// definedSpelling is the engine's notation, but for XBoard's habits.
type definedSpelling struct {
	fromZero bool // on a board of ten ranks, XBoard counts them from 0
	xiangqi  bool // where it calls the Horse H and the Elephant E
	shogi    bool // where its SAN has "+" for a promotion, and "=" for one that is declined
}

var (
	toXiangqi   = strings.NewReplacer("N", "H", "n", "h", "B", "E", "b", "e")
	fromXiangqi = strings.NewReplacer("H", "N", "h", "n", "E", "B", "e", "b")
	rankNumber  = regexp.MustCompile(`[0-9]+`)
)

// shift adds to every rank in a text, if XBoard counts them from 0.
func (s definedSpelling) shift(text string, by int) string {
	if !s.fromZero {
		return text
	}
	return rankNumber.ReplaceAllStringFunc(text, func(digits string) string {
		rank, _ := strconv.Atoi(digits) // too many digits give no rank of the board
		return strconv.Itoa(rank + by)
	})
}

// ownRanks turns the ranks in what XBoard says into the engine's.
func (d Dialect) ownRanks(text string) string {
	s, _ := d.spelling.(definedSpelling)
	return s.shift(text, 1)
}

// translate translates a FEN's letters, and the rank of its en passant cell.
func (s definedSpelling) translate(fen string, letters *strings.Replacer, by int) string {
	fields := strings.Fields(fen)
	for i, field := range fields {
		switch {
		case i == 0 && s.xiangqi:
			fields[i] = letters.Replace(field)
		case i == 3 && field[0] >= 'a':
			fields[i] = s.shift(field, by)
		}
	}
	return strings.Join(fields, " ")
}

func (s definedSpelling) writeFEN(g *engine.Game) string {
	return strings.Replace(s.translate(g.FEN(), toXiangqi, -1), "[]", "[-]", 1)
}

func (s definedSpelling) readFEN(v engine.Variant, text string) (*engine.Game, error) {
	return engine.NewGameFromFEN(v, s.translate(text, fromXiangqi, 1))
}

func (s definedSpelling) writeLetter(_ *engine.Game, letter string) string {
	if s.xiangqi {
		return toXiangqi.Replace(letter)
	}
	return letter
}

const xboardPass = "@@@@"

func (s definedSpelling) writeMove(g *engine.Game, move engine.Move) string {
	switch d, err := g.Describe(move); {
	case err == nil && d.Name != "" && isShuffled(g):
		return d.Name
	case err == nil && d.From == d.To && !d.Drop:
		return xboardPass
	}
	return s.shift(string(move), -1)
}

func (s definedSpelling) respell(g *engine.Game, text string) (string, error) {
	if text == xboardPass {
		for _, choice := range g.Choices() {
			if choice.From == choice.To && !choice.Drop {
				return string(choice.Move), nil
			}
		}
	}
	if strings.HasPrefix(text, "0-") {
		return text, nil
	}
	// XBoard takes a pawn on the last rank for a Queen, whose letter is a dot in a game that has none.
	return castlingTo(g, s.shift(strings.TrimSuffix(text, "."), 1)), nil
}

// HasOwnSAN reports whether a defined game that XBoard saved would mean something else to the engine.
func (d Dialect) HasOwnSAN() bool {
	s, _ := d.spelling.(definedSpelling)
	return s.fromZero || s.shogi || d.variant.Name() == defined.XBoardCourier
}

// ReadSAN reads a move of a defined game as XBoard saves it.
func (d Dialect) ReadSAN(g *engine.Game, san string) (engine.Move, error) {
	s, _ := d.spelling.(definedSpelling)
	if san == "--" {
		san = xboardPass
	}
	text, _ := s.respell(g, strings.TrimRight(san, "#"))
	if text == xboardPass { // no move of the game, so a null move
		return engine.NullMove, nil
	}
	if s.xiangqi && text != "" && text[0] <= 'Z' {
		text = fromXiangqi.Replace(text[:1]) + text[1:]
	}
	if bare, promotes := strings.CutSuffix(text, "+"); s.shogi && promotes {
		text = bare + "=+"
	}
	text = strings.TrimSuffix(text, "=")
	move, err := g.ParseMove(text)
	if errors.Is(err, engine.ErrAmbiguousMove) && text[0] >= 'a' { // a pawn that goes sideways has its file named
		return g.ParseMove(d.variant.Rules().PawnLetter + text[:1] + text)
	}
	return move, err
}
