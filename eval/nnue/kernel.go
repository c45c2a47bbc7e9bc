package nnue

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
	for lane := 0; lane < lanes; lane += HiddenStep {
		sums, weights := partAt(to, lane), partAt(head, lane)
		a, b, c, d, e, f, g, h := partAt(from, lane).words()
		for _, swap := range swaps {
			off, on := partAt(even, int(swap.Off)*lanes+lane), partAt(even, int(swap.On)*lanes+lane)
			a, b, c, d = a.swap(off[0], on[0]), b.swap(off[1], on[1]), c.swap(off[2], on[2]), d.swap(off[3], on[3])
			e, f, g, h = e.swap(off[4], on[4]), f.swap(off[5], on[5]), g.swap(off[6], on[6]), h.swap(off[7], on[7])
		}
		sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = a, b, c, d, e, f, g, h
		output += a.clip().weigh(weights[0]) + b.clip().weigh(weights[1]) + c.clip().weigh(weights[2]) + d.clip().weigh(weights[3]) +
			e.clip().weigh(weights[4]) + f.clip().weigh(weights[5]) + g.clip().weigh(weights[6]) + h.clip().weigh(weights[7])
		even, odd = odd, even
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
		var output int64
		for _, row := range &traits[move] {
			for lane := 0; lane < len(sums); lane += HiddenStep {
				s, w := partAt(&sums[0], lane), partAt(rows, int(row)*len(sums)+lane)
				output += s[0].dot(w[0]) + s[1].dot(w[1]) + s[2].dot(w[2]) + s[3].dot(w[3]) + s[4].dot(w[4]) + s[5].dot(w[5]) + s[6].dot(w[6]) + s[7].dot(w[7])
			}
		}
		outputs[move] = int32(output)
	}
}
