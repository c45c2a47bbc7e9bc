package train

import (
	"io"
	"math"
	"math/rand/v2"
	"testing"

	"oddboard/engine/odds"
	"oddboard/engine/rules"
	"oddboard/eval"
)

func TestTheFitRecoversTheOddsThatDecidedTheGames(t *testing.T) {
	v, random := variant("chess"), rand.New(rand.NewPCG(1, 1))
	truth := odds.Model{odds.Unit: 1, odds.UnitByLosses: -1, odds.Power: 0.2, odds.Draw: -1, odds.DrawByLosses: 3, odds.DrawByLead: 1}
	var situations []*odds.Situation
	for _, fen := range []string{v.StartFEN, "4k3/4p3/8/8/8/8/4P3/4K3 w"} {
		situations = append(situations, odds.Observe(v, must(v.Parse(fen)), nil, rules.White))
	}
	seen := make([]observation, 20_000)
	for i := range seen {
		o := observation{situation: situations[i%2], score: int(250 * random.NormFloat64())}
		switch win, draw := o.results(&truth); {
		case random.Float64() < draw:
			o.share, o.drawn = 0.5, 1
		case random.Float64()*(1-draw) < win:
			o.share = 1
		}
		seen[i] = o
	}
	if got := fitOdds(odds.Model{}, seen, len(seen)); !closeTo(got, truth, 0.2) {
		t.Errorf("got %.2f, want %.2f", got, truth)
	}
}

func closeTo(a, b odds.Model, tolerance float32) bool {
	for t := range a {
		if max(a[t]-b[t], b[t]-a[t]) > tolerance {
			return false
		}
	}
	return true
}

// magnified is an evaluation in smaller units.
type magnified struct{ rules.Evaluator }

func (m magnified) Evaluate() int { return 8 * m.Evaluator.Evaluate() }

func TestFilesOfAnyScaleTeachTheSame(t *testing.T) {
	v := variant("vesquj")
	own := eval.HandWritten(v).NewEvaluator
	plain := must(ReadShard(t.Context(), lessons(t, v, 100, nil), io.Discard))
	large := must(ReadShard(t.Context(), lessons(t, v, 100, func(pos rules.Position) rules.Evaluator { return magnified{own(pos)} }), io.Discard))
	large.header.Evaluation = "another"
	var reported []float64
	for _, shards := range [][]*Shard{{plain, plain}, {large, large}, {plain, large}} {
		scorer := must(eval.ProfileOf(v).Scorer(trained(t, quick(), &Data{shards, []*rules.Variant{v}})))
		total, positions := 0.0, 0.0
		wander(v, rand.New(rand.NewPCG(2, 2)), func(pos rules.Position, _ []rules.Move, _ rules.Move) {
			total += math.Abs(scorer.Odds.Lead(odds.Observe(v, pos, nil, pos.State().Turn), scorer.NewEvaluator(pos).Evaluate()))
			positions++
		})
		reported = append(reported, total/positions)
	}
	for _, lead := range reported {
		if lead < 20 || math.Abs(lead/reported[0]-1) > 0.3 {
			t.Fatalf("the networks of each file and of both report %.0f", reported)
		}
	}
}
