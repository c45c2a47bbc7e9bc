package definedtest

import (
	"fmt"
	"strings"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// addRules gives each family of rules a chance, and then each key of that family.
func (a *author) addRules() {
	for _, family := range []func(){
		a.pawnRules, a.promotionRules, a.castlingRules, a.dropRules, a.dutyRules, a.drawRules, a.extinctionRules, a.flagRules, a.otherKeys,
	} {
		if a.oneIn(3) {
			family()
		}
	}
}

// maybe says a key one time in three.
func (a *author) maybe(key string, value any) {
	if a.oneIn(3) {
		a.say(key, value)
	}
}

// maybeEach is maybe for a key that has a form for each army too.
func (a *author) maybeEach(key string, value func() string) {
	a.maybe(key, value())
	for _, seat := range rules.WhiteAndBlack() {
		if a.oneIn(6) {
			a.say(key+seat.Name, value())
		}
	}
}

func (a *author) someCommoners() string { return a.some(a.commoners()) }

func (a *author) wideRegion() string { return a.region(a.files) }

// pairs returns some pieces, each with a value.
func (a *author) pairs(value func() string) string {
	var words []string
	for _, letter := range a.someCommoners() {
		words = append(words, fmt.Sprintf("%c:%s", letter, value()))
	}
	return strings.Join(words, " ")
}

func (a *author) pawnRules() {
	a.maybe("pawnTypes", a.someCommoners())
	a.maybe("doubleStep", !a.oneIn(3))
	for army, seat := range rules.WhiteAndBlack() {
		a.maybe("tripleStepRegion"+seat.Name, a.band(army, 1, 1))
	}
	a.maybeEach("enPassantRegion", a.wideRegion)
	a.maybeEach("enPassantTypes", func() string { return a.pick("-", a.some(a.everyone()), a.someCommoners()) })
	a.maybeEach("nMoveRuleTypes", func() string { return a.pick("-", a.some(a.everyone())) })
	a.maybe("soldierPromotionRank", 1+a.IntN(a.ranks))
}

func (a *author) promotionRules() {
	a.maybeEach("promotionPawnTypes", func() string { return a.some(a.commoners()[:1+len(a.commoners())/3]) })
	a.maybeEach("promotionPieceTypes", func() string { return a.pick("-", a.someCommoners(), a.someCommoners()) })
	var ladder []string // no piece comes back to what it was
	for rest := a.commoners(); len(rest) > 1; rest = rest[1+a.IntN(2):] {
		ladder = append(ladder, rest[0]+":"+a.pick(append([]string{"-"}, rest[1:]...)...))
	}
	if len(ladder) > 0 && !a.oneIn(3) {
		a.say("promotedPieceType", strings.Join(ladder, " "))
	}
	a.maybe("promotionLimit", a.pairs(func() string { return a.word("0 1 2 3") }))
	a.maybe("mandatoryPawnPromotion", false)
	a.maybe("mandatoryPiecePromotion", true)
	a.maybe("immobilityIllegal", true)
}

func (a *author) castlingRules() {
	a.say("castling", !a.oneIn(5))
	a.maybe("chess960", true)
	if len(a.commoners()) == len(a.pieces) || a.oneIn(10) {
		king := a.pick(a.commoners()...)
		a.say("castlingKingPiece", king)
		a.maybeEach("castlingKingPiece", func() string { return king })
	}
	rooks := a.someCommoners()
	a.maybeEach("castlingRookPieces", func() string { return rooks + a.pick("", a.letterOf(definition.Rook)) })
	a.maybe("castlingKingFile", a.files/2+1)
	a.maybe("castlingRank", a.word("1 1 1 2"))
	a.maybe("castlingRookKingsideFile", a.files-a.IntN(2))
	a.maybe("castlingRookQueensideFile", a.word("a b"))
}

func (a *author) dropRules() {
	a.say("pieceDrops", true)
	a.say("capturesToHand", !a.oneIn(5))
	for _, key := range strings.Fields("dropLoop firstRankPawnDrops promotionZonePawnDrops immobilityIllegal shogiPawnDropMateIllegal castlingDroppedPiece") {
		a.maybe(key, true)
	}
	a.maybe("dropChecks", false)
	a.maybe(a.word("dropRegionWhite whiteDropRegion"), a.wideRegion())
	a.maybe(a.word("dropRegionBlack blackDropRegion whiteDropRegion"), a.wideRegion())
	a.maybe("dropNoDoubled", a.pick(append(a.commoners(), "-")...))
	a.maybe("dropNoDoubledCount", a.IntN(3))
}

func (a *author) dutyRules() {
	a.maybe(a.word("checking checkCounting"), a.oneIn(2))
	a.maybe("checkCounting", true)
	a.maybe("mustCapture", true)
	a.maybe("flyingGeneral", true)
	a.maybeEach("pass", func() string { return a.word("true true false") })
}

func (a *author) drawRules() {
	for _, key := range strings.Fields("checkmateValue stalemateValue nFoldValue") {
		a.maybe(key, a.word("win loss draw"))
	}
	a.maybe("nMoveRule", a.word("0 2 3 5 10"))
	a.maybe("nFoldRule", a.word("0 2 2 4"))
	a.maybe("nFoldValueAbsolute", true)
	a.maybe("perpetualCheckIllegal", true)
	a.maybe("chasingRule", a.word("none axf"))
}

func (a *author) extinctionRules() {
	a.say("extinctionValue", a.word("loss loss win draw none"))
	a.say("extinctionPieceTypes", a.pick("*", a.someCommoners(), a.someCommoners()))
	a.maybe("extinctionPseudoRoyal", true)
	a.maybe("extinctionClaim", true)
	a.maybe("blastOnCapture", len(a.commoners()) == len(a.pieces))
	a.maybe("extinctionPieceCount", a.IntN(3))
	a.maybe("extinctionOpponentPieceCount", a.IntN(3))
}

func (a *author) flagRules() {
	a.maybe("flagRegion", fmt.Sprintf("%c%d", 'a'+a.IntN(a.files), (a.ranks+1)/2))
	for army, seat := range rules.WhiteAndBlack() {
		if rank := a.ranks - 1 - a.IntN(a.ranks/2); a.said["flagRegion"] == "" {
			a.say("flagRegion"+seat.Name, a.band(army, rank, rank))
		}
	}
	a.maybeEach("flagPiece", func() string { return a.pick(append(a.everyone(), "*", a.pieces[len(a.pieces)-1].letter)...) })
	a.maybe("flagPieceCount", 1+a.IntN(3))
	a.maybe("flagMove", true)
	a.maybe("flagPieceSafe", true)
	a.maybe("flagPieceBlockedWin", true)
}

func (a *author) otherKeys() {
	for _, seat := range rules.WhiteAndBlack() {
		a.maybe("mobilityRegion"+seat.Name+a.anyTitle(), a.pick("-", a.wideRegion(), a.wideRegion()))
	}
	for _, key := range strings.Fields("pieceValueMg pieceValueEg") {
		a.maybe(key, a.pairs(func() string { return a.word("100 500 2000") }))
	}
	a.maybe("pieceNames", a.pairs(func() string { return a.word("Dwarf Elf") }))
	a.maybe("variantTemplate", "fairy")
	a.maybe("pieceToCharTable", "-")
	a.maybe("pocketSize", a.IntN(8))
	if a.oneIn(4) { // these are not Fairy-Stockfish's
		a.say(a.word("promotionRegion doubleStepRegion tripleStepRegion dropRegion mobilityRegion"+a.anyTitle()), a.wideRegion())
		a.maybe("impasseRule", true)
		a.maybe("edition", 1)
	}
}

// anyTitle returns a piece's name as it ends a key.
func (a *author) anyTitle() string {
	return strings.ReplaceAll(a.pieces[a.IntN(len(a.pieces))].Title(), " ", "")
}
