// Package definedtest makes up definitions, for the tests of whatever must hold in any game.
package definedtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"oddboard/engine/defined/definition"
	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

// Random returns a section called "random", with no parent and a board of at most so many files and ranks, which
// must be 4 or more. Some are refused, for a start that is in check or over.
func Random(random *rand.Rand, maxFiles, maxRanks int) string {
	a := author{Rand: random, files: 4 + random.IntN(maxFiles-3), ranks: 4 + random.IntN(maxRanks-3), said: map[string]string{}}
	a.text.WriteString("[random]\n")
	a.say("maxFile", a.pick(fmt.Sprint(a.files), fmt.Sprintf("%c", 'a'+a.files-1)))
	a.say("maxRank", a.ranks)
	a.addPieces()
	for army, seat := range rules.WhiteAndBlack() {
		a.say("promotionRegion"+seat.Name, a.band(army, a.ranks-1-a.IntN(2)*a.IntN(3), a.ranks-1))
		a.say("doubleStepRegion"+seat.Name, a.band(army, 1-a.IntN(2)*a.IntN(2), 1+a.IntN(2)*a.IntN(2)))
	}
	a.say("promotionPieceTypes", a.some(a.commoners()))
	a.say("castlingKingsideFile", a.files-a.IntN(2))
	a.say("castlingQueensideFile", 1+a.IntN(a.files/2))
	a.addRules()
	a.say("startFen", a.start())
	return a.text.String()
}

// RandomChild returns a section called "random" that changes some rules of a built-in game, and may add a piece.
func RandomChild(random *rand.Rand, parent *definition.Definition) string {
	a := author{Rand: random, files: parent.Files, ranks: parent.Ranks, said: map[string]string{}}
	fmt.Fprintf(&a.text, "[random:%s]\n", parent.Name)
	for t, piece := range parent.Pieces {
		if piece.Letter != 0 {
			a.pieces = append(a.pieces, letteredType{definition.Type(t), strings.ToLower(string(rune(piece.Letter)))})
		}
	}
	if a.oneIn(2) { // it takes the place of one that the start has
		i := a.IntN(len(a.pieces))
		if t := a.anyType(); a.pieces[i].Type != definition.King {
			a.pieces[i] = a.define(t, a.pieces[i].letter)
		}
	}
	a.addRules()
	if a.said["checkCounting"] == "true" || a.said["pieceDrops"] == "true" || a.oneIn(2) {
		a.say("startFen", a.start())
	}
	return a.text.String()
}

type letteredType struct {
	definition.Type
	letter string
}

// author writes one section.
type author struct {
	*rand.Rand
	files, ranks int
	pieces       []letteredType
	said         map[string]string
	text         strings.Builder
}

// say writes a key, unless it has been written.
func (a *author) say(key string, value any) {
	if _, twice := a.said[key]; !twice {
		a.said[key] = fmt.Sprint(value)
		fmt.Fprintf(&a.text, "%s = %v\n", key, value)
	}
}

func (a *author) oneIn(n int) bool { return a.IntN(n) == 0 }

func (a *author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }

func (a *author) word(words string) string { return a.pick(strings.Fields(words)...) }

// some returns one or more of the letters, in any order.
func (a *author) some(letters []string) string {
	letters = slices.Clone(letters)
	a.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
	return strings.Join(letters[:1+a.IntN(min(len(letters), 3))], "")
}

func (a *author) letters(wanted func(definition.Type) bool) (letters []string) {
	for _, piece := range a.pieces {
		if wanted(piece.Type) {
			letters = append(letters, piece.letter)
		}
	}
	return letters
}

func (a *author) everyone() []string { return a.letters(func(definition.Type) bool { return true }) }

func (a *author) commoners() []string {
	return a.letters(func(t definition.Type) bool { return t != definition.King })
}

// band returns some whole ranks, which count from an army's own edge and from zero.
func (a *author) band(army, first, last int) string {
	var words []string
	for rank := first; rank <= last; rank++ {
		words = append(words, fmt.Sprintf("*%d", []int{rank + 1, a.ranks - rank}[army]))
	}
	return strings.Join(words, " ")
}

// region returns a mix of so many ranks, files and squares.
func (a *author) region(parts int) string {
	words := make([]string, parts)
	for i := range words {
		file, rank := fmt.Sprintf("%c", 'a'+a.IntN(a.files)), fmt.Sprint(1+a.IntN(a.ranks))
		words[i] = a.pick(file+rank, file+"*", "*"+rank)
	}
	return strings.Join(words, " ")
}

// anyType returns a type that the game lacks, other than the King.
func (a *author) anyType() definition.Type {
	for {
		t := definition.Pawn + definition.Type(a.IntN(int(definition.TypeCount-definition.Pawn)))
		if t != definition.King && !slices.ContainsFunc(a.pieces, func(p letteredType) bool { return p.Type == t }) {
			return t
		}
	}
}

func (a *author) define(t definition.Type, letter string) letteredType {
	if t.IsCustom() || t == definition.King && a.oneIn(4) {
		a.say(t.Key(), letter+":"+a.moves(t))
	} else {
		a.say(t.Key(), letter)
	}
	return letteredType{t, letter}
}

func (a *author) moves(t definition.Type) (betza string) {
	if t == definition.King {
		return a.word("W KN N WF FfW KimD mKcW K2")
	}
	if a.oneIn(4) {
		return a.word("mfFcefWimfnA fmWfceFifmnD fsmWfceFifmW2 mWcF fKifmR3 fW")
	}
	for range 1 + a.IntN(3) {
		betza += a.pick("", "", "", "", "", "m", "c", "i", "im", "ce")
		if a.oneIn(3) {
			betza += a.word("f b l r v s ff fs bs fr fl br bl rf lb rv lv fh bh rh lh hr hl fb frbl")
		}
		betza += a.word("W F D N A H C Z G L J K K R B Q WW NN R2 B3 Q2 W0 N2 nN nD nA nZ pR pB pQ pR2 pB3 gQQ gRR")
	}
	if a.oneIn(30) || a.files > definition.FairyFiles || a.ranks > definition.FairyRanks { // Fairy-Stockfish has none of these
		betza += a.word("DD nAA nNN pNN nC sfN gR0 NN2 [F?R] [W?B] [F-R] [W-F] [N?B] [R2-B]")
	}
	return betza
}

// addPieces lists the pawn first, and the Rook next.
func (a *author) addPieces() {
	first := []definition.Type{definition.Pawn, definition.Pawn, definition.Pawn, definition.ShogiPawn, definition.Soldier}[a.IntN(5)]
	a.pieces = []letteredType{a.define(first, "p"), a.define(definition.Rook, "r")}
	for _, letter := range strings.Fields("a b c d")[:2+a.IntN(3)] {
		a.pieces = append(a.pieces, a.define(a.anyType(), letter))
	}
	if !a.oneIn(4) {
		a.pieces = append(a.pieces, a.define(definition.King, "k"))
	}
}

// start returns two ranks a side, with gaps, holes, and pieces in hand.
func (a *author) start() string {
	format := fen.Format{Files: a.files, Ranks: a.ranks, Drops: a.said["pieceDrops"] == "true"}
	setup := format.Blank()
	put := func(file, rank int, letter string) {
		upper := strings.ToUpper(letter)[0]
		setup.Board[rank*a.files+file] = fen.Piece{Letter: upper}
		setup.Board[(a.ranks-1-rank)*a.files+file] = fen.Piece{Letter: upper, Army: rules.Black}
	}
	commoners, gaps := a.commoners(), 2+a.IntN(4)
	for file := range a.files {
		for rank, letter := range []string{a.pick(commoners...), commoners[0]} {
			if !a.oneIn(gaps + 2*rank) {
				put(file, rank, letter)
			}
		}
	}
	if a.castles() {
		put(0, 0, a.rook())
		put(a.files-1, 0, a.rook())
	}
	put(a.files/2, 0, a.king()+a.pick(commoners...))
	for a.ranks > 4 && a.oneIn(5) {
		setup.Board[2*a.files+a.IntN((a.ranks-4)*a.files)].Letter = fen.Hole
	}
	for format.Drops && a.oneIn(2) {
		setup.Hands = append(setup.Hands, fen.Piece{Army: rules.Army(a.IntN(2)), Letter: strings.ToUpper(a.pick(commoners...))[0]})
	}
	if a.said["checkCounting"] == "true" {
		format.Checks = &[2]int{1 + a.IntN(4), 1 + a.IntN(4)}
		setup.Checks = format.Checks
	}
	if a.castles() {
		setup.Castling = "KQkq"
	}
	return format.Write(setup)
}

// rook returns the letter of a piece that a king castles with, if there is one.
func (a *author) rook() string { return a.said["castlingRookPieces"] + a.letterOf(definition.Rook) }

// king starts with the letter of the King, or failing that of any piece that castles.
func (a *author) king() string { return a.letterOf(definition.King) + a.said["castlingKingPiece"] }

func (a *author) letterOf(t definition.Type) string {
	return strings.Join(a.letters(func(other definition.Type) bool { return other == t }), "")
}

func (a *author) castles() bool { return a.rook() != "" && a.king() != "" && a.files > 4 }
