// Package meggido evaluates Har Meggido: pieces on the board and in hand, how far they are developed
// and promoted, and the danger to each King. It serves the oddboard binary.
package meggido

import (
	game "oddboard/engine/meggido"
	"oddboard/engine/rules"
)

// worths holds a kind's value on each cell, for White. Black's is that on the mirrored cell.
var worths = func() (table [game.Kinds][game.Cells]int16) {
	for kind := range game.Kind(game.Kinds) {
		for rank := range game.Ranks {
			for file := range game.Files {
				table[kind][game.CellAt(file, rank)] = int16(kindWeights[kind].board + placement(kind, file, rank))
			}
		}
	}
	return table
}()

// A tally holds, by army, the sums that a move changes by only a few terms.
type tally struct {
	key   uint64 // of the position summed
	worth [2]int32
	zones [2]kingZone
	hands [2]hand
}

// kingZone sums the pieces near one King.
type kingZone struct {
	king            rules.Cell
	attack, shelter int16
}

// hand sums what an army could drop against the enemy's King.
type hand struct{ attack, sliders, cannons int16 }

// Evaluator follows one position. It keeps a tally for each ply, and brings those up to date
// only when asked for a score, so a move that is never evaluated costs it nothing.
type Evaluator struct {
	pos     *game.Position
	tallies []tally
}

// New returns an evaluator that follows pos.
func New(pos *game.Position) *Evaluator { return &Evaluator{pos: pos} }

// Evaluate implements rules.Evaluator.
func (e *Evaluator) Evaluate() int {
	t := e.update()
	us := e.pos.Turn() & 1
	return tempo + e.standing(t, us) - e.standing(t, us^1)
}

func (e *Evaluator) standing(t *tally, army rules.Army) int {
	zone, enemy := &t.zones[army&1], &t.hands[army&1^1]
	lines := e.pos.Exposure(army)
	// An open line is a danger only while the enemy holds something to drop on it.
	danger := int(zone.attack) + min(heldAttack*int(enemy.attack), maxHeld) + aimedCannon*lines.Cannons +
		min(lines.Open, 8)*min(int(enemy.sliders), 3) + min(lines.Screened, 8)*min(int(enemy.cannons), 3)
	danger = max(0, min(danger-int(zone.shelter)/shelterShare, maxDanger))
	return int(t.worth[army&1]) + int(zone.shelter)/4 - int(zone.attack)/2 -
		danger*danger/dangerScale - doubledPawn*e.pos.Surplus(army)
}

// update returns the tally of the current position, worked forward from the nearest that is known.
func (e *Evaluator) update() *tally {
	const furthest = 12 // plies, beyond which it is quicker to start afresh
	ply := e.pos.Ply()
	for len(e.tallies) <= ply {
		e.tallies = append(e.tallies, tally{})
	}
	known := ply
	for e.tallies[known].key != e.pos.KeyAt(known) {
		if known--; known < max(ply-furthest, 0) {
			e.tallies[ply] = sum(e.pos)
			return &e.tallies[ply]
		}
	}
	t := &e.tallies[ply]
	if known == ply {
		return t
	}
	*t = e.tallies[known]
	for known < ply {
		known++
		t.apply(e.pos.ChangeAt(known))
	}
	for army := range rules.Army(2) {
		if t.zones[army].king != e.pos.King(army) {
			t.zones[army] = survey(e.pos, army)
		}
	}
	t.key = e.pos.KeyAt(ply)
	return t
}

// sum makes a position's tally from nothing.
func sum(pos *game.Position) tally {
	t := tally{key: pos.KeyAt(pos.Ply())}
	for c := range rules.Cell(game.Cells) {
		if piece := pos.At(c); piece != 0 {
			t.place(piece, c, 1)
		}
	}
	for army := range rules.Army(2) {
		t.zones[army] = survey(pos, army)
		for kind := range game.Kind(game.HandKinds) {
			t.hold(army, kind, pos.InHand(army, kind))
		}
	}
	return t
}

// survey sums the pieces near the army's King, which every move of that King calls for.
func survey(pos *game.Position, army rules.Army) kingZone {
	zone := kingZone{king: pos.King(army)}
	rank := game.SquareOf(zone.king).Rank
	for c := range pos.Occupied(rank-reach, rank+reach) {
		zone.count(army, pos.At(c), c, 1)
	}
	return zone
}

func (t *tally) apply(c *game.Change) {
	if c.Placed == 0 {
		return
	}
	mover := c.Placed.Army()
	if c.From == rules.Hand {
		t.hold(mover, c.Lifted.Kind(), -1)
	} else {
		t.place(c.Lifted, c.From, -1)
	}
	t.place(c.Placed, c.To, 1)
	if c.Captured != 0 {
		t.place(c.Captured, c.To, -1)
		if kind, held := c.Captured.Held(); held {
			t.hold(mover, kind, 1)
		}
	}
}

// place counts a piece on a cell in, or with a sign of -1 out.
func (t *tally) place(piece game.Token, c rules.Cell, sign int16) {
	army := piece.Army()
	own := game.CellAt(game.SquareOf(c).File, game.Advance(army, c))
	t.worth[army] += int32(sign * worths[piece.Kind()][own])
	t.zones[rules.White].count(rules.White, piece, c, sign)
	t.zones[rules.Black].count(rules.Black, piece, c, sign)
}

func (z *kingZone) count(owner rules.Army, piece game.Token, c rules.Cell, sign int16) {
	a, b := game.SquareOf(c), game.SquareOf(z.king)
	away := max(distance(a.File, b.File), distance(a.Rank, b.Rank))
	switch w := &kindWeights[piece.Kind()]; {
	case away > reach:
	case piece.Army() == owner:
		z.shelter += sign * int16(w.defence*defenceNearness[away])
	default:
		z.attack += sign * int16(w.attack*attackNearness[away])
	}
}

// hold counts some pieces of a kind into the army's hand, or out of it.
func (t *tally) hold(army rules.Army, kind game.Kind, count int) {
	w, h := &kindWeights[kind%game.Kinds], &t.hands[army&1]
	t.worth[army&1] += int32(count * w.hand)
	h.attack += int16(count * w.attack)
	switch kind {
	case game.Pao, game.Vao, game.Leo:
		h.cannons += int16(count)
	case game.Lance, game.DiagonalLance, game.CompoundLance, game.Bishop, game.Rook, game.Queen:
		h.sliders += int16(count)
	}
}
