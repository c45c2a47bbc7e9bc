package solve

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"oddboard/engine/rules"
	"oddboard/internal/memory"
)

// fact is what is known of the length of a position's mate.
type fact struct {
	move        rules.Move // that last settled it
	least, most uint8
}

// entry needs no lock: its check is its key mixed with its data, so a torn one matches no position.
type entry struct{ check, data atomic.Uint64 }

// bucket fills a cache line.
type bucket [4]entry

// table is a transposition table. It keeps whole keys, since one false match could spoil a proof.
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

func (t table) load(key uint64) fact {
	b := t.bucket(key)
	for i := range b {
		if data := b[i].data.Load(); b[i].check.Load()^data == key && data != 0 {
			return fact{move: rules.Move(data), least: uint8(data >> 32), most: uint8(data >> 40)}
		}
	}
	return fact{most: never}
}

// store replaces the entry that took the least work to find.
func (t table) store(key uint64, f fact, work uint64) {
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
	data := uint64(bits.Len64(work))<<48 | uint64(f.most)<<40 | uint64(f.least)<<32 | uint64(f.move)
	victim.data.Store(data)
	victim.check.Store(key ^ data)
}
