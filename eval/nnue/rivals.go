package nnue

// logarithms holds the natural logarithm of a number of rivals, in 1024ths.
var logarithms = [...]int{0, 0, 710, 1125, 1420, 1648, 1835, 1993}

// withFallen turns a score against the living rivals into one against all that there were.
//
// A score is the log-odds, times scale, of outlasting a rival, and the fallen are outlasted for
// certain. Without this, to mate a weak rival would lower the score, since those left are stronger.
// The odds become (fallen + all × odds) / living. Integers keep that the same on every platform, so
// the logarithm of the sum is taken as the larger term's, with the corner rounded off.
func withFallen(score, scale, living, all int) int {
	if living < 1 || living >= all {
		return score
	}
	ln := func(n int) int { return scale * logarithms[n] >> 10 }
	certain, hoped, corner := ln(all-living), ln(all)+score, 4*ln(2)
	near := max(corner-max(certain-hoped, hoped-certain), 0)
	return max(certain, hoped) + near*near/max(4*corner, 1) - ln(living)
}
