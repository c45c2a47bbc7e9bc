package stats

import (
	"errors"
	"fmt"
	"math"
)

// Model names the scale of a Test's hypotheses.
type Model string

// The models.
const (
	Logistic   Model = "logistic"
	Normalised Model = "normalised"
)

// Test is a generalised sequential probability ratio test of H0, that a player leads by Elo0,
// against H1, that it leads by Elo1.
type Test struct {
	Elo0  float64 `json:"elo0"`
	Elo1  float64 `json:"elo1"`
	Alpha float64 `json:"alpha"` // the chance of accepting H1 when H0 holds
	Beta  float64 `json:"beta"`  // and of the reverse
	Model Model   `json:"model"`
}

// Validate names what is wrong with a test.
func (t Test) Validate() error {
	limit, known := map[Model]float64{Logistic: 1000, Normalised: 100}[t.Model]
	switch {
	case !known:
		return fmt.Errorf("unknown model %q; choose %s or %s", t.Model, Logistic, Normalised)
	case !(t.Elo0 < t.Elo1):
		return errors.New("elo0 must be below elo1")
	case t.Elo0 < -limit || t.Elo1 > limit:
		return fmt.Errorf("%s Elo bounds must be from -%g to %[2]g", t.Model, limit)
	case !(t.Alpha > 0 && t.Alpha < 0.5 && t.Beta > 0 && t.Beta < 0.5):
		return errors.New("alpha and beta must be above 0 and below 0.5")
	}
	return nil
}

// Bounds returns the log-likelihood ratios at which H0 and H1 are accepted.
func (t Test) Bounds() (lower, upper float64) {
	return math.Log(t.Beta / (1 - t.Alpha)), math.Log((1 - t.Beta) / t.Alpha)
}

// LLR returns the log-likelihood ratio of H1 to H0, from the sample's sets of one size. Each
// hypothesis is given the distribution of set scores that explains the sample best while meeting it.
func (t Test) LLR(s Sample, setSize, players int) float64 {
	// A hypothesis may need scores that have not been seen yet, so both extremes get a little weight.
	const unseen = 1e-3
	seen := distribution{{0, unseen}, {1, unseen}}
	for _, k := range s.kinds {
		if k.size == float64(setSize) {
			seen = append(seen, outcome{k.total / k.size, k.count})
		}
	}
	if len(seen) == 2 {
		return 0
	}
	fit := func(elo float64) distribution {
		if t.Model == Normalised {
			return seen.withLead(1/float64(players), elo/normalisedScale*math.Sqrt(float64(setSize)))
		}
		mean := expectedShare(elo, players)
		return seen.constrained(func(score float64) float64 { return score - mean })
	}
	h0, h1 := fit(t.Elo0), fit(t.Elo1)
	var llr float64
	for i, o := range seen {
		llr += o.weight * math.Log(h1[i].weight/h0[i].weight)
	}
	return llr
}

type outcome struct{ score, weight float64 }

// distribution has weights that need not add up to 1.
type distribution []outcome

func (d distribution) expect(f func(score float64) float64) float64 {
	var sum, weight float64
	for _, o := range d {
		sum += o.weight * f(o.score)
		weight += o.weight
	}
	return sum / weight
}

// constrained returns the likeliest distribution, having seen d, under which f averages zero. By
// Lagrange's method its weights are d's over 1 + λf, for the λ that bisection finds here.
func (d distribution) constrained(f func(score float64) float64) distribution {
	var least, most float64
	for _, o := range d {
		least, most = min(least, f(o.score)), max(most, f(o.score))
	}
	if least == 0 || most == 0 {
		return d // no distribution over these scores will do
	}
	low, high := -1/most, -1/least // between these every weight is positive
	for range 60 {
		middle := (low + high) / 2
		if d.expect(func(score float64) float64 { return f(score) / (1 + middle*f(score)) }) > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	fitted := make(distribution, len(d))
	for i, o := range d {
		fitted[i] = outcome{o.score, o.weight / (1 + (low+high)/2*f(o.score))}
	}
	return fitted
}

// withLead returns the likeliest distribution whose mean is so many of its own standard deviations
// above even. That constraint is not linear, so each round meets its tangent at the last fit.
func (d distribution) withLead(even, deviations float64) distribution {
	fitted := distribution{{0, 1 - even}, {1, even}}
	for range 20 {
		mean := fitted.expect(func(score float64) float64 { return score })
		sigma := math.Sqrt(fitted.expect(func(score float64) float64 { return square(score - mean) }))
		fitted = d.constrained(func(score float64) float64 {
			return score - even - deviations*(sigma+square(score-mean)/sigma)/2
		})
	}
	return fitted
}
