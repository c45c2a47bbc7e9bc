package definition

import (
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/defined/betza"
	"oddboard/engine/defined/ini"
	"oddboard/engine/rules"
)

// FirstEditionLine has a section read and played as Oddboard's first releases did. They gave some definitions
// another meaning than Fairy-Stockfish does, and what they stored must be replayed by that meaning for ever.
const FirstEditionLine = "edition = 1\n"

// Former holds the rules of the first edition that no key can state. Each is set only in a game where it may matter.
type Former struct {
	// EndlessPasses: two passes in a row do not end the game.
	EndlessPasses bool
	// ClockByPiece: every move of one of nMoveRuleTypes restarts the move count, and no other promotion does.
	ClockByPiece bool
	// EnPassant: it promotes, a King may make it, and a long step is noted only if it took nothing and can be met.
	EnPassant bool
	// Promotion: every pawn type promotes like a pawn, within limits, and a promoted piece has no rights of its new type.
	Promotion bool
	// Immobility: a piece may stand wherever it has any move or capture, within its region.
	Immobility bool
	// PseudoRoyals: they are counted after the move, with the hand, and every rule on checks speaks of them.
	PseudoRoyals bool
	// FlagRace: any flag piece may draw level, and only the safe ones count.
	FlagRace bool
	// CastlingPath: it is judged with the King on each of its cells.
	CastlingPath bool
	// DecisiveRepetition: it wins even as the move count runs out, or when both sides check throughout.
	DecisiveRepetition bool
	// HandOrder: FEN lists a hand in the order of the kinds.
	HandOrder bool
}

func editionKeys() []key {
	return []key{{"edition", func(_ *Definition, text string) error {
		if text != "1" {
			return fmt.Errorf("%.20q is not 1, the only earlier edition", text)
		}
		return nil
	}}}
}

func namesFirstEdition(e ini.Entry) bool { return strings.EqualFold(e.Key, "edition") }

// check is Check, but a game that can start only in the first edition becomes that, so whatever has loaded still does.
func (f *file) check(game *Definition) []Fault {
	faults := f.Check(game)
	if !Refuses(faults) || game.FirstEdition {
		return faults
	}
	old := game.inFirstEdition()
	old.Text += FirstEditionLine
	if Refuses(f.Check(old)) {
		return faults
	}
	*game = *old
	return []Fault{game.Differ(faults[0].Key, "by Fairy-Stockfish's rules %s, so the game is played as edition = 1", faults[0].Cause)}
}

// inFirstEdition reads a game's sections again, as the first releases did.
func (d *Definition) inFirstEdition() *Definition {
	if d.FirstEdition {
		return d
	}
	old := *d
	if d.parent == nil {
		officers := Knight.Set() | Bishop.Set() | Rook.Set() | Queen.Set()
		old.PromotionPieceTypes = [2]Types{officers, officers}
	} else {
		old = d.parent.inFirstEdition().child()
		old.Name, old.Text, old.line = d.Name, d.Text, d.line
	}
	old.FirstEdition = true
	for _, s := range d.settings {
		old.lines[s.name] = d.lines[s.name]
		_ = s.applyTo(&old) // its faults were found when it was first read
	}
	if d.isBuiltIn() {
		old.restoreBuiltIn()
	}
	return &old
}

// restoreBuiltIn gives a built-in game the rules that it had, with those that only a child could see.
func (d *Definition) restoreBuiltIn() {
	d.Chasing, d.Impasse = false, false
	switch d.Name {
	case "fischerandom":
		d.StartFEN = strings.Replace(d.StartFEN, "KQkq", "HAha", 1)
	case "grand":
		d.Castling.TargetFiles[0] = 'i' - 'a'
	case "minixiangqi":
		const palace, all = 0b111000, allFiles
		d.Pieces[Fers].Mobility = [2]Region{{palace, palace, palace}, {7: palace, palace, palace}}
		d.Pieces[Elephant].Mobility = [2]Region{{all, all, all, all, all}, {5: all, all, all, all, all}}
	case "minishogi":
		d.Pieces[typeKeyed("lance")].Promoted, d.Pieces[typeKeyed("shogiKnight")].Promoted = typeKeyed("gold"), typeKeyed("gold")
	}
}

func (d *Definition) concludeFirstEdition(army rules.Army) {
	for _, piece := range d.each {
		piece.Movement = piece.Movement.InFirstEdition()
	}
	d.EnPassantTypes[army] |= d.withPart(takesEnPassant)
	d.MainPawn[army] = NoType

	f, flag := &d.Former, &d.Flag
	f.EndlessPasses = d.Pass == [2]bool{true, true}
	f.ClockByPiece = f.ClockByPiece || d.clockDiffers(army)
	f.EnPassant = f.EnPassant || d.enPassantDiffers(army)
	f.Promotion = f.Promotion || d.promotionDiffers(army)
	f.Immobility = f.Immobility || d.Drops.ImmobilityIllegal && d.immobilityDiffers(army)
	f.PseudoRoyals = d.Extinction.PseudoRoyal && !d.Blast
	f.FlagRace = flag.Region != [2]Region{} && (flag.Safe || flag.Move && (flag.Piece != [2]Type{King, King} || d.Checking || d.Pieces[King].Betza != "K"))
	f.CastlingPath = d.Castling.Allowed && d.withPart(func(p betza.Part) bool {
		return p.Captures && (p.Hop == betza.Grasshopper || p.Hop == betza.Cannon && p.Range != betza.Unlimited || p.Lame && p.Atom != 'N' && p.Atom != 'A' || p.Bend != nil)
	}) != 0
	f.DecisiveRepetition = d.NFoldRule > 0 && d.NMoveRule > 0 && (d.NFoldValue != rules.Draw || d.PerpetualCheckIllegal)
	f.HandOrder = (d.Drops.Allowed || d.Drops.CapturesToHand) && !slices.IsSorted(slices.DeleteFunc(slices.Clone(InFairyOrder()), func(t Type) bool { return !d.has(t) }))
}

func (d *Definition) clockDiffers(army rules.Army) bool {
	resetters, pawns := d.present(d.NMoveRuleTypes[army]), d.present(d.PromotionPawnTypes[army])
	turning, _ := d.promoting()
	return (turning|pawns)&^resetters != 0 || resetters&d.returning() != 0 || resetters != 0 && d.Pass[army]
}

func (d *Definition) enPassantDiffers(army rules.Army) bool {
	if d.withPart(isInitial) != 0 || d.has(Pawn) && d.PromotionPieceTypes[army].Has(Pawn) {
		return true
	}
	for sq := range d.pawnPasses(army.Other()) {
		if d.EnPassantTypes[army]&^Pawn.Set() != 0 || d.PromotionRegion[army].Has(sq) || d.Pieces[Pawn].Mobility[army] != Everywhere() {
			return true
		}
	}
	return false
}

func (d *Definition) promotionDiffers(army rules.Army) bool {
	pawns := d.present(d.PromotionPawnTypes[army])
	turning, promoted := d.promoting()
	if pawns != 0 && d.Drops.CapturesToHand && !d.Drops.Loop {
		promoted |= d.PromotionPieceTypes[army]
	}
	return turning&(pawns|Pawn.Set()) != 0 || promoted&(turning|pawns) != 0 || promoted.Covers(d.Drops.NoDoubled) || d.Drops.NoDoubled == AnyType
}

func (d *Definition) immobilityDiffers(army rules.Army) bool {
	uneven := d.withPart(func(p betza.Part) bool { return !p.Moves || p.Initial || p.Hop != betza.NoHop })
	if !strings.Contains(d.StartFEN, "*") { // a pawn that could capture could also step, unless a hole is ahead
		uneven &^= Pawn.Set()
	}
	return uneven != 0 || d.has(Soldier) || d.has(King) && d.Pieces[King].Betza != "K" ||
		d.where(func(_ Type, p *Piece) bool { return p.Mobility[army] != Everywhere() }) != 0
}
