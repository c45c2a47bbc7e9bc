package proof

import "oddboard/engine/rules"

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

// key adds to a position's own key whatever else may decide a win within n moves: the line that a
// losing repetition would include, a pass, and the move count if that is near its limit.
func (p *Prover) key(n int) (key uint64, counted bool) {
	state := p.frames[p.ply].state
	key = state.Key
	if p.tracking {
		key = p.trail.PathKey(p.Variant.LosingCycleStart(p.pos, &p.trail, p.defender))
	}
	counted = state.PliesLeft() <= (n+1)*len(p.Variant.Seats)
	if counted || state.Is(rules.Passed) {
		source := rules.KeySource(state.Status)
		key ^= source.Next()
	}
	return key, counted
}

// hint returns the move that last settled the position.
func (p *Prover) hint(n int) rules.Move {
	key, _ := p.key(n)
	known, _ := p.Table.Load(key)
	return known.Move
}

// proveByTable is prove, for a position that is worth looking up. It stores what it finds, unless a
// repetition had a part in that.
func (p *Prover) proveByTable(n int, attacking bool) int {
	key, counted := p.key(n)
	known, found := p.Table.Load(key)
	if !found {
		known = Fact{Most: Never}
	}
	if int(known.Most) <= n {
		return int(known.Most)
	}
	length := int(known.Least)
	if length <= n {
		nodes, cycles := p.Nodes, p.cycles
		if attacking {
			length = p.attack(max(length, 1), n)
		} else {
			length = p.defend(n, known.Move)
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
	}
	if counted {
		return min(length, n+1) // more may be owed to the move count, which the parent's key may leave out
	}
	return length
}
