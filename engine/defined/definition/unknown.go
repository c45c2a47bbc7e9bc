package definition

import (
	"slices"
	"strings"

	"oddboard/engine/defined/ini"
)

// unsupported lists Fairy-Stockfish's keys for rules that this engine does not play, by the rule.
var unsupported = map[string]string{
	"walls":                    "wallingRule wallingRegion wallOrMove arrowGating arrowWalling duckGating duckWalling staticGating staticWalling pastGating pastWalling petrifyOnCapture petrifyOnCaptureTypes",
	"this rule of explosions":  "blastImmuneTypes mutuallyImmuneTypes petrifyBlastPieces",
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

// unplayedRule returns the rule that an unsupported key is for, or "".
func unplayedRule(name string) string {
	bare := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(name), "white"), "black")
	for rule, names := range unsupported {
		if slices.Contains(strings.Fields(strings.ToLower(names)), bare) {
			return rule
		}
	}
	return ""
}

// switchesOff reports whether a line only says that a game lacks a rule which none here has.
func switchesOff(e ini.Entry) bool {
	return slices.Contains([]string{"false", "none", "0", "-"}, strings.ToLower(e.Value)) && unplayedRule(e.Key) != ""
}

// whyUnknown says why a name is no key, and what may have been meant.
func whyUnknown(name string) string {
	if rule := unplayedRule(name); rule != "" {
		return "Oddboard does not play " + rule
	}
	if newer, found := renamed[strings.ToLower(name)]; found {
		return "this key is out of date; use " + newer
	}
	return "there is no such key" + Suggestion(name, Keys())
}

// Suggestion offers the name that a word is nearest to, if it is near enough to be a slip.
func Suggestion(word string, names []string) string {
	const longest = 60
	best, least := "", min(len(word)/8+2, 4)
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

// editDistance is Levenshtein's, but two neighbours that have changed places count once.
func editDistance(a, b string) int {
	var before, last []int
	for i := range len(a) + 1 {
		row := make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = last[j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				row[j] = 1 + min(before[j-2], last[j], row[j-1])
			default:
				row[j] = 1 + min(last[j-1], last[j], row[j-1])
			}
		}
		before, last = last, row
	}
	return last[len(b)]
}
