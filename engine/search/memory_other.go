//go:build !linux

package search

import "runtime/debug"

// allocate returns zeroed memory, which at this size Go aligns to a page.
func allocate(size int) (memory []byte, release func(), err error) {
	return make([]byte, size), debug.FreeOSMemory, nil
}
