package search

import (
	"testing"

	"oddboard/engine/rules"
)

func TestTensionFollowsTheRecentSwings(t *testing.T) {
	var game tension
	round := 0
	// play alternates between a logit and its opposite, and returns the last ratio.
	play := func(moves int, logit float64) (ratio float64) {
		for range moves {
			round, logit = round+1, -logit
			game.begin(round)
			ratio = game.ratio(logit)
		}
		return ratio
	}
	if steady := play(40, 0.05); steady < 0.99 || steady > 1.01 {
		t.Errorf("even swings give %.2f", steady)
	}
	wild := play(4, 0.5)
	if wild < 2 {
		t.Errorf("wild swings give %.2f", wild)
	}
	game.begin(round)
	game.ratio(9)
	if game.begin(round); game.ratio(0.5) != wild {
		t.Error("a round that was searched again counted twice")
	}
	if calm := play(20, 0); calm > 0.5 {
		t.Errorf("a calm gives %.2f", calm)
	}
	if game.begin(1); game.ratio(3) != 1 {
		t.Error("a new game began with the tension of the last")
	}
}

func TestEachArmyHasItsOwnTension(t *testing.T) {
	var all tensions
	for round := 1; round <= 20; round++ {
		for army, logit := range []float64{float64(round) / 20, float64(round % 2 * round)} {
			p := newPace(&Request{Army: rules.Army(army), Limits: Limits{Round: round}, Parameters: new(Parameters)}, &all)
			p.tension.ratio(logit)
		}
	}
	if calm, wild := all[rules.White].latest.usual, all[rules.Black].latest.usual; calm == 0 || calm > 0.02 || wild < 0.4 {
		t.Errorf("White's scores swung by %.3f, and Black's by %.3f", calm, wild)
	}
}
