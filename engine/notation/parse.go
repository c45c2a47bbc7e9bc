package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"oddboard/engine/rules"
)

// Every refused move wraps one of these.
var (
	ErrUnreadable = errors.New("unreadable move")
	ErrIllegal    = errors.New("illegal move")
	ErrAmbiguous  = errors.New("ambiguous move")
)

const maxLength = 32

// Castler is a Position in which castling may also be written as the King's move to its Rook.
type Castler interface {
	// CastlingOnto returns the name of the castling that joins the mover's pieces on two squares, or "".
	CastlingOnto(king, rook rules.Square) string
}

// reader finds the move that one text means.
type reader struct {
	variant  *rules.Variant
	position rules.Position
	legal    []rules.Move
	text     string
	native   bool
	guide    func() rules.Guide // slow, so a move that is written properly never asks for it
}

type candidate struct {
	move rules.Move
	rules.Description
}

// Parse finds the legal move that a text means. It takes coordinates ("c2c3", "c2-c3", "C2C3"),
// SAN and the long form ("Wd2xc2+"). An error names the cause.
func Parse(v *rules.Variant, pos rules.Position, legal []rules.Move, text string) (rules.Move, error) {
	r := reader{variant: v, position: pos, legal: legal, text: text, guide: sync.OnceValue(v.Guide)}
	return r.parse(text)
}

// ParseNative is Parse that also takes the notation of the game's own players, and suggests moves in that.
func ParseNative(v *rules.Variant, pos rules.Position, legal []rules.Move, text string) (rules.Move, error) {
	r := reader{variant: v, position: pos, legal: legal, text: text, guide: sync.OnceValue(v.Guide), native: true}
	switch v.Look.Notation {
	case rules.Hodges:
		text = fromHodges(v, text)
	case rules.WXF:
		text = fromWXF(v, pos, legal, text)
	}
	return r.parse(text)
}

// write spells a legal move for an error.
func (r *reader) write(m rules.Move) string {
	if native := Native(r.variant, r.position, r.legal, m); r.native && native != "" {
		return native
	}
	return Coordinates(r.position.Describe(m))
}

// parse is given the reader's text, perhaps respelt.
func (r *reader) parse(text string) (rules.Move, error) {
	if len(r.text) > maxLength {
		return rules.NoMove, fmt.Errorf("%w %.*q…: too long", ErrUnreadable, maxLength, r.text)
	}
	bare := trimMarks(text)
	if literal, readable := read(r.variant, bare); readable {
		if move, err := r.choose(literal, r.fitting(literal)); err == nil {
			return move, nil
		}
	}
	if patterns := r.readings(bare); len(patterns) > 0 {
		return r.firstFit(patterns)
	}
	return r.named(bare)
}

// firstFit takes the first reading that is a legal move. It stops at one that a rule forbids, as
// that is surely the move meant: a pinned pawn's "bxc3" must not move the Bishop.
func (r *reader) firstFit(patterns []pattern) (rules.Move, error) {
	for i, p := range patterns {
		if name := r.castlingOnto(p); name != "" {
			return r.named(name)
		}
		fits := r.fitting(p)
		if len(fits) == 0 && r.isThwarted(p) {
			return r.refuse(r.whyNot(p))
		}
		if len(fits) == 0 {
			continue
		}
		if p.foreign { // "Dxe4" is a German Queen's move, or a pawn's with a stray capital
			for _, other := range patterns[i+1:] {
				fits = append(fits, r.fitting(other)...)
			}
		}
		return r.choose(p, fits)
	}
	meant := patterns[0]
	if last := patterns[len(patterns)-1]; last.letter == "" {
		meant = last // two cells say the most
	}
	return r.refuse(r.whyNot(meant))
}

func (r *reader) fitting(p pattern) (fits []candidate) {
	for _, m := range r.legal {
		if d := r.position.Describe(m); p.fitsPath(d) {
			fits = append(fits, candidate{m, d})
		}
	}
	return fits
}

func (r *reader) castlingOnto(p pattern) string {
	castler, canCastle := r.position.(Castler)
	if !canCastle || !p.hasOrigin() || p.promotion != "" || p.lettered && p.letter != r.guide().Royal {
		return ""
	}
	return castler.CastlingOnto(p.from, p.to)
}

// castlings gives the name of each castling by its letters alone.
var castlings = map[string]string{"OO": "O-O", "OOO": "O-O-O"}

var castlingLetters = strings.NewReplacer("0", "O", "o", "O", "-", "")

// named finds a move that is written without its cells, such as "O-O" or "destroy".
func (r *reader) named(bare string) (rules.Move, error) {
	castling := castlings[castlingLetters.Replace(strings.TrimRight(bare, "+#"))]
	for _, m := range r.legal {
		d := r.position.Describe(m)
		if d.Word != "" && strings.EqualFold(d.Word, bare) || d.Name != "" && d.Name == castling {
			return m, nil
		}
	}
	switch {
	case len(r.legal) == 0:
		return r.refuse(gameOver)
	case castling != "":
		return r.refuse(r.whyNoCastling(castling))
	case IsNull(bare):
		return r.refuse("an army that has a move may not pass")
	}
	return rules.NoMove, fmt.Errorf("%w %q: write a move like %s", ErrUnreadable, r.text, r.write(r.legal[0]))
}

func (r *reader) refuse(cause string) (rules.Move, error) {
	return rules.NoMove, fmt.Errorf("%w %q: %s", ErrIllegal, r.text, cause)
}

// choose settles the promotion among moves that all fit the pattern's path.
func (r *reader) choose(p pattern, fits []candidate) (rules.Move, error) {
	for _, promotion := range p.promotions() {
		exact := slices.DeleteFunc(slices.Clone(fits), func(c candidate) bool { return c.Promotion != promotion })
		if len(exact) == 0 { // XBoard writes a piece that stays as it is with its own letter: "b5b6s"
			exact = slices.DeleteFunc(slices.Clone(fits), func(c candidate) bool { return c.Promotion != "" || !strings.EqualFold(promotion, c.Letter) })
		}
		if len(exact) == 1 {
			return exact[0].move, nil
		}
		if len(exact) > 1 {
			return rules.NoMove, fmt.Errorf("%w %q: it could be %s", ErrAmbiguous, r.text, r.alternatives(exact))
		}
	}
	cause := "that promotion is not allowed"
	if p.promotion == "" {
		cause = "the piece must promote"
	}
	return r.refuse(cause + "; play " + r.alternatives(fits))
}

func (r *reader) alternatives(candidates []candidate) string {
	names := make([]string, len(candidates))
	for i, c := range candidates {
		names[i] = r.write(c.move)
	}
	slices.Sort(names)
	return strings.Join(names, " or ")
}
