package dialect

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"oddboard/engine"
	"oddboard/engine/fen"
)

// XBoard has two colours, so in Fivequarters White is Red and Green, Black is Orange and Blue, and
// each side's second army has letters and pictures of its own. They are plain letters, because a
// promotion carries just one.
const (
	firstLetters  = "PNBRQKMCA" // which are also the engine's
	secondLetters = "SHETLGOWZ"
	// teamsTable keeps clear of the places of XBoard's Pawn and Lance, which capture en passant by
	// orthodox rules, and of its King, the last, which castles and may not be left attacked.
	teamsTable = ".NBRQ..CO.G" + "..E.LM....." + "SH.T...PA.." + ".ZW........" + "......K."

	fivequarters = "fivequarters"
	crossSide    = 12 // cells across the board
	crossArm     = 4  // and across each quarter
	hole         = "*"
	nullMove     = "@@@@"
	pass         = "0000"
)

// teams returns the Fivequarters games that XBoard can show: it cannot take an army off the board,
// so they must end at the first mate. XBoard's legality testing must be off, as that allows no
// promotion but an orthodox pawn's. Lion chess is the parent, as it relays a pass.
func teams() (games []Dialect) {
	// XBoard uses these only to write SAN, so they may allow more than the rules do.
	const southNorth, eastWest = "vmWcFvmnD", "smWcFsmnD"
	var pieces []string
	for i, betza := range []string{southNorth, "N", "B", "R", "Q", "K", "RN", "BN", "QN"} {
		for _, letter := range []string{firstLetters[i : i+1], secondLetters[i : i+1]} {
			if betza == southNorth {
				pieces = append(pieces, letter+" "+southNorth, strings.ToLower(letter)+" "+eastWest)
			} else {
				pieces = append(pieces, letter+"& "+betza)
			}
		}
	}
	for _, ruleSets := range []string{"+teams", "+rivers+teams"} {
		for _, array := range []string{"", "-halfpawn", "-pawnless", "-great", "-pawnless-great"} {
			name := fivequarters + array + ruleSets
			games = append(games, Dialect{
				name:    strings.ReplaceAll(name, "+", "-"),
				variant: variant(name),
				layout:  "(" + teamsTable + strings.ToLower(teamsTable) + ") 12x12+0_lion",
				pieces:  pieces,
				promotions: []Kind{
					{"A", "Ace"}, {"Q", "Queen"}, {"M", "Marshal"}, {"C", "Cardinal"}, {"R", "Rook"}, {"B", "Bishop"}, {"N", "Knight"},
				},
				spelling: teamsSpelling{},
			})
		}
	}
	return games
}

// teamsSpelling shows the four corners as holes, and a neutral piece as one too: it is neither
// side's, and it blocks until a piece lands on it.
type teamsSpelling struct{}

func isCorner(sq engine.Square) bool { return sq.File/crossArm != 1 && sq.Rank/crossArm != 1 }

func lettersOf(army int) string { return [...]string{firstLetters, secondLetters}[army/2] }

// translate returns the letter of to that stands where letter does in from, or "".
func translate(letter, from, to string) string {
	if i := strings.Index(from, strings.ToUpper(letter)); i >= 0 && len(letter) == 1 {
		return to[i : i+1]
	}
	return ""
}

func (teamsSpelling) writeLetter(g *engine.Game, letter string) string {
	return translate(letter, firstLetters, lettersOf(g.Turn()))
}

func (teamsSpelling) writeFEN(g *engine.Game) string {
	seats := g.Variant().Seats()
	cells := Placement(crossSide, crossSide, func(sq engine.Square) string {
		piece, found := g.PieceAt(sq)
		switch {
		case isCorner(sq), found && int(piece.Army) >= len(seats):
			return hole
		case !found:
			return ""
		}
		letter := translate(piece.Letter, firstLetters, lettersOf(int(piece.Army)))
		if seats[piece.Army].Player == 1 {
			return strings.ToLower(letter)
		}
		return letter
	})
	return fmt.Sprintf("%s %c - - 0 1", cells, "wb"[side(g)])
}

var cellOrGap = regexp.MustCompile(`[0-9]+|.`)

// readFEN takes the engine's own FEN too, which is the only way to give the turn to Green or Blue.
func (teamsSpelling) readFEN(v engine.Variant, text string) (*engine.Game, error) {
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
		if rows[i], err = readRank(seats, row, crossSide-1-i); err != nil {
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
func readRank(seats []engine.Seat, row string, rank int) (text string, err error) {
	sq := engine.Square{Rank: rank}
	for _, token := range cellOrGap.FindAllString(row, crossSide+1) {
		gap, notGap := strconv.Atoi(token)
		army := 0
		if token != strings.ToUpper(token) {
			army++
		}
		if strings.Contains(secondLetters, strings.ToUpper(token)) {
			army += 2
		}
		switch letter := translate(token, lettersOf(army), firstLetters); {
		case sq.File < crossSide && isCorner(sq) && token != hole:
			return "", fen.Syntax("%s is off the cross, and must be written %s", sq, hole)
		case isCorner(sq):
		case token == hole:
			text += "X"
		case notGap == nil:
			text, sq.File = text+token, sq.File+min(gap, crossSide)-1
		case letter == "":
			return "", fen.Syntax("unknown piece letter %.8q on rank %d", token, rank+1)
		default:
			text += string(seats[army].Letter) + letter
		}
		sq.File++
	}
	if sq.File != crossSide {
		return "", fen.Syntax("rank %d does not have %d cells", rank+1, crossSide)
	}
	return text, nil
}

var promotingMove = regexp.MustCompile(`^([a-l][0-9]+[a-l][0-9]+)([a-z])$`)

func (s teamsSpelling) writeMove(g *engine.Game, move engine.Move) string {
	if move == pass {
		return nullMove
	}
	if parts := promotingMove.FindStringSubmatch(string(move)); parts != nil {
		return parts[1] + strings.ToLower(s.writeLetter(g, parts[2]))
	}
	return string(move)
}

func (teamsSpelling) readMove(g *engine.Game, text string) (engine.Move, error) {
	if text == nullMove {
		return g.ParseMove(pass)
	}
	parts := promotingMove.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return g.ParseMove(text)
	}
	// XBoard has drawn the piece of that letter already, so another army's cannot be let pass.
	letter := translate(parts[2], lettersOf(g.Turn()), firstLetters)
	if letter == "" {
		return "", fmt.Errorf("%w %q: %s has no piece of that letter", engine.ErrIllegalMove, text, g.Variant().Seats()[g.Turn()].Name)
	}
	return g.ParseMove(parts[1] + strings.ToLower(letter))
}
