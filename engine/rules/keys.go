package rules

// KeySource yields the random numbers that Zobrist keys are made of. It is SplitMix64, written out
// so that keys, and with them node counts, never change with the Go release.
type KeySource uint64

// Next returns the next key.
func (s *KeySource) Next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Sparse returns a number with about one bit in eight set.
func (s *KeySource) Sparse() uint64 {
	a, b, c := s.Next(), s.Next(), s.Next()
	return a & b & c
}

// Fill sets every key of the slice.
func (s *KeySource) Fill(keys []uint64) {
	for i := range keys {
		keys[i] = s.Next()
	}
}
