package defined

import (
	"slices"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// Within this package the noisy stage is split: NoisyMoves are the captures, and pushes the noisy promotions to empty cells.
const pushes = rules.AllMoves + 1

// Generate implements rules.Position.
func (p *Position) Generate(stages rules.Stages, list []rules.Move) int {
	switch status := p.Board().status; {
	case status&rules.Decided != 0:
		return 0
	case status&rules.MustCapture != 0:
		stages &= rules.NoisyMoves
	case stages&rules.NoisyMoves != 0:
		stages |= pushes
	}
	return p.generate(stages, list)
}

// generate does not read the status, so it can help to find that.
func (p *Position) generate(stages rules.Stages, list []rules.Move) (n int) {
	var g guard
	p.findGuard(&g)
	f := p.Board()
	if stages&^rules.Drops != 0 {
		n = p.addBoardMoves(&g, stages, list)
	}
	if stages&rules.NoisyMoves != 0 && f.stride.isOpen() {
		n = p.addEnPassant(list, n)
	}
	if stages&rules.QuietMoves != 0 {
		if f.rights.held != 0 && !g.checked {
			n = p.addCastlings(list, n)
		}
		if p.def.Pass[f.turn&1] {
			n = p.addPass(list, n)
		}
	}
	if !p.def.Checking {
		n = p.keepDutiful(list, 0, n)
	} else if p.def.Extinction.PseudoRoyal {
		n = p.keepRoyalsSafe(list, n)
	}
	if stages&rules.Drops != 0 && p.def.Drops.Allowed {
		n = p.addDrops(&g, list, n)
	}
	return n
}

func (p *Position) addBoardMoves(g *guard, stages rules.Stages, list []rules.Move) (n int) {
	t, us := p.Tables, p.Board().turn&1
	wary, enemies := g.checked || g.hoppers, &p.sets[us^1]
	for w, word := range p.sets[us][:t.words] {
		for ; word != 0; word &= word - 1 {
			from, start := lowest(w, word), n
			piece := p.at(from)
			o, m := t.outlet(piece, from), rules.NewMove(piece, from, 0)
			if stages&rules.NoisyMoves != 0 {
				for v, prey := range o.prey[:t.words] {
					if prey&enemies[v] != 0 {
						n = p.addCaptures(list, n, m, v, prey&enemies[v])
					}
				}
			}
			if stages&rules.QuietMoves != 0 || o.pushes && stages&pushes != 0 {
				n = p.addSteps(list, n, m, o)
			}
			if n == start {
				continue
			}
			if wary || g.pinned[w]&word&-word != 0 {
				n = p.keepSafe(g, list, start, n, from)
			}
			if o.promotes {
				n = p.promote(list, start, n, stages)
			}
		}
	}
	return n
}

// addCaptures adds a copy of m, whose destination is blank, for each cell in a word of a set that the piece can reach.
func (p *Position) addCaptures(list []rules.Move, n int, m rules.Move, w int, prey uint64) int {
	piece, from := m.Piece(), m.From()
	for ; prey != 0; prey &= prey - 1 {
		if to := lowest(w, prey); p.canCapture(p.link(from, to), piece, from, to) {
			list[n] = m | rules.Move(to) | rules.Noisy
			n++
		}
	}
	return n
}

// addSteps adds a copy of m, whose destination is blank, for each empty cell that the piece can reach.
func (p *Position) addSteps(list []rules.Move, n int, m rules.Move, o *outlet) int {
	// Writing every move, and counting only the real ones, needs no branch.
	for _, to := range o.leaps {
		list[n] = m | rules.Move(to)
		n += boolean.Int(p.at(to) == empty)
	}
	slides := o.slides
	for i := 0; i < len(slides); {
		s := slides[i]
		if p.at(s.cell) != empty {
			i = int(s.skip)
			continue
		}
		list[n] = m | rules.Move(s.cell)
		n += int(s.lands)
		i++
	}
	for _, to := range o.others {
		if p.at(to) == empty && p.canStep(m.Piece(), m.From(), to) {
			list[n] = m | rules.Move(to)
			n++
		}
	}
	return n
}

// Legal implements rules.Position.
func (p *Position) Legal(m rules.Move) bool {
	f, piece := p.Board(), m.Piece()
	switch {
	case ArmyOf(piece) != f.turn || f.status&rules.Decided != 0:
		return false
	case !m.IsDrop() && p.at(m.From()) != piece:
		return false
	case f.status&rules.MustCapture != 0 && p.victimOf(m) == empty:
		return false
	case m.IsDrop():
		return p.mayDrop(piece, m.To()) && !p.exposesKing(m) && p.isDutiful(m)
	case flavourOf(m) == castles:
		return p.mayCastle(m) && p.isDutiful(m)
	case flavourOf(m) == enPassant || isPass(m):
		return slices.Contains(p.room()[:p.generate(rules.NoisyMoves|rules.QuietMoves, p.room())], m)
	}
	return p.isPossible(m) && !p.exposesKing(m) && (!p.strictMoves || p.isDutiful(m))
}

// isPossible reports whether an ordinary move would be legal if no king mattered.
func (p *Position) isPossible(m rules.Move) bool {
	piece, from, to := m.Piece(), m.From(), m.To()
	bare := rules.NewMove(piece, from, to)
	switch victim := p.at(to); {
	case victim == empty && p.canStep(piece, from, to):
	case victim > hole && ArmyOf(victim) != ArmyOf(piece) && p.canCapture(p.link(from, to), piece, from, to):
		bare |= rules.Noisy
	default:
		return false
	}
	if !p.outlet(piece, from).promotes {
		return m == bare
	}
	return slices.Contains(p.unpromoted[:p.addPromotions(p.unpromoted, 0, bare, rules.AllMoves|pushes)], m)
}
