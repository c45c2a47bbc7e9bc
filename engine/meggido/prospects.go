package meggido

import (
	"math/bits"

	"oddboard/engine/rules"
)

// A drop promises what each piece that it attacks is worth beyond itself.
const (
	checkPromise = 600 // for a check, and the most for any other attack
	forkPromise  = 400 // more for each attack after the first
	leastTarget  = 300 // a piece whose capture is worth less is no target
)

// attackers holds the kinds that attack in one direction, by their manner.
type attackers struct{ step, jump, slide, cannon kindSet }

var (
	// attackingKinds holds, by army, axis and half of a track, the kinds that can be held and that
	// attack a piece from the cells that lie that way from it.
	attackingKinds [2][axes][2]attackers
	// cheaperKinds holds the kinds that can be held and are worth less than a kind.
	cheaperKinds [Kinds]kindSet
)

func kindsWhere(test func(Kind) bool) (kinds kindSet) {
	for kind := range Kind(HandKinds) {
		if test(kind) {
			kinds |= 1 << kind
		}
	}
	return kinds
}

func tabulateProspects() {
	for i := range 2 * axes {
		way := directions(1) << i
		kinds := attackers{
			step:   kindsWhere(func(k Kind) bool { return k.rule().step&way != 0 }),
			jump:   kindsWhere(func(k Kind) bool { return k.rule().jump&way != 0 }),
			slide:  kindsWhere(func(k Kind) bool { return k.rule().slide&way != 0 }),
			cannon: kindsWhere(func(k Kind) bool { return k.rule().cannon&way != 0 }),
		}
		// White attacks this way from the other side of the target. Black's ways are White's turned round.
		attackingKinds[rules.White][i/2][1-i%2], attackingKinds[rules.Black][i/2][i%2] = kinds, kinds
	}
	for target := range Kind(Kinds) {
		cheaperKinds[target] = kindsWhere(func(k Kind) bool { return kindValues[k] < kindValues[target] })
	}
}

// A prospector collects the drops that attack something.
type prospector struct {
	p    *Position
	open cellSet
	list []rules.Prospect
	// The piece now being looked at, and the kinds worth dropping against it.
	target Token
	kinds  kindSet
}

// Prospects implements rules.DropRanker.
func (p *Position) Prospects(checksOnly bool, threat rules.Move, list []rules.Prospect) []rules.Prospect {
	us, them := p.turn&1, p.turn.Other()&1
	if p.held[us] == 0 || p.bound() {
		return list
	}
	s := prospector{p: p, open: p.vacancies(), list: list, target: NewToken(them, King), kinds: p.held[us]}
	s.besiege(p.kings[them])
	s.screen(p.kings[them])
	if !checksOnly {
		for word, enemies := range p.groups[them][otherGroup][:setWords] {
			for ; enemies != 0; enemies &= enemies - 1 {
				c := firstCell(word, enemies)
				s.target = p.At(c)
				s.kinds = p.held[us] & cheaperKinds[s.target.Kind()]
				if s.kinds != 0 && prizes[s.target] >= leastTarget && s.target.Kind() != King {
					s.besiege(c)
				}
			}
		}
	}
	if threat != rules.NoMove {
		s.guard(threat)
	}
	for _, found := range s.list {
		p.listed[found.Move.To()][kindOf(found.Move)] = 0
	}
	return s.list
}

// besiege adds the drops that attack a cell.
func (s *prospector) besiege(target rules.Cell) {
	p, us, place := s.p, s.p.turn&1, &sites[target&cellMask]
	for axis := range axes {
		index := place.track[axis] & trackMask
		t, bit, ways := &p.tracks[index], place.bits[axis], &attackingKinds[us][axis]
		free := t.empty &^ palaceBits[index]
		for cells := rays(bit, t.empty) & free; cells != 0; cells &= cells - 1 {
			i := bits.TrailingZeros64(cells) & 63
			c, way := spots[index][i].cell(), &ways[i/32]
			kinds := way.slide
			switch cell := cells & -cells; {
			case cell&(bit<<1) != 0:
				kinds |= way.step
			case cell&(bit<<2) != 0 && sameBank(c, target):
				kinds |= way.jump
			}
			s.add(kinds, c)
		}
		if (ways[0].cannon|ways[1].cannon)&s.kinds != 0 {
			for cells := rays(blockers(bit, t.empty)&t.cells, t.empty) & free; cells != 0; cells &= cells - 1 {
				i := bits.TrailingZeros64(cells) & 63
				s.add(ways[i/32].cannon, spots[index][i].cell())
			}
		}
	}
	if s.kinds&leapingKinds == 0 {
		return
	}
	r := &rings[target&cellMask]
	for low, high := r.within(&s.open); low|high != 0; {
		var c rules.Cell
		c, low, high = r.pop(low, high)
		for _, kind := range [...]Kind{Knight, HonorableKnight, Mao} {
			if p.leaps(NewToken(us, kind), c, target) {
				s.add(1<<kind, c)
			}
		}
	}
}

// screen adds the drops that give check by becoming the screen of a cannon.
func (s *prospector) screen(king rules.Cell) {
	place := &sites[king&cellMask]
	for axis := range axes {
		index := place.track[axis] & trackMask
		t, approach := &s.p.tracks[index], approaches[king&cellMask][axis]
		for aimed := t.cannon & t.armies[s.p.turn&1] & approach; aimed != 0; aimed &= aimed - 1 {
			if path := rays(aimed&-aimed, t.empty); path&place.bits[axis] != 0 {
				for path &= t.empty; path != 0; path &= path - 1 {
					s.add(s.kinds, spots[index][bits.TrailingZeros64(path)&63].cell())
				}
			}
		}
	}
}

// add credits the legal drops of some kinds on a cell with an attack on the target.
func (s *prospector) add(kinds kindSet, c rules.Cell) {
	if kinds&s.kinds != 0 && s.open.has(c) {
		s.credit(kinds&s.kinds, c)
	}
}

func (s *prospector) credit(kinds kindSet, c rules.Cell) {
	p := s.p
	for ; kinds != 0; kinds &= kinds - 1 {
		kind := Kind(bits.TrailingZeros32(uint32(kinds)))
		if kind <= Lance && !p.roomFor(kind, c) {
			continue
		}
		piece := NewToken(p.turn, kind)
		promise := min(prizes[s.target]-prizes[piece], checkPromise)
		if s.target.Kind() == King {
			promise -= prizes[piece] / 8 // the cheapest check first
		}
		s.promise(kind, c, int32(promise))
	}
}

// promise lists a legal drop, or adds to its promise if it is listed.
func (s *prospector) promise(kind Kind, c rules.Cell, worth int32) {
	number := &s.p.listed[c][kind]
	if *number != 0 {
		s.list[*number-1].Promise += worth + forkPromise
		return
	}
	s.list = append(s.list, rules.Prospect{Move: rules.NewMove(NewToken(s.p.turn, kind).piece(), rules.Hand, c), Promise: worth})
	*number = uint16(len(s.list))
}
