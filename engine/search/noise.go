package search

import "oddboard/engine/rules"

// Noise moves the score of each root move by a random amount of up to Amplitude either way.
type Noise struct {
	Seed      uint64
	Amplitude int
}

// Of returns the amount for a move.
func (n Noise) Of(m rules.Move) int {
	source := rules.KeySource(n.Seed ^ uint64(m))
	return int(source.Next()%uint64(2*n.Amplitude+1)) - n.Amplitude
}
