package defined

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// facts is a game's rules as lines of text. Files hold its hash, so no line may ever change its form. A new
// rule adds a line that only the games with that rule have.
type facts []string

func (f *facts) add(applies bool, name string, values ...any) {
	if applies {
		*f = append(*f, fmt.Sprintln(name, values))
	}
}

// fingerprint leaves out what changes no move and no result: names, the values of the pieces, how castling
// is written, and the keys of rules that are switched off.
func (g *Game) fingerprint() uint64 {
	var f facts
	f.add(true, "board", g.def.Files, g.def.Ranks)
	g.startFacts(&f)
	for army := range rules.Army(2) {
		f.add(true, "army", int(army))
		for _, kind := range g.kinds[1:] {
			g.pieceFacts(&f, army, kind)
		}
		g.armyFacts(&f, army)
	}
	g.dropFacts(&f)
	g.endingFacts(&f)
	g.formerFacts(&f)
	sum := sha256.Sum256([]byte(strings.Join(f, "")))
	return binary.BigEndian.Uint64(sum[:]) | 1 // never zero
}

func (g *Game) startFacts(f *facts) {
	var hands []string
	for c, piece := range g.start.Board {
		f.add(piece.Letter != 0, "start", c, piece.String())
	}
	for _, piece := range g.start.Hands {
		hands = append(hands, piece.String())
	}
	slices.Sort(hands)
	f.add(true, "turn", int(g.start.Turn), g.start.EnPassant, hands)
	if p, err := g.sketchStart(); err == nil {
		for right, rook := range p.Board().rights.rooks {
			f.add(p.Board().rights.has(right), "right", int(p.Board().rights.kings[right/2]), int(rook))
		}
	}
}

func (g *Game) pieceFacts(f *facts, army rules.Army, kind Kind) {
	piece := &g.def.Pieces[kind.Type]
	f.add(true, "piece", kind.Spelling.String(), kind.Type.Key(), g.listed(&piece.Mobility[army]))
	f.add(piece.PromotionLimit > 0, "limit", piece.PromotionLimit)
	var ways facts
	for _, w := range g.waysOf(kind.Type, army) {
		from := g.listed(&w.from)
		ways.add(w.Moves && from != nil, "move", w.To.Right, w.To.Forward, w.Path, w.Beyond, w.Initial, from)
		ways.add(w.Captures && from != nil, "capture", w.To.Right, w.To.Forward, w.Path, w.Beyond, w.facing, from)
	}
	slices.Sort(ways)
	*f = append(*f, slices.Compact(ways)...)
}

func (g *Game) armyFacts(f *facts, army rules.Army) {
	def := &g.def
	hasPawns := g.mainPawn(army) != definition.NoType
	f.add(hasPawns || g.format.Marks || def.Impasse, "zone", g.listed(&def.PromotionRegion[army]))
	f.add(hasPawns, "pawns", g.named(def.PromotionPawnTypes[army]), g.named(def.PromotionPieceTypes[army]), def.MandatoryPawnPromotion)
	f.add(hasPawns && g.mainPawn(army) != definition.Pawn && def.Drops.CapturesToHand, "main pawn", g.mainPawn(army).Key())
	f.add(g.format.Marks && def.MandatoryPiecePromotion, "must promote")
	takers := g.named(def.EnPassantTypes[army])
	f.add(takers != nil, "en passant", takers, g.listed(&def.EnPassantRegion[army]))
	c := &def.Castling
	f.add(g.castlesAtAll(), "castling", g.named(c.King[army].Set()), g.named(c.Rooks[army]), c.Rank, c.KingFile, c.TargetFiles,
		min(c.RookFiles[kingside], def.Files-1), c.RookFiles[queenside], c.DroppedPiece && def.Drops.Allowed)
	f.add(def.Drops.Allowed, "drops", g.listed(&def.Drops.Region[army]))
	f.add(def.Pass[army], "pass")
	f.add(def.NMoveRule > 0, "progress", g.named(def.NMoveRuleTypes[army]))
	flag, goal := &def.Flag, g.listed(&def.Flag.Region[army])
	f.add(goal != nil, "flag", goal, g.named(flag.Piece[army].Set()), flag.Count, flag.BlockedWin, flag.Move, flag.Safe)
}

func (g *Game) dropFacts(f *facts) {
	drops := &g.def.Drops
	f.add(drops.CapturesToHand, "captures to hand", drops.Loop)
	f.add(drops.ImmobilityIllegal, "immobility")
	if drops.Allowed {
		undoubled := g.named(drops.NoDoubled.Set())
		f.add(!drops.Checks, "no drop checks")
		f.add(undoubled != nil, "undoubled", undoubled, drops.NoDoubledCount)
		f.add(g.piecesOf(definition.Pawn) != 0, "pawn drops", drops.FirstRankPawns, drops.PromotionZonePawns)
		f.add(g.piecesOf(definition.ShogiPawn) != 0 && drops.ShogiPawnMateIllegal, "no pawn-drop mate")
	}
}

func (g *Game) endingFacts(f *facts) {
	def, e := &g.def, &g.def.Extinction
	f.add(!def.Checking, "no checks")
	f.add(def.MustCapture, "must capture")
	f.add(def.Blast, "blast")
	f.add(true, "no moves", int(def.CheckmateValue), int(def.StalemateValue))
	f.add(def.NMoveRule > 0, "move count", def.NMoveRule)
	if def.NFoldRule > 0 {
		verdicts := g.repetitionRule().Verdicts
		f.add(true, "repetition", def.NFoldRule, int(verdicts[rules.White]), int(verdicts[rules.Black]))
		f.add(def.PerpetualCheckIllegal, "perpetual check")
		f.add(def.Chasing, "chasing")
	}
	f.add(def.Impasse, "impasse")
	if def.CheckCounting {
		f.add(true, "checks", *g.start.Checks)
	}
	species := g.named(e.Types)
	f.add(species != nil && (e.Ends || e.PseudoRoyal), "species", species, e.Types.Has(definition.AnyType), e.Count, e.PseudoRoyal)
	f.add(species != nil && def.Extinguishes(), "extinction", int(e.Value), e.OpponentCount, e.Claim)
}

// formerFacts leaves out what shows only in the text of a FEN.
func (g *Game) formerFacts(f *facts) {
	former := &g.def.Former
	f.add(former.EndlessPasses, "endless passes")
	f.add(former.ClockByPiece && g.def.NMoveRule > 0, "former clock")
	f.add(former.EnPassant, "former en passant")
	f.add(former.Promotion, "former promotion")
	f.add(former.Immobility, "former immobility")
	f.add(former.PseudoRoyals, "former pseudo-royals")
	f.add(former.FlagRace, "former flag")
	f.add(former.CastlingPath && g.castlesAtAll(), "former castling")
	f.add(former.DecisiveRepetition, "former repetition")
}

// listed returns a region's cells as runs, so that the whole board is short.
func (g *Game) listed(region *definition.Region) (bounds []int) {
	inside := false
	for c := range rules.Cell(g.cells + 1) {
		if has := int(c) < g.cells && region.Has(g.square(c)); has != inside {
			bounds, inside = append(bounds, int(c)), has
		}
	}
	return bounds
}

// named returns the kinds that a set of types speaks of.
func (g *Game) named(types definition.Types) (kinds []int) {
	for i, kind := range g.kinds {
		if i > 0 && types.Covers(kind.Type) {
			kinds = append(kinds, i)
		}
	}
	return kinds
}
