package train

import "math"

// The portable kernels define the vector ones, which give the same bits. So sums are taken in the
// order that 32 lanes would, and each product is converted, lest the compiler fuse it with an
// addition. Every length is a multiple of 32, and may be zero.

// kernels are the trainer's hot loops.
type kernels struct {
	// gather adds to sums the rows of a table that start at the offsets.
	gather func(sums, table []float32, offsets []uint32)
	// scatter adds values to each of the rows of a table that start at the offsets.
	scatter func(values, table []float32, offsets []uint32)
	// weigh returns the total of the sums, clipped to 0..1 and squared, times the head's weights.
	weigh func(sums, head []float32) float32
	// blame takes the slope of the loss by weigh's result. It adds the slopes by the head's weights
	// to headSlopes, and replaces each of the sums with the slope by it.
	blame func(sums, head, headSlopes []float32, slope float32)
	// descend takes one step of Adam, and clears the slopes.
	descend func(weights, slopes, means, squares []float32, s *stride)
}

// stride holds the constants of a step of Adam. The vector kernel knows their order.
type stride struct{ meanKept, meanGained, squareKept, squareGained, floor, rate, weightKept float32 }

// newStride returns that of a step, counted from 1.
func newStride(step int, rate float64) stride {
	const meanKept, squareKept = 0.9, 0.999
	unbiased := math.Sqrt(1-math.Pow(squareKept, float64(step))) / (1 - math.Pow(meanKept, float64(step)))
	return stride{meanKept, 1 - meanKept, squareKept, 1 - squareKept, 1e-5, float32(rate * unbiased), 1}
}

var portable = kernels{
	gather: func(sums, table []float32, offsets []uint32) {
		for _, offset := range offsets {
			for i, weight := range table[offset:][:len(sums)] {
				sums[i] += weight
			}
		}
	},
	scatter: func(values, table []float32, offsets []uint32) {
		for _, offset := range offsets {
			row := table[offset:][:len(values)]
			for i, value := range values {
				row[i] += value
			}
		}
	},
	weigh: func(sums, head []float32) float32 {
		var totals [32]float32
		for i, sum := range sums {
			unit := max(0, min(sum, 1))
			totals[i%32] += float32(unit * unit * head[i])
		}
		for half := 16; half > 0; half /= 2 {
			for i := range half {
				totals[i] += totals[half+i]
			}
		}
		return totals[0]
	},
	blame: func(sums, head, headSlopes []float32, slope float32) {
		for i, sum := range sums {
			unit := max(0, min(sum, 1))
			scaled := unit * slope
			headSlopes[i] += float32(scaled * unit)
			sums[i] = 2 * (scaled * head[i])
			if sum >= 1 {
				sums[i] = 0
			}
		}
	},
	descend: func(weights, slopes, means, squares []float32, s *stride) {
		for i, slope := range slopes {
			// Adding tiny and taking it away flushes what has faded, before it is denormal and slow.
			means[i] = float32(means[i]*s.meanKept) + float32(slope*s.meanGained) + tiny - tiny
			squares[i] = float32(squares[i]*s.squareKept) + float32(slope*slope*s.squareGained) + tiny - tiny
			spread := float32(math.Sqrt(float64(squares[i]))) + s.floor
			weights[i] = float32(weights[i]*s.weightKept) - means[i]*s.rate/spread
		}
		clear(slopes)
	},
}

const tiny = 0x1p-70

// supported lists those that this processor has, the fastest last.
var (
	supported = []kernels{portable}
	fastest   = portable
)
