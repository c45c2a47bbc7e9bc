package defined

import (
	"math/bits"
	"slices"

	"oddboard/engine/rules"
)

// A drop promises what each piece that it attacks is worth beyond itself.
const (
	checkPromise = 600 // for a check, and the most for any other attack
	forkPromise  = 400 // more for each attack after the first
	guardPromise = 300 // for meeting a threat
	leastTarget  = 300 // a piece whose capture is worth less is no target
)

// prospector collects the drops that do something.
type prospector struct {
	*Position
	list []rules.Prospect
}

// Prospects implements rules.DropRanker.
func (p *Position) Prospects(checksOnly bool, threat rules.Move, list []rules.Prospect) []rules.Prospect {
	f, s := p.Board(), prospector{p, list}
	var held PieceSet
	for _, piece := range p.droppable[f.turn&1] {
		if p.hand[piece%pieceSlots] > 0 {
			held.add(piece)
		}
	}
	if held == 0 || !p.def.Drops.Allowed || f.status&(rules.MustCapture|rules.Decided) != 0 {
		return list
	}
	for w, word := range p.sets[f.turn.Other()&1][:p.words] {
		for ; word != 0; word &= word - 1 {
			c := Lowest(w, word)
			if stake := p.stake[p.at(c)%pieceSlots]; stake == vitalWorth || !checksOnly && stake >= leastTarget {
				s.attack(c, held&p.cheaper[p.at(c)%pieceSlots], stake)
			}
		}
	}
	if threat != rules.NoMove {
		s.meet(threat, held)
	}
	var g guard
	p.findGuard(&g)
	return slices.DeleteFunc(s.list, func(found rules.Prospect) bool {
		m := found.Move
		return (g.checked || g.hoppers) && p.exposesKing(m) || p.strictDrops.has(m.Piece()) && !p.isDutiful(m)
	})
}

// attack adds the drops of some pieces that attack a cell, where so much is at stake.
func (s *prospector) attack(target rules.Cell, pieces PieceSet, stake int) {
	for w, word := range s.sources[s.Board().turn&1][target][:s.words] {
		for word &= s.sets[vacant][w]; word != 0 && pieces != 0; word &= word - 1 {
			from := Lowest(w, word)
			l := s.link(from, target)
			for able := l.captors & pieces; able != 0; able &= able - 1 {
				if piece := rules.Piece(bits.TrailingZeros64(uint64(able))); s.canCapture(l, piece, from, target) {
					s.add(piece, from, min(stake-s.stake[piece%pieceSlots], checkPromise))
				}
			}
		}
	}
}

// meet adds the drops on the cell that a move goes to, or in its way, and the cheapest piece's that cover that cell.
func (s *prospector) meet(threat rules.Move, held PieceSet) {
	cells, cheapest := append(make([]rules.Cell, 0, 16), threat.To()), empty
	if !threat.IsDrop() {
		for _, r := range s.link(threat.From(), threat.To()).routes {
			for i := 0; i < len(r.offsets) && (r.captors | r.movers).has(threat.Piece()); i++ {
				cells = append(cells, threat.From()+r.offsets[i])
			}
		}
	}
	for rest := held; rest != 0; rest &= rest - 1 {
		piece := rules.Piece(bits.TrailingZeros64(uint64(rest)))
		if held&s.cheaper[piece%pieceSlots] == 0 {
			cheapest = piece
		}
		for _, c := range cells {
			s.add(piece, c, guardPromise-s.stake[piece%pieceSlots]/4)
		}
	}
	s.attack(threat.To(), 1<<cheapest, s.stake[cheapest%pieceSlots]+guardPromise/2)
}

func (s *prospector) add(piece rules.Piece, to rules.Cell, promise int) {
	m := rules.NewMove(piece, rules.Hand, to)
	if i := slices.IndexFunc(s.list, func(found rules.Prospect) bool { return found.Move == m }); i >= 0 {
		s.list[i].Promise += int32(promise + forkPromise)
	} else if s.mayDrop(piece, to) {
		s.list = append(s.list, rules.Prospect{Move: m, Promise: int32(promise)})
	}
}
