package vesquj

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

const quietLimit = 100

// The Zobrist keys.
var (
	pieceKeys [2 * kindSlots][64]uint64
	turnKey   uint64
)

func init() {
	source := rules.KeySource(Cells)
	for i := range pieceKeys {
		source.Fill(pieceKeys[i][:Cells])
	}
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
	quiet   int32
	plies   int32 // since White's first move
	turn    rules.Army
}

// Pieces returns the army's pieces of one kind.
func (b *Board) Pieces(army rules.Army, kind Kind) bitboard.Board {
	return b.armies[army&1] & b.kinds[kind%kindSlots]
}

// Army returns all the army's pieces.
func (b *Board) Army(army rules.Army) bitboard.Board { return b.armies[army&1] }

// Occupied returns the pieces of both armies.
func (b *Board) Occupied() bitboard.Board { return b.armies[rules.White] | b.armies[rules.Black] }

// Turn returns the army to move.
func (b *Board) Turn() rules.Army { return b.turn }

// Quiet returns the plies since the last capture or Sergeant move.
func (b *Board) Quiet() int { return int(b.quiet) }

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

// findThreats sets answers and pinned for the army to move. A Marshal's line and a
// Wing-Commander's can share a file, so one block may meet two checks.
func (b *Board) findThreats() {
	them := b.turn.Other() & 1
	enemies, occupied := b.armies[them], b.Occupied()
	president := b.Pieces(b.turn, President).First()

	answers, pinned := allCells, bitboard.Board(0)
	leapers := enemies & (sergeantSteps[b.turn&1][president]&b.kinds[Sergeant] |
		captainLeaps[president]&b.kinds[Captain] |
		brigadierLeaps[president]&b.kinds[Brigadier] |
		knightLeaps[president]&b.kinds[Marshal])
	if leapers.Several() {
		answers = 0
	} else if leapers != 0 {
		answers = leapers
	}
	for sliders := b.aimedSliders(them, president); sliders != 0; sliders = sliders.Rest() {
		from := sliders.First()
		path := b.path(them, from, president)
		if blockers := path & occupied; blockers == 0 {
			answers &= path | bitboard.Of(from)
		} else if !blockers.Several() {
			pinned |= blockers &^ enemies
		}
	}
	b.answers, b.pinned = answers, pinned
}

// aimedSliders returns an army's sliders that would attack a President on an empty board.
func (b *Board) aimedSliders(army rules.Army, president rules.Cell) bitboard.Board {
	return b.armies[army&1] & (rookLines.origins[president&63]&b.kinds[Marshal] |
		wingLines[army&1].origins[president&63]&b.kinds[WingCommander])
}

// path returns the cells between one of the aimedSliders and the President.
func (b *Board) path(army rules.Army, slider, president rules.Cell) bitboard.Board {
	if b.kinds[Marshal].Has(slider) {
		return rookLines.paths[president&63][slider&63]
	}
	return wingLines[army&1].paths[president&63][slider&63]
}

func (b *Board) state() rules.State {
	state := rules.State{Key: b.key, Turn: b.turn}
	if b.inCheck() {
		state.Status = rules.InCheck
	}
	state.Status |= rules.MoveCountStatus(b.quiet, quietLimit)
	return state
}

// Position is a Board with the boards that led to it.
type Position struct{ rules.Stack[Board] }

// State implements rules.Position.
func (p *Position) State() rules.State { return p.Board().state() }

// Clone implements rules.Position.
func (p *Position) Clone() rules.Position { return &Position{rules.NewStack(*p.Board())} }

// nextTurn starts the next ply as a copy of this one, with the turn handed over.
func (p *Position) nextTurn() *Board {
	b := p.Push()
	b.turn = b.turn.Other()
	b.key ^= turnKey
	b.plies++
	b.quiet++
	return b
}

// Make implements rules.Position.
func (p *Position) Make(m rules.Move) rules.State {
	b := p.nextTurn()
	us, from, to, kind := b.turn.Other(), m.From(), m.To(), kindOf(m)
	met, placed := b.cells[to], max(kind, promotionOf(m))
	b.toggle(us, kind, from)
	b.cells[from] = 0
	if kind == President {
		b.toggle(us, met, to)
		b.toggle(us, met, from)
		b.cells[from] = met
	} else { // no branch asks what is captured or moved, since that is hard to predict
		b.clear(us.Other(), met, to)
		b.quiet *= int32(boolean.Int(met == 0) & boolean.Int(kind != Sergeant))
	}
	b.toggle(us, placed, to)
	b.cells[to] = placed
	b.findThreats()
	return b.state()
}

// LikelyKey implements rules.Forecaster. It overlooks swaps and promotions.
func (p *Position) LikelyKey(m rules.Move) uint64 {
	b, to := p.Board(), m.To()
	mover, victim := &pieceKeys[m.Piece()%(2*kindSlots)], &pieceKeys[piece(b.turn.Other(), b.cells[to])%(2*kindSlots)]
	return b.key ^ turnKey ^ mover[m.From()&63] ^ mover[to&63] ^ victim[to&63]
}

// MakeNull implements rules.Position. Having no move loses and the President has none to spare,
// so a side with fewer than two officers is too near zugzwang to pass.
func (p *Position) MakeNull() (rules.State, bool) {
	b := p.Board()
	if officers := b.armies[b.turn&1] &^ (b.kinds[Sergeant] | b.kinds[President]); !officers.Several() {
		return rules.State{}, false
	}
	b = p.nextTurn()
	b.findThreats()
	return b.state(), true
}

// CanWin implements rules.Exhaustible. An army with only its President, and Sergeants that are stuck
// on the last rank, will have no move on its turn.
func (p *Position) CanWin(army rules.Army) bool {
	b := p.Board()
	lastRank := rank1 << (Cells - Side)
	if army == rules.Black {
		lastRank = rank1
	}
	return b.Army(army)&^(b.kinds[President]|b.kinds[Sergeant]&lastRank) != 0
}
