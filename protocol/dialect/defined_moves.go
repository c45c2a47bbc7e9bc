package dialect

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/engine/defined/betza"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// maxMoves keeps a piece line within XBoard's buffers.
const maxMoves = 400

// movesOf writes a kind's moves in XBoard's form of Betza's notation, or returns "" if that cannot
// say them. The definition's own text will not do: XBoard takes the modifiers in one order only,
// reads some directions and ranges otherwise, and has no brackets.
func movesOf(v engine.Variant, g *defined.Game, kind defined.Kind) string {
	def := g.Definition()
	var moves string
	add := func(movement betza.Movement, strideRegion [2]definition.Region) bool {
		for _, part := range movement {
			part.EnPassant = part.EnPassant || part.Captures && (kind.Type == definition.Pawn || def.EnPassantTypes[rules.White].Has(kind.Type))
			if part.Initial {
				if ever, unmovedOnly := strides(v, g, kind, strideRegion); !ever {
					continue
				} else if !unmovedOnly {
					return false
				}
			}
			text, told := writePart(part, max(def.Files, def.Ranks)-1)
			if moves += text; !told {
				return false
			}
		}
		return true
	}
	var doubleSteps [2]definition.Region
	if def.DoubleStep {
		doubleSteps = def.DoubleStepRegion
	}
	told := add(def.Pieces[kind.Type].Movement, doubleSteps)
	if kind.Type == definition.Pawn {
		double, _ := betza.Parse("ifmnD")
		triple, _ := betza.Parse("ifmnH")
		told = told && add(double, doubleSteps) && add(triple, def.TripleStepRegion)
	}
	if !told || len(moves) > maxMoves {
		return ""
	}
	if def.Castling.Allowed && kind.Type == def.Castling.King[rules.White] {
		insets := g.CastlingInsets()
		for side, distance := range g.CastlingDistances() {
			if distance > 0 {
				// XBoard castles with the piece at the edge, or one further in for each j.
				moves += fmt.Sprintf("i%c%sO%d", "rl"[side], strings.Repeat("j", insets[side]), distance)
			}
		}
	}
	return moves
}

// strides reports whether a kind can ever stand in the region of its initial moves, and whether that
// is just where it starts, which is what XBoard means by them.
func strides(v engine.Variant, g *defined.Game, kind defined.Kind, region [2]definition.Region) (ever, unmovedOnly bool) {
	def, start := g.Definition(), Cells(v.StartFEN())
	roams := def.Drops.Allowed || kind.Spelling.Promoted
	for way := range def.Pieces[kind.Type].Movement.Ways(def.Files, def.Ranks) {
		roams = roams || way.To.Forward <= 0
	}
	unmovedOnly = true
	for army, letter := range []string{kind.Letter(), strings.ToLower(kind.Letter())} {
		for _, sq := range v.Squares() {
			reached := roams
			for origin, piece := range start {
				reached = reached || piece == letter && (origin == sq || (sq.Rank-origin.Rank)*(1-2*army) > 0)
			}
			may := reached && region[army].Has(sq)
			ever, unmovedOnly = ever || may, unmovedOnly && may == (start[sq] == letter)
		}
	}
	return ever, unmovedOnly
}

// writePart writes one part of a movement, on a board where no rider gets further than reach.
func writePart(part betza.Part, reach int) (text string, told bool) {
	for way := range (betza.Movement{part}).Ways(reach+1, reach+1) {
		if way.Beyond > 0 && len(way.Path) >= part.Range {
			return "", false // a first edition counts a hopper's range from its hurdle
		}
		part.Captures, part.EnPassant = way.Captures, part.EnPassant && way.Captures // an initial move may not
	}
	firstLeap := part
	firstLeap.Range, firstLeap.Bend, firstLeap.Hop, firstLeap.Lame = 1, nil, betza.NoHop, false
	leaps := map[string][]betza.Step{}
	for way := range (betza.Movement{firstLeap}).Ways(definition.MaxFiles, definition.MaxRanks) {
		leaps[atomOf(way.To)] = append(leaps[atomOf(way.To)], way.To)
	}
	if len(leaps["W"])+len(leaps["F"]) == 8 && part.Bend == nil {
		leaps = map[string][]betza.Step{"K": nil}
	}
	for _, atom := range strings.Split("KWFDNAHCZG", "") {
		if steps, has := leaps[atom]; has {
			terms := writeTerms(part, atom, directions(steps), reach)
			if terms == nil {
				return "", false
			}
			for _, term := range terms {
				text += flag(part.Initial, "i") + directions(steps) + term
			}
		}
	}
	return text, true
}

// lameLegs spells the long lame leaps step by step, since with n XBoard looks at one cell only.
// After each "a" come the directions of the next step, as seen along the last.
var lameLegs = map[string][2]string{"H": {"afaf", "W"}, "G": {"afaf", "F"}, "C": {"afafs", "W"}, "Z": {"afsaf", "W"}}

// writeTerms writes what follows the directions of a part's leaps of one atom, or returns nil if XBoard has no words for it.
func writeTerms(part betza.Part, atom, directions string, reach int) (terms []string) {
	mode := flag(part.Moves, "m") + flag(part.Captures, "c") + flag(part.EnPassant, "e")
	if mode == "mc" {
		mode = ""
	}
	legs, isLong := lameLegs[atom]
	switch {
	case part.Bend != nil:
		if turn := atom + string(part.Bend.Atom); part.Range != 1 || turn != "WF" && turn != "FW" {
			return nil
		}
		if !part.MustBend {
			terms = append(terms, mode+atom)
		}
		if part.Bend.Range >= reach {
			return append(terms, "yafs"+mode+atom)
		}
		for further := range part.Bend.Range {
			terms = append(terms, "afs"+strings.Repeat("af", further)+mode+atom)
		}
		return terms
	case part.Lame && isLong:
		if part.Range != 1 || directions != "" && strings.Contains(legs[0], "s") {
			return nil
		}
		return []string{legs[0] + mode + legs[1]}
	}
	mode += flag(part.Hop == betza.Cannon, "p") + flag(part.Hop == betza.Grasshopper, "g") + flag(part.Lame && strings.ContainsAny(atom, "DNA"), "n")
	rider, isNamed := map[string]string{"W": "R", "F": "B", "K": "Q"}[atom]
	switch {
	case part.Range == 1:
	case part.Range < reach:
		atom += strconv.Itoa(part.Range)
	case isNamed:
		atom = rider
	default:
		atom += "0"
	}
	return []string{mode + atom}
}

func flag(set bool, letter string) string {
	if set {
		return letter
	}
	return ""
}

// atomOf returns the letter of a leap.
func atomOf(s betza.Step) string {
	across, along := max(s.Right, -s.Right), max(s.Forward, -s.Forward)
	return [][]string{1: {"W", "F"}, 2: {"D", "N", "A"}, 3: {"H", "C", "Z", "G"}}[max(across, along)][min(across, along)]
}

// The names of the leaps of each shape, and of the sets of them that have a shorter one.
var (
	straightSets = strings.NewReplacer("bflr", "", "bf", "v", "lr", "s")
	diagonalSets = strings.NewReplacer("blbrflfr", "", "blbr", "b", "flfr", "f")
	obliqueSets  = strings.NewReplacer("blbrlbrbflfrlfrf", "", "blbrlbrb", "bh", "flfrlfrf", "fh", "blbr", "bs", "flfr", "fs", "lbrb", "bb", "lfrf", "ff")
)

// directions names some leaps of one atom.
func directions(steps []betza.Step) string {
	var backward, others []string
	sets := straightSets
	for _, s := range steps {
		along, across := flag(s.Forward > 0, "f")+flag(s.Forward < 0, "b"), flag(s.Right > 0, "r")+flag(s.Right < 0, "l")
		name := along + across
		switch lean := s.Forward*s.Forward - s.Right*s.Right; {
		case lean == 0:
			sets = diagonalSets
		case len(name) == 2:
			sets = obliqueSets
			if lean > 0 { // the second letter is where the longer side goes
				name = across + along
			}
		}
		if s.Forward < 0 {
			backward = append(backward, name)
		} else {
			others = append(others, name)
		}
	}
	slices.Sort(backward)
	slices.Sort(others)
	return sets.Replace(strings.Join(slices.Concat(backward, others), ""))
}
