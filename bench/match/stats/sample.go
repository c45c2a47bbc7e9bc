// Package stats estimates strength from the results of games, and tests it sequentially.
// It serves the oddboard binary and is not part of the Go library.
package stats

import (
	"cmp"
	"math"
	"slices"
)

// z95 is how many standard errors a 95% interval reaches to each side.
const z95 = 1.959963984540054

// Sample holds results from 0 to 1, in sets. The results of a set share an opening and so depend
// on each other; the sets are independent. Sets of two give the pentanomial model, and sets of one
// the trinomial.
type Sample struct {
	kinds []kind // sorted, so that the order of the games changes no sum's rounding
}

// kind counts the sets that have one size and total.
type kind struct{ size, total, count float64 }

// Add adds count sets, each of size results whose sum is total.
func (s *Sample) Add(size int, total float64, count int) {
	if count == 0 {
		return
	}
	// Thirds added in another order differ in the last bit.
	k := kind{size: float64(size), total: math.Round(total*1e9) / 1e9}
	i, found := slices.BinarySearchFunc(s.kinds, k, func(a, b kind) int {
		return cmp.Or(cmp.Compare(a.size, b.size), cmp.Compare(a.total, b.total))
	})
	if !found {
		s.kinds = slices.Insert(s.kinds, i, k)
	}
	s.kinds[i].count += float64(count)
}

// Clone returns an independent copy.
func (s Sample) Clone() Sample { return Sample{slices.Clone(s.kinds)} }

// Count returns the number of sets with a size and total.
func (s Sample) Count(size int, total float64) int {
	return int(s.sum(func(k kind) float64 {
		if k.size == float64(size) && k.total == total {
			return 1
		}
		return 0
	}))
}

func (s Sample) sum(term func(kind) float64) (sum float64) {
	for _, k := range s.kinds {
		sum += k.count * term(k)
	}
	return sum
}

func (s Sample) results() float64 { return s.sum(func(k kind) float64 { return k.size }) }

func (s Sample) mean() float64 {
	return s.sum(func(k kind) float64 { return k.total }) / s.results()
}

// standardError is that of the mean, from how the sets' totals scatter. Below noScatter it is
// only rounding.
func (s Sample) standardError() float64 {
	mean := s.mean()
	return math.Sqrt(s.sum(func(k kind) float64 { return square(k.total - k.size*mean) })) / s.results()
}

const noScatter = 1e-8

func square(x float64) float64 { return x * x }

// Estimate is a value and its 95% confidence interval.
type Estimate struct{ Value, Low, High float64 }

// Map returns the estimate of an increasing function of the value.
func (e Estimate) Map(f func(float64) float64) Estimate {
	return Estimate{f(e.Value), f(e.Low), f(e.High)}
}

// fewSets is how many sets it takes before their scatter is trusted by itself.
const fewSets = 10

// scatterIsKnown looks only at the sets of the largest size: one that still lacks a game differs
// from them even where they are all alike.
func (s Sample) scatterIsKnown() bool {
	whole := Sample{slices.DeleteFunc(slices.Clone(s.kinds), func(k kind) bool { return k.size < s.kinds[len(s.kinds)-1].size })}
	return len(whole.kinds) > 1 && s.sum(func(kind) float64 { return 1 }) >= fewSets
}

// Mean returns the mean result with the usual normal interval. Where the sets are few or all came
// out the same, that would be too narrow, and the interval is that of Share.
func (s Sample) Mean() Estimate {
	if !s.scatterIsKnown() {
		return s.Share()
	}
	mean, reach := s.mean(), z95*s.standardError()
	return Estimate{mean, max(mean-reach, 0), min(mean+reach, 1)}
}

// Share returns the mean result with Wilson's interval, which holds near 0 and 1 too. Sets that
// scatter more than independent wins and losses would count as so many fewer results.
func (s Sample) Share() Estimate {
	mean, n := s.mean(), s.results()
	if se := s.standardError(); se >= noScatter {
		n = min(n, mean*(1-mean)/square(se))
	}
	pull := square(z95) / n
	centre := (mean + pull/2) / (1 + pull)
	reach := z95 * math.Sqrt(mean*(1-mean)/n+pull/(4*n)) / (1 + pull)
	e := Estimate{mean, centre - reach, centre + reach}
	if mean == 0 {
		e.Low = 0
	}
	if mean == 1 {
		e.High = 1
	}
	return e
}

// Superiority returns the likelihood that the true mean is above even. Until the sets show their
// own scatter, it assumes at least that of independent wins and losses.
func (s Sample) Superiority(even float64) float64 {
	se := s.standardError()
	if !s.scatterIsKnown() {
		se = max(se, math.Sqrt(even*(1-even)/s.results()))
	}
	return (1 + math.Erf((s.mean()-even)/se/math.Sqrt2)) / 2
}
