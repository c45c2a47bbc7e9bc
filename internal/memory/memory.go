// Package memory turns a lack of memory into an error. Go's own allocator ends the program
// instead, and so does a system that promises more than it has. It serves the oddboard binary.
package memory

import (
	"fmt"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// MB is a megabyte, as the Hash option counts them.
const MB = 1 << 20

// Check returns an error unless so many bytes can be had, with room left for the rest of the
// program. The bytes in returned will be given back before any of the new ones is touched.
func Check(wanted, returned int) error {
	return check(wanted, min(physical(), available()+uint64(returned)))
}

func check(wanted int, limit uint64) error {
	const mostSpare = 128 * MB // two of the steps by which Go's heap grows
	needed := wanted + min(wanted, mostSpare)
	if uint64(needed) > limit {
		return fmt.Errorf("that would leave too little of the %d MB available", limit/MB)
	}
	// Only trying finds a limit on the process, such as ulimit's.
	_, release, err := Map(needed)
	if err == nil {
		release()
	}
	return err
}

const unlimited = 1 << 62

// physical returns the memory of the machine, or of the container if that has less.
func physical() uint64 {
	limit := uint64(unlimited)
	for _, source := range []memlimit.Provider{memlimit.FromSystem, memlimit.FromCgroup} {
		if bytes, err := source(); err == nil {
			limit = min(limit, bytes)
		}
	}
	return limit
}
