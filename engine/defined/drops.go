package defined

import (
	"slices"

	"oddboard/engine/defined/definition"
	"oddboard/engine/fen"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

type dropTables struct {
	// pocketed holds what each piece becomes in its captor's hand, or empty if it leaves the game.
	pocketed  [pieceSlots]rules.Piece
	droppable [2][]rules.Piece
	handOrder []rules.Piece // as FEN lists them
	dropCells [pieceSlots]CellSet
	undoubled PieceSet // those that dropNoDoubled speaks of
	files     [definition.MaxFiles]CellSet
}

func (t *Tables) buildDrops() {
	drops := &t.def.Drops
	t.undoubled = t.piecesOf(drops.NoDoubled)
	for c, sq := range t.squares {
		t.files[sq.File].Add(c)
	}
	for piece, kind := range t.EachPiece {
		army := ArmyOf(piece)
		if drops.CapturesToHand {
			t.pocketed[piece] = t.demoted(piece, kind) ^ 1
		}
		if !kind.isPlain() {
			continue
		}
		t.droppable[army] = append(t.droppable[army], piece)
		for c, sq := range t.squares {
			barredPawn := kind.Type == definition.Pawn &&
				(!drops.FirstRankPawns && sq.Rank == t.rankFor(army, 0) || !drops.PromotionZonePawns && t.zones[army].Has(c))
			if !barredPawn && drops.Region[army].Has(sq) && t.def.Pieces[kind.Type].Mobility[army].Has(sq) && !t.promotions[piece].dead.Has(c) {
				t.dropCells[piece].Add(c)
			}
		}
	}
	for _, pieces := range t.droppable {
		pieces = slices.Clone(pieces)
		if order := definition.InFairyOrder(); !t.def.Former.HandOrder {
			slices.SortFunc(pieces, func(a, b rules.Piece) int { return slices.Index(order, t.typeOf(a)) - slices.Index(order, t.typeOf(b)) })
		}
		slices.Reverse(pieces)
		t.handOrder = append(t.handOrder, pieces...)
	}
}

// demoted returns the piece of the same army that a captured one goes back to being.
func (t *Tables) demoted(piece rules.Piece, kind Kind) rules.Piece {
	army := ArmyOf(piece)
	switch {
	case kind.Spelling.FormerPawn && t.mainPawn(army) != definition.NoType:
		return t.plain(army, t.mainPawn(army))
	case t.def.Drops.Loop:
		return t.plain(army, kind.Type)
	}
	return t.spelled(fen.Piece{Army: army, Letter: kind.Spelling.Letter})
}

// pocket hands a captured piece to its captor, if the game does that.
func (p *Position) pocket(f *Frame, victim rules.Piece) {
	if gained := p.pocketed[victim%pieceSlots]; gained != empty {
		p.trade(f, empty, gained)
	}
}

func (p *Position) drop(f *Frame, piece rules.Piece, to rules.Cell) {
	p.trade(f, piece, empty)
	p.put(f, to, piece)
	f.quiet = 0
	if p.def.Castling.DroppedPiece {
		p.grantAfterDrop(f, ArmyOf(piece), to)
	}
}

// isDoubled reports whether a file is full of a piece's type, as dropNoDoubled counts.
func (p *Position) isDoubled(piece rules.Piece, file int) bool {
	room, like := p.def.Drops.NoDoubledCount, p.undoubled&(whitePieces<<ArmyOf(piece))
	if p.def.Former.Promotion || p.def.Drops.NoDoubled == definition.AnyType {
		like = 1 << piece
	}
	for c := file; c < p.cells; c += p.def.Files {
		room -= boolean.Int(like.has(p.board[c]))
	}
	return room <= 0
}

// mayDrop reports whether a drop would be legal if no king mattered.
func (p *Position) mayDrop(piece rules.Piece, to rules.Cell) bool {
	return p.hand[piece] > 0 && p.at(to) == empty && p.dropCells[piece].Has(to) &&
		(!p.undoubled.has(piece) || !p.isDoubled(piece, p.square(to).File))
}

// dropTargets returns the cells of mayDrop, for a piece that is in hand.
func (p *Position) dropTargets(piece rules.Piece) CellSet {
	targets := p.dropCells[piece].and(&p.sets[vacant])
	if !p.undoubled.has(piece) {
		return targets
	}
	for file := range p.def.Files {
		if p.isDoubled(piece, file) {
			for w := range p.words {
				targets[w] &^= p.files[file][w]
			}
		}
	}
	return targets
}

func (p *Position) addDrops(g *guard, list []rules.Move, n int) int {
	us := p.Board().turn & 1
	for _, piece := range p.droppable[us] {
		if p.hand[piece%pieceSlots] == 0 {
			continue
		}
		targets, start := p.dropTargets(piece), n
		if g.checked {
			targets = targets.and(&g.answers)
		}
		m := rules.NewMove(piece, rules.Hand, 0)
		for w, word := range targets[:p.words] {
			for ; word != 0; word &= word - 1 {
				list[n] = m | rules.Move(Lowest(w, word))
				n++
			}
		}
		if g.checked || g.hoppers {
			n = p.keepSafe(g, list, start, n, rules.Hand)
		}
		if p.strictDrops.has(piece) {
			n = p.keepDutiful(list, start, n)
		}
	}
	return n
}
