package memory

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// Map returns zeroed memory outside Go's heap, which keeps it out of the collector's pacing.
func Map(size int) (block []byte, release func(), err error) {
	address, err := windows.VirtualAlloc(0, uintptr(size), windows.MEM_RESERVE|windows.MEM_COMMIT, windows.PAGE_READWRITE)
	if err != nil {
		return nil, nil, err
	}
	start := (*byte)(unsafe.Add(nil, address))
	return unsafe.Slice(start, size), func() { _ = windows.VirtualFree(address, 0, windows.MEM_RELEASE) }, nil
}
