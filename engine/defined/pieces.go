package defined

import (
	"slices"
	"strings"

	"oddboard/engine/defined/definition"
	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

// A Piece is twice the index of its kind, plus its army. Kinds count from 1, which leaves these two.
const (
	empty rules.Piece = iota
	hole

	pieceSlots = 64
	maxKinds   = pieceSlots/2 - 1
)

// Kind is a kind of piece. A promoted piece that differs from others of its Type, if only in what it
// becomes when captured, is a kind of its own.
type Kind struct {
	Type     definition.Type // how it moves, and which rules speak of it
	Spelling fen.Piece       // White's
	letter   string
}

func newKind(t definition.Type, spelling fen.Piece) Kind {
	return Kind{Type: t, Spelling: spelling, letter: strings.TrimSuffix(spelling.String(), "~")}
}

// Letter returns the kind's letter as people see it, after a "+" if it is promoted as in Shogi.
func (k Kind) Letter() string { return k.letter }

func (k Kind) isPlain() bool { return !k.Spelling.Promoted && !k.Spelling.FormerPawn }

// PieceOf returns an army's piece of the kind with an index.
func PieceOf(army rules.Army, kind int) rules.Piece { return rules.Piece(2*kind) + rules.Piece(army) }

// ArmyOf returns a piece's owner.
func ArmyOf(piece rules.Piece) rules.Army { return rules.Army(piece & 1) }

// KindOf returns the index of a piece's kind, which is from 1.
func KindOf(piece rules.Piece) int { return int(piece >> 1) }

// PieceSet has a bit for each Piece.
type PieceSet uint64

// whitePieces holds White's, and empty.
const whitePieces PieceSet = 0x5555555555555555

func (s PieceSet) has(piece rules.Piece) bool { return s>>(piece%pieceSlots)&1 != 0 }

func (s *PieceSet) add(piece rules.Piece) { *s |= 1 << piece }

// pieces returns a number that every Piece is below.
func (g *Game) pieces() int { return 2 * len(g.kinds) }

// EachPiece yields both armies' pieces.
func (g *Game) EachPiece(yield func(rules.Piece, Kind) bool) {
	for piece := hole + 1; int(piece) < g.pieces(); piece++ {
		if !yield(piece, g.kinds[KindOf(piece)]) {
			return
		}
	}
}

// piecesIn returns each army's pieces of that army's types.
func (g *Game) piecesIn(types [2]definition.Types) (set PieceSet) {
	for piece, kind := range g.EachPiece {
		if types[ArmyOf(piece)].Covers(kind.Type) {
			set.add(piece)
		}
	}
	return set
}

func (g *Game) piecesOf(t definition.Type) PieceSet {
	return g.piecesIn([2]definition.Types{t.Set(), t.Set()})
}

func (g *Game) typeOf(piece rules.Piece) definition.Type { return g.kinds[KindOf(piece)].Type }

// spelled returns the piece that FEN writes in a certain way, or empty if there is none.
func (g *Game) spelled(spelling fen.Piece) rules.Piece {
	army := spelling.Army
	spelling.Army = rules.White
	kind := slices.IndexFunc(g.kinds[1:], func(k Kind) bool { return k.Spelling == spelling })
	if kind < 0 {
		return empty
	}
	return PieceOf(army, kind+1)
}

// plain returns an army's unpromoted piece of a type, or empty if there is none.
func (g *Game) plain(army rules.Army, t definition.Type) rules.Piece {
	return g.spelled(fen.Piece{Army: army, Letter: g.def.Pieces[t].Letter})
}

func (g *Game) spelling(piece rules.Piece) fen.Piece {
	spelling := g.kinds[KindOf(piece)].Spelling
	spelling.Army = ArmyOf(piece)
	return spelling
}

func (g *Game) listKinds() *definition.Fault {
	def := &g.def
	var plain, promoted, formerPawns []Kind
	for i, piece := range def.Pieces {
		t := definition.Type(i)
		if piece.Letter == 0 || g.isOnlyPromoted(t) && def.Former.Promotion {
			continue
		}
		if !g.isOnlyPromoted(t) {
			plain = append(plain, newKind(t, fen.Piece{Letter: piece.Letter}))
		}
		if piece.Promoted != definition.NoType && def.Pieces[piece.Promoted].Letter != 0 {
			promoted = append(promoted, newKind(piece.Promoted, fen.Piece{Letter: piece.Letter, Promoted: true}))
		}
		if g.pawnsBecome(t) && def.Drops.CapturesToHand && !def.Drops.Loop {
			formerPawns = append(formerPawns, newKind(t, fen.Piece{Letter: piece.Letter, FormerPawn: true}))
		}
	}
	g.kinds = slices.Concat([]Kind{{}}, plain, promoted, formerPawns)
	switch count := len(g.kinds) - 1; {
	case count == 0:
		return new(def.Fault("", "it has no pieces; give some a letter, as in king = k, or name a parent, as in [%s:chess]", def.Name))
	case count > maxKinds:
		return new(def.Fault("", "it has %d kinds of piece, promoted ones included, and the limit is %d", count, maxKinds))
	case def.Pieces[definition.King].Promoted != definition.NoType:
		return new(def.Fault("promotedPieceType", "the king cannot promote"))
	}
	return nil
}

// isOnlyPromoted reports whether a type has a letter only so that promotedPieceType can name it, as Shogi's Dragon has.
func (g *Game) isOnlyPromoted(t definition.Type) bool {
	isTarget := slices.ContainsFunc(g.def.Pieces[:], func(p definition.Piece) bool { return p.Letter != 0 && p.Promoted == t })
	starts := slices.ContainsFunc(slices.Concat(g.start.Board, g.start.Hands), func(p fen.Piece) bool { return p.Letter == g.def.Pieces[t].Letter })
	return isTarget && !starts && !g.pawnsBecome(t) && !g.def.Drops.Loop && !g.returnsToHand(t)
}

// returnsToHand reports whether a type is what a piece that has promoted twice goes back to being when it is captured.
func (g *Game) returnsToHand(t definition.Type) bool {
	def := &g.def
	return def.Drops.CapturesToHand && !def.Former.Promotion && (def.Pieces[t].Promoted != definition.NoType || slices.Contains(def.MainPawn[:], t))
}
