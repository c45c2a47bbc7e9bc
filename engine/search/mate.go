package search

import "oddboard/engine/rules"

// prover looks for mates at full width, where the ordinary search may prune one away.
type prover struct {
	*worker
	salt uint64 // keeps its records, which count moves and hold no score, apart in the table
	// countDraws counts the lines ended by the move-count rule. Those depend on the path taken,
	// so a refutation that met one is not stored.
	countDraws int
}

// proveMate puts first the root move that mates soonest, if any mates within the given moves.
func (w *worker) proveMate(within int) {
	if w.melee != nil {
		w.melee.proveMate(within)
		return
	}
	salt := rules.KeySource(w.frames[0].state.Key + uint64(w.table.generation))
	p := prover{worker: w, salt: salt.Next()}
	for moves := 1; moves <= within; moves++ {
		for i := range w.roots {
			root := &w.roots[i]
			proved := p.mates(0, root.move, moves)
			if w.stopped {
				return
			}
			if proved {
				plies := 2*moves - 1
				root.Line = Line{Depth: plies, SelDepth: plies, Score: mate - plies, Bound: Exact, Moves: p.line(0, root.move, moves)}
				w.promote(i, 0)
				w.report(0, w.roots[0].Line)
				return
			}
		}
	}
}

// mates reports whether the attacker's move m forces mate within the given moves, m included.
func (p *prover) mates(ply int, m rules.Move, moves int) bool {
	f := p.play(ply, m)
	defer p.pos.Unmake()
	if moves == 1 || p.drawn(f.state) {
		return p.scoreWithoutMoves(ply+1) < 0 && !p.hasMoves()
	}
	defences := picker{}
	m = defences.next(p.worker, f)
	if m == rules.NoMove {
		return p.scoreWithoutMoves(ply+1) < 0
	}
	for ; m != rules.NoMove; m = defences.next(p.worker, f) {
		if p.stopped || p.answer(ply+1, m, moves-1) == rules.NoMove {
			p.learn(f, m, nil, moves)
			return false
		}
	}
	return true
}

// answer returns a move that forces mate within the given moves after the defence, or NoMove.
func (p *prover) answer(ply int, defence rules.Move, moves int) rules.Move {
	f := p.play(ply, defence)
	defer p.pos.Unmake()
	if p.drawn(f.state) {
		return rules.NoMove
	}
	key := f.state.Key ^ p.salt
	known := p.table.probe(key)
	if known.bound() == AtMost && known.depth() >= moves {
		return rules.NoMove
	}
	if known.bound() == Exact && known.depth() <= moves && p.pos.Legal(known.move()) {
		return known.move()
	}
	draws := p.countDraws
	attacks := picker{hashMove: known.move()}
	for m := attacks.next(p.worker, f); m != rules.NoMove && !p.stopped; m = attacks.next(p.worker, f) {
		if p.mates(ply+1, m, moves) {
			p.learn(f, m, nil, moves)
			p.table.store(key, 0, finding{move: m, depth: moves, bound: Exact})
			return m
		}
	}
	if !p.stopped && p.countDraws == draws {
		p.table.store(key, 0, finding{depth: moves, bound: AtMost})
	}
	return rules.NoMove
}

// drawn compares the position only with the game before the root: a shortest mate never repeats itself.
func (p *prover) drawn(state rules.State) bool {
	p.countDraws += one(state.Is(rules.Exhausted))
	p.trail.Push(state)
	_, repeated := p.trail.Repeats(p.trail.Len())
	p.trail.Pop()
	return repeated || state.Is(rules.Exhausted|rules.Barren)
}

// line follows a proved mate in exactly the given moves, along a defence that lasts that long.
func (p *prover) line(ply int, m rules.Move, moves int) []rules.Move {
	line := []rules.Move{m}
	if moves == 1 {
		return line
	}
	p.play(ply, m)
	defer p.pos.Unmake()
	for _, defence := range rules.LegalMoves(p.variant, p.pos) {
		if moves > 2 && p.answer(ply+1, defence, moves-2) != rules.NoMove {
			continue
		}
		if attack := p.answer(ply+1, defence, moves-1); attack != rules.NoMove {
			p.play(ply+1, defence)
			line = append(append(line, defence), p.line(ply+2, attack, moves-1)...)
			p.pos.Unmake()
		}
		break
	}
	return line
}
