package train

import (
	"math"
	"math/rand/v2"
	"testing"

	"oddboard/engine/odds"
)

func TestCalibrationRecoversTheWeightsThatDecidedTheGames(t *testing.T) {
	truth, random := odds.Vector{0.4, 0.2, 1, -2, 0.5}, rand.New(rand.NewPCG(1, 1))
	seen := make([]observation, 20_000)
	for i := range seen {
		o, players := &seen[i], 2+random.IntN(3)
		for range players {
			o.results = append(o.results, &odds.Vector{odds.Finding: 2 * random.NormFloat64(), odds.Standing: 3 * random.NormFloat64()})
		}
		o.results = append(o.results, nil, &odds.Vector{odds.Draw: 1, odds.Pieces: random.Float64(), odds.Crowd: float64(players - 2)})
		lot := random.Float64()
		for result, chance := range truth.Chances(o.results) {
			if lot -= chance; lot < 0 {
				o.came = result
				break
			}
		}
	}
	for f, weight := range must(likeliest(seen)) {
		if math.Abs(weight-truth[f]) > 0.1*math.Abs(truth[f]) {
			t.Errorf("weight %d is %.3f, want %.3f", f, weight, truth[f])
		}
	}
}
