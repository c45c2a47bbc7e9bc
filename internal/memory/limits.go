//go:build !wasm

package memory

import "github.com/KimMachineGun/automemlimit/memlimit"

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

// try finds a limit on the process, such as ulimit's.
func try(size int) error {
	_, release, err := Map(size)
	if err == nil {
		release()
	}
	return err
}
