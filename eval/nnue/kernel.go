package nnue

import "unsafe"

func advance(to, from, even, odd, head *int16, lanes int, swaps []Swap) int64 {
	if vectorised {
		return advanceVector(to, from, even, odd, head, lanes, swaps)
	}
	return advancePortable(to, from, even, odd, head, lanes, swaps)
}

// advancePortable is the definition of advance, which does a whole update in one call: it stores
// the sums in from, changed by the swaps, in to, and returns what the head makes of them. Each has
// so many lanes, a multiple of 64. So has each row of the tables even and odd, which take turns to
// serve HiddenStep lanes. The vector kernels give the same bits, overflow included.
func advancePortable(to, from, even, odd, head *int16, lanes int, swaps []Swap) (output int64) {
	part := func(input Input, lane int) *[HiddenStep]int16 {
		start := int(input)*lanes + lane
		return (*[HiddenStep]int16)(unsafe.Slice(even, start+HiddenStep)[start:])
	}
	sums, weights := unsafe.Slice(to, lanes), unsafe.Slice(head, lanes)
	copy(sums, unsafe.Slice(from, lanes))
	for lane := 0; lane < lanes; lane += HiddenStep {
		for _, swap := range swaps {
			off, on := part(swap.Off, lane), part(swap.On, lane)
			for i := range on {
				sums[lane+i] += on[i] - off[i]
			}
		}
		even, odd = odd, even
	}
	for i, sum := range sums {
		unit := int64(max(0, min(sum, HiddenOne))) // squared below: SCReLU
		output += unit * unit * int64(weights[i])
	}
	return output
}

// squareShift keeps a square within 16 bits, and a move's output within 32.
const squareShift = 4

func rate(sums []int16, rows *int16, traits []Traits, outputs []int32) {
	if vectorised {
		rateVector(sums, rows, traits, outputs)
	} else {
		ratePortable(sums, rows, traits, outputs)
	}
}

// ratePortable is the definition of rate, which replaces the sums with their clipped squares, and weighs
// those by each move's rows. The sums, like a row, are a multiple of HiddenStep.
func ratePortable(sums []int16, rows *int16, traits []Traits, outputs []int32) {
	for i, sum := range sums {
		unit := int32(max(0, min(sum, HiddenOne)))
		sums[i] = int16(unit * unit >> squareShift)
	}
	for move := range traits {
		outputs[move] = 0
		for _, row := range &traits[move] {
			start := int(row) * len(sums)
			for i, weight := range unsafe.Slice(rows, start+len(sums))[start:] {
				outputs[move] += int32(sums[i]) * int32(weight)
			}
		}
	}
}
