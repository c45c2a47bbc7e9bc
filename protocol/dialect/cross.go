package dialect

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine"
	"oddboard/engine/fen"
)

const (
	fivequarters = "fivequarters"
	crossSide    = 12 // cells across the board
	crossArm     = 4  // and across each quarter
	hole         = "*"
	nullMove     = "@@@@"
	pass         = "0000"
)

var (
	arrays          = []string{"", "-halfpawn", "-pawnless", "-great", "-pawnless-great"}
	crossPromotions = []Kind{
		{"A", "Ace"}, {"Q", "Queen"}, {"M", "Marshal"}, {"C", "Cardinal"}, {"R", "Rook"}, {"B", "Bishop"}, {"N", "Knight"},
	}
)

// crosses returns each array under each mix of rule sets. XBoard's legality testing must be off, as
// that allows no promotion but an orthodox pawn's. Lion chess is the parent, as it relays a pass.
func crosses(model Dialect, pictures gallery, mixes ...string) (games []Dialect) {
	model.layout, model.promotions = "("+pictures.String()+") 12x12+0_lion", crossPromotions
	for _, mix := range mixes {
		for _, array := range arrays {
			name := fivequarters + array + mix
			model.name, model.variant = strings.ReplaceAll(name, "+", "-"), variant(name)
			games = append(games, model)
		}
	}
	return games
}

// look is the letters under which one army is drawn. XBoard has two colours, so the four armies are
// told apart by their pictures, each of which has a letter.
type look [9]string

// The alphabet is one short, so a King's letter is primed. No other may be: a move carries a plain
// letter, and XBoard hangs on a choice of promotions that holds the letter of any primed piece.
var (
	firstLook  = look{"P", "N", "B", "R", "Q", "K", "M", "C", "A"} // which is also the engine's
	secondLook = look{"S", "H", "E", "T", "L", "G", "O", "W", "Z"}
	thirdLook  = look{"X", "U", "F", "V", "D", "K'", "Y", "I", "J"}
)

// crossSpelling has a look for each army. The first player's armies are White and the rest Black.
// It shows the four corners as holes, and a neutral piece as one too: it is neither side's, and it
// blocks until a piece lands on it.
type crossSpelling [4]look

func isCorner(sq engine.Square) bool { return sq.File/crossArm != 1 && sq.Rank/crossArm != 1 }

// translate returns the letter of to that stands where letter does in from, or "".
func translate(letter string, from, to look) string {
	if i := slices.Index(from[:], strings.ToUpper(letter)); i >= 0 {
		return to[i]
	}
	return ""
}

func (s crossSpelling) writeLetter(g *engine.Game, letter string) string {
	return translate(letter, firstLook, s[g.Turn()])
}

func (s crossSpelling) writeFEN(g *engine.Game) string {
	seats, lent := g.Variant().Seats(), lentPieces(g)
	cells := Placement(crossSide, crossSide, func(sq engine.Square) string {
		piece, found := g.PieceAt(sq)
		switch {
		case isCorner(sq), found && int(piece.Army) >= len(seats):
			return hole
		case !found:
			return ""
		}
		letter := translate(piece.Letter, firstLook, s[piece.Army])
		if seats[piece.Army].Player != 0 && !slices.Contains(lent, sq) {
			return strings.ToLower(letter)
		}
		return letter
	})
	turn := "w"
	if side(g) != 0 && !IsSolo(g.Variant()) {
		turn = "b"
	}
	return cells + " " + turn + " - - 0 1"
}

// readFEN takes the engine's own FEN too, which is the only way to give the turn to Green or Blue.
func (s crossSpelling) readFEN(v engine.Variant, text string) (*engine.Game, error) {
	fields, err := fen.Fields(text)
	if err != nil || !strings.Contains(fields[0], hole) {
		return engine.NewGameFromFEN(v, text)
	}
	seats := v.Seats()
	rows := strings.Split(fields[0], "/")
	if len(rows) != crossSide {
		return nil, fen.Syntax("the board has %d ranks, not %d", len(rows), crossSide)
	}
	for i, row := range rows {
		if rows[i], err = s.readRank(seats, row, crossSide-1-i); err != nil {
			return nil, err
		}
	}
	if len(fields) < 2 || !strings.EqualFold(fields[1], "w") && !strings.EqualFold(fields[1], "b") {
		return nil, fen.Syntax("the side to move (w or b) is missing")
	}
	turn := seats[strings.Index("wb", strings.ToLower(fields[1]))]
	counters := fields[2:]
	for len(counters) > 0 && (counters[0] == "-" || strings.Trim(counters[0], "KQkq") == "") {
		counters = counters[1:]
	}
	return engine.NewGameFromFEN(v, fmt.Sprintf("%s %c - - %s", strings.Join(rows, "/"), turn.Letter, strings.Join(counters, " ")))
}

// readRank rewrites one rank of XBoard's FEN as the engine's, which leaves the corners out.
func (s crossSpelling) readRank(seats []engine.Seat, row string, rank int) (text string, err error) {
	sq := engine.Square{Rank: rank}
	for _, token := range cellOrGap.FindAllString(row, crossSide+1) {
		gap, notGap := strconv.Atoi(token)
		piece := s.readPiece(seats, token)
		switch {
		case sq.File < crossSide && isCorner(sq) && token != hole:
			return "", fen.Syntax("%s is off the cross, and must be written %s", sq, hole)
		case isCorner(sq):
		case token == hole:
			text += "X"
		case notGap == nil:
			text, sq.File = text+token, sq.File+min(gap, crossSide)-1
		case piece == "":
			return "", fen.Syntax("unknown piece letter %.8q on rank %d", token, rank+1)
		default:
			text += piece
		}
		sq.File++
	}
	if sq.File != crossSide {
		return "", fen.Syntax("rank %d does not have %d cells", rank+1, crossSide)
	}
	return text, nil
}

// readPiece returns a piece as the engine's FEN has it, or "" if it is no army's.
func (s crossSpelling) readPiece(seats []engine.Seat, token string) string {
	white := token == strings.ToUpper(token)
	for army, seat := range seats {
		if letter := translate(token, s[army], firstLook); letter != "" && white == (seat.Player == 0) {
			return string(seat.Letter) + letter
		}
	}
	return ""
}

var promotingMove = regexp.MustCompile(`^([a-l][0-9]+[a-l][0-9]+)([a-z])$`)

func (s crossSpelling) writeMove(g *engine.Game, move engine.Move) string {
	if move == pass {
		return nullMove
	}
	if parts := promotingMove.FindStringSubmatch(string(move)); parts != nil {
		return parts[1] + strings.ToLower(s.writeLetter(g, parts[2]))
	}
	return string(move)
}

func (s crossSpelling) respell(g *engine.Game, text string) (string, error) {
	if text == nullMove {
		return pass, nil
	}
	parts := promotingMove.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return text, nil
	}
	// XBoard has drawn the piece of that letter already, so another army's cannot be let pass.
	letter := translate(parts[2], s[g.Turn()], firstLook)
	if letter == "" {
		return "", fmt.Errorf("%w %q: %s has no piece of that letter", engine.ErrIllegalMove, text, g.Variant().Seats()[g.Turn()].Name)
	}
	return parts[1] + strings.ToLower(letter), nil
}
