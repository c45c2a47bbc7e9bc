package meggido

import (
	"math/bits"

	"oddboard/engine/rules"
)

// The moves of all but the leapers are listed a track at a time. The loops that do most of the
// work call nothing, which keeps their variables in registers, and leave the rare cases to others.

// contested returns the tracks in which the army has a capture.
func (p *Position) contested(us rules.Army) trackSet {
	contested, stale := &p.now.contested[us&1], &p.now.stale[us&1]
	*contested, *stale = *contested&^*stale|p.withCaptures(us, *stale), 0
	return *contested
}

// withCaptures looks at some tracks afresh. Inlined, its loop would lose its registers.
//
//go:noinline
func (p *Position) withCaptures(us rules.Army, tracks trackSet) (found trackSet) {
	for ; tracks != 0; tracks &= tracks - 1 {
		t := &p.tracks[bits.TrailingZeros64(uint64(tracks))&trackMask]
		if t.attacks(t.armies[us&1], t.empty)&t.armies[us&1^1] != 0 {
			found |= tracks & -tracks
		}
	}
	return found
}

func (p *Position) lineCaptures(list []rules.Move, n int, stages rules.Stages) int {
	us := p.turn & 1
	for set := p.contested(us); set != 0; set &= set - 1 {
		i := bits.TrailingZeros64(uint64(set)) & trackMask
		t, cells := &p.tracks[i], &spots[i]
		friends, enemies, empty := t.armies[us], t.armies[us^1], t.empty
		for struck, shot := t.strikes(friends, empty)&enemies, t.shots(friends, empty)&enemies; struck|shot != 0; {
			var origin, target int
			if struck != 0 {
				target = bits.TrailingZeros64(struck)
				origin, struck = behind(target, empty), struck&(struck-1)
			} else {
				target = bits.TrailingZeros64(shot)
				origin, shot = behind(behind(target, empty), empty), shot&(shot-1)
			}
			from, to := cells[origin&63], cells[target&63]
			switch mover := p.At(from.cell()); {
			case needsCare[mover]&(from|to) != 0:
				n = p.addChoices(list, n, stages, from.cell(), to.cell())
			case stages&rules.NoisyMoves != 0:
				list[n] = rules.NewMove(mover.piece(), from.cell(), to.cell()) | rules.Noisy
				n++
			}
		}
	}
	return n
}

// lineMoves lists the moves to empty cells.
func (p *Position) lineMoves(list []rules.Move, n int, stages rules.Stages) int {
	p.deferred.count = 0
	n = p.slides(list, p.steps(list, n))
	for _, d := range p.deferred.rays[:p.deferred.count] {
		n = p.movesAlong(list, n, stages, spots[d.track&trackMask][d.bit&63].cell(), d.track, 1<<(d.bit&63))
	}
	return n
}

// movesAlong lists a piece's moves to the empty cells of a track, from one of its bits there or both.
func (p *Position) movesAlong(list []rules.Move, n int, stages rules.Stages, from rules.Cell, track uint8, piece uint64) int {
	for targets := p.tracks[track&trackMask].moves(piece); targets != 0; targets &= targets - 1 {
		n = p.addChoices(list, n, stages, from, spots[track&trackMask][bits.TrailingZeros64(targets)&63].cell())
	}
	return n
}

// A ray is one piece's travel in one direction.
type ray struct{ track, bit uint8 }

// A rayList has room for a piece on every cell to go every way.
type rayList struct {
	count int
	rays  [Files * Ranks * 2 * axes]ray
}

func (l *rayList) add(track int, bit uint) {
	l.rays[l.count] = ray{uint8(track), uint8(bit)}
	l.count++
}

// steps lists the steps and jumps, and defers those that need care.
func (p *Position) steps(list []rules.Move, n int) int {
	for i := range trackCount {
		t, cells := &p.tracks[i], &spots[i]
		movers := t.armies[p.turn&1] & (t.empty >> 1) & (t.step | t.jump&(t.empty>>2))
		for ; movers != 0; movers &= movers - 1 {
			origin := uint(bits.TrailingZeros64(movers)) & 63
			from, to := cells[origin], cells[(origin+1+uint(t.jump>>origin&1))&63]
			mover := p.At(from.cell())
			if needsCare[mover]&(from|to) != 0 {
				p.deferred.add(i, origin)
				continue
			}
			list[n] = rules.NewMove(mover.piece(), from.cell(), to.cell())
			n++
		}
	}
	return n
}

// slides lists the sliders' and cannons' moves, and defers those that need care.
func (p *Position) slides(list []rules.Move, n int) int {
	for i := range trackCount {
		t, cells := &p.tracks[i], &spots[i]
		for movers := t.armies[p.turn&1] & (t.empty >> 1) & (t.slide | t.cannon); movers != 0; movers &= movers - 1 {
			origin := uint(bits.TrailingZeros64(movers)) & 63
			length := uint(bits.TrailingZeros64(^(t.empty >> 1 >> origin)))
			from := cells[origin]
			mover := p.At(from.cell())
			// A ray that touches a zone starts or ends in it.
			if needsCare[mover]&(from|cells[(origin+length)&63]) != 0 {
				p.deferred.add(i, origin)
				continue
			}
			m := rules.NewMove(mover.piece(), from.cell(), from.cell())
			step := rules.Move(cells[(origin+1)&63].cell()) - rules.Move(from.cell())
			for end := n + int(length); n < end; n++ {
				m += step
				list[n] = m
			}
		}
	}
	return n
}
