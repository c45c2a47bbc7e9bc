package solve

import (
	"oddboard/engine/rules"
)

// never is the length of a mate that cannot be forced at all.
const never = 255

// task is what all the provers of one problem share.
type task struct {
	variant   *rules.Variant
	attackers rules.Armies
	table     table
	// byPath keeps apart the ways to reach a position, for when the count of quiet moves may decide.
	byPath bool
	done   <-chan struct{}
}

// stopped reports whether the work has been called off. From then on no result means anything.
func (t *task) stopped() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}

// prover is a depth-first AND/OR search that leaves out no move. Lengths count the attacker's moves.
type prover struct {
	*task
	pos     rules.Position
	melee   rules.Melee   // pos, if it has more than two armies
	checker rules.Checker // pos, if it is one
	frames  []*frame
	ply     int
	nodes   uint64
	escape  rules.Move // the last move that showed a defender not to be mated
	room    []rules.Move
}

// frame is the state of one ply.
type frame struct {
	state  rules.State
	key    uint64
	killer rules.Move // that last settled a position at this ply
	moves  []rules.Move
	ranked []uint64
}

func newProver(t *task, start rules.Position) *prover {
	p := &prover{task: t, pos: start.Clone(), room: make([]rules.Move, t.variant.MaxMoves), ply: -1}
	p.melee, _ = p.pos.(rules.Melee)
	p.checker, _ = p.pos.(rules.Checker)
	p.enter(start.State())
	return p
}

func (p *prover) make(m rules.Move) { p.enter(p.pos.Make(m)) }

func (p *prover) enter(state rules.State) {
	p.nodes++
	p.ply++
	if p.ply == len(p.frames) {
		p.frames = append(p.frames, &frame{moves: make([]rules.Move, p.variant.MaxMoves)})
	}
	f := p.frames[p.ply]
	f.state, f.key = state, state.Key
	if p.byPath && p.ply > 0 {
		f.key += p.frames[p.ply-1].key * 0x9e3779b97f4a7c15
	}
}

func (p *prover) unmake() {
	p.pos.Unmake()
	p.ply--
}

func (p *prover) attacking() bool { return p.attackers.Has(p.frames[p.ply].state.Turn) }

func (p *prover) legal() []rules.Move {
	room := p.frames[p.ply].moves
	return room[:p.pos.Generate(rules.AllMoves, room)]
}

// prove tells whether the attacker can force mate within n moves. If so it returns a length, at most
// n, that is enough. If not it returns one, above n, that is needed.
func (p *prover) prove(n int) int {
	f := p.frames[p.ply]
	if length, over := p.ending(f.state); over {
		return length
	}
	attacking := p.attackers.Has(f.state.Turn)
	switch {
	case n == 0 && attacking:
		return 1
	case n == 0 && p.melee == nil:
		return p.standing(f.state)
	case n == 0:
		return p.defend(0, rules.NoMove)
	case n == 1 && attacking && p.melee == nil:
		return p.mateInOne()
	case p.stopped():
		return never
	}
	known := p.table.load(f.key)
	if int(known.most) <= n {
		return int(known.most)
	}
	if int(known.least) > n {
		return int(known.least)
	}
	before := p.nodes
	var length int
	if attacking {
		length = p.attack(max(int(known.least), 1), n)
	} else {
		length = p.defend(n, known.move)
	}
	if length <= n {
		known.most = uint8(length)
	} else {
		known.least, known.move = uint8(length), f.killer
	}
	p.table.store(f.key, known, p.nodes-before)
	return length
}

// ending returns the length, 0 or never, of a game that is over by anything but a lack of moves.
func (p *prover) ending(state rules.State) (length int, over bool) {
	switch {
	case state.Is(rules.Decided) && p.pos.(rules.Judge).Outcome("").Places[p.attackers.First()] == 1:
		return 0, true
	case state.Is(rules.Decided|rules.Barren) || p.melee != nil && p.melee.Survey().Living&p.attackers == 0:
		return never, true
	case !state.Is(rules.Exhausted):
		return 0, false
	case p.melee == nil && !p.attackers.Has(state.Turn) && p.standing(state) == 0:
		return 0, true
	}
	return never, true
}

// standing returns 0 if the defender of two, who is to move, has lost, and otherwise 1.
func (p *prover) standing(state rules.State) int {
	if !state.Is(rules.InCheck) && !p.variant.NoMovesLoses || p.escape != rules.NoMove && p.pos.Legal(p.escape) {
		return 1
	}
	if p.pos.Generate(rules.NoisyMoves|rules.QuietMoves, p.room) == 0 && (!p.variant.HasDrops || p.pos.Generate(rules.Drops, p.room) == 0) {
		return 0
	}
	p.escape = p.room[0]
	return 1
}

// mateInOne is where most of the time goes, so it does without frames and the table.
func (p *prover) mateInOne() int {
	moves := p.legal()
	if len(moves) == 0 {
		return never
	}
	if p.checker != nil && !p.variant.NoMovesLoses {
		moves = p.checker.KeepChecks(moves)
	}
	p.nodes += uint64(len(moves))
	for _, m := range moves {
		mated := p.standing(p.pos.Make(m)) == 0
		p.pos.Unmake()
		if mated {
			return 1
		}
	}
	return 2
}

// attack tries the shorter lengths first, which costs little and keeps most proofs small.
func (p *prover) attack(n, most int) int {
	for n <= most {
		length := p.attackWithin(n)
		if length <= n {
			return length
		}
		n = length
	}
	return n
}

func (p *prover) attackWithin(n int) int {
	if n == 1 && p.melee == nil {
		return p.mateInOne()
	}
	moves := p.legal()
	wanted := p.wanted(len(moves))
	p.orderAttacks(moves, n)
	enough, needed := 0, never
	for _, m := range moves {
		p.make(m)
		length := p.prove(n-1) + 1
		p.unmake()
		if length > n {
			needed = min(needed, length)
			continue
		}
		enough = max(enough, length)
		wanted--
		if wanted == 0 {
			p.frames[p.ply].killer = m
			return enough
		}
	}
	return needed
}

func (p *prover) defend(n int, hint rules.Move) int {
	f := p.frames[p.ply]
	// So near the end almost any move refutes, and listing them would cost more than trying one.
	tried, enough := rules.NoMove, 0
	if n <= 1 && !p.variant.Conference && f.killer != rules.NoMove && p.pos.Legal(f.killer) {
		tried, enough = f.killer, p.proveAfter(f.killer, n)
		if enough > n {
			return enough
		}
	}
	moves := p.legal()
	if len(moves) == 0 && !f.state.Is(rules.InCheck) && !p.variant.NoMovesLoses {
		return never
	}
	wanted, needed := p.wanted(len(moves)), never
	p.orderDefences(moves, n, hint)
	for _, m := range moves {
		if m == tried {
			continue
		}
		length := p.proveAfter(m, n)
		if length <= n {
			enough = max(enough, length)
			continue
		}
		needed = min(needed, length)
		wanted--
		if wanted == 0 {
			f.killer = m
			return needed
		}
	}
	return enough
}

func (p *prover) proveAfter(m rules.Move, n int) int {
	p.make(m)
	length := p.prove(n)
	p.unmake()
	return length
}

// wanted returns how many good moves the mover needs. In a Conference it needs two if the other
// side has the deciding vote: the attacker always does, and the last defender left.
func (p *prover) wanted(legalMoves int) int {
	if !rules.IsDebated(p.variant, p.pos, legalMoves) {
		return 1
	}
	if p.attacking() || len(p.variant.Voters(p.frames[p.ply].state.Turn, p.melee.Survey().Living)) == 1 {
		return 2
	}
	return 1
}

// shortest returns the exact length of the mate if that is at most n, and otherwise more.
func (p *prover) shortest(n int) int {
	for tried := 0; ; {
		length := p.prove(tried)
		if length <= tried || length > n {
			return length
		}
		tried = length
	}
}
