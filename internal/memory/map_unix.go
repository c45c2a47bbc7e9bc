//go:build unix

package memory

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// Map returns zeroed memory outside Go's heap. That keeps it out of the collector's pacing, and
// allows huge pages, which save a TLB miss at nearly every probe of a table.
func Map(size int) (block []byte, release func(), err error) {
	// Only whole, aligned huge pages are used, so map a little more than is needed.
	const hugePage = 2 * MB
	mapped, err := unix.Mmap(-1, 0, size+hugePage, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return nil, nil, err
	}
	preferHugePages(mapped)
	start := -uintptr(unsafe.Pointer(&mapped[0])) % hugePage
	return mapped[start:][:size], func() { _ = unix.Munmap(mapped) }, nil
}
