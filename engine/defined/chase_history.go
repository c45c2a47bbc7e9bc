package defined

import (
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// Only a repetition needs to know of chases, so the moves are judged then, by going back over them.

// Pursuit implements rules.Chaser.
func (p *Position) Pursuit(chaser rules.Army, most int) (plies int) {
	defer func(now men) { p.men = now }(p.men)
	quarry := p.sets[chaser.Other()&1]
	for f := range p.history {
		if plies == most {
			break
		}
		from, to, moved := p.lastMove(f)
		switch {
		case f.turn != chaser && !moved:
			return plies
		case f.turn != chaser:
			chased := p.chasedBy(f, from, to)
			if quarry = quarry.and(&chased); quarry.isEmpty() {
				return plies
			}
		case moved && quarry.Has(to):
			quarry.toggle(to)
			quarry.Add(from)
		}
		p.revert(f)
		plies++
	}
	return most
}

// history yields the frame after each move that is known, from the last move back.
func (p *Position) history(yield func(*Frame) bool) {
	for f := range p.Made {
		if !yield(f) {
			return
		}
	}
	for i := range p.past {
		if !yield(&p.past[i]) {
			return
		}
	}
}

// recentPast returns as much of the history as a repetition could reach, for a clone to keep.
func (p *Position) recentPast() (past []Frame) {
	if !p.def.Chasing {
		return nil
	}
	for f := range p.history {
		if past = append(past, *f); f.quiet == 0 && !p.def.Drops.CapturesToHand {
			break
		}
	}
	return past
}

// lastMove returns the cells of the move that led to a frame, unless that was a drop or a pass.
func (p *Position) lastMove(f *Frame) (from, to rules.Cell, moved bool) {
	lift := f.changes[0]
	return lift.Place, f.changes[1].Place, f.changed >= 2 && lift.On == empty && lift.Place != p.handPlace()
}

// excusedPlies returns how many quiet plies do not count toward the draw: those of one side's checks after its tenth.
func (p *Position) excusedPlies(quiet int32) int32 {
	const counted = 10
	var checks [2]int32
	left := quiet + quiet%2
	for f := range p.history {
		if left--; left < 0 {
			break
		}
		checks[f.turn&1] += int32(boolean.Int(f.status&rules.InCheck != 0))
	}
	return 2 * (max(checks[0], checks[1], counted) - counted)
}
