package nnue

import "unsafe"

func advance(to, from, rows, head *int16, lanes int, swaps []Swap) int64 {
	if vectorised {
		return advanceVector(to, from, rows, head, lanes, swaps)
	}
	return advancePortable(to, from, rows, head, lanes, swaps)
}

// advancePortable is the definition of advance, which does a whole update in one call: it stores
// the sums in from, changed by the swaps, in to, and returns what the head makes of them. All but
// rows have so many lanes, a multiple of 64. The vector kernels give the same bits, overflow included.
func advancePortable(to, from, rows, head *int16, lanes int, swaps []Swap) (output int64) {
	row := func(input Input) []int16 {
		return unsafe.Slice(rows, (int(input)+1)*lanes)[int(input)*lanes:][:lanes]
	}
	sums, weights := unsafe.Slice(to, lanes), unsafe.Slice(head, lanes)
	copy(sums, unsafe.Slice(from, lanes))
	for _, swap := range swaps {
		off, on := row(swap.Off), row(swap.On)
		for i := range sums {
			sums[i] += on[i] - off[i]
		}
	}
	for i, sum := range sums {
		unit := int64(max(0, min(sum, HiddenOne))) // squared below: SCReLU
		output += unit * unit * int64(weights[i])
	}
	return output
}
