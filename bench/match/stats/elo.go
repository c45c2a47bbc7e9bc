package stats

import "math"

// normalisedScale turns a lead in standard deviations of one game into normalised Elo.
const normalisedScale = 800 / math.Ln10

// Elo returns the lead over equal opponents that wins a share of the games among so many players.
// Each player's chance is taken to be in proportion to 10^(rating/400), which for two is plain Elo.
func Elo[Count int | float64](share float64, players Count) float64 {
	return 400 * math.Log10(float64(players-1)*share/(1-share))
}

// expectedShare is the inverse of Elo.
func expectedShare(elo float64, players int) float64 {
	return 1 / (1 + float64(players-1)*math.Pow(10, -elo/400))
}

// NormalisedElo measures the lead against the scatter of the results, so that it does not depend
// on how often games are drawn. It is NaN until the sets show their scatter.
func (s Sample) NormalisedElo(players int) Estimate {
	excess := math.NaN() // in standard errors
	if s.scatterIsKnown() {
		excess = (s.mean() - 1/float64(players)) / s.standardError()
	}
	return Estimate{excess, excess - z95, excess + z95}.Map(func(x float64) float64 {
		return x * normalisedScale / math.Sqrt(s.results())
	})
}
