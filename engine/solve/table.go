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

// table is a proof.Table for any number of threads.
type table []bucket

func newTable(bytes int) (t table, release func(), err error) {
	if err := memory.Check(bytes, 0); err != nil {
		return nil, nil, err
	}
	block, release, err := memory.Map(bytes)
	if err != nil {
		return nil, nil, err
	}
	return unsafe.Slice((*bucket)(unsafe.Pointer(&block[0])), bytes/int(unsafe.Sizeof(bucket{}))), release, nil
}

func (t table) bucket(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t)))
	return &t[index]
}

func (t table) Load(key uint64) (proof.Fact, bool) {
	b := t.bucket(key)
	for i := range b {
		if data := b[i].data.Load(); b[i].check.Load()^data == key && data != 0 {
			return proof.Fact{Move: rules.Move(data), Least: uint8(data >> 32), Most: uint8(data >> 40)}, true
		}
	}
	return proof.Fact{}, false
}

// Store replaces the entry that took the least work to find.
func (t table) Store(key uint64, f proof.Fact, work uint64) {
	b := t.bucket(key)
	victim, cheapest := &b[0], ^uint64(0)
	for i := range b {
		data := b[i].data.Load()
		if b[i].check.Load()^data == key {
			victim = &b[i]
			break
		}
		if data < cheapest {
			victim, cheapest = &b[i], data
		}
	}
	data := uint64(bits.Len64(work))<<48 | uint64(f.Most)<<40 | uint64(f.Least)<<32 | uint64(f.Move)
	victim.data.Store(data)
	victim.check.Store(key ^ data)
}
