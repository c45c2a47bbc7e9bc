package search

import "testing"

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
