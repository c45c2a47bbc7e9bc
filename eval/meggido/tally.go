package meggido

import (
	"sync"

	game "oddboard/engine/meggido"
	"oddboard/engine/rules"
)

// A tally holds the sums that a move changes by only a few terms. The arrays are by army.
type tally struct {
	key   uint64 // of the position summed
	hands [2]arsenal
	zones [2]siege
	// kings holds the cells that the zones are about. After a King's move it is out of date until a survey.
	kings [2]rules.Cell
	worth int32 // of all pieces and their places, to White
}

// A siege sums the enemies and the friends near one King, in 16 bits each.
type siege uint32

func newSiege(attack, shelter int) siege { return siege(attack | shelter<<16) }
func (s siege) attack() int              { return int(uint16(s)) }
func (s siege) shelter() int             { return int(s >> 16) }

// An arsenal sums what one army could drop against the other's King, in 16 bits each.
type arsenal uint64

const (
	heldSlider arsenal = 1 << 16
	heldCannon arsenal = 1 << 32
)

func (a arsenal) attack() int  { return int(uint16(a)) }
func (a arsenal) sliders() int { return int(uint16(a / heldSlider)) }
func (a arsenal) cannons() int { return int(uint16(a / heldCannon)) }

// distances holds the King's steps between two cells, up to one more than reach.
var distances [game.Cells][game.Cells]uint8

var measureDistances = sync.OnceFunc(func() {
	for a := range rules.Cell(game.Cells) {
		for b := range rules.Cell(game.Cells) {
			from, to := game.SquareOf(a), game.SquareOf(b)
			distances[a][b] = uint8(min(max(distance(from.File, to.File), distance(from.Rank, to.Rank)), reach+1))
		}
	}
})

// sum makes a position's tally from nothing.
func (w *weights) sum(pos *game.Position) tally {
	t := tally{key: pos.KeyAt(pos.Ply())}
	for c, piece := range pos.PiecesAt(pos.Ply(), 0, game.Ranks-1) {
		t.worth += int32(w.of(piece).worth[c])
	}
	for army := range rules.Army(2) {
		t.survey(w, pos, army)
		for kind := range game.Kind(game.HandKinds) {
			held, count := w.of(game.NewToken(army, kind)), pos.InHand(army, kind)
			t.worth += int32(count) * held.heldWorth
			t.hands[army] += arsenal(count) * held.arsenal
		}
	}
	return t
}

// survey sums the pieces near the army's King.
func (t *tally) survey(w *weights, pos *game.Position, army rules.Army) {
	throne := pos.King(army)
	rank, away := game.SquareOf(throne).Rank, &distances[throne]
	var zone siege
	for c, piece := range pos.PiecesAt(pos.Ply(), rank-reach, rank+reach) {
		zone += w.of(piece).sieges[army&1][away[c]%(reach+2)]
	}
	t.kings[army&1], t.zones[army&1] = throne, zone
}

// apply brings in what a move changed.
func (t *tally) apply(w *weights, c *game.Change) {
	if c.Placed == 0 {
		return
	}
	mover := c.Placed.Army()
	white, black := &distances[t.kings[rules.White]], &distances[t.kings[rules.Black]]
	place := func(piece game.Token, cell rules.Cell, sign int32) {
		of := w.of(piece)
		t.worth += sign * int32(of.worth[cell])
		t.zones[rules.White] += siege(sign) * of.sieges[rules.White][white[cell]%(reach+2)]
		t.zones[rules.Black] += siege(sign) * of.sieges[rules.Black][black[cell]%(reach+2)]
	}
	place(c.Placed, c.To, 1)
	if c.From == rules.Hand {
		t.worth -= w.of(c.Lifted).heldWorth
		t.hands[mover] -= w.of(c.Lifted).arsenal
		return
	}
	place(c.Lifted, c.From, -1)
	if c.Captured == 0 {
		return
	}
	place(c.Captured, c.To, -1)
	if kind, held := c.Captured.Held(); held {
		gained := w.of(game.NewToken(mover, kind))
		t.worth += gained.heldWorth
		t.hands[mover] += gained.arsenal
	}
}
