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
	for t, piece := range d.Pieces {
		hasInitial := slices.ContainsFunc(piece.Movement, func(p betza.Part) bool { return p.Initial })
		if d.states(Type(t).Key()) && piece.Letter != 0 && hasInitial && !d.DoubleStep {
			faults = append(faults, d.Warn(Type(t).Key(), "moves marked i are never made, since doubleStep is false"))
		}
	}
	for _, need := range []struct {
		prefix string // of the keys that have the need
		met    bool
		cause  string
	}{
		{"doubleStepRegion", d.DoubleStep, "doubleStep is false"},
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
	return append(faults, d.strandedRegions(parent)...)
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

// states reports whether the game's own section has a key.
func (d *Definition) states(key string) bool { return d.lines[key] != 0 }
