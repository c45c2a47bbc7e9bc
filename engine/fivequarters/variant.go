package fivequarters

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"oddboard/engine/rules"
)

const family = "fivequarters"

// array is a way to set up the armies.
type array struct {
	name     string // after the family's
	ranks    string // Red's, from its end and its left
	neutrals bool   // on the corners of the centre
	summary  string
}

var arrays = []array{
	{"", "RKQRNBBNPPPPPPPP", false, "the Simple array"},
	{"halfpawn", "RKQRNBBNPPPP", false, "one rank of pawns"},
	{"pawnless", "RKQRNBBN", false, "no pawns"},
	{"great", "MQKMCRRCNBBNPPPP", false, "Marshals and Cardinals"},
	{"pawnless-great", "MQKMCRRCNBBN", true, "Marshals, Cardinals and neutral pieces, but no pawns"},
}

// ruleSets is a mix of rule sets, a bit for each.
type ruleSets uint8

const (
	rivers ruleSets = 1 << iota
	bishogi
	conference
	handicap
	teams
	ring
)

var (
	ruleSetNames     = []string{"rivers", "bishogi", "conference", "handicap", "teams", "ring"}
	ruleSetSummaries = []string{
		"King, Queen and Ace keep out of enemy quarters",
		"drops, and promotion to Queen",
		"the opponents vote on two proposed moves",
		"one player has Red and Green",
		"Red and Green against Orange and Blue",
		"Red and Green carry the Ring to Blue's end rank",
	}
	// exclusive holds the groups of which a game may have one rule set at most.
	exclusive = []ruleSets{rivers | bishogi | ring, handicap | teams | ring}
)

// pick returns the entries that belong to the rule sets in the mix.
func (s ruleSets) pick(entries []string) (picked []string) {
	for i, entry := range entries {
		if s>>i&1 != 0 {
			picked = append(picked, entry)
		}
	}
	return picked
}

// Books is the number of rule books: the mixes of rule sets that differ in more than who chooses the move.
const Books = 10

// books lists them. A network's file depends on the order.
var books = [Books]ruleSets{
	0, rivers, bishogi,
	handicap, rivers | handicap, bishogi | handicap,
	teams, rivers | teams, bishogi | teams,
	ring,
}

// Book returns the number of the game's rule book, which is below Books.
func (b *Board) Book() int { return b.game.book }

// game holds what a mix of rule sets changes, as masks where it can, so that the plain game tests little.
type game struct {
	sets          ruleSets
	book          int
	allies        [Armies]rules.Army  // each army's partner, or itself
	barred        [Armies * Kinds]Set // by piece: the cells it neither enters nor attacks
	promotionZone [Armies]Set         // where a pawn may promote
	// promotionCells holds, by army and origin, where a piece that is no pawn and has no mark may promote.
	promotionCells [Armies][cellSlots]Set
	markable       Set // where entering a quarter marks a piece
}

func newGame(sets ruleSets) *game {
	g := &game{sets: sets, book: slices.Index(books[:], sets&^conference), markable: allCells.Without(centre).Without(endRanks)}
	g.adoptPromotion()
	g.formAlliances()
	if sets&rivers != 0 {
		g.digRivers()
	}
	if sets&bishogi != 0 {
		g.adoptBishogi()
	}
	return g
}

// Family lists each array, and each rule set on the Simple array.
func Family() rules.Family {
	f := rules.Family{Find: Find}
	f.Arrays, f.RuleSets = options()
	for _, a := range arrays {
		f.Listed = append(f.Listed, variantOf(a, 0))
	}
	for i := range ruleSetNames {
		f.Listed = append(f.Listed, variantOf(arrays[0], 1<<i))
	}
	return f
}

// Find returns the variant with a name: the same one for every spelling and order of the same mix.
// It returns nil and no error for a name from outside the family.
func Find(name string) (*rules.Variant, error) {
	rest, ours := strings.CutPrefix(strings.ToLower(strings.TrimSpace(name)), family)
	if !ours {
		return nil, nil
	}
	var sets ruleSets
	var arrayWords []string
	words := strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune("+-_ \t", r) })
	for i, word := range words {
		switch set := slices.Index(ruleSetNames, word); {
		case slices.Contains(words[:i], word):
			return nil, fmt.Errorf("variant %.64q names %s twice", name, word)
		case set >= 0:
			sets |= 1 << set
		case word == "halfpawn" || word == "pawnless" || word == "great":
			arrayWords = append(arrayWords, word)
		default:
			return nil, fmt.Errorf("unknown variant %.64q: %.32q is neither an array (halfpawn, pawnless, great, "+
				"pawnless-great) nor a rule set (%s) of %s", name, word, strings.Join(ruleSetNames, ", "), family)
		}
	}
	for _, group := range exclusive {
		if clash := (sets & group).pick(ruleSetNames); len(clash) > 1 {
			return nil, fmt.Errorf("variant %.64q: the rule sets %s clash; choose at most one of %s",
				name, strings.Join(clash, " and "), strings.Join(group.pick(ruleSetNames), ", "))
		}
	}
	slices.SortFunc(arrayWords, func(a, b string) int { return strings.Compare(b, a) }) // "pawnless", then "great"
	i := slices.IndexFunc(arrays, func(a array) bool { return a.name == strings.Join(arrayWords, "-") })
	if i < 0 {
		return nil, fmt.Errorf("variant %.64q: the arrays %s clash", name, strings.Join(arrayWords, " and "))
	}
	return variantOf(arrays[i], sets), nil
}

// variants holds each variant asked for so far, by name, so that callers can compare pointers.
var variants sync.Map

func variantOf(a array, sets ruleSets) *rules.Variant {
	name := strings.Join(append([]string{strings.TrimSuffix(family+"-"+a.name, "-")}, sets.pick(ruleSetNames)...), "+")
	v, known := variants.Load(name)
	if !known {
		v, _ = variants.LoadOrStore(name, newVariant(name, a, sets))
	}
	return v.(*rules.Variant)
}

func newVariant(name string, a array, sets ruleSets) *rules.Variant {
	g := newGame(sets)
	title := strings.Fields(strings.NewReplacer("-", " ", "+", " + ").Replace(name))
	for i, word := range title {
		title[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	features := sets.pick(ruleSetSummaries)
	if a.name != "" || sets == 0 {
		features = append([]string{a.summary}, features...)
	}
	return &rules.Variant{
		Name:       name,
		Family:     family,
		Title:      strings.Join(title, " "),
		Summary:    "four armies, by Charles Gilman: " + strings.Join(features, "; "),
		StartFEN:   a.setUp(g).fen(),
		Parse:      g.parse,
		Guide:      g.guide,
		Files:      Side,
		Ranks:      Side,
		Seats:      g.seats(),
		Cells:      Cells,
		Pieces:     Armies * Kinds,
		MaxMoves:   maxMoves,
		PawnLetter: kindLetters[Pawn],
		HasDrops:   sets&bishogi != 0,
		Conference: sets&conference != 0,
	}
}

// setUp places the pieces, which is enough to write the opening FEN.
func (a array) setUp(g *game) *Board {
	b := emptyBoard(g)
	for c := range rules.Cell(Cells) {
		for army := range rules.Army(Armies) {
			seen := SeenBy(army, c)
			switch i := 4*seen.Rank + seen.File - 4; {
			case homes[army].Has(c) && i < len(a.ranks):
				b.put(pieceOf(army, kindWithLetter(a.ranks[i:i+1])), c)
			case a.neutrals && seen == rules.Square{File: 4, Rank: 4}:
				b.put(neutral, c)
			}
		}
	}
	return &b
}
