package betza

import (
	"slices"
	"strings"
)

// Step is a displacement, as the piece's owner sees it.
type Step struct{ Right, Forward int }

func (s Step) plus(other Step) Step { return Step{s.Right + other.Right, s.Forward + other.Forward} }

// Reversed returns the step that leads back.
func (s Step) Reversed() Step { return Step{-s.Right, -s.Forward} }

func (s Step) dot(other Step) int { return s.Right*other.Right + s.Forward*other.Forward }

// heading is one of the eight ways to turn and reflect a leap.
type heading struct {
	forward, right bool
	vertical       bool // the longer side of the leap runs along a file
}

func (h heading) step(l leap) Step {
	s := Step{Right: l.long, Forward: l.short}
	if h.vertical {
		s = Step{Right: l.short, Forward: l.long}
	}
	if !h.right {
		s.Right = -s.Right
	}
	if !h.forward {
		s.Forward = -s.Forward
	}
	return s
}

// leans reports whether the heading lies in the half of the board that a letter names.
func (h heading) leans(letter byte) bool {
	switch letter {
	case 'f':
		return h.forward
	case 'b':
		return !h.forward
	case 'r':
		return h.right
	case 'l':
		return !h.right
	}
	return true
}

// points reports whether the longer side of the leap goes where a letter says.
func (h heading) points(letter byte) bool { return h.leans(letter) && h.vertical == isVertical(letter) }

func isVertical(letter byte) bool { return letter == 'f' || letter == 'b' || letter == 'v' }

// direction is one letter or a pair. Of a pair, the first names a half of the board and the second
// where the longer side of the leap goes, so that "fs" is forward and wide, and "fh" the whole half.
type direction string

func cutDirection(text string) (d direction, rest string, found bool) {
	const letters = "fbvlrs"
	isLetter := func(c byte) bool { return strings.IndexByte(letters, c) >= 0 }
	switch {
	case strings.HasPrefix(text, "hr") || strings.HasPrefix(text, "hl"):
		return direction(text[:2]), text[2:], true
	case !isLetter(text[0]):
		return "", text, false
	case len(text) > 1 && text[1] == text[0]:
		return direction(text[:1]), text[2:], true
	case len(text) > 1 && (text[1] == 'h' || isLetter(text[1]) && isVertical(text[0]) != isVertical(text[1])):
		return direction(text[:2]), text[2:], true
	}
	return direction(text[:1]), text[1:], true
}

// allows reports whether a heading of a leg's leap lies in the direction.
func (d direction) allows(h heading, atom byte, l leap, firstEdition bool) bool {
	switch {
	case len(d) == 1:
		return h.points(d[0])
	case l.short == 0 && (atom != 'K' || firstEdition && d[1] != 'h'): // no orthogonal leap goes two ways at once, so "fs" is f and s
		return d[0] != 'h' && h.points(d[0]) || d[1] != 'h' && h.points(d[1])
	case d[0] == 'h': // the four leaps that turn the same way
		return (h.forward == h.right) == h.vertical == (d[1] == 'r')
	case d[1] == 'h':
		return h.leans(d[0])
	}
	return h.leans(d[0]) && h.points(d[1])
}

// steps returns the leaps of a leg that lie in any of the directions, or all if there are none.
func (leg Leg) steps(directions []direction, firstEdition bool) (steps []Step) {
	for _, l := range leaps[leg.Atom] {
		for i := range 8 {
			h := heading{forward: i&4 == 0, right: i&2 == 0, vertical: i&1 == 0}
			allowed := len(directions) == 0 || slices.ContainsFunc(directions, func(d direction) bool { return d.allows(h, leg.Atom, l, firstEdition) })
			if allowed && !slices.Contains(steps, h.step(l)) {
				steps = append(steps, h.step(l))
			}
		}
	}
	return steps
}

// outward returns the leaps of a leg that turn least from a step.
func (leg Leg) outward(from Step) (best []Step) {
	for _, s := range leg.steps(nil, false) {
		if from.dot(s) <= 0 {
			continue
		}
		// The squares of the cosines are compared, cross-multiplied.
		lead := 1
		if len(best) > 0 {
			lead = from.dot(s)*from.dot(s)*best[0].dot(best[0]) - from.dot(best[0])*from.dot(best[0])*s.dot(s)
		}
		if lead > 0 {
			best = best[:0]
		}
		if lead >= 0 {
			best = append(best, s)
		}
	}
	return best
}
