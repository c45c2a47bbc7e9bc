// Package memory turns a lack of memory into an error. Go's own allocator ends the program
// instead, and so does a system that promises more than it has. It serves the oddboard binary.
package memory

import "fmt"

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
	return try(needed)
}

const unlimited = 1 << 62
