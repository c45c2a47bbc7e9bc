package search

import "oddboard/engine/rules"

// prover is the mateProver for two armies.
type prover struct {
	*duel
	salt uint64 // keeps its records, which count moves and hold no score, apart in the table
	// countDraws counts the lines ended by the move-count rule. Those depend on the path taken,
	// so a refutation that met one is not stored.
	countDraws int
}

func newProver(s *duel) *prover {
	salt := rules.KeySource(s.frames[0].state.Key + uint64(s.tt.generation))
	return &prover{duel: s, salt: salt.Next()}
}

func (p *prover) proveMate(m rules.Move, moves int) (line Line, proved bool) {
	if !p.mates(0, m, moves) {
		return Line{}, false
	}
	plies := 2*moves - 1
	return Line{Depth: plies, SelDepth: plies, Score: mate - plies, Bound: Exact, Moves: p.line(0, m, moves)}, true
}

// mates reports whether the attacker's move m forces mate within the given moves, m included.
func (p *prover) mates(ply int, m rules.Move, moves int) bool {
	f := p.play(ply, m)
	defer p.pos.Unmake()
	// Where a move can lose at once, the defender may have only such moves.
	if moves == 1 && !p.variant.MovesCanLose || p.drawn(f.state) {
		return p.scoreWithoutMoves(ply+1) < 0 && !p.hasMoves()
	}
	defences := picker{}
	m = defences.next(&p.worker, f)
	if m == rules.NoMove {
		return p.scoreWithoutMoves(ply+1) < 0
	}
	for ; m != rules.NoMove; m = defences.next(&p.worker, f) {
		if p.stopped || !p.losesAtOnce(m) && (moves == 1 || p.answer(ply+1, m, moves-1) == rules.NoMove) {
			p.updateHistory(f, m, nil, moves)
			return false
		}
	}
	return true
}

// losesAtOnce reports whether a move ends the game with a win for the other side.
func (p *prover) losesAtOnce(m rules.Move) bool {
	if !p.variant.MovesCanLose {
		return false
	}
	defer p.pos.Unmake()
	return p.pos.Make(m).Is(rules.EndsWon) && !p.hasMoves()
}

// answer returns a move that forces mate within the given moves after the defence, or NoMove.
func (p *prover) answer(ply int, defence rules.Move, moves int) rules.Move {
	f := p.play(ply, defence)
	defer p.pos.Unmake()
	if p.drawn(f.state) {
		return rules.NoMove
	}
	key := f.state.Key ^ p.salt
	known := p.tt.probe(key)
	if known.bound() == AtMost && known.depth() >= moves {
		return rules.NoMove
	}
	if known.bound() == Exact && known.depth() <= moves && p.pos.Legal(known.move()) {
		return known.move()
	}
	draws := p.countDraws
	attacks := picker{hashMove: known.move()}
	for m := attacks.next(&p.worker, f); m != rules.NoMove && !p.stopped; m = attacks.next(&p.worker, f) {
		if p.mates(ply+1, m, moves) {
			p.updateHistory(f, m, nil, moves)
			p.tt.store(key, 0, finding{move: m, depth: moves, bound: Exact})
			return m
		}
	}
	if !p.stopped && p.countDraws == draws {
		p.tt.store(key, 0, finding{depth: moves, bound: AtMost})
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
