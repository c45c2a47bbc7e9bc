package rules

// Divisible is a Position with parts that change slowly and that an evaluation may misjudge. The
// search keeps a correction history by them.
type Divisible interface {
	// Parts returns a hash of each of three parts, such as the pawns.
	Parts() (a, b, c uint16)
}

// PartKey hashes two words.
func PartKey(a, b uint64) uint16 {
	return uint16((a*0x9e3779b97f4a7c15 + b*0xbf58476d1ce4e5b9) >> 48)
}
