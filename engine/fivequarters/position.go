package fivequarters

import "oddboard/engine/rules"

// Position is a Board with the boards that led to it. It is a rules.Melee.
type Position struct {
	rules.Stack[Board]
	room  moveList // for Legal
	spans [Armies][spanSlots]span
}

// State implements rules.Position.
func (p *Position) State() rules.State { return p.Board().state() }

// Clone implements rules.Position.
func (p *Position) Clone() rules.Position { return &Position{Stack: rules.NewStack(*p.Board())} }

// Become implements rules.Recycler.
func (p *Position) Become(other rules.Position) { p.Restart(other.(*Position).Board()) }

// Make implements rules.Position.
func (p *Position) Make(m rules.Move) rules.State {
	b := p.Push()
	if actionOf(m) >= giveRing {
		b.useRing(m)
		return b.state()
	}
	b.quiet++
	b.marks[b.turn%Armies], b.arrivals[b.turn%Armies] = noCell, uint8(m.To())
	switch {
	case actionOf(m) == pass:
	case m.IsDrop():
		b.drop(moverOf(m), m.To())
	default:
		b.move(m)
	}
	b.handOver()
	return b.state()
}

// MakeNull implements rules.Position. The next army mates as it would after any move.
func (p *Position) MakeNull() (rules.State, bool) {
	b := p.Push()
	b.marks[b.turn%Armies] = noCell
	b.handOver()
	return b.state(), true
}

// move makes a move from cell to cell.
func (b *Board) move(m rules.Move) {
	piece, from, to := moverOf(m), m.From(), m.To()
	// Only a King that shares a line or a leap with a changed cell can have new attackers.
	stirred := starOf[from%cellSlots].Or(starOf[to%cellSlots])
	taken, victim := noPiece, b.victimCell(m)
	if b.cells[victim] != noPiece {
		taken, b.quiet = b.lift(victim), 0
		stirred = stirred.Or(starOf[victim%cellSlots])
		if b.game.sets&bishogi != 0 {
			b.recruit(taken)
		}
	}
	b.shift(piece, from, to)

	switch kind := piece.Kind(); {
	case PromotionOf(m) != 0:
		b.lift(to)
		b.put(pieceOf(b.turn, PromotionOf(m)), to)
		b.quiet = 0
	case kind == King:
		b.kingCells[b.turn%Armies] = uint8(to)
	case from == rules.Cell(b.ring): // a bearer sets no mark, and its steps are no progress
	case kind == Pawn:
		b.quiet = 0
		if actionOf(m) == doubleStep {
			b.marks[b.turn%Armies] = uint8(to)
		}
	case kind < Ace && b.game.markable.Without(quarterOf[from%cellSlots]).Has(to):
		b.marks[b.turn%Armies] = uint8(to)
	}
	if b.ring != noCell {
		b.carryRing(from, to, victim, taken)
	}
	b.findCheckers(stirred)
}

// victimCell returns where the piece stands that a move from cell to cell would capture.
func (b *Board) victimCell(m rules.Move) rules.Cell {
	if actionOf(m) == enPassant {
		return rules.Cell(b.marks[opposite(b.turn)])
	}
	return m.To()
}
