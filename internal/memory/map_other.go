//go:build !unix && !windows

package memory

// Map returns zeroed memory from Go's heap, which is all that WebAssembly has.
func Map(size int) (block []byte, release func(), err error) {
	return make([]byte, size), func() {}, nil
}
