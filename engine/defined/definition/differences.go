package definition

import (
	"regexp"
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
		case !told && isMisread(name, e):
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
	if e := &d.Extinction; e.Ends && !e.PseudoRoyal && e.OpponentCount == 0 && e.Types&^AnyType.Set()&^d.present(e.Types) != 0 {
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

var lacksEnPassant = regexp.MustCompile(`^\S+ \S+ [^0-9 ]+ [0-9]`)

const starCause = "* means every piece, and in Fairy-Stockfish none"

var quirks = []struct {
	key, cause string
	applies    func(d *Definition, army rules.Army) bool
}{
	{"promotionPawnTypes", starCause, func(d *Definition, army rules.Army) bool { return d.PromotionPawnTypes[army].Has(AnyType) }},
	{"enPassantTypes", starCause, func(d *Definition, army rules.Army) bool { return d.EnPassantTypes[army].Has(AnyType) }},
	{"nMoveRuleTypes", starCause, func(d *Definition, army rules.Army) bool { return d.NMoveRuleTypes[army].Has(AnyType) }},
	{"castlingRookPieces", starCause, func(d *Definition, army rules.Army) bool { return d.Castling.Rooks[army].Has(AnyType) }},
	{"dropNoDoubled", starCause, func(d *Definition, _ rules.Army) bool { return d.Drops.NoDoubled == AnyType }},
	{"flagPiece", "- means no piece, and in Fairy-Stockfish any; write flagRegion = - to have no goal", func(d *Definition, army rules.Army) bool {
		return d.Flag.Piece[army] == NoType && d.Flag.Region[army] != Region{}
	}},
	{"flagPieceBlockedWin", "Fairy-Stockfish may never find a whole rank or file full, since it looks beyond the board; list the squares", (*Definition).goalLeavesBoard},
	{"castlingKingPiece", "that piece castles, where Fairy-Stockfish moves the king instead", func(d *Definition, army rules.Army) bool {
		return d.Castling.Allowed && d.has(King) && d.Castling.King[army] != King && d.has(d.Castling.King[army])
	}},
	{"castlingDroppedPiece", "there is no castling, since castling is false; Fairy-Stockfish allows it with dropped pieces", func(d *Definition, _ rules.Army) bool {
		return d.Castling.DroppedPiece && d.Drops.Allowed && !d.Castling.Allowed
	}},
	{"startFen", "it lacks its field for en passant, so Fairy-Stockfish misreads the numbers after that", func(d *Definition, _ rules.Army) bool {
		return lacksEnPassant.MatchString(d.StartFEN)
	}},
	{"pass", "a promoted piece stays so when it passes, and in Fairy-Stockfish does not", func(d *Definition, army rules.Army) bool {
		turning, _ := d.promoting()
		return d.Pass[army] && !d.startsWithKing(army) && (turning != 0 || d.MainPawn[army] != NoType && d.Drops.CapturesToHand && !d.Drops.Loop)
	}},
	{"flyingGeneral", "it holds for a capture en passant too, and in Fairy-Stockfish does not", func(d *Definition, army rules.Army) bool {
		strides := d.DoubleStep && d.withPart(isInitial) != 0 || slices.Collect(d.pawnPasses(army.Other())) != nil
		return d.FlyingGeneral && d.has(King) && strides && d.present(d.EnPassantTypes[army]) != 0 && d.EnPassantRegion[army] != Region{}
	}},
	{"enPassantRegion", "en passant takes the piece that has just moved, and in Fairy-Stockfish may take another", (*Definition).hidesStrider},
	{"janggiCannon", "Fairy-Stockfish misjudges its attacks on a pseudo-royal piece", func(d *Definition, _ rules.Army) bool {
		return d.has(JanggiCannon) && d.Extinction.PseudoRoyal
	}},
	{"pawn", "its mobilityRegion limits only where it lands; in Fairy-Stockfish it limits the cells that it passes, but not en passant", (*Definition).pawnLeavesRegion},
	{"nMoveRuleTypes", "a position can come back after a move that restarts the count, and Fairy-Stockfish overlooks that repetition", (*Definition).repeatsAcrossProgress},
	{"promotedPieceType", "a position can come back after a circle of promotions, and Fairy-Stockfish overlooks that repetition", (*Definition).promotesInCircle},
	{"", "where it counts or forbids checks, Fairy-Stockfish sees some that a mobilityRegion or soldierPromotionRank rules out", (*Definition).imaginesChecks},
}

// startsWithKing reports whether an army has a king on the board, to make its passes.
func (d *Definition) startsWithKing(army rules.Army) bool {
	board, _, _ := strings.Cut(strings.ReplaceAll(d.StartFEN, "[", " "), " ")
	return d.has(King) && strings.IndexByte(board, d.Pieces[King].Letter+byte(army)*('a'-'A')) >= 0
}

func (d *Definition) goalLeavesBoard(army rules.Army) bool {
	if !d.Flag.BlockedWin || d.Flag.Count < 2 {
		return false
	}
	for rank, files := range d.Flag.Region[army][:FairyRanks] {
		if files%(1<<FairyFiles)>>d.Files != 0 || files != 0 && rank >= d.Ranks {
			return true
		}
	}
	return false
}

func (d *Definition) pawnLeavesRegion(army rules.Army) bool {
	regions := &d.Pieces[Pawn].Mobility
	for sq := range d.pawnPasses(army) {
		if !regions[army].Has(sq) || !regions[army.Other()].Has(sq) {
			return true
		}
	}
	return false
}

// hidesStrider reports whether the cells that an initial move passes may not tell which piece made it.
func (d *Definition) hidesStrider(army rules.Army) bool {
	region := d.EnPassantRegion[army.Other()]
	return d.DoubleStep && region != Region{} && d.where(func(t Type, p *Piece) bool {
		initial, ordinary := p.Movement.Gait(true, d.Files, d.Ranks), p.Movement.Gait(false, d.Files, d.Ranks)
		for w := range p.Movement.Ways(d.Files, d.Ranks) {
			across, along := max(w.To.Right, -w.To.Right), max(w.To.Forward, -w.To.Forward)
			passed := max(across, along) - 1
			if t == King || !initial[w.To] || ordinary[w.To] || passed == 0 || across != along && min(across, along) > 0 {
				continue
			}
			slides := w.Beyond == 0 && len(w.Path) == passed
			if region != Everywhere() && (!slides || across > 0 || w.To.Forward < 0) || !slides && passed > 1 && w.To.Forward <= 0 {
				return true
			}
		}
		return false
	}) != 0
}

// returning returns the types that have a move to an empty cell which is not forward.
func (d *Definition) returning() Types {
	return d.where(func(_ Type, p *Piece) bool {
		for w := range p.Movement.Ways(d.Files, d.Ranks) {
			if w.Moves && w.To.Forward <= 0 {
				return true
			}
		}
		return false
	})
}

// repeatsAcrossProgress reports whether a move that cannot be taken straight back may be undone by others.
func (d *Definition) repeatsAcrossProgress(army rules.Army) bool {
	resetters := d.present(d.NMoveRuleTypes[army])
	if d.NFoldRule == 0 || d.Drops.CapturesToHand {
		return false
	}
	return d.Pass[army] && resetters != 0 && (!d.startsWithKing(army) || resetters.Has(King)) || d.where(func(t Type, p *Piece) bool {
		gait, retreats, oneWay := p.Movement.Gait(false, d.Files, d.Ranks), false, false
		for w := range p.Movement.Ways(d.Files, d.Ranks) {
			back := gait[w.To.Reversed()]
			retreats, oneWay = retreats || w.Moves && (w.To.Forward < 0 || w.To.Forward == 0 && !back), oneWay || w.Moves && !back
		}
		return resetters.Has(t) && retreats && oneWay
	}) != 0
}

func (d *Definition) promotesInCircle(army rules.Army) bool {
	next := func(from Types) (to Types) {
		for t, piece := range d.each {
			if from.Has(t) {
				to |= piece.Promoted.Set() | d.PromotionPieceTypes[army]*(d.PromotionPawnTypes[army]>>t&1)
			}
		}
		return to
	}
	return d.NFoldRule > 0 && !d.Drops.CapturesToHand && d.where(func(t Type, _ *Piece) bool {
		forms := next(t.Set())
		for more := next(forms); more&^forms != 0; more = next(forms) {
			forms |= more
		}
		return (forms & d.returning()).Has(t)
	}) != 0
}

func (d *Definition) imaginesChecks(army rules.Army) bool {
	if !d.has(King) || d.Checking && !d.CheckCounting && (d.Drops.Checks || !d.Drops.Allowed) {
		return false
	}
	sign := 1 - 2*int(army)
	return d.where(func(t Type, p *Piece) bool {
		for w := range p.Movement.Ways(d.Files, d.Ranks) {
			for to := range d.squares {
				from := rules.Square{File: to.File - sign*w.To.Right, Rank: to.Rank - sign*w.To.Forward}
				if !w.Captures || uint(from.File) >= uint(d.Files) || uint(from.Rank) >= uint(d.Ranks) || !p.Mobility[army].Has(from) {
					continue
				}
				unpromoted := t == Soldier && w.To.Forward == 0 && [2]int{to.Rank, d.Ranks - 1 - to.Rank}[army] < d.SoldierPromotionRank
				if (unpromoted || !p.Mobility[army].Has(to)) && d.Pieces[King].Mobility[army.Other()].Has(to) {
					return true
				}
			}
		}
		return false
	}) != 0
}
