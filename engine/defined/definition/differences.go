package definition

import (
	"slices"
	"strings"

	"oddboard/engine/defined/ini"
	"oddboard/engine/rules"
)

// The largest board of Fairy-Stockfish, in its build for large ones.
const (
	FairyFiles = 12
	FairyRanks = 10
)

// FitsFairy reports whether Fairy-Stockfish can hold the board.
func (d *Definition) FitsFairy() bool { return d.Files <= FairyFiles && d.Ranks <= FairyRanks }

// Differ is Warn for something that Fairy-Stockfish plays otherwise.
func (d *Definition) Differ(key, format string, args ...any) Fault {
	fault := d.Warn(key, format, args...)
	fault.Differs = true
	return fault
}

// differences names the quirks of Fairy-Stockfish that the game would meet there, and does not here.
// A game that it cannot load has none.
func (d *Definition) differences(entries []ini.Entry) (faults []Fault) {
	if !d.FitsFairy() {
		return nil
	}
	played := d.Concluded()
	return slices.Concat(d.misreadLines(entries), played.pieceDifferences(), played.ruleDifferences(rules.White), played.ruleDifferences(rules.Black))
}

// sharedRegions holds keys that Fairy-Stockfish has only in a form for each army.
var sharedRegions = []string{"promotionRegion", "doubleStepRegion", "tripleStepRegion", "dropRegion"}

func (d *Definition) misreadLines(entries []ini.Entry) (faults []Fault) {
	told := false // of a habit of typing, which once is enough for
	for _, e := range entries {
		index, known := keyOrder()[strings.ToLower(e.Key)]
		if !known {
			continue
		}
		name := keys()[index].name
		piece, isRegion := strings.CutPrefix(name, "mobilityRegion")
		switch {
		case name == "edition" || name == "impasseRule":
			faults = append(faults, d.Differ(name, "Fairy-Stockfish does not have this key, and plays on without it"))
		case slices.Contains(sharedRegions, name) || isRegion && !strings.HasPrefix(piece, "White") && !strings.HasPrefix(piece, "Black"):
			faults = append(faults, d.Differ(name, "Fairy-Stockfish ignores this key, and has only its forms for White and Black"))
		case !told && name != namesKey && isMisread(name, e):
			told = true
			faults = append(faults, d.Differ(name, "Fairy-Stockfish misreads this line; it needs the exact case, and no indent, quotes, commas or anything after the value"))
		}
	}
	return faults
}

// isMisread reports whether Fairy-Stockfish takes a line for another key or value, as it was typed.
func isMisread(name string, e ini.Entry) bool {
	key, value, _ := strings.Cut(e.Text, "=")
	value, lower := strings.TrimLeft(value, " \t"), strings.ToLower(e.Value)
	typed := strings.Join(strings.FieldsFunc(value, func(r rune) bool { return r == ' ' || r == '\t' }), " ")
	switch {
	case strings.TrimRight(key, " ") != name || !strings.HasPrefix(typed, e.Value) || strings.Contains(e.Value, ",") || slices.Contains(words(e.Value), "**"):
		return true
	case slices.Contains([]string{"true", "win", "loss", "draw", "axf"}, lower):
		return value != lower
	case strings.HasSuffix(name, "File"):
		return e.Value != lower
	}
	return (name == "king" || strings.HasPrefix(name, "customPiece")) && strings.TrimSpace(value) != e.Value || name == "king" && len(e.Value) == 1 && value != e.Value
}

func (d *Definition) pieceDifferences() (faults []Fault) {
	for t, piece := range d.each {
		if (t.IsCustom() || t == King) && !d.FirstEdition && piece.Movement.DiffersFromFairy(d.Files, d.Ranks) {
			faults = append(faults, d.Differ(t.Key(), "Fairy-Stockfish gives %s other moves than the notation says, and here they are as written", piece.Betza))
		}
		if piece.Promoted == t && d.Drops.Allowed {
			faults = append(faults, d.Differ("promotedPieceType", "the %s promotes to itself, so Fairy-Stockfish writes its drops with a +", t.Key()))
		}
		if piece.Promoted != NoType && !d.has(piece.Promoted) {
			faults = append(faults, d.Differ("promotedPieceType", "the %s does not promote, since the game has no %s; in Fairy-Stockfish it does, and then never moves", t.Key(), piece.Promoted.Key()))
		}
	}
	if e := &d.Extinction; d.Extinguishes() && e.OpponentCount == 0 && e.Types&^AnyType.Set()&^d.present(e.Types) != 0 {
		missing := (e.Types &^ d.present(e.Types)).first()
		faults = append(faults, d.Differ("extinctionPieceTypes", "the %s is left out, since the game has none; Fairy-Stockfish ends the game before it starts", missing.Key()))
	}
	if d.PerpetualCheckIllegal && d.Extinction.PseudoRoyal {
		faults = append(faults, d.Differ("perpetualCheckIllegal", "checks to a pseudo-royal piece count, and in Fairy-Stockfish only those to the king"))
	}
	return faults
}

// ruleDifferences gives for Black only what it has not given for White.
func (d *Definition) ruleDifferences(army rules.Army) (faults []Fault) {
	for _, quirk := range quirks {
		if quirk.applies(d, army) && (army == rules.White || !quirk.applies(d, rules.White)) {
			faults = append(faults, d.Differ(quirk.key, "%s", quirk.cause))
		}
	}
	return faults
}
