package search

import (
	"runtime"
	"sync/atomic"
	"unsafe"

	"oddboard/engine/rules"
	"oddboard/internal/memory"
)

// record is what the table knows of a position. From the low bits up: score (16), depth (8),
// bound (2), was on the PV (1), generation (5), move (32). The zero record knows nothing.
type record uint64

const generations = 1 << 5

func (r record) move() rules.Move  { return rules.Move(r >> 32) }
func (r record) depth() int        { return int(uint8(r >> 16)) }
func (r record) bound() Bound      { return Bound(r>>24) & Exact }
func (r record) generation() uint8 { return uint8(r>>27) % generations }
func (r record) wasPV() bool       { return r>>26&1 != 0 }

// score counts a mate from the root again; the table counts it from the position.
func (r record) score(ply int) int { return shiftMate(int(int16(r)), -ply) }

func shiftMate(score, plies int) int {
	switch {
	case score >= decisive:
		return score + plies
	case score <= -decisive:
		return score - plies
	}
	return score
}

// slot holds a record with no lock. check is the key XOR the record, so if two threads' writes
// interleave, the slot matches no key.
type slot struct{ check, record atomic.Uint64 }

const (
	bucketSlots = 4
	bucketBytes = 64 // one cache line
)

type bucket [bucketSlots]slot

// transpositionTable is shared by all threads.
type transpositionTable struct {
	buckets    []bucket
	generation uint8
	// brink hashes the positions that the game may not repeat again, and sinceBrink counts the earlier
	// searches that had the same.
	brink      uint64
	sinceBrink int
	release    func()
	cleanup    runtime.Cleanup
}

func newTable(megabytes int) (*transpositionTable, error) {
	block, release, err := memory.Map(megabytes * memory.MB)
	if err != nil {
		return nil, err
	}
	t := &transpositionTable{buckets: unsafe.Slice((*bucket)(unsafe.Pointer(&block[0])), len(block)/bucketBytes), release: release}
	t.cleanup = runtime.AddCleanup(t, func(release func()) { release() }, release)
	return t, nil
}

// free gives the memory back now, without waiting for the collector.
func (t *transpositionTable) free() {
	t.cleanup.Stop()
	t.buckets = nil
	t.release()
}

func (t *transpositionTable) clear() {
	clear(t.buckets)
	t.generation = 0
}

func (t *transpositionTable) nextGeneration(brink uint64) {
	t.generation = (t.generation + 1) % generations
	t.sinceBrink++
	if brink != t.brink {
		t.brink, t.sinceBrink = brink, 0
	}
}

// age returns how many searches ago a record was stored.
func (t *transpositionTable) age(r record) int {
	return int((t.generation - r.generation()) % generations)
}

func (t *transpositionTable) bucket(key uint64) *bucket {
	return &t.buckets[uint64(uint32(key))*uint64(len(t.buckets))>>32]
}

// probe returns the record for a key, which is zero if there is none.
func (t *transpositionTable) probe(key uint64) record {
	b := t.bucket(key)
	return max(b[0].match(key), b[1].match(key), b[2].match(key), b[3].match(key))
}

// match returns the slot's record if that is for a key. It needs no branch, which would be hard to predict.
func (s *slot) match(key uint64) record {
	r := s.record.Load()
	if s.check.Load()^r != key {
		r = 0
	}
	return record(r)
}

// finding is the result of searching a position.
type finding struct {
	move         rules.Move
	score, depth int
	bound        Bound
	wasPV        bool // the position has been searched with an open window
}

// store replaces the key's own slot, or else the shallowest and oldest of its bucket.
func (t *transpositionTable) store(key uint64, ply int, f finding) {
	b := t.bucket(key)
	victim, leastWorth := &b[0], infinity
	for i := range b {
		old := record(b[i].record.Load())
		age := t.age(old)
		if b[i].check.Load()^uint64(old) == key {
			if f.bound != Exact && age == 0 && old.depth() > f.depth+3 {
				return
			}
			if f.move == rules.NoMove {
				f.move = old.move()
			}
			victim = &b[i]
			break
		}
		if worth := old.depth() - 4*age + one(old != 0)*4*generations; worth < leastWorth {
			victim, leastWorth = &b[i], worth
		}
	}
	r := uint64(f.move)<<32 | uint64(t.generation)<<27 | uint64(one(f.wasPV))<<26 | uint64(f.bound)<<24 |
		uint64(uint8(f.depth))<<16 | uint64(uint16(shiftMate(f.score, ply)))
	victim.record.Store(r)
	victim.check.Store(key ^ r)
}

// permille samples how full the table is with this search's records.
func (t *transpositionTable) permille() (used int) {
	for i := range 1000 {
		r := record(t.buckets[i/bucketSlots][i%bucketSlots].record.Load())
		used += one(r != 0 && r.generation() == t.generation)
	}
	return used
}
