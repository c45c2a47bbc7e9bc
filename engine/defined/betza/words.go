package betza

import (
	"fmt"
	"slices"
	"strings"
)

// Words tells people how the piece moves, in a sentence for each part.
func (m Movement) Words() string {
	if len(m) == 0 {
		return "It never moves."
	}
	sentences := make([]string, len(m))
	for i, part := range m {
		sentences[i] = part.words()
	}
	return strings.Join(sentences, " ")
}

func (p Part) words() string {
	text := "Goes "
	switch {
	case !p.captures():
		text = "Moves, without capturing, "
	case !p.Moves:
		text = "Captures "
	}
	text += p.Leg.words() + p.directionWords()
	switch {
	case p.Bend != nil && p.MustBend:
		text += ", and must then go on outward " + p.Bend.words()
	case p.Bend != nil:
		text += ", and may then go on outward " + p.Bend.words()
	case p.Hop == Cannon:
		text += ", over exactly one piece"
	case p.Hop == Grasshopper:
		text += ", over one piece to the cell just behind it"
	}
	if p.Lame {
		text += ", unless a piece is in the way"
	}
	if p.Initial {
		text += ", from where pawns start"
	}
	return text + "."
}

var (
	lines   = map[byte]string{'W': "orthogonally", 'D': "orthogonally", 'H': "orthogonally", 'F': "diagonally", 'A': "diagonally", 'G': "diagonally", 'K': "orthogonally or diagonally"}
	lengths = [...]string{1: "one cell", 2: "two cells", 3: "three cells"}
	widths  = [...]string{1: "one", 2: "two"}
)

func (leg Leg) words() string {
	l, line := leaps[leg.Atom][0], lines[leg.Atom]
	if line == "" {
		line = "one way and " + widths[l.short] + " across"
	}
	once := lengths[l.long] + " " + line
	switch {
	case leg.Range == 1:
		return once
	case l.long == 1 && leg.Range == Unlimited:
		return "any distance " + line
	case l.long == 1:
		return fmt.Sprintf("up to %d cells %s", leg.Range, line)
	case leg.Range == Unlimited:
		return once + ", any number of times in a line"
	}
	return fmt.Sprintf("%s, up to %d times in a line", once, leg.Range)
}

var directionNames = map[byte]string{
	'f': "forward", 'b': "backward", 'v': "forward or backward", 'l': "to the left", 'r': "to the right", 's': "sideways",
}

// directionWords leaves the finer choices among oblique leaps to the piece's picture.
func (p Part) directionWords() string {
	if len(p.directions) == 0 {
		return ""
	}
	l := leaps[p.Atom][0]
	var names []string
	for _, d := range p.directions {
		switch {
		case d[0] == 'h' || len(d) == 2 && d[1] != 'h' && (l.short > 0 || p.Atom == 'K'):
			return ", in some directions only"
		case len(d) == 2 && d[1] != 'h':
			names = append(names, directionNames[d[0]], directionNames[d[1]])
		default:
			names = append(names, directionNames[d[0]])
		}
	}
	return ", " + strings.Join(slices.Compact(names), " or ")
}
