package proof

import (
	"cmp"

	"oddboard/engine/rules"
)

// Fact is what is known of the length of a position's win.
type Fact struct {
	Move        rules.Move // that last settled it
	Least, Most uint8
}

// Table is a transposition table. It must compare whole keys, since one false match could spoil a proof.
type Table interface {
	// Load returns the fact of a key, if it has one.
	Load(key uint64) (f Fact, found bool)
	// Store keeps a fact that took so many nodes to find.
	Store(key uint64, f Fact, work uint64)
}

// key adds to a position's own key whatever else may decide a win, but for the move count: the line
// that a losing repetition would include, and a pass.
func (p *Prover) key() uint64 {
	state := p.frames[p.ply].state
	key := state.Key
	if p.tracking {
		key = p.trail.PathKey(p.Variant.LosingCycleStart(p.pos, &p.trail, p.defender))
	}
	if state.Is(rules.Passed) {
		key = ^key
	}
	return key
}

// countedKey is for the facts that hold only at this move count. Those under the plain key hold as if there
// were no such draw, which can only spoil a win: so Least holds at any count, and Most wherever the win comes in time.
func (p *Prover) countedKey(key uint64) uint64 {
	source := rules.KeySource(p.frames[p.ply].state.Status)
	return key ^ source.Next()
}

// mayLapse reports whether the move count can end the game within n moves.
func (p *Prover) mayLapse(n int) bool {
	return p.frames[p.ply].state.PliesLeft() <= (n+1)*len(p.Variant.Seats)
}

func (p *Prover) load(key uint64) Fact {
	known, found := p.Table.Load(key)
	if !found {
		known.Most = Never
	}
	return known
}

// proveByTable is prove, for a position that is worth looking up. It stores what it finds, unless a
// repetition had a part in that.
func (p *Prover) proveByTable(n int, attacking bool) int {
	key := p.key()
	known := p.load(key)
	switch {
	case int(known.Least) > n:
		return int(known.Least)
	case int(known.Most) <= n && !p.mayLapse(int(known.Most)):
		return int(known.Most)
	}
	counted, mayLapse := known, p.mayLapse(n)
	if mayLapse {
		if counted = p.load(p.countedKey(key)); int(counted.Most) <= n {
			return int(counted.Most)
		}
	}
	nodes, cycles, lapses := p.Nodes, p.cycles, p.lapses
	length := int(max(known.Least, counted.Least))
	if counted.Least > known.Least {
		p.lapses++
	}
	if length > n {
		return n + 1
	}
	if attacking {
		length = p.attack(max(length, 1), n)
	} else {
		length = p.defend(n, cmp.Or(counted.Move, known.Move))
	}
	if length <= n && mayLapse || length > n && p.lapses != lapses {
		key, known, length = p.countedKey(key), counted, min(length, n+1)
	}
	if length <= n {
		known.Most = uint8(length)
	} else {
		known.Least = uint8(length)
	}
	if attacking == (length <= n) {
		known.Move = p.frames[p.ply].killer
	}
	if !p.stopped && p.cycles == cycles {
		p.Table.Store(key, known, p.Nodes-nodes)
	}
	return length
}
