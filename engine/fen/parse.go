package fen

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine/rules"
)

// Limits, far above real use.
const (
	maxLength  = 1 << 16
	maxCounter = 1_000_000
	maxInHand  = 999
)

var (
	castlingField    = regexp.MustCompile(`^[A-Qa-q]{1,4}$`)
	enPassantField   = regexp.MustCompile(`^(-|([a-zA-Z][0-9]{1,2})+)$`)
	checksLeftField  = regexp.MustCompile(`^([0-9]{1,2})\+([0-9]{1,2})$`)
	checksGivenField = regexp.MustCompile(`^\+([0-9]{1,2})\+([0-9]{1,2})$`)
	numberField      = regexp.MustCompile(`^[-+]?[0-9]`)
	epdOpcode        = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]+;?$`)
)

// Syntax returns an error that wraps ErrSyntax.
func Syntax(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrSyntax, fmt.Sprintf(format, args...))
}

// Impossible returns an error that wraps ErrImpossible.
func Impossible(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrImpossible, fmt.Sprintf(format, args...))
}

// Fields splits a FEN of any game into at least one word, without the byte-order mark, quotes
// and semicolon that come with pasted text. A semicolon after a word becomes a word of its own,
// and hands in brackets are part of the board's.
func Fields(text string) ([]string, error) {
	if len(text) > maxLength {
		return nil, Syntax("longer than %d bytes", maxLength)
	}
	text = strings.Trim(text, "\ufeff \u00a0\t\r\n\"'`“”‘’;")
	fields := strings.Fields(strings.ReplaceAll(text, ";", " ; "))
	if len(fields) == 0 {
		return nil, Syntax("it is empty")
	}
	if len(fields) > 1 && strings.HasPrefix(fields[1], "[") {
		fields = slices.Replace(fields, 0, 2, fields[0]+fields[1])
	}
	return fields, nil
}

// Counters reads the two counters that end a FEN of any game. Either may be missing, and EPD
// operations may follow, of which hmvc and fmvn stand in for the counters.
func Counters(fields []string) (quiet, round int, err error) {
	values := [2]string{"0", "1"}
	for i := 0; i < len(values) && len(fields) > 0 && numberField.MatchString(fields[0]); i++ {
		values[i], fields = fields[0], fields[1:]
	}
	if len(fields) > 0 && fields[0] != ";" && (!epdOpcode.MatchString(fields[0]) || fields[0] == "moves") {
		return 0, 0, Syntax("unexpected %q after the position", fields[0])
	}
	for i := 1; i < len(fields); i++ {
		switch fields[i-1] {
		case "hmvc":
			values[0] = fields[i]
		case "fmvn":
			values[1] = fields[i]
		}
	}
	var counters [2]int
	for i, value := range values {
		if counters[i], err = strconv.Atoi(value); err != nil || counters[i] < 0 || counters[i] > maxCounter {
			return 0, 0, Syntax("move counter %q is not a whole number from 0 to %d", value, maxCounter)
		}
	}
	return counters[0], max(counters[1], 1), nil
}

// Parse reads a FEN or EPD line, or an SFEN where the Format has that. Every field after the board may be missing.
func (f Format) Parse(text string) (Setup, error) {
	fields, err := Fields(text)
	if err != nil {
		return Setup{}, err
	}
	if fields, err = f.fromSFEN(fields); err != nil {
		return Setup{}, err
	}
	setup := f.Blank()
	if err := f.parsePlacement(fields[0], &setup); err != nil {
		return Setup{}, err
	}
	turn, rest := CutTurn(fields[1:])
	switch strings.ToLower(turn) {
	case "", "w", "r": // Xiangqi's first player is Red
	case "b":
		setup.Turn = rules.Black
	default:
		return Setup{}, Syntax("the side to move is %q, not w or b", turn)
	}
	if len(rest) > 0 && f.isCastling(rest[0]) {
		setup.Castling, rest = strings.Trim(rest[0], "-"), rest[1:]
	}
	if len(rest) > 0 && enPassantField.MatchString(rest[0]) {
		setup.EnPassant, rest = strings.ToLower(strings.Trim(rest[0], "-")), rest[1:]
	}
	if f.Checks != nil {
		setup.Checks, rest = f.cutChecks(rest)
	}
	setup.Quiet, setup.Round, err = Counters(rest)
	return setup, err
}

// CutTurn takes the side to move from the fields after a board. It is empty if the position ends with the board.
func CutTurn(fields []string) (turn string, rest []string) {
	if len(fields) == 0 || fields[0] == ";" {
		return "", fields
	}
	return fields[0], fields[1:]
}

// Rights returns the castling rights that a FEN of a game for two states.
func Rights(text string) string {
	if fields, _ := Fields(text); len(fields) > 2 && castlingField.MatchString(fields[2]) {
		return fields[2]
	}
	return ""
}

// isCastling reports whether a field is "-" or castling rights, which may name the rooks' files.
func (f Format) isCastling(field string) bool {
	letters := "kq" + "abcdefghijklmnop"[:max(f.Files, 8)]
	return field == "-" || len(field) <= 4 && strings.Trim(strings.ToLower(field), letters) == ""
}

// cutChecks takes out the checks that are left, as in "2+3", or those given, as in Lichess's "+1+0".
func (f Format) cutChecks(fields []string) (left *[2]int, rest []string) {
	for i, field := range fields[:min(len(fields), 3)] {
		counts, given := checksLeftField.FindStringSubmatch(field), checksGivenField.FindStringSubmatch(field)
		if counts == nil && given == nil {
			continue
		}
		left = new([2]int)
		for army := range left {
			if given == nil {
				left[army], _, _ = CutNumber(counts[1+army])
			} else {
				count, _, _ := CutNumber(given[1+army])
				left[army] = max(f.Checks[army]-count, 0)
			}
		}
		return left, slices.Delete(fields, i, i+1)
	}
	return nil, fields
}

func (f Format) parsePlacement(field string, setup *Setup) error {
	board, hands, bracketed := strings.Cut(field, "[")
	ranks := strings.Split(board, "/")
	switch {
	case bracketed:
		var closed bool
		hands, closed = strings.CutSuffix(hands, "]")
		if !closed {
			return Syntax("the hands lack their closing ]")
		}
	case len(ranks) == f.Ranks+1 && (f.Drops || ranks[f.Ranks] == ""):
		ranks, hands = ranks[:f.Ranks], ranks[f.Ranks]
	}
	if len(ranks) != f.Ranks {
		return Syntax("the board has %d ranks, not %d", len(ranks), f.Ranks)
	}
	for i, text := range ranks {
		rank := f.Ranks - 1 - i
		if err := f.parseRank(text, rank, setup.Board[rank*f.Files:][:f.Files]); err != nil {
			return err
		}
	}
	return f.parseHands(hands, setup)
}

func (f Format) parseRank(text string, rank int, cells []Piece) (err error) {
	file := 0
	for text != "" {
		if gap, rest, found := CutNumber(text); found {
			file, text = file+gap, rest
			continue
		}
		var piece Piece
		if f.Holes && text[0] == Hole {
			piece.Letter, text = Hole, text[1:]
		} else if piece, text, err = f.cutPiece(text); err != nil {
			return fmt.Errorf("%w on rank %d", err, rank+1)
		}
		if file < len(cells) {
			cells[file] = piece
		}
		file++
	}
	if file != len(cells) {
		return Syntax("rank %d has %d cells, not %d", rank+1, file, len(cells))
	}
	return nil
}

func (f Format) parseHands(text string, setup *Setup) (err error) {
	if text == "" || text == "-" {
		return nil
	}
	if !f.Drops {
		return Syntax("this game has no pieces in hand, but the FEN holds [%s]", text)
	}
	for text != "" {
		count, rest, counted := CutNumber(text)
		if !counted {
			count = 1
		}
		if rest == "" {
			return Syntax("the hands end in a count with no piece")
		}
		var piece Piece
		if piece, text, err = f.cutPiece(rest); err != nil {
			return fmt.Errorf("%w in hand", err)
		}
		if len(setup.Hands)+count > maxInHand {
			return Syntax("the hands hold more than %d pieces", maxInHand)
		}
		for range count {
			setup.Hands = append(setup.Hands, piece)
		}
	}
	return nil
}

// CutNumber reads leading digits, saturating so that no sum of them overflows.
func CutNumber(text string) (number int, rest string, found bool) {
	for rest = text; rest != "" && rest[0] >= '0' && rest[0] <= '9'; rest = rest[1:] {
		number = min(number*10+int(rest[0]-'0'), maxCounter)
	}
	return number, rest, rest != text
}

func (f Format) cutPiece(text string) (piece Piece, rest string, err error) {
	marked := f.Drops || f.Marks
	if marked && len(text) > 1 {
		text, piece.Promoted = strings.CutPrefix(text, "+")
	}
	piece.Letter, rest = text[0], text[1:]
	if piece.Letter >= 'a' && piece.Letter <= 'z' {
		piece.Army, piece.Letter = rules.Black, piece.Letter-'a'+'A'
	}
	piece.Letter = cmp.Or(f.Synonyms[piece.Letter], piece.Letter)
	if strings.IndexByte(f.Letters, piece.Letter) < 0 {
		return Piece{}, "", Syntax("unknown piece letter %.1q", text)
	}
	rest, wasPawn := strings.CutPrefix(rest, "~")
	piece.FormerPawn = wasPawn && marked
	return piece, rest, nil
}
