package definition

import (
	"maps"
	"slices"
	"strings"

	"oddboard/engine/defined/betza"
	"oddboard/engine/rules"
)

// warnings finds the keys that are valid, but do nothing without another.
func (d *Definition) warnings(parent *Definition) (faults []Fault) {
	for t, piece := range d.each {
		switch {
		case !d.states(t.Key()):
		case !d.DoubleStep && slices.ContainsFunc(piece.Movement, isInitial):
			faults = append(faults, d.Warn(t.Key(), "moves marked i are never made, since doubleStep is false"))
		case !d.FirstEdition && slices.ContainsFunc(piece.Movement, func(p betza.Part) bool { return p.Initial && !p.Moves }):
			faults = append(faults, d.Warn(t.Key(), "moves marked i never capture"))
		}
	}
	for _, need := range []struct {
		prefix string // of the keys that have the need
		met    bool
		cause  string
	}{
		{"doubleStepRegion", d.DoubleStep, "doubleStep is false"},
		{"doubleStep", !d.DoubleStep || d.DoubleStepRegion != [2]Region{} || d.states("doubleStepRegionWhite") || d.states("doubleStepRegion"),
			"a parent without double steps passes on no doubleStepRegionWhite or doubleStepRegionBlack"},
		{"castlingK", d.Castling.Allowed, "castling is false"},
		{"castlingQ", d.Castling.Allowed, "castling is false"},
		{"castlingR", d.Castling.Allowed, "castling is false"},
		{"drop", d.Drops.Allowed, "pieceDrops is false"},
		{"capturesToHand", d.Drops.Allowed || !d.Drops.CapturesToHand, "pieceDrops is false"},
		{"extinctionValue", d.Extinction.Types != 0 || !d.Extinction.Ends, "extinctionPieceTypes names no piece"},
		{"extinctionPiece", d.Extinction.Types == 0 || d.Extinction.Ends || d.Extinction.PseudoRoyal, "extinctionValue is not set"},
		{"flagPiece", d.Flag.Region != [2]Region{} || d.Flag.Piece == [2]Type{}, "no flagRegion is set"},
	} {
		for _, name := range slices.Sorted(maps.Keys(d.lines)) {
			if !need.met && strings.HasPrefix(name, need.prefix) {
				faults = append(faults, d.Warn(name, "it has no effect, since %s", need.cause))
			}
		}
	}
	return slices.Concat(faults, d.pawnWarnings(parent), d.strandedRegions(parent))
}

// pawnWarnings finds the rules for pawns that are as in Fairy-Stockfish, but may surprise.
func (d *Definition) pawnWarnings(parent *Definition) (faults []Fault) {
	if d.FirstEdition {
		return nil
	}
	if d.has(Pawn) && d.states("enPassantTypes") && d.EnPassantTypes == [2]Types{} {
		faults = append(faults, d.Warn("enPassantTypes", "a pawn always captures en passant; to stop that, write enPassantRegion = -"))
	}
	played := d.Concluded()
	pawns := d.present(played.PromotionPawnTypes[rules.White] | played.PromotionPawnTypes[rules.Black])
	turning, _ := d.promoting()
	choices := d.PromotionPieceTypes[rules.White] | d.PromotionPieceTypes[rules.Black]
	switch lost := d.present(parent.PromotionPieceTypes[rules.White]) &^ choices; {
	case pawns&^turning == 0 || d.states("promotionPieceTypes") || d.states("promotionPieceTypesWhite"):
	case choices == 0 && (lost != 0 || d.states(pawns.first().Key())) && d.PromotionRegion != [2]Region{}:
		faults = append(faults, d.Warn(pawns.first().Key(), "it can become nothing; say what it promotes to, as in promotionPieceTypes = nbrq"))
	case lost != 0:
		faults = append(faults, d.Warn(lost.first().Key(), "a piece that is given its letter again is no longer one that pawns become; name it in promotionPieceTypes"))
	}
	return faults
}

// strandedRegions finds the regions at Black's end that were left behind when the board's height changed.
func (d *Definition) strandedRegions(parent *Definition) (faults []Fault) {
	const cause = "it is inherited from a board of %d ranks, and does not move with maxRank"
	if d.Ranks == parent.Ranks {
		return nil
	}
	promotes := false
	for t, piece := range d.Pieces {
		promotes = promotes || piece.Letter != 0 && (piece.Promoted != NoType || d.PromotionPawnTypes[rules.White].Covers(Type(t)))
	}
	if promotes && !d.states("promotionRegion") && !d.states("promotionRegionWhite") {
		faults = append(faults, d.Warn("promotionRegionWhite", cause, parent.Ranks))
	}
	if d.Pieces[Pawn].Letter != 0 && d.DoubleStep && !d.states("doubleStepRegion") && !d.states("doubleStepRegionBlack") {
		faults = append(faults, d.Warn("doubleStepRegionBlack", cause, parent.Ranks))
	}
	return faults
}

func isInitial(p betza.Part) bool { return p.Initial }

// states reports whether the game's own section has a key.
func (d *Definition) states(key string) bool { return d.lines[key] != 0 }
