package definition

import (
	"slices"
	"strings"
)

// unsupported lists Fairy-Stockfish's keys for rules that this engine does not play, by the rule.
var unsupported = map[string]string{
	"walls":                    "wallingRule wallingRegion wallOrMove arrowGating arrowWalling duckGating duckWalling staticGating staticWalling pastGating pastWalling petrifyOnCapture petrifyOnCaptureTypes",
	"explosions":               "blastOnCapture blastImmuneTypes mutuallyImmuneTypes petrifyBlastPieces",
	"gating":                   "gating seirawanGating commitGates cambodianMoves",
	"flipping and enclosing":   "flipEnclosedPieces enclosingDrop enclosingDropStart dropOnTop",
	"wins by connection":       "connectN connectNxN connectValue connectVertical connectHorizontal connectDiagonal connectRegion1 connectRegion2 connectPieceTypes collinearN",
	"counting rules":           "countingRule materialCounting adjudicateFullBoard stalematePieceCount",
	"this rule of repetition":  "moveRepetitionIllegal",
	"a second board":           "twoBoards",
	"this rule of promotion":   "sittuyinPromotion piecePromotionOnCapture pieceDemotion",
	"this rule of castling":    "castlingWins oppositeCastling",
	"this rule of drops":       "mustDrop mustDropType sittuyinRookDrop dropOppositeColoredBishop dropPromoted freeDrops",
	"this rule of check":       "makpongRule shatarMateRule bikjangRule dupleCheck",
	"this rule of how to move": "diagonalLines passOnStalemate",
}

// renamed holds what has replaced the keys of older versions of Fairy-Stockfish.
var renamed = map[string]string{
	"promotionrank": "promotionRegionWhite and promotionRegionBlack", "whiteflag": "flagRegionWhite", "blackflag": "flagRegionBlack",
	"doublesteprank": "doubleStepRegionWhite and doubleStepRegionBlack", "doublesteprankmin": "doubleStepRegionWhite and doubleStepRegionBlack",
	"castlingrookpiece": "castlingRookPieces", "kingtype": "king = k:BETZA", "shogidoubledpawn": "dropNoDoubled",
}

// whyUnknown says why a name is no key, and what may have been meant.
func whyUnknown(name string) string {
	lower := strings.ToLower(name)
	bare := strings.TrimSuffix(strings.TrimSuffix(lower, "white"), "black")
	for rule, names := range unsupported {
		if slices.Contains(strings.Fields(strings.ToLower(names)), bare) {
			return "Oddboard does not play " + rule
		}
	}
	if newer, found := renamed[lower]; found {
		return "this key is out of date; use " + newer
	}
	return "there is no such key" + Suggestion(name, Keys())
}

// Suggestion offers the name that a word is nearest to, if it is near enough to be a slip.
func Suggestion(word string, names []string) string {
	const longest = 60
	best, least := "", min(len(word)/4+2, 4)
	for _, name := range names {
		if len(word) > longest || max(len(word)-len(name), len(name)-len(word)) >= least {
			continue
		}
		if edits := editDistance(strings.ToLower(word), strings.ToLower(name)); edits < least {
			best, least = name, edits
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + best + "?"
}

// editDistance is Levenshtein's.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
