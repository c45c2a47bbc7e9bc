package search

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// allocate maps zeroed memory outside Go's heap. That keeps it out of the collector's pacing,
// turns a size that cannot be had into an error, and allows huge pages, which save a TLB miss at
// nearly every probe.
func allocate(size int) (memory []byte, release func(), err error) {
	const hugePage = 2 << 20
	// Only whole, aligned huge pages are used, so map a little more than is needed.
	mapped, err := unix.Mmap(-1, 0, size+hugePage, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return nil, nil, err
	}
	_ = unix.Madvise(mapped, unix.MADV_HUGEPAGE) // only advice
	start := -uintptr(unsafe.Pointer(&mapped[0])) % hugePage
	return mapped[start:][:size], func() { _ = unix.Munmap(mapped) }, nil
}
