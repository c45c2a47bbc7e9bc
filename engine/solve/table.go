package solve

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"oddboard/engine/proof"
	"oddboard/engine/rules"
	"oddboard/internal/memory"
)

// entry needs no lock: its check is its key mixed with its data, so a torn one matches no position.
type entry struct{ check, data atomic.Uint64 }

// bucket fills a cache line.
type bucket [4]entry

// table is a proof.Table for any number of threads. It starts small and grows, since
// getting a large one takes longer than most problems do.
type table struct {
	buckets []bucket
	release func()
}

// grow makes room for so many bytes, and keeps the facts. No thread may be using the table.
func (t *table) grow(bytes int) error {
	count := bytes / int(unsafe.Sizeof(bucket{}))
	if count <= len(t.buckets) {
		return nil
	}
	if err := memory.Check(bytes, 0); err != nil {
		return err
	}
	block, release, err := memory.Map(bytes)
	if err != nil {
		return err
	}
	old := *t
	*t = table{unsafe.Slice((*bucket)(unsafe.Pointer(&block[0])), count), release}
	for i := range old.buckets {
		for j := range old.buckets[i] {
			if e := &old.buckets[i][j]; e.data.Load() != 0 {
				t.put(e.check.Load()^e.data.Load(), e.data.Load())
			}
		}
	}
	if old.release != nil {
		old.release()
	}
	return nil
}

func (t *table) bucket(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *table) Load(key uint64) (proof.Fact, bool) {
	b := t.bucket(key)
	for i := range b {
		if data := b[i].data.Load(); b[i].check.Load()^data == key && data != 0 {
			return proof.Fact{Move: rules.Move(data), Least: uint8(data >> 32), Most: uint8(data >> 40)}, true
		}
	}
	return proof.Fact{}, false
}

func (t *table) Store(key uint64, f proof.Fact, work uint64) {
	t.put(key, uint64(bits.Len64(work))<<48|uint64(f.Most)<<40|uint64(f.Least)<<32|uint64(f.Move))
}

// put replaces the entry that took the least work to find.
func (t *table) put(key, data uint64) {
	b := t.bucket(key)
	victim, cheapest := &b[0], ^uint64(0)
	for i := range b {
		held := b[i].data.Load()
		if b[i].check.Load()^held == key {
			victim = &b[i]
			break
		}
		if held < cheapest {
			victim, cheapest = &b[i], held
		}
	}
	victim.data.Store(data)
	victim.check.Store(key ^ data)
}
