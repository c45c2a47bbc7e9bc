package fivequarters

import "oddboard/engine/rules"

// Position is a Board with the boards that led to it. It is a rules.Melee.
type Position struct {
	boards []Board
	room   moveList // for Legal
}

// Board returns the current board, which is good until the next move is made or unmade.
func (p *Position) Board() *Board { return &p.boards[len(p.boards)-1] }

// State implements rules.Position.
func (p *Position) State() rules.State { return p.Board().state() }

// Clone implements rules.Position.
func (p *Position) Clone() rules.Position { return &Position{boards: []Board{*p.Board()}} }

// push starts the next ply as a copy of this one.
func (p *Position) push() *Board {
	n := len(p.boards)
	if n == cap(p.boards) {
		p.boards = append(p.boards, Board{})
	}
	p.boards = p.boards[:n+1]
	b := &p.boards[n]
	*b = p.boards[n-1]
	return b
}

// Unmake implements rules.Position.
func (p *Position) Unmake() { p.boards = p.boards[:len(p.boards)-1] }

// Make implements rules.Position.
func (p *Position) Make(m rules.Move) rules.State {
	b := p.push()
	if actionOf(m) >= giveRing {
		b.useRing(m)
		return b.state()
	}
	b.quiet++
	b.marks[b.turn%Armies] = noCell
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
	b := p.push()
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
	case promotionOf(m) != 0:
		b.lift(to)
		b.put(pieceOf(b.turn, promotionOf(m)), to)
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
