package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/rules"
)

// Every refused move wraps one of these.
var (
	ErrUnreadable = errors.New("unreadable move")
	ErrIllegal    = errors.New("illegal move")
	ErrAmbiguous  = errors.New("ambiguous move")
)

const maxLength = 32

// Explainer is a Position that can name a rule of its own which forbids a move.
type Explainer interface {
	// Explain returns why a move with the Letter, From, To and Drop of d is illegal, or "".
	Explain(d rules.Description) string
}

type candidate struct {
	move rules.Move
	rules.Description
}

// Parse finds the legal move that a text means. It takes coordinates ("c2c3", "c2-c3", "C2C3"),
// SAN and the long form ("Wd2xc2+"). An error names the cause.
func Parse(v *rules.Variant, pos rules.Position, legal []rules.Move, text string) (rules.Move, error) {
	if len(text) > maxLength {
		return rules.NoMove, fmt.Errorf("%w %.*q…: too long", ErrUnreadable, maxLength, text)
	}
	bare := trimMarks(text)
	patterns := readings(bare)
	for _, p := range patterns {
		var fits []candidate
		for _, m := range legal {
			if d := pos.Describe(m); p.fitsPath(v, d) {
				fits = append(fits, candidate{m, d})
			}
		}
		if len(fits) > 0 {
			return choose(p, fits, text)
		}
	}
	name := strings.ReplaceAll(strings.TrimRight(bare, "+#"), "0", "O")
	for _, m := range legal {
		d := pos.Describe(m)
		if d.Word != "" && strings.EqualFold(d.Word, bare) || d.Name != "" && strings.EqualFold(d.Name, name) {
			return m, nil
		}
	}
	switch {
	case len(legal) == 0:
		return rules.NoMove, fmt.Errorf("%w %q: the game is over", ErrIllegal, text)
	case len(patterns) > 0:
		return rules.NoMove, fmt.Errorf("%w %q: %s", ErrIllegal, text, whyNot(v, pos, patterns[0]))
	case strings.HasPrefix(strings.ToUpper(name), "O-O"):
		return rules.NoMove, fmt.Errorf("%w %q: castling is not possible", ErrIllegal, text)
	case IsNull(bare):
		return rules.NoMove, fmt.Errorf("%w %q: an army that has a move may not pass", ErrIllegal, text)
	}
	example := Coordinates(pos.Describe(legal[0]))
	return rules.NoMove, fmt.Errorf("%w %q: write a move like %s", ErrUnreadable, text, example)
}

func trimMarks(text string) string {
	return strings.TrimRight(strings.TrimSuffix(strings.TrimSpace(text), "e.p."), "!? ")
}

// choose settles the promotion among moves that all fit the pattern's path.
func choose(p pattern, fits []candidate, text string) (rules.Move, error) {
	for _, promotion := range p.promotions() {
		exact := slices.DeleteFunc(slices.Clone(fits), func(c candidate) bool {
			// XBoard writes a piece that stays as it is with its own letter: "b5b6s".
			unchanged := c.Promotion == "" && strings.EqualFold(promotion, c.Letter)
			return c.Promotion != promotion && !unchanged
		})
		if len(exact) == 1 {
			return exact[0].move, nil
		}
		if len(exact) > 1 {
			return rules.NoMove, fmt.Errorf("%w %q: it could be %s", ErrAmbiguous, text, alternatives(exact))
		}
	}
	cause := "that promotion is not allowed"
	if p.promotion == "" {
		cause = "the piece must promote"
	}
	return rules.NoMove, fmt.Errorf("%w %q: %s; play %s", ErrIllegal, text, cause, alternatives(fits))
}

func alternatives(candidates []candidate) string {
	names := make([]string, len(candidates))
	for i, c := range candidates {
		names[i] = Coordinates(c.Description)
	}
	slices.Sort(names)
	return strings.Join(names, " or ")
}

// whyNot names the cause when no legal move fits the pattern.
func whyNot(v *rules.Variant, pos rules.Position, p pattern) string {
	state := pos.State()
	mover := v.Seats[state.Turn].Name
	onBoard := func(sq rules.Square) bool { return sq.File < v.Files && sq.Rank >= 0 && sq.Rank < v.Ranks }
	if !onBoard(p.to) || p.hasOrigin() && !onBoard(p.from) {
		return "it leaves the board"
	}
	attempt := rules.Description{Letter: p.letter, From: p.from, To: p.to, Drop: p.drop}
	if attempt.Letter == "" {
		attempt.Letter = v.PawnLetter
	}
	cause := fmt.Sprintf("no %s of %s's can move to %s", attempt.Letter, mover, p.to)
	switch {
	case p.drop && !v.HasDrops:
		return "this game has no drops"
	case p.drop:
		cause = fmt.Sprintf("%s cannot drop a %s on %s", mover, attempt.Letter, p.to)
	case p.hasOrigin():
		piece, found := pos.PieceAt(p.from)
		switch {
		case !found:
			return fmt.Sprintf("there is no piece on %s", p.from)
		case piece.Army != state.Turn:
			return fmt.Sprintf("it is %s's turn, and the piece on %s is not %[1]s's", mover, p.from)
		case p.letter != "" && p.letter != piece.Letter:
			return fmt.Sprintf("the piece on %s is %s, not %s", p.from, piece.Letter, p.letter)
		}
		attempt.Letter = piece.Letter
		cause = fmt.Sprintf("the %s on %s cannot move to %s", v.Guide().Piece(piece.Letter).Name, p.from, p.to)
	}
	if explainer, ok := pos.(Explainer); ok && (p.drop || p.hasOrigin()) {
		if rule := explainer.Explain(attempt); rule != "" {
			return rule
		}
	}
	if scenic, ok := pos.(rules.Scenic); ok && !p.drop && !p.hasOrigin() {
		if duty := scenic.Scene().Duty; duty != "" {
			return duty
		}
	}
	if state.Is(rules.InCheck) && len(v.Seats) == 2 {
		cause += " while " + mover + " is in check"
	}
	return cause
}
