package chess

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

const quietLimit = 100

// The Zobrist keys.
var (
	pieceKeys  [2 * kindSlots][Cells]uint64
	passedKeys [Cells]uint64 // by the cell open to en passant; nothing for a1, which means none
	rightsKeys [16]uint64
	turnKey    uint64
)

func init() {
	source := rules.KeySource(Cells)
	for i := range pieceKeys {
		source.Fill(pieceKeys[i][:])
	}
	source.Fill(passedKeys[1:])
	source.Fill(rightsKeys[:])
	turnKey = source.Next()
	clear(pieceKeys[piece(rules.White, 0)][:]) // so that an empty cell can be captured
	clear(pieceKeys[piece(rules.Black, 0)][:])
}

// Board is one position. It is small, so a move copies it and taking the move back costs nothing.
type Board struct {
	kinds  [kindSlots]bitboard.Board
	armies [2]bitboard.Board
	key    uint64
	// answers holds the cells where a piece meets every check: all of them when there is none.
	answers bitboard.Board
	pinned  bitboard.Board
	cells   [Cells]Kind
	arrival rules.Move // that led here
	quiet   int32
	plies   int32      // since White's first move
	passed  rules.Cell // where a pawn can legally capture en passant, or zero
	rights  uint8
	turn    rules.Army
}

// Pieces returns the army's pieces of one kind.
func (b *Board) Pieces(army rules.Army, kind Kind) bitboard.Board {
	return b.armies[army&1] & b.kinds[kind%kindSlots]
}

// Both returns both armies' pieces of one kind.
func (b *Board) Both(kind Kind) bitboard.Board { return b.kinds[kind%kindSlots] }

// Army returns all the army's pieces.
func (b *Board) Army(army rules.Army) bitboard.Board { return b.armies[army&1] }

// Occupied returns the pieces of both armies.
func (b *Board) Occupied() bitboard.Board { return b.armies[rules.White] | b.armies[rules.Black] }

// Turn returns the army to move.
func (b *Board) Turn() rules.Army { return b.turn }

// Quiet returns the plies since the last capture or pawn move.
func (b *Board) Quiet() int { return int(b.quiet) }

func (b *Board) king() rules.Cell { return b.Pieces(b.turn, King).First() }

func (b *Board) inCheck() bool { return b.answers != allCells }

// toggle puts a piece on an empty cell or takes it off, in all but b.cells.
func (b *Board) toggle(army rules.Army, kind Kind, c rules.Cell) {
	b.kinds[kind%kindSlots] ^= bitboard.Of(c)
	b.armies[army&1] ^= bitboard.Of(c)
	b.key ^= pieceKeys[piece(army, kind)%(2*kindSlots)][c&63]
}

// clear takes off what stands on a cell, which is an army's kind or nothing, in all but b.cells.
func (b *Board) clear(army rules.Army, kind Kind, c rules.Cell) {
	b.kinds[kind%kindSlots] &^= bitboard.Of(c)
	b.armies[army&1] &^= bitboard.Of(c)
	b.key ^= pieceKeys[piece(army, kind)%(2*kindSlots)][c&63]
}

// findThreats sets answers and pinned for the army to move.
func (b *Board) findThreats() {
	enemies, occupied, king := b.armies[b.turn.Other()&1], b.Occupied(), b.king()
	answers, pinned := allCells, bitboard.Board(0)
	leapers := enemies & (pawnCaptures[b.turn&1][king]&b.kinds[Pawn] | knightLeaps[king]&b.kinds[Knight])
	if leapers.Several() {
		answers = 0
	} else if leapers != 0 {
		answers = leapers
	}
	sliders := enemies & (bishopLines[king]&(b.kinds[Bishop]|b.kinds[Queen]) | rookLines[king]&(b.kinds[Rook]|b.kinds[Queen]))
	for ; sliders != 0; sliders = sliders.Rest() {
		from := sliders.First()
		path := between[king][from]
		if blockers := path & occupied; blockers == 0 {
			answers &= path | bitboard.Of(from)
		} else if !blockers.Several() {
			pinned |= blockers &^ enemies
		}
	}
	b.answers, b.pinned = answers, pinned
}

// openEnPassant records the cell a pawn has passed, but only if the capture is legal:
// otherwise the position is the same one as without the double step.
func (b *Board) openEnPassant(passed rules.Cell) {
	if b.enPassantCapturers(passed) != 0 {
		b.passed = passed
		b.key ^= passedKeys[passed&63]
	}
}

// enPassantCapturers tries each capture in full, because two pawns leave one rank at once.
func (b *Board) enPassantCapturers(passed rules.Cell) (capturers bitboard.Board) {
	them := b.turn.Other() & 1
	for pawns := pawnCaptures[them][passed&63] & b.Pieces(b.turn, Pawn); pawns != 0; pawns = pawns.Rest() {
		pawn := bitboard.Of(pawns.First())
		if b.attackers(them, b.king(), b.Occupied()^pawn^bitboard.Of(passed)^bitboard.Of(victimOf(passed))) == 0 {
			capturers |= pawn
		}
	}
	return capturers
}

// victimOf returns where the pawn stands that passed a cell on the third or sixth rank.
func victimOf(passed rules.Cell) rules.Cell { return passed ^ Side }

func (b *Board) state() rules.State {
	state := rules.State{Key: b.key, Turn: b.turn}
	if b.inCheck() {
		state.Status = rules.InCheck
	}
	state.Status |= rules.MoveCountStatus(b.quiet, quietLimit)
	if b.barren() {
		state.Status |= rules.Barren
	}
	return state
}

// Position is a Board with the boards that led to it.
type Position struct {
	rules.Stack[Board]
	array
}

// State implements rules.Position.
func (p *Position) State() rules.State { return p.Board().state() }

// Clone implements rules.Position.
func (p *Position) Clone() rules.Position { return &Position{rules.NewStack(*p.Board()), p.array} }

// nextTurn starts the next ply as a copy of this one, with the turn handed over.
func (p *Position) nextTurn(m rules.Move) *Board {
	b := p.Push()
	b.arrival, b.turn = m, b.turn.Other()
	b.key ^= turnKey ^ passedKeys[b.passed&63]
	b.passed = 0
	b.plies++
	b.quiet++
	return b
}

// Make implements rules.Position.
func (p *Position) Make(m rules.Move) rules.State {
	b := p.nextTurn(m)
	us, from, to, kind := b.turn.Other(), m.From()&63, m.To()&63, kindOf(m)
	if m.Detail() == castles {
		b.castle(us, &p.castlings[rightOf(m)&3])
		b.revoke(p.rightsLost[from])
		b.findThreats()
		return b.state()
	}
	// No branch asks what is captured or moved, since that is hard to predict.
	victim, placed := b.cells[to], max(kind, promotionOf(m))
	b.clear(us.Other(), victim, to)
	b.toggle(us, kind, from)
	b.toggle(us, placed, to)
	b.cells[from], b.cells[to] = 0, placed
	b.quiet *= int32(boolean.Int(victim == 0) & boolean.Int(kind != Pawn))
	b.revoke(p.rightsLost[from] | p.rightsLost[to])
	switch m.Detail() {
	case doubleStep:
		b.openEnPassant((from + to) / 2)
	case enPassant:
		b.toggle(b.turn, Pawn, victimOf(to))
		b.cells[victimOf(to)] = 0
	}
	b.findThreats()
	return b.state()
}

// LikelyKey implements rules.Forecaster. It overlooks promotions, castling rights and new chances of en passant.
func (p *Position) LikelyKey(m rules.Move) uint64 {
	b, to := p.Board(), m.To()
	mover, victim := &pieceKeys[m.Piece()%(2*kindSlots)], &pieceKeys[piece(b.turn.Other(), b.cells[to&63])%(2*kindSlots)]
	return b.key ^ turnKey ^ passedKeys[b.passed&63] ^ mover[m.From()&63] ^ mover[to&63] ^ victim[to&63]
}

// MakeNull implements rules.Position. With only pawns, zugzwang is too common to pass.
func (p *Position) MakeNull() (rules.State, bool) {
	b := p.Board()
	if b.armies[b.turn&1]&^(b.kinds[Pawn]|b.kinds[King]) == 0 {
		return rules.State{}, false
	}
	b = p.nextTurn(rules.NoMove)
	b.findThreats()
	return b.state(), true
}
