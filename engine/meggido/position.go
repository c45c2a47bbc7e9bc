package meggido

import (
	"math/bits"

	"oddboard/engine/rules"
)

// The Zobrist keys.
var (
	tokenKeys [256]uint64
	// placeKeys holds a key for each cell, then one for each count of a kind in hand.
	placeKeys [2048]uint64
	turnKey   uint64
)

func tabulateKeys() {
	source := rules.KeySource(Cells)
	source.Fill(tokenKeys[:])
	source.Fill(placeKeys[:])
	turnKey = source.Next()
}

// keyOf folds a product, because a key for each piece on each cell would crowd the cache.
func keyOf(t Token, place uint16) uint64 {
	high, low := bits.Mul64(tokenKeys[t], placeKeys[int(place)%len(placeKeys)])
	return high ^ low
}

// Change is what one move did to the pieces. A null move places nothing.
type Change struct {
	From, To rules.Cell // From is rules.Hand for a drop
	Lifted   Token      // what left From
	Placed   Token      // what stands on To: Lifted, or what that promoted to
	Captured Token      // what stood on To, if anything; see Held
}

// A ply holds what belongs to one position of the game, and is not worked out again on the way back.
type ply struct {
	threats
	key    uint64
	change Change // the move that led here
	duty   duty
	// contested holds, by army, the tracks in which it has a capture, except that the stale ones
	// have changed since it last looked. A move changes at most 8 of the 38.
	contested, stale [2]trackSet
}

// The groups of pieces that have a cellSet.
const (
	otherGroup = iota
	leaperGroup
	pawnGroup // promoted or not
	groups    = 4
)

var groupOf = [Kinds]uint8{
	Knight: leaperGroup, HonorableKnight: leaperGroup, Mao: leaperGroup, Pawn: pawnGroup, PromotedPawn: pawnGroup,
}

// Position is a board, changed in place, with the moves that led to it.
type Position struct {
	tracks [trackMask + 1]track
	tokens [cellSlots]Token
	armies [2]cellSet
	groups [2][groups]cellSet
	hands  [2][Kinds]uint16
	held   [2]kindSet // the kinds with a count above zero
	pawns  [2]pawnFiles
	kings  [2]rules.Cell
	turn   rules.Army

	now      *ply // the last of plies
	plies    []ply
	firstPly int // how many plies of the game came before plies[0]

	// deferred is where lineMoves keeps the rays that need care.
	deferred rayList
	// listed is zero except during Prospects, where it holds each drop's place in the list, from 1.
	listed [Cells][HandKinds]uint16
	// checkingDrops is room for GenerateMates.
	checkingDrops []rules.Prospect
}

func newPosition() *Position {
	p := &Position{tracks: blankTracks, plies: make([]ply, 1)}
	p.now = &p.plies[0]
	p.now.stale = [2]trackSet{allTracks, allTracks}
	return p
}

// At returns what stands on a cell.
func (p *Position) At(c rules.Cell) Token { return p.tokens[c&cellMask] }

// InHand returns how many pieces of a kind the army holds.
func (p *Position) InHand(army rules.Army, kind Kind) int { return int(p.hands[army&1][kind%Kinds]) }

// King returns the cell of the army's King.
func (p *Position) King(army rules.Army) rules.Cell { return p.kings[army&1] }

// Turn returns the army to move.
func (p *Position) Turn() rules.Army { return p.turn }

// State implements rules.Position.
func (p *Position) State() rules.State {
	state := rules.State{Key: p.now.key, Turn: p.turn}
	if p.now.inCheck {
		state.Status = rules.InCheck
	}
	return state
}

// Clone implements rules.Position.
func (p *Position) Clone() rules.Position {
	clone := *p
	clone.firstPly += p.Ply()
	clone.plies, clone.checkingDrops = []ply{*p.now}, nil
	clone.now = &clone.plies[0]
	return &clone
}

// crossing returns the four tracks through a cell. put and lift find every address before their first
// store, because many processors hold back each load until the earlier stores' addresses are known.
func (p *Position) crossing(s *site) (a, b, c, d *track) {
	return &p.tracks[s.track[0]&trackMask], &p.tracks[s.track[1]&trackMask],
		&p.tracks[s.track[2]&trackMask], &p.tracks[s.track[3]&trackMask]
}

// put stands a piece on an empty cell.
func (p *Position) put(t Token, c rules.Cell) {
	army, s, set := t.Army(), &sites[c&cellMask], powersOn(t, c)
	group := &p.groups[army][groupOf[t.Kind()]%groups]
	file, rank, rising, falling := p.crossing(s)
	p.tokens[c&cellMask] = t
	p.armies[army].flip(c)
	group.flip(c)
	file.fill(army, s.bits[0], &halves[uint8(set)])
	rank.fill(army, s.bits[1], &halves[uint8(set>>8)])
	rising.fill(army, s.bits[2], &halves[uint8(set>>16)])
	falling.fill(army, s.bits[3], &halves[uint8(set>>24)])
	switch t.Kind() {
	case Pawn:
		p.pawns[army].add(fileOf(c))
	case King:
		p.kings[army] = c
	}
}

// lift takes a piece off its cell.
func (p *Position) lift(t Token, c rules.Cell) {
	army, s := t.Army(), &sites[c&cellMask]
	group := &p.groups[army][groupOf[t.Kind()]%groups]
	file, rank, rising, falling := p.crossing(s)
	p.tokens[c&cellMask] = 0
	p.armies[army].flip(c)
	group.flip(c)
	file.flip(army, s.bits[0])
	rank.flip(army, s.bits[1])
	rising.flip(army, s.bits[2])
	falling.flip(army, s.bits[3])
	if t.Kind() == Pawn {
		p.pawns[army].remove(fileOf(c))
	}
}

// hold adds a piece to its army's hand, and returns the change to the key.
func (p *Position) hold(t Token) uint64 {
	count := &p.hands[t.Army()][t.Kind()]
	*count++
	p.held[t.Army()] |= 1 << t.Kind()
	return keyOf(t, Cells+*count)
}

// release undoes hold.
func (p *Position) release(t Token) uint64 {
	count := &p.hands[t.Army()][t.Kind()]
	if *count--; *count == 0 {
		p.held[t.Army()] &^= 1 << t.Kind()
	}
	return keyOf(t, Cells+*count+1)
}

// push starts the next ply, which is that of a move between two cells.
func (p *Position) push(from, to rules.Cell) *ply {
	n := len(p.plies)
	if n == cap(p.plies) {
		p.plies = append(p.plies, ply{})
	}
	p.plies = p.plies[:n+1]
	before, now := p.now, &p.plies[n]
	now.key, now.duty, now.contested = before.key^turnKey, dutyUnknown, before.contested
	now.change.From, now.change.To = from, to
	touched := sites[from&cellMask].tracks | sites[to&cellMask].tracks
	now.stale[rules.White], now.stale[rules.Black] = before.stale[rules.White]|touched, before.stale[rules.Black]|touched
	p.now = now
	return now
}

// handOver ends the turn, once the pieces have moved.
func (p *Position) handOver() rules.State {
	p.turn = p.turn.Other()
	p.findThreats()
	return p.State()
}

// Make implements rules.Position.
func (p *Position) Make(m rules.Move) rules.State {
	from, to := m.From(), m.To()
	now, lifted, captured := p.push(from, to), p.At(from), p.At(to)
	key := now.key
	if from == rules.Hand {
		lifted = present | Token(m.Piece())
		key ^= p.release(lifted)
	} else {
		p.lift(lifted, from)
		key ^= keyOf(lifted, uint16(from))
	}
	if captured != 0 {
		p.lift(captured, to)
		key ^= keyOf(captured, uint16(to))
		if kind, held := captured.Held(); held {
			key ^= p.hold(NewToken(p.turn, kind))
		}
	}
	placed := lifted.after(promotionOf(m))
	p.put(placed, to)
	now.key = key ^ keyOf(placed, uint16(to))
	now.change.Lifted, now.change.Placed, now.change.Captured = lifted, placed, captured
	return p.handOver()
}

// LikelyKey implements rules.Forecaster.
func (p *Position) LikelyKey(m rules.Move) uint64 {
	lifted, place := p.At(m.From()), uint16(m.From())
	if m.IsDrop() {
		lifted = present | Token(m.Piece())
		place = Cells + p.hands[lifted.Army()][lifted.Kind()]
	}
	key := p.now.key ^ turnKey ^ keyOf(lifted, place) ^ keyOf(lifted.after(promotionOf(m)), uint16(m.To()))
	if captured := p.At(m.To()); captured != 0 {
		key ^= keyOf(captured, uint16(m.To()))
		if kind, held := captured.Held(); held {
			key ^= keyOf(NewToken(p.turn, kind), Cells+p.hands[p.turn&1][kind]+1)
		}
	}
	return key
}

// fewPieces is the size of an army that, with nothing in hand, may be short of harmless moves.
const fewPieces = 5

// MakeNull implements rules.Position. A side with doubled pawns may not pass, for it owes a move.
func (p *Position) MakeNull() (rules.State, bool) {
	us := p.turn & 1
	if p.pawns[us].surplus > 0 {
		return rules.State{}, false
	}
	if p.held[us] == 0 {
		pieces := 0
		for _, word := range p.armies[us][:setWords] {
			pieces += bits.OnesCount64(word)
		}
		if pieces <= fewPieces {
			return rules.State{}, false
		}
	}
	return p.Pass(), true
}

// Unmake implements rules.Position.
func (p *Position) Unmake() {
	c := &p.now.change
	p.plies = p.plies[:len(p.plies)-1]
	p.now = &p.plies[len(p.plies)-1]
	p.turn = p.turn.Other()
	if c.Placed == 0 {
		return
	}
	p.lift(c.Placed, c.To)
	if c.Captured != 0 {
		p.put(c.Captured, c.To)
		if kind, held := c.Captured.Held(); held {
			p.release(NewToken(p.turn, kind))
		}
	}
	if c.From == rules.Hand {
		p.hold(c.Lifted)
	} else {
		p.put(c.Lifted, c.From)
	}
}
