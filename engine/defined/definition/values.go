package definition

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine/defined/betza"
	"oddboard/engine/rules"
)

// parser reads one kind of value. What is valid may depend on the board and the pieces.
type parser[T any] func(d *Definition, text string) (T, error)

// slip is a mistake that leaves the meaning plain. A parser returns one beside its value, and it is only warned of.
type slip struct{ error }

func slipf(format string, args ...any) error { return slip{fmt.Errorf(format, args...)} }

func isSlip(err error) bool { return errors.As(err, new(slip)) }

// maxNumber is far above any count or value that a game needs.
const maxNumber = 10_000

func words(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

var boolean = either("false", "true")

// either reads one of two words, of which the second means true.
func either(off, on string) parser[bool] {
	return func(_ *Definition, text string) (bool, error) {
		if !strings.EqualFold(text, on) && !strings.EqualFold(text, off) {
			return false, fmt.Errorf("%.20q is neither %s nor %s", text, on, off)
		}
		return strings.EqualFold(text, on), nil
	}
}

func number(low, high int) parser[int] {
	return func(_ *Definition, text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < low || n > high {
			return 0, fmt.Errorf("%.20q is not a whole number from %d to %d", text, low, high)
		}
		return n, nil
	}
}

// fileNumber reads a file's letter, or its number from 1.
func fileNumber(text string, files int) (int, error) {
	n, _ := strconv.Atoi(text)
	if letter := strings.ToLower(text); len(letter) == 1 && letter[0] >= 'a' {
		n = int(letter[0]-'a') + 1
	}
	if n < 1 || n > files {
		return 0, fmt.Errorf("%.20q is not a file from a to %c, or from 1 to %d", text, 'a'+files-1, files)
	}
	return n, nil
}

func width(_ *Definition, text string) (int, error) { return fileNumber(text, MaxFiles) }

func (d *Definition) file(text string) (int, error) {
	n, err := fileNumber(text, d.Files)
	return n - 1, err
}

func (d *Definition) rank(text string) (int, error) {
	n, err := number(1, d.Ranks)(d, text)
	return n - 1, err
}

func verdict(_ *Definition, text string) (rules.Verdict, error) {
	switch strings.ToLower(text) {
	case "win":
		return rules.Win, nil
	case "loss":
		return rules.Loss, nil
	case "draw":
		return rules.Draw, nil
	}
	return 0, fmt.Errorf("%.20q is not win, loss or draw", text)
}

func repetitions(d *Definition, text string) (int, error) {
	n, err := number(0, maxNumber)(d, text)
	if n == 1 {
		return 2, slipf("every position occurs once, so it is taken as 2")
	}
	return n, err
}

func anyText(_ *Definition, text string) (string, error) { return text, nil }

func isLetter(text string) bool {
	return len(text) == 1 && strings.ToUpper(text)[0] >= 'A' && strings.ToUpper(text)[0] <= 'Z'
}

// piece reads the letter of one of the game's pieces.
func (d *Definition) piece(text string) (Type, error) {
	if !isLetter(text) {
		return NoType, fmt.Errorf("%.20q is not a piece's letter", text)
	}
	t := d.TypeOf(strings.ToUpper(text)[0])
	if t == NoType {
		return NoType, fmt.Errorf("the game has no piece with the letter %s", text)
	}
	return t, nil
}

// optionalPiece also takes "-" for none and "*" for any.
func (d *Definition) optionalPiece(text string) (Type, error) {
	switch text {
	case "-":
		return NoType, nil
	case "*":
		return AnyType, nil
	}
	return d.piece(text)
}

// types reads letters such as "nbrq".
func (d *Definition) types(text string) (set Types, err error) {
	for _, letter := range strings.Join(words(text), "") {
		t, err := d.optionalPiece(string(letter))
		if err != nil {
			return 0, err
		}
		set |= t.Set()
	}
	return set &^ NoType.Set(), nil
}

// lastPiece is types, for the one that is named last.
func (d *Definition) lastPiece(text string) (Type, error) {
	letters := "-" + strings.Join(words(text), "")
	return d.optionalPiece(letters[len(letters)-1:])
}

// promotionTargets is types, for pieces that others become.
func (d *Definition) promotionTargets(text string) (Types, error) {
	set, err := d.types(text)
	if set.Covers(King) {
		return 0, errors.New("a side has one king at most, so list the other pieces; for a king that cannot be checked, use commoner")
	}
	return set, err
}

func (d *Definition) promotionTarget(text string) (Type, error) {
	if _, err := d.promotionTargets(text); err != nil {
		return NoType, err
	}
	return d.optionalPiece(text)
}

var spacedColon = strings.NewReplacer(" : ", ":", " :", ":", ": ", ":")

// perPiece reads pairs such as "q:1 r:2". A piece that is not named keeps what it inherits.
func perPiece[T any](parse parser[T], field func(*Piece) *T) setter {
	return func(d *Definition, text string) (twice error) {
		var named Types
		for _, pair := range words(spacedColon.Replace(text)) {
			letter, rest, found := strings.Cut(pair, ":")
			if !found {
				return fmt.Errorf("%.20q is not a piece's letter, a colon and a value", pair)
			}
			t, err := d.piece(letter)
			if err != nil {
				return err
			}
			if named.Has(t) {
				twice = slipf("the piece %s is named twice, and the later value is used", letter)
			}
			named |= t.Set()
			*field(&d.Pieces[t]), err = parse(d, rest)
			if err != nil {
				return err
			}
		}
		return twice
	}
}

// definePiece reads "n", "n:BETZA" or "-". The letter is taken from any inherited type that has it.
func (d *Definition) definePiece(t Type, text string) (err error) {
	letter, moves, hasMoves := strings.Cut(spacedColon.Replace(text), ":")
	piece := &d.Pieces[t]
	switch {
	case text == "-":
		d.remove(t)
		return nil
	case !isLetter(letter):
		return fmt.Errorf("%.20q is not one letter, or - to remove the piece", letter)
	case t.IsCustom() && !hasMoves:
		return fmt.Errorf("the moves are missing; write them after the letter, as in %s:WN", letter)
	case !t.IsCustom() && t != King && hasMoves:
		return errors.New("only king and the custom pieces take moves; use a key such as customPiece1")
	case !hasMoves:
		moves = predefined[t].betza
	}
	upper := strings.ToUpper(letter)[0]
	if holder := d.TypeOf(upper); holder != NoType {
		if line, own := d.lines[holder.Key()]; own && holder != t {
			return fmt.Errorf("the letter %s is also given to %s, on line %d", letter, holder.Key(), line)
		}
		d.remove(holder)
	}
	piece.Letter, piece.Betza, piece.Names = upper, moves, [2]string{}
	piece.Movement, err = betza.Parse(moves)
	if t.IsCustom() && !d.FirstEdition && slices.ContainsFunc(piece.Movement, takesEnPassant) {
		d.EnPassantTypes[rules.White] |= t.Set()
		d.EnPassantTypes[rules.Black] |= t.Set()
	}
	return err
}

func takesEnPassant(p betza.Part) bool { return p.EnPassant }

// remove takes away a type's letter. No pawn becomes it after that, even if it is given a letter again.
func (d *Definition) remove(t Type) {
	d.Pieces[t].Letter = 0
	if !d.FirstEdition {
		d.PromotionPieceTypes[rules.White] &^= t.Set()
		d.PromotionPieceTypes[rules.Black] &^= t.Set()
	}
}
