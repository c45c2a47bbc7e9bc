package meggido

import "oddboard/engine/rules"

// threats is what the enemy's aim at the King means for the army to move.
type threats struct {
	// critical means nothing unless constrained. In check, it holds one checker and its path, screen
	// included, and a move can help only if it starts or ends there. Otherwise it holds the pinned
	// pieces and the cells where a piece would become a cannon's screen, and no other move can harm.
	critical    cellSet
	constrained bool
	inCheck     bool
}

// constrain opens critical for cells to be added, and reports whether they are wanted.
func (t *threats) constrain(check bool) bool {
	if t.inCheck {
		return false
	}
	if check || !t.constrained {
		t.critical = cellSet{}
	}
	t.constrained, t.inCheck = true, check
	return true
}

// note records the bits of a track as the path of a check, or else as pinned or barred.
func (t *threats) note(check bool, track uint8, cells uint64) {
	if t.constrain(check) {
		t.critical.addBits(track, cells)
	}
}

// findThreats looks at each enemy that would attack the mover's King if the cells between suited it.
func (p *Position) findThreats() {
	us, them := p.turn&1, p.turn.Other()&1
	king, found := p.kings[us]&cellMask, &p.now.threats
	found.constrained, found.inCheck = false, false

	s := &sites[king]
	facing := sites[p.kings[them]&cellMask].on(fileAxis, s.track[fileAxis])
	for axis := range axes {
		t, target := &p.tracks[s.track[axis]&trackMask], s.bits[axis]
		approach := approaches[king][axis]
		aimed := (t.slide | t.cannon | t.step&(target>>1) | t.jump&(target>>2) | facing) & t.armies[them] & approach
		for facing = 0; aimed != 0; aimed &= aimed - 1 {
			enemy := aimed & -aimed
			path := rays(enemy, approach) & approach
			between := path &^ t.empty
			rest := between & (between - 1)
			switch cannon := t.cannon&enemy != 0; {
			case rest&(rest-1) != 0:
			case !cannon && between == 0, cannon && between != 0 && rest == 0:
				found.note(true, s.track[axis], path|enemy)
			case cannon && between == 0:
				found.note(false, s.track[axis], path)
			case (cannon || rest == 0) && between&t.armies[us] != 0:
				found.note(false, s.track[axis], between&t.armies[us])
			}
		}
	}

	r := &rings[king]
	for low, high := r.within(&p.groups[them][leaperGroup]); low|high != 0; {
		var from rules.Cell
		from, low, high = r.pop(low, high)
		leaper, leg := p.At(from), legOf(from, king)
		check := p.leaps(leaper, from, king)
		if (check || leaper.Kind() == Mao && p.armies[us].has(leg)) && found.constrain(check) {
			found.critical.add(from)
			found.critical.add(leg)
		}
	}
}

// safe reports whether the mover's King is neither attacked nor facing the other after a move or drop.
func (p *Position) safe(from, to rules.Cell) bool {
	switch now := p.now; {
	case from == p.kings[p.turn&1]:
		return !p.attackedAfter(to, from, to)
	case !now.constrained:
		return true
	case now.critical.has(from) || now.critical.has(to):
		return !p.attackedAfter(p.kings[p.turn&1], from, to)
	default:
		return !now.inCheck
	}
}

// attackedAfter reports whether a King of the mover's on a cell would be attacked, or face the other,
// once a friend has left from and stands on to. It reads only the four lines through that cell.
func (p *Position) attackedAfter(king, from, to rules.Cell) bool {
	them := p.turn.Other() & 1
	s, left, entered := &sites[king&cellMask], &sites[from&cellMask], &sites[to&cellMask]
	facing := sites[p.kings[them]&cellMask].on(fileAxis, s.track[fileAxis])
	for axis := range axes {
		index := s.track[axis]
		t := &p.tracks[index&trackMask]
		if t.armies[them]&approaches[king&cellMask][axis] == 0 {
			facing = 0
			continue
		}
		filled := entered.on(axis, index)
		enemies, empty := t.armies[them]&^filled, (t.empty|left.on(axis, index))&^filled
		if (t.attacks(enemies, empty)|rays(facing, empty))&s.bits[axis] != 0 {
			return true
		}
		facing = 0
	}
	r := &rings[king&cellMask]
	for low, high := r.within(&p.groups[them][leaperGroup]); low|high != 0; {
		var c rules.Cell
		c, low, high = r.pop(low, high)
		leaper, leg := p.At(c), legOf(c, king)
		blocked := leaper.Kind() == Mao && (leg == to || leg != from && p.At(leg) != 0)
		if c != to && !blocked && aims(leaper, c, king) {
			return true
		}
	}
	return false
}
