package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

// The worked values of Elo and the SPRT are those that fastchess publishes in its own tests:
// app/tests/elo_test.cpp and app/tests/sprt_test.cpp at github.com/Disservin/fastchess.

// counts returns sets of one size, counted by total from nothing upward in half points.
func counts(setSize int, sets ...int) (s Sample) {
	for halves, n := range sets {
		s.Add(setSize, float64(halves)/2, n)
	}
	return s
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

func TestEloMatchesPublishedValues(t *testing.T) {
	unpublished := math.NaN()
	for _, c := range []struct {
		sample                                 Sample
		elo, margin, normal, normalMargin, los float64
	}{
		{counts(2, 34, 54, 31+32, 64, 75), 55.58, 27.65, 57.94, 28.28, 100},
		{counts(2, 332, 433, 457+41, 333, 334), -8.64, 10.33, -9.17, 10.96, 5.05},
		{counts(2, 7895, 8757, 5485+200, 568, 9999), -21.04, 2.95, -19.01, 2.65, unpublished},
		{counts(1, 89, 123, 76), unpublished, unpublished, -20.76, 40.13, 15.53},
		{counts(1, 96, 111, 136), unpublished, unpublished, 49.77, 36.77, 99.60},
		{counts(1, 356, 0, 34), unpublished, unpublished, -508.44, 34.48, unpublished},
	} {
		elo, normal := c.sample.Mean().Map(func(share float64) float64 { return Elo(share, 2) }), c.sample.NormalisedElo(2)
		for what, pair := range map[string][2]float64{
			"Elo": {elo.Value, c.elo}, "its margin": {(elo.High - elo.Low) / 2, c.margin},
			"nElo": {normal.Value, c.normal}, "the margin of nElo": {normal.High - normal.Value, c.normalMargin},
			"LOS": {100 * c.sample.Superiority(0.5), c.los},
		} {
			if !math.IsNaN(pair[1]) {
				near(t, what, pair[0], pair[1], 0.006)
			}
		}
	}
}

func TestLLRMatchesPublishedValues(t *testing.T) {
	for _, c := range []struct {
		setSize    int
		sets       []int
		model      Model
		elo0, elo1 float64
		want       float64
	}{
		{2, []int{365, 16618, 36029 + 200, 16974, 390}, Normalised, 0, 2, 2.25},
		{2, []int{127, 4883, 10311 + 401, 5150, 104}, Normalised, -1.75, 0.25, 3.01},
		{2, []int{223, 9863, 20279 + 1000, 10037, 246}, Logistic, 0.5, 2.5, -3.07},
		{2, []int{871, 26175, 55003 + 980, 26678, 821}, Logistic, 0, 2, -4.98},
		{1, []int{36027, 68692, 36433}, Normalised, 0, 2, 0.92},
		{1, []int{10650, 20431, 10871}, Normalised, -1.75, 0.25, 2.30},
		{1, []int{21184, 40708, 21404}, Logistic, 0.5, 2.5, -1.57},
		{1, []int{57030, 106593, 57433}, Logistic, 0, 2, -2.59},
	} {
		test := Test{Elo0: c.elo0, Elo1: c.elo1, Model: c.model}
		near(t, "LLR", test.LLR(counts(c.setSize, c.sets...), c.setSize, 2), c.want, 0.006)
	}
	lower, upper := Test{Alpha: 0.05, Beta: 0.1}.Bounds()
	near(t, "the lower bound", lower, math.Log(0.1/0.95), 1e-12)
	near(t, "the upper bound", upper, math.Log(18), 1e-12)
}

// With only wins and losses the test must be Wald's own, for any number of players.
func TestLLROfWinsAndLossesIsWalds(t *testing.T) {
	test := Test{Elo0: 0, Elo1: 400 * math.Log10(2), Model: Logistic} // shares of 25% and 40% among four
	near(t, "LLR", test.LLR(counts(1, 65, 0, 35), 1, 4), 35*math.Log(0.4/0.25)+65*math.Log(0.6/0.75), 1e-3)
}

func TestLLRIsFiniteWithoutScatter(t *testing.T) {
	for _, model := range []Model{Logistic, Normalised} {
		test := Test{Elo0: 0, Elo1: 5, Model: model}
		won, level, lost := test.LLR(counts(2, 0, 0, 0, 0, 9), 2, 2), test.LLR(counts(2, 0, 0, 9), 2, 2), test.LLR(counts(2, 9), 2, 2)
		if !(0 < won && won < 1 && -1 < level && level <= 0 && -1 < lost && lost < 0) {
			t.Errorf("%s: nine pairs won, level and lost give %v, %v and %v", model, won, level, lost)
		}
	}
}

// The ends of Wilson's interval are the shares from which the sample lies 1.96 standard errors away.
func TestShareIsWilsonsInterval(t *testing.T) {
	for _, wins := range []int{0, 1, 25, 90, 100} {
		e := counts(1, 100-wins, 0, wins).Share()
		for _, end := range []float64{e.Low, e.High} {
			near(t, "the distance to an end", math.Abs(end-e.Value), z95*math.Sqrt(end*(1-end)/100), 1e-9)
		}
		if e.Low >= e.High {
			t.Errorf("%d wins: %+v", wins, e)
		}
	}
}

// fourPlayerSet plays an opening from every seat. Each opening suits the player more or less.
func fourPlayerSet(random *rand.Rand, share float64) (wins float64) {
	chance := share * (0.4 + 1.2*random.Float64())
	for range 4 {
		if random.Float64() < chance {
			wins++
		}
	}
	return wins
}

func TestShareCoversTheTruth(t *testing.T) {
	random, covered := rand.New(rand.NewPCG(1, 1)), 0
	for range 2000 {
		var s Sample
		for range 25 {
			s.Add(4, fourPlayerSet(random, 0.4), 1)
		}
		if e := s.Share(); e.Low <= 0.4 && 0.4 <= e.High {
			covered++
		}
	}
	near(t, "the coverage", float64(covered)/2000, 0.95, 0.02)
}

func TestFourPlayerTestKeepsItsErrorRates(t *testing.T) {
	const runs = 400
	test := Test{Elo0: 0, Elo1: Elo(0.4, 4), Alpha: 0.05, Beta: 0.05, Model: Logistic}
	lower, upper := test.Bounds()
	random := rand.New(rand.NewPCG(2, 2))
	for _, share := range []float64{0.25, 0.4} {
		wrong := 0
		for range runs {
			var s Sample
			llr := 0.0
			for lower < llr && llr < upper {
				s.Add(4, fourPlayerSet(random, share), 1)
				llr = test.LLR(s, 4, 4)
			}
			if (llr > 0) != (share == 0.4) {
				wrong++
			}
		}
		t.Logf("a true share of %v is misjudged in %d of %d tests", share, wrong, runs)
		if wrong > runs*7/100 {
			t.Error("that is too many")
		}
	}
}
