package inputs

import (
	game "oddboard/engine/meggido"
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
)

// In Har Meggido a piece in the window around a King has a second input. Nothing is dropped in a palace,
// so the window reaches well beyond that. Its places follow the hand: White's, then Black's, each from its own seat.
const (
	windowAside, windowBehind, windowAhead = 5, 2, 6

	windowFiles  = 2*windowAside + 1
	windowPlaces = windowFiles * (windowBehind + 1 + windowAhead)
	firstOffset  = meggidoHand + 1

	// differences has room for any cell less a King's. A King keeps to the middle files, so no two offsets share one.
	differences = 1024
)

// windowOffsets yields an army's places, each with the files and ranks to it from the King.
func windowOffsets(army rules.Army, yield func(place, files, ranks int)) {
	for i := range windowPlaces {
		ahead := i/windowFiles - windowBehind
		yield(firstOffset+int(army)*windowPlaces+i, i%windowFiles-windowAside, ahead*(1-2*int(army)))
	}
}

// offsetPlaces holds the place by a King's army and the difference from its cell. It is zero outside
// the window, and for the King itself.
var offsetPlaces = func() (places [2][differences]uint16) {
	for army := range rules.Army(2) {
		windowOffsets(army, func(place, files, ranks int) {
			places[army][game.CellAt(files, ranks)%differences] = uint16(place)
		})
		places[army][0] = 0
	}
	return places
}()

// withOffsets adds the windows to the layout of the board and the hand.
func withOffsets(l *nnue.Layout) *nnue.Layout {
	turn, mirror := l.Turn, l.Mirror
	l.Relations, l.Places = 2*windowPlaces, firstOffset+2*windowPlaces
	l.Turn = func(viewer rules.Army, place int) int {
		if place < firstOffset {
			return turn(viewer, place)
		}
		return firstOffset + (place-firstOffset+int(viewer)*windowPlaces)%l.Relations
	}
	l.Mirror = func(place int) int {
		if place < firstOffset {
			return mirror(place)
		}
		return place + windowFiles - 1 - (place-firstOffset)%windowFiles*2
	}
	// Each square ring around a King is a region.
	for army := range rules.Army(2) {
		rings := make([][]int, windowAhead+1)
		windowOffsets(army, func(place, files, ranks int) {
			distance := max(files, -files, ranks, -ranks)
			rings[distance] = append(rings[distance], place)
		})
		l.Regions = append(l.Regions, rings[1:]...)
	}
	return l
}

// window is that of an army's King on some cell.
type window struct {
	army rules.Army
	king rules.Cell
}

// input returns that of a piece on a cell, which is zero if there is none or it is outside the window.
func (w window) input(piece game.Token, c rules.Cell) nnue.Input {
	place := offsetPlaces[w.army&1][(c-w.king)%differences]
	if place == 0 {
		return 0
	}
	return meggidoInputIn(piece, place)
}

// follow adds what the move that led to a ply did to an army's window.
func (f meggidoFollower) follow(army rules.Army, ply int, s *nnue.Step) {
	c, now := f.pos.ChangeAt(ply), window{army, f.pos.KingAt(army, ply)}
	before := now
	if c.Placed == game.NewToken(army, game.King) {
		before.king = c.From
		f.shift(before, now, ply, s)
	} else {
		s.Add(now.input(c.Lifted, c.From), now.input(c.Placed, c.To))
	}
	s.Add(before.input(c.Captured, c.To), 0)
}

// shift moves the pieces that stood still at a ply from one window to the next.
func (f meggidoFollower) shift(before, now window, ply int, s *nnue.Step) {
	rank := game.SquareOf(now.king).Rank
	for c, piece := range f.pos.PiecesAt(ply, rank-windowAhead-1, rank+windowAhead+1) {
		if c != now.king {
			s.Add(before.input(piece, c), now.input(piece, c))
		}
	}
}
