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

// addBoardMoves takes all the pieces at once, but for those whose moves need a second look.
func (p *Position) addBoardMoves(g *guard, stages rules.Stages, list []rules.Move) (n int) {
	t, us := p.Tables, p.Board().turn&1
	_ = list[t.variant.MaxMoves-1] // the kernel checks no bounds
	wanted := isEmpty*uint8(boolean.Int(stages&rules.QuietMoves != 0)) | isWhite<<(us^1)*uint8(boolean.Int(stages&rules.NoisyMoves != 0))
	var rest CellSet
	for w := range t.words {
		rest[w] = p.sets[us][w] &^ g.pinned[w]
	}
	n = p.listFans(&rest, wanted, irregular, list)
	wary := g.checked || g.hoppers
	if wary {
		n = p.keepSafe(g, list, 0, n, rules.Hand)
	}
	for w, word := range rest[:t.words] {
		for word |= g.pinned[w] & p.sets[us][w]; word != 0; word &= word - 1 {
			from, start := Lowest(w, word), n
			o := t.outlet(p.at(from), from)
			wanted := wanted | isEmpty*uint8(boolean.Int(o.pushes && stages&pushes != 0))
			if !p.mayReach(o, wanted) {
				continue
			}
			n = p.addMovesFrom(from, o, wanted, list, n)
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

// mayReach reports whether an outlet of the mover has a cell of the wanted classes, whatever is in the way.
func (p *Position) mayReach(o *outlet, wanted uint8) bool {
	steps, captures := -uint64(wanted&isEmpty), -uint64(boolean.Int(wanted > isEmpty))
	prey, found := &p.sets[p.Board().turn&1^1], uint64(0)
	for w, empties := range p.sets[vacant][:p.words] {
		found |= o.steps[w]&empties&steps | o.prey[w]&prey[w]&captures
	}
	return found != 0
}

// addMovesFrom adds one piece's to the cells of the wanted classes, unpromoted, and safe or not.
func (p *Position) addMovesFrom(from rules.Cell, o *outlet, wanted uint8, list []rules.Move, n int) int {
	var one CellSet
	one.Add(from)
	n += p.listFans(&one, wanted, 0, list[n:])
	piece := p.at(from)
	for _, to := range o.others[moving] {
		if classes[p.at(to)%pieceSlots]&wanted == isEmpty && p.canStep(piece, from, to) {
			list[n] = rules.NewMove(piece, from, to)
			n++
		}
	}
	for _, to := range o.others[capturing] {
		if classes[p.at(to)%pieceSlots]&wanted > isEmpty && p.canCapture(p.link(from, to), piece, from, to) {
			list[n] = rules.NewMove(piece, from, to) | rules.Noisy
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
