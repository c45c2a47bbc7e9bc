package search

import (
	"runtime"
	"unsafe"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
	"oddboard/internal/memory"
)

// Record is what the table knows of a position. From the low bits up: score (16), depth (8),
// Bound (2), was on the PV (1), generation (5), move (32). The zero record knows nothing.
type Record uint64

const generations = 1 << 5

// Move returns the best move found, or NoMove.
func (r Record) Move() rules.Move { return rules.Move(r >> 32) }

// Depth returns the plies that the position was searched to.
func (r Record) Depth() int { return int(uint8(r >> 16)) }

// Bound tells how the Score relates to the true one. It is zero if the score is of no use.
func (r Record) Bound() Bound { return Bound(r>>24) & Exact }

// WasPV reports whether the position has been searched with an open window.
func (r Record) WasPV() bool { return r>>26&1 != 0 }

func (r Record) generation() uint8 { return uint8(r>>27) % generations }

// Score counts a mate from the root again; the table counts it from the position.
func (r Record) Score(ply int) int { return shiftMate(int(int16(r)), -ply) }

func shiftMate(score, plies int) int {
	switch {
	case score >= Decisive:
		return score + plies
	case score <= -Decisive:
		return score - plies
	}
	return score
}

// slot holds a record with no lock. check is the key XOR the record, so if two threads' writes
// interleave, the slot matches no key. The words race by design, since an atomic store would stall the processor.
type slot struct{ check, record uint64 }

const (
	bucketSlots = 4
	bucketBytes = 64 // one cache line
)

type bucket [bucketSlots]slot

// Table is shared by all threads.
type Table struct {
	buckets    []bucket
	generation uint8
	// brink hashes the positions that the game may not repeat again, and sinceBrink counts the earlier
	// searches that had the same.
	brink      uint64
	sinceBrink int
	release    func()
	cleanup    runtime.Cleanup
}

func newTable(megabytes int) (*Table, error) {
	block, release, err := memory.Map(megabytes * memory.MB)
	if err != nil {
		return nil, err
	}
	t := &Table{buckets: unsafe.Slice((*bucket)(unsafe.Pointer(&block[0])), len(block)/bucketBytes), release: release}
	t.cleanup = runtime.AddCleanup(t, func(release func()) { release() }, release)
	return t, nil
}

// free gives the memory back now, without waiting for the collector.
func (t *Table) free() {
	t.cleanup.Stop()
	t.buckets = nil
	t.release()
}

func (t *Table) clear() {
	clear(t.buckets)
	t.generation = 0
}

func (t *Table) nextGeneration(brink uint64) {
	t.generation = (t.generation + 1) % generations
	t.sinceBrink++
	if brink != t.brink {
		t.brink, t.sinceBrink = brink, 0
	}
}

// HasSameBrink reports whether a record was stored while the game had the same positions not to repeat.
func (t *Table) HasSameBrink(r Record) bool { return t.age(r) <= t.sinceBrink }

// Prefetch starts loading a key's bucket into the cache.
func (t *Table) Prefetch(key uint64) { prefetch(t.bucket(key)) }

// age returns how many searches ago a record was stored.
func (t *Table) age(r Record) int {
	return int((t.generation - r.generation()) % generations)
}

func (t *Table) bucket(key uint64) *bucket {
	return &t.buckets[uint64(uint32(key))*uint64(len(t.buckets))>>32]
}

// Probe returns the record for a key, which is zero if there is none.
func (t *Table) Probe(key uint64) Record {
	b := t.bucket(key)
	return max(b[0].match(key), b[1].match(key), b[2].match(key), b[3].match(key))
}

// match returns the slot's record if that is for a key. It needs no branch, which would be hard to predict.
//
//go:norace
func (s *slot) match(key uint64) Record {
	r := s.record
	if s.check^r != key {
		r = 0
	}
	return Record(r)
}

// Finding is the result of searching a position.
type Finding struct {
	Move         rules.Move
	Score, Depth int
	Bound        Bound
	WasPV        bool // the position has been searched with an open window
}

// Store replaces the key's own slot, or else the shallowest and oldest of its bucket.
//
//go:norace
func (t *Table) Store(key uint64, ply int, f Finding) {
	b := t.bucket(key)
	victim, leastWorth := &b[0], Infinity
	for i := range b {
		old := Record(b[i].record)
		age := t.age(old)
		if b[i].check^uint64(old) == key {
			if f.Bound != Exact && age == 0 && old.Depth() > f.Depth+3 {
				return
			}
			if f.Move == rules.NoMove {
				f.Move = old.Move()
			}
			victim = &b[i]
			break
		}
		if worth := old.Depth() - 4*age + boolean.Int(old != 0)*4*generations; worth < leastWorth {
			victim, leastWorth = &b[i], worth
		}
	}
	r := uint64(f.Move)<<32 | uint64(t.generation)<<27 | uint64(boolean.Int(f.WasPV))<<26 | uint64(f.Bound)<<24 |
		uint64(uint8(f.Depth))<<16 | uint64(uint16(shiftMate(f.Score, ply)))
	victim.record, victim.check = r, key^r
}

// permille samples how full the table is with this search's records.
//
//go:norace
func (t *Table) permille() (used int) {
	for i := range 1000 {
		r := Record(t.buckets[i/bucketSlots][i%bucketSlots].record)
		used += boolean.Int(r != 0 && r.generation() == t.generation)
	}
	return used
}
