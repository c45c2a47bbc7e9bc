// Package defined plays any game of two armies that a definition describes, from tables that it builds
// when the game is first played. Each family of rules has a file. It serves the oddboard binary.
package defined

import (
	"cmp"
	"fmt"
	"sync"

	"oddboard/engine/defined/definition"
	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

// Game is what is known of a definition before its tables are built.
type Game struct {
	def     definition.Definition
	variant *rules.Variant
	kinds   []Kind // the first is no piece
	format  fen.Format
	start   fen.Setup
	cells   int
	tables  func() *Tables
	// firstEdition returns what FirstEdition does.
	firstEdition func() *rules.Variant
}

// GameOf returns the game behind a variant, if that was made from a definition.
func GameOf(v *rules.Variant) (g *Game, isDefined bool) {
	g, isDefined = v.Source.(*Game)
	return g, isDefined
}

// Build returns the game's tables, which the first call builds.
func (g *Game) Build() *Tables { return g.tables() }

// Definition returns what the game was built from. The caller must not change it.
func (g *Game) Definition() *definition.Definition { return &g.def }

// Kinds returns the kinds of piece by their index, of which the first is no piece. The caller must not change them.
func (g *Game) Kinds() []Kind { return g.kinds }

// newGame does no more than is needed to list a game, which is quick.
func newGame(stated *definition.Definition) (*Game, *definition.Fault) {
	g := &Game{def: stated.Concluded(), cells: stated.Files * stated.Ranks}
	def := &g.def
	if err := g.readStart(); err != nil {
		return nil, new(def.Fault("startFen", "%v", err))
	}
	if fault := cmp.Or(g.listKinds(), g.checkBlasts()); fault != nil {
		return nil, fault
	}
	maxMoves, fault := g.boundMoves()
	if fault != nil {
		return nil, fault
	}
	g.format.SFEN = def.Drops.Allowed && !g.castlesAtAll() && g.format.Marks // only now, since startFen is never one
	g.tables = sync.OnceValue(func() *Tables { return newTables(g, everyOrigin) })
	g.firstEdition = sync.OnceValue(g.readFirstEdition)
	g.variant = &rules.Variant{
		Name: def.Name, Title: def.Name, Summary: fmt.Sprintf("%d×%d, from a file of definitions", def.Files, def.Ranks),
		StartFEN: def.StartFEN, Definition: def.Text, Digest: sync.OnceValue(g.fingerprint), Source: g,
		Parse: func(text string) (rules.Position, error) { return g.tables().parse(text) },
		Guide: g.guide, Look: g.look(), Synonyms: g.format.Synonyms,
		Files: def.Files, Ranks: def.Ranks, Seats: rules.WhiteAndBlack(),
		Cells: g.cells, Pieces: g.pieces(), MaxMoves: maxMoves,
		HasDrops:            def.Drops.Allowed,
		NoMovesLoses:        def.StalemateValue == rules.Loss,
		PerpetualCheckLoses: def.PerpetualCheckIllegal,
		PerpetualChaseLoses: def.Chasing,
		Repetition:          g.repetitionRule(),
		MovesCanLose:        g.movesCanLose(),
	}
	g.variant.PawnLetter, g.variant.OrthodoxSAN = g.pawnLetter()
	return g, nil
}

// suddenDeath is the count of checks of a game that states none.
var suddenDeath = &[2]int{1, 1}

// readStart reads the opening position, which also tells where the holes are and how many checks win.
func (g *Game) readStart() (err error) {
	def := &g.def
	g.format = fen.Format{Files: def.Files, Ranks: def.Ranks, Drops: def.Drops.Allowed || def.Drops.CapturesToHand, Holes: true}
	for _, piece := range def.Pieces {
		if piece.Letter != 0 {
			g.format.Letters += string(rune(piece.Letter))
			g.format.Marks = g.format.Marks || piece.Promoted != definition.NoType
		}
	}
	g.format.Synonyms = synonyms(def)
	if def.CheckCounting {
		g.format.Checks = new([2]int)
	}
	g.start, err = g.format.Parse(def.StartFEN)
	if err != nil || !def.CheckCounting {
		return err
	}
	g.start.Checks = cmp.Or(g.start.Checks, suddenDeath)
	g.format.Checks = g.start.Checks
	return nil
}

// synonyms gives the Horse and the Elephant the letters that Xiangqi's players use, where no piece has those.
func synonyms(def *definition.Definition) map[byte]byte {
	letters := map[byte]byte{}
	for synonym, t := range map[byte]definition.Type{'H': definition.Horse, 'E': definition.Elephant} {
		if letter := def.Pieces[t].Letter; letter != 0 && def.TypeOf(synonym) == definition.NoType {
			letters[synonym] = letter
		}
	}
	return letters
}

// pawnLetter returns the piece that a move need not name. SAN can leave out only an orthodox pawn.
func (g *Game) pawnLetter() (letter string, orthodox bool) {
	if pawn := g.def.Pieces[definition.Pawn].Letter; pawn != 0 {
		return string(rune(pawn)), true
	}
	return "P", false
}

func (g *Game) square(c rules.Cell) rules.Square {
	return rules.Square{File: int(c) % g.def.Files, Rank: int(c) / g.def.Files}
}

// cell returns the cell of a square, and whether that is on the board and no hole.
func (g *Game) cell(sq rules.Square) (c rules.Cell, exists bool) {
	if uint(sq.File) >= uint(g.def.Files) || uint(sq.Rank) >= uint(g.def.Ranks) {
		return nowhere, false
	}
	c = rules.Cell(sq.Rank*g.def.Files + sq.File)
	return c, g.start.Board[c].Letter != fen.Hole
}

// squares yields every cell that is no hole.
func (g *Game) squares(yield func(rules.Cell, rules.Square) bool) {
	for c := range rules.Cell(g.cells) {
		if g.start.Board[c].Letter != fen.Hole && !yield(c, g.square(c)) {
			return
		}
	}
}

// cellsOf returns the cells of a region.
func (g *Game) cellsOf(region *definition.Region) (set CellSet) {
	for c, sq := range g.squares {
		if region.Has(sq) {
			set.Add(c)
		}
	}
	return set
}

// rankFor turns a rank that is counted from an army's own edge into the board's, or back.
func (g *Game) rankFor(army rules.Army, rank int) int {
	if army == rules.White {
		return rank
	}
	return g.def.Ranks - 1 - rank
}
