package defined

import (
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// vacant is the index of the set of empty cells, after those of the armies.
const vacant = 2

// Position is a board that moves change in place, with a frame for each move to take it back by.
type Position struct {
	*Tables
	rules.Stack[Frame]
	men
	past []Frame // in a clone, the last of the moves before it, if chases need them

	// Room for the moves that a rule needs to look at, and for one piece's before they are promoted.
	spare, unpromoted []rules.Move
}

// men is where the pieces are.
type men struct {
	board        [cellSlots]rules.Piece
	sets         [4]CellSet // by army, then vacant
	counts, hand [pieceSlots]int16
}

// Frame is the rest of a position, and what the last move changed.
type Frame struct {
	key     uint64
	parts   [4]uint16 // as Parts returns them
	changes [maxChanges]Change
	changed uint8
	passes  uint8 // in a row
	turn    rules.Army
	status  rules.Status
	checks  [2]uint8 // that each army has still to give
	kings   [2]rules.Cell
	quiet   int32
	plies   int32 // since White's first move
	stride  stride
	rights  rights
}

// maxChanges is enough for a blast whose pieces all go to the hands.
const maxChanges = 32

// Change is one piece giving way to another in a place: a cell, or the hand. Either may be no piece.
type Change struct {
	Place   rules.Cell
	Off, On rules.Piece
}

// Key returns the hash key.
func (f *Frame) Key() uint64 { return f.key }

// Turn returns the army to move.
func (f *Frame) Turn() rules.Army { return f.turn }

// Changes returns what the last move did.
func (f *Frame) Changes() []Change { return f.changes[:f.changed] }

// ChecksLeft returns how many more an army must give, in a game that counts them.
func (f *Frame) ChecksLeft(army rules.Army) int { return int(f.checks[army&1]) }

// King returns the cell of an army's king, if it has one on the board.
func (f *Frame) King(army rules.Army) (rules.Cell, bool) {
	return f.kings[army&1], f.kings[army&1] != nowhere
}

func (f *Frame) state() rules.State { return rules.State{Key: f.key, Turn: f.turn, Status: f.status} }

func (t *Tables) newPosition(m *men, f Frame) *Position {
	f.changed = 0
	return &Position{Tables: t, Stack: rules.NewStack(f), men: *m, unpromoted: make([]rules.Move, t.cells+pieceSlots)}
}

// room returns a list for moves that are not kept. Most games never need one.
func (p *Position) room() []rules.Move {
	if p.spare == nil {
		p.spare = make([]rules.Move, p.variant.MaxMoves)
	}
	return p.spare
}

func (m *men) at(c rules.Cell) rules.Piece { return m.board[int(c)%cellSlots] }

// Pieces yields each piece with its place. One in hand comes as often as it is there.
func (p *Position) Pieces(yield func(rules.Piece, rules.Cell) bool) {
	for c, piece := range p.board[:p.cells] {
		if piece > hole && !yield(piece, rules.Cell(c)) {
			return
		}
	}
	for piece, count := range p.hand[:p.pieces()] {
		for range count {
			if !yield(rules.Piece(piece), p.handPlace()) {
				return
			}
		}
	}
}

// State implements rules.Position.
func (p *Position) State() rules.State { return p.Board().state() }

// Parts implements rules.Divisible: the pawns, and each army's other pieces.
func (p *Position) Parts() (first, second, third uint16) {
	f := p.Board()
	return f.parts[0], f.parts[1], f.parts[2]
}

// Clone implements rules.Position.
func (p *Position) Clone() rules.Position {
	clone := p.newPosition(&p.men, *p.Board())
	clone.past = p.recentPast()
	return clone
}

func setOf(piece rules.Piece) int { return int(piece&1) | boolean.Int(piece == empty)<<1 }

// swap puts one piece on a cell in place of another.
func (m *men) swap(c rules.Cell, off, on rules.Piece) {
	m.board[int(c)%cellSlots] = on
	m.counts[off%pieceSlots]--
	m.counts[on%pieceSlots]++
	m.sets[setOf(off)].toggle(c)
	m.sets[setOf(on)].toggle(c)
}

func (p *Position) record(f *Frame, place rules.Cell, off, on rules.Piece) {
	f.changes[f.changed%maxChanges] = Change{place, off, on}
	f.changed++
	gained, lost := p.pieceKey(on, place), p.pieceKey(off, place)
	f.key += gained - lost
	f.parts[p.partOf[on%pieceSlots]%4] += uint16(gained)
	f.parts[p.partOf[off%pieceSlots]%4] -= uint16(lost)
}

// put is the one way in which a move changes a cell.
func (p *Position) put(f *Frame, c rules.Cell, on rules.Piece) (off rules.Piece) {
	off = p.at(c)
	p.record(f, c, off, on)
	p.swap(c, off, on)
	return off
}

// trade is the one way in which a move changes a hand.
func (p *Position) trade(f *Frame, off, on rules.Piece) {
	p.record(f, p.handPlace(), off, on)
	p.hand[off%pieceSlots] -= int16(boolean.Int(off != empty))
	p.hand[on%pieceSlots] += int16(boolean.Int(on != empty))
}

// Unmake implements rules.Position.
func (p *Position) Unmake() {
	p.revert(p.Board())
	p.Stack.Unmake()
}

// revert puts the pieces back as they were before the move to a frame.
func (p *Position) revert(f *Frame) {
	for i := f.changed; i > 0; i-- {
		c := f.changes[(i-1)%maxChanges]
		if c.Place == p.handPlace() {
			p.hand[c.Off%pieceSlots] += int16(boolean.Int(c.Off != empty))
			p.hand[c.On%pieceSlots] -= int16(boolean.Int(c.On != empty))
		} else {
			p.swap(c.Place, c.On, c.Off)
		}
	}
}

// nextTurn starts the next frame as a copy of this one, with the turn handed over.
func (p *Position) nextTurn() *Frame {
	f := p.Push()
	if f.stride.isOpen() {
		f.key -= p.strideKey(f.stride, f.turn)
		f.stride = stride{}
	}
	f.key += p.turnKeys[f.turn.Other()&1] - p.turnKeys[f.turn&1]
	f.turn = f.turn.Other()
	f.changed, f.passes = 0, 0
	f.plies++
	f.quiet++
	return f
}

// push makes a move, but leaves the status as it was.
func (p *Position) push(m rules.Move) *Frame {
	passer, passes := p.Board().stride.to, p.Board().passes
	f := p.nextTurn()
	piece, from, to := m.Piece(), m.From(), m.To()
	switch {
	case from == rules.Hand:
		p.drop(f, piece, to)
	case from == to:
		f.passes = (passes + 1) * uint8(boolean.Int(p.passesEnd))
	case flavourOf(m) == castles:
		to = p.castle(f, m)
	default:
		p.put(f, from, empty)
		victim := p.put(f, to, arriving(m))
		if flavourOf(m) == enPassant {
			victim = p.put(f, passer, empty)
		}
		if victim != empty {
			f.quiet = 0
			if p.pocket(f, victim); p.def.Blast {
				p.explode(f, to)
			}
		}
		if p.striders.has(piece) && (victim == empty || !p.def.Former.EnPassant) {
			p.openStride(f, m)
		}
		if isPromotion(m) && !p.def.Former.ClockByPiece {
			f.quiet = 0
		}
		if f.rights.held != 0 {
			p.revokeRights(f)
		}
	}
	if p.resetters.has(piece) && (!p.waverers.has(piece) || p.isProgress(m, to)) {
		f.quiet = 0
	}
	if us := ArmyOf(piece); piece == p.kings[us] {
		f.kings[us] = to
	}
	return f
}

// Make implements rules.Position.
func (p *Position) Make(m rules.Move) rules.State {
	f := p.push(m)
	checked := p.inCheck(f.turn)
	if checked && p.def.CheckCounting && p.isCheckedByRule(f.turn) {
		checker := f.turn.Other() & 1
		f.checks[checker]--
		f.key -= p.checkKeys[checker]
	}
	return p.judge(f, checked)
}

// LikelyKey implements rules.Forecaster. It overlooks castling, en passant and the count of checks.
func (p *Position) LikelyKey(m rules.Move) uint64 {
	f, from, to := p.Board(), min(m.From(), p.handPlace()), m.To()
	victim := p.at(to)
	if p.def.Blast && victim != empty {
		key := p.push(m).key
		p.Unmake()
		return key
	}
	return f.key + p.turnKeys[f.turn.Other()&1] - p.turnKeys[f.turn&1] - p.pieceKey(m.Piece(), from) + p.pieceKey(arriving(m), to) -
		p.pieceKey(victim, to) + p.pieceKey(p.pocketed[victim%pieceSlots], p.handPlace())
}

// MakeNull implements rules.Position.
func (p *Position) MakeNull() (rules.State, bool) {
	if p.fearsZugzwang() {
		return rules.State{}, false
	}
	return p.Pass(), true
}

// Pass implements rules.Passer.
func (p *Position) Pass() rules.State { return p.judge(p.nextTurn(), false) }

// fearsZugzwang reports whether having to move may be a burden: where captures are compulsory or the
// aim is to lose, and for an army that has only its king and pawns.
func (p *Position) fearsZugzwang() bool {
	f := p.Board()
	if p.def.MustCapture || p.variant.MovesCanLose || f.status&rules.Decided != 0 {
		return true
	}
	for _, piece := range p.officers[f.turn&1] {
		if p.counts[piece%pieceSlots]|p.hand[piece%pieceSlots] != 0 {
			return false
		}
	}
	return true
}
