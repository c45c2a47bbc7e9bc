// Package betza reads Betza's notation for how a piece moves, in the dialect of Fairy-Stockfish with
// H. G. Muller's brackets for bent riders. It serves the oddboard binary.
package betza

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	// MaxLength is the longest notation that Parse takes.
	MaxLength = 200
	// Unlimited is the range of a rider that only the board stops.
	Unlimited = 99
)

// Movement is all the ways in which a piece moves. A piece that never moves has no parts.
type Movement []Part

// Part is one atom or one pair of brackets, with its modifiers.
type Part struct {
	Leg
	// Bend is the second leg of a bent rider, or nil.
	Bend     *Leg
	MustBend bool // the piece may not stop on its first leg

	Moves, Captures bool
	EnPassant       bool
	Initial         bool // only from the region of double steps, and never to capture
	Lame            bool
	Hop             Hop

	directions   []direction // none means all
	firstEdition bool
}

// InFirstEdition returns the moves as Oddboard's first releases read them: a hopper's range counts from its
// hurdle, an initial move may capture, and K and Q take a pair of directions as W and F each would.
func (m Movement) InFirstEdition() Movement {
	m = slices.Clone(m)
	for i := range m {
		m[i].firstEdition = true
	}
	return m
}

// Leg is a leap, repeated in a line up to Range times.
type Leg struct {
	Atom  byte // the letter of the leap, or K for both W and F
	Range int
	// fairyRange is Range as Fairy-Stockfish reads it, or zero if it sees no rider.
	fairyRange int
	counted    bool // it reads that from a digit
}

// Hop says how a rider passes over a piece in its way.
type Hop uint8

// The hops.
const (
	NoHop       Hop = iota
	Cannon          // over one piece, and on for as far as the range allows
	Grasshopper     // over one piece, to the cell just behind it
)

// leap is the longer and the shorter side of an atom's leap.
type leap struct{ long, short int }

var leaps = map[byte][]leap{
	'W': {{1, 0}}, 'F': {{1, 1}}, 'D': {{2, 0}}, 'N': {{2, 1}}, 'A': {{2, 2}},
	'H': {{3, 0}}, 'C': {{3, 1}}, 'Z': {{3, 2}}, 'G': {{3, 3}}, 'K': {{1, 0}, {1, 1}},
}

var (
	riders     = map[byte]byte{'R': 'W', 'B': 'F', 'Q': 'K'}
	oldLetters = map[byte]byte{'L': 'C', 'J': 'Z'}
)

// Parse reads a piece's moves. An error names the first thing that is wrong.
func Parse(text string) (Movement, error) {
	if len(text) > MaxLength {
		return nil, fmt.Errorf("the moves are longer than %d characters", MaxLength)
	}
	var movement Movement
	for s := (scanner{text}); s.rest != ""; {
		part, err := s.part()
		if err != nil {
			return nil, fmt.Errorf("in the moves %q, %w", text, err)
		}
		movement = append(movement, part)
	}
	return movement, nil
}

type scanner struct{ rest string }

func (s *scanner) take(prefix string) (found bool) {
	s.rest, found = strings.CutPrefix(s.rest, prefix)
	return found
}

// span takes the leading characters that lie from low to high.
func (s *scanner) span(low, high byte) string {
	end := 0
	for end < len(s.rest) && low <= s.rest[end] && s.rest[end] <= high {
		end++
	}
	taken := s.rest[:end]
	s.rest = s.rest[end:]
	return taken
}

func (s *scanner) part() (p Part, err error) {
	modifiers := s.span('a', 'z')
	bent := s.take("[")
	if bent {
		modifiers += s.span('a', 'z')
	}
	p.Leg, err = s.leg()
	if err == nil && bent {
		err = s.bend(&p)
	}
	if err == nil {
		err = p.modify(modifiers)
	}
	return p, err
}

func (s *scanner) leg() (Leg, error) {
	if s.rest == "" {
		return Leg{}, errors.New("an atom such as W, F or N is missing at the end")
	}
	letter := s.rest[0]
	leg := Leg{Atom: letter, Range: 1}
	switch {
	case riders[letter] != 0:
		leg = Leg{Atom: riders[letter], Range: Unlimited}
	case oldLetters[letter] != 0:
		leg.Atom = oldLetters[letter]
	case leaps[letter] == nil:
		return Leg{}, fmt.Errorf("%.1q is no atom; choose from W F D N A H C Z G K R B Q", s.rest)
	}
	s.rest = s.rest[1:]
	doubled := s.take(string(letter))
	if doubled {
		leg.Range = Unlimited
	}
	if leg.Range == Unlimited {
		leg.fairyRange = Unlimited
	}
	if digits := s.span('0', '9'); digits != "" {
		limit, err := strconv.Atoi(digits)
		if err != nil || limit > Unlimited {
			return Leg{}, fmt.Errorf("the range %s is above %d", digits, Unlimited)
		}
		leg.Range = cmp.Or(limit, Unlimited)
		if !doubled {
			leg.fairyRange, leg.counted = cmp.Or(int(digits[0]-'0'), Unlimited), true
		}
	}
	return leg, nil
}

// bend reads the rest of the brackets, after the first leg.
func (s *scanner) bend(p *Part) error {
	p.MustBend = s.take("-")
	if !p.MustBend && !s.take("?") {
		return errors.New("the first leg in brackets needs ? or - after it, as in [F?R]")
	}
	if modifiers := s.span('a', 'z'); modifiers != "" {
		return fmt.Errorf("the second leg always goes outward, so it cannot take %q; put modifiers before the brackets", modifiers)
	}
	leg, err := s.leg()
	switch {
	case err != nil:
		return err
	case strings.HasPrefix(s.rest, "?") || strings.HasPrefix(s.rest, "-"):
		return errors.New("brackets hold two legs, and no more")
	case !s.take("]"):
		return errors.New("the closing ] is missing after the second leg")
	}
	p.Bend = &leg
	return nil
}

func (p *Part) modify(modifiers string) error {
	for modifiers != "" {
		d, rest, found := cutDirection(modifiers)
		if found {
			p.directions, modifiers = append(p.directions, d), rest
			continue
		}
		switch letter := modifiers[0]; {
		case letter == 'm':
			p.Moves = true
		case letter == 'c':
			p.Captures = true
		case letter == 'e':
			p.EnPassant = true
		case letter == 'i':
			p.Initial = true
		case letter == 'n':
			p.Lame = true
		case letter == 'p' && p.Hop == NoHop:
			p.Hop = Cannon
		case letter == 'g' && p.Hop == NoHop:
			p.Hop = Grasshopper
		case letter == 'p' || letter == 'g':
			return errors.New("an atom can take only one of p and g")
		case letter == 'h':
			return errors.New("h needs a direction beside it, as in fhN or hrN")
		default:
			return fmt.Errorf("the modifier %q is not supported; choose from f b l r v s h m c e i n p g", string(letter))
		}
		modifiers = modifiers[1:]
	}
	if p.EnPassant && !p.Captures {
		return errors.New("e needs c beside it, since only a move that captures can capture en passant")
	}
	if !p.Moves && !p.Captures {
		p.Moves, p.Captures = true, true
	}
	return p.checkHop()
}

func (p *Part) checkHop() error {
	switch {
	case p.Hop == NoHop:
		return nil
	case p.Bend != nil || p.Lame:
		return errors.New("a bent or lame move cannot hop")
	case p.Range == 1:
		return errors.New("only a rider can hop, as in pR or gQ")
	case p.Hop == Grasshopper && p.Range != Unlimited:
		return errors.New("a grasshopper takes no range")
	}
	return nil
}
