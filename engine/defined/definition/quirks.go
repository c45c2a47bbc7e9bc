package definition

import (
	"regexp"
	"slices"
	"strings"

	"oddboard/engine/defined/betza"
	"oddboard/engine/rules"
)

var lacksEnPassant = regexp.MustCompile(`^\S+ \S+ [^0-9 ]+ [0-9]`)

const starCause = "* means every piece, and in Fairy-Stockfish none"

// quirks holds the rules, and pairs of them, that Fairy-Stockfish does not play as they are stated.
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
		return d.FlyingGeneral && d.has(King) && d.striders(army.Other()) != 0 && d.present(d.EnPassantTypes[army]) != 0 && d.EnPassantRegion[army] != Region{}
	}},
	{"enPassantRegion", "en passant takes the piece that has just moved, and in Fairy-Stockfish may take another", (*Definition).hidesStrider},
	{"extinctionPseudoRoyal", "Fairy-Stockfish lets a side in check take a pseudo-royal piece en passant", func(d *Definition, army rules.Army) bool {
		return d.Extinction.PseudoRoyal && d.striders(army)&d.Extinction.Types != 0 && d.EnPassantRegion[army.Other()] != Region{}
	}},
	{"", "Fairy-Stockfish overlooks some checks by a king that hops or is lame, and by a lame piece that steps back", (*Definition).hidesChecks},
	{"janggiCannon", "Fairy-Stockfish misjudges its attacks on a pseudo-royal piece, or on one that must be safe", func(d *Definition, _ rules.Army) bool {
		return d.has(JanggiCannon) && (d.Extinction.PseudoRoyal || d.Flag.Safe)
	}},
	{"pawn", "its mobilityRegion limits only where it lands; in Fairy-Stockfish it limits the cells that it passes, but not en passant", (*Definition).pawnLeavesRegion},
	{"nMoveRuleTypes", "a position can come back after a move that restarts the count, and Fairy-Stockfish overlooks that repetition", (*Definition).repeatsAcrossProgress},
	{"promotedPieceType", "a position can come back after a circle of promotions, and Fairy-Stockfish misjudges that repetition", (*Definition).promotesInCircle},
	{"", "where it counts or forbids checks, Fairy-Stockfish sees some that a mobilityRegion or soldierPromotionRank rules out", (*Definition).imaginesChecks},
}

func (d *Definition) hidesChecks(rules.Army) bool {
	blockable := d.withPart(func(p betza.Part) bool { return p.Captures && (p.Lame || p.Hop != betza.NoHop) })
	return d.has(King) && (blockable.Has(King) || d.where(func(t Type, p *Piece) bool {
		ways, gait := slices.Collect(p.Movement.Ways(d.Files, d.Ranks)), d.Gait(t, false)
		return slices.ContainsFunc(ways, func(w betza.Way) bool {
			straight := w.Captures && w.Beyond == 0 && len(w.Path) == 1 && w.To == betza.Step{Right: 2 * w.Path[0].Right, Forward: 2 * w.Path[0].Forward}
			return straight && gait[w.Path[0].Reversed()] && !slices.ContainsFunc(ways, func(near betza.Way) bool { return near.Captures && near.To == w.Path[0] })
		})
	}) != 0)
}

// striders returns an army's types that have a long step or an initial move.
func (d *Definition) striders(army rules.Army) (set Types) {
	if d.DoubleStep {
		set = d.withPart(isInitial)
	}
	if slices.Collect(d.pawnPasses(army)) != nil {
		set |= Pawn.Set()
	}
	return set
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
		initial, ordinary := d.Gait(t, true), d.Gait(t, false)
		for w := range p.Movement.Ways(d.Files, d.Ranks) {
			across, along := max(w.To.Right, -w.To.Right), max(w.To.Forward, -w.To.Forward)
			passed := max(across, along) - 1
			if !initial[w.To] || ordinary[w.To] || passed == 0 || across != along && min(across, along) > 0 {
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

// repeatsAcrossProgress reports whether a move that cannot be taken straight back may be undone by others.
func (d *Definition) repeatsAcrossProgress(army rules.Army) bool {
	resetters := d.present(d.NMoveRuleTypes[army])
	if d.NFoldRule == 0 || d.Drops.CapturesToHand {
		return false
	}
	return d.Pass[army] && resetters != 0 && (!d.startsWithKing(army) || resetters.Has(King)) || d.where(func(t Type, p *Piece) bool {
		gait, retreats, oneWay := d.Gait(t, false), false, false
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
	return d.NFoldRule > 0 && d.where(func(t Type, _ *Piece) bool {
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
