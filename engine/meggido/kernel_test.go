package meggido

import (
	"math/bits"
	"slices"
	"testing"

	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

// This file weighs the tracks against the other way to keep a large board, five-word bitboards with
// a mask for each ray, at the job they differ in: finding what the sliders and cannons can capture.

type wideBoard [setWords]uint64

// A wideRay is the cells in one direction from a cell, and the words that they span, nearest first.
type wideRay struct {
	cells       wideBoard
	first, last int
}

type wideRays [Cells][2 * axes]wideRay

func newWideRays() *wideRays {
	all := new(wideRays)
	for c := range allCells {
		for way := range 2 * axes {
			r, sign := &all[c][way], 1-2*(way%2)
			r.first, r.last = int(c/64), int(c/64)
			for sq := SquareOf(c); ; {
				sq.File, sq.Rank = sq.File+sign*axisSteps[way/2][0], sq.Rank+sign*axisSteps[way/2][1]
				if !onBoard(sq.File, sq.Rank) {
					break
				}
				to := CellAt(sq.File, sq.Rank)
				r.last = int(to / 64)
				r.cells[r.last] |= 1 << (to % 64)
			}
		}
	}
	return all
}

// blocker returns the first piece on a ray after skipping some, or rules.Hand.
func (r *wideRay) blocker(occupied *wideBoard, rising bool, skip int) rules.Cell {
	if rising {
		for word := r.first; word <= r.last; word++ {
			for met := r.cells[word] & occupied[word]; met != 0; met, skip = met&(met-1), skip-1 {
				if skip == 0 {
					return firstCell(word, met)
				}
			}
		}
		return rules.Hand
	}
	for word := r.first; word >= r.last; word-- {
		for met := r.cells[word] & occupied[word]; met != 0; skip-- {
			top := bits.Len64(met) - 1
			if skip == 0 {
				return rules.Cell(word*64 + top)
			}
			met &^= 1 << (top & 63)
		}
	}
	return rules.Hand
}

// widePosition holds what a bitboard position would keep up to date.
type widePosition struct {
	*Position
	occupied, rangers wideBoard
	ways              [Cells]struct{ slide, cannon directions }
}

func widen(p *Position) *widePosition {
	w := &widePosition{Position: p}
	for c := range p.PiecesAt(p.Ply(), 0, lastRank) {
		w.occupied[c/64] |= 1 << (c % 64)
		if r := p.At(c).Kind().rule(); p.At(c).Army() == p.turn && r.slide|r.cannon != 0 {
			w.rangers[c/64] |= 1 << (c % 64)
			w.ways[c].slide, w.ways[c].cannon = r.slide, r.cannon
			if p.turn == rules.Black {
				w.ways[c].slide = r.slide.mirrored()
			}
		}
	}
	return w
}

func (w *widePosition) victims(all *wideRays, found []rules.Cell) []rules.Cell {
	enemies := &w.armies[w.turn.Other()&1]
	for word, rangers := range &w.rangers {
		for ; rangers != 0; rangers &= rangers - 1 {
			from := firstCell(word, rangers)
			for ways := uint8(w.ways[from].slide | w.ways[from].cannon); ways != 0; ways &= ways - 1 {
				way := bits.TrailingZeros8(ways) & 7
				if to := all[from][way].blocker(&w.occupied, way%2 == 0, int(w.ways[from].cannon>>way&1)); enemies.has(to) {
					found = append(found, to)
				}
			}
		}
	}
	return found
}

func trackVictims(p *Position, found []rules.Cell) []rules.Cell {
	for i := range trackCount {
		t := &p.tracks[i]
		friends, enemies := t.armies[p.turn&1], t.armies[p.turn&1^1]
		struck, shot := rays(friends&t.slide, t.empty)&enemies, t.shots(friends, t.empty)&enemies
		for ; struck != 0; struck &= struck - 1 {
			found = append(found, spots[i][bits.TrailingZeros64(struck)&63].cell())
		}
		for ; shot != 0; shot &= shot - 1 {
			found = append(found, spots[i][bits.TrailingZeros64(shot)&63].cell())
		}
	}
	return found
}

// kernelPositions returns every tenth position of a random game.
func kernelPositions(tb testing.TB) (positions []*widePosition) {
	rulestest.Playouts(tb, Variant, Variant.StartFEN, 1, 400, func(pos rules.Position, _ []rules.Move) {
		if p := pos.(*Position); p.Ply()%10 == p.Ply()/10%2 {
			positions = append(positions, widen(p.Clone().(*Position)))
		}
	})
	return positions
}

func TestKernelsAgree(t *testing.T) {
	all := newWideRays()
	for _, w := range kernelPositions(t) {
		got, want := trackVictims(w.Position, nil), w.victims(all, nil)
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Fatalf("%s: the tracks find %v, the bitboards %v", w.FEN(), got, want)
		}
	}
}

func BenchmarkKernel(b *testing.B) {
	all, positions, room := newWideRays(), kernelPositions(b), make([]rules.Cell, 0, Cells)
	b.Run("tracks", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			trackVictims(positions[i%len(positions)].Position, room)
		}
	})
	b.Run("bitboards", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			positions[i%len(positions)].victims(all, room)
		}
	})
}
