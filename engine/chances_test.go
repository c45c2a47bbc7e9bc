package engine_test

import (
	"testing"

	"oddboard/engine"
)

func TestAPlayerWhoIsOutHasNoChance(t *testing.T) {
	v, err := engine.FindVariant("fivequarters")
	if err != nil {
		t.Fatal(err)
	}
	g := engine.NewGame(v)
	if err := g.PlayOrLeave(engine.Resigns(v.Seats()[2])); err != nil {
		t.Fatal(err)
	}
	forecast := engineWith(t, func(*engine.Options) {}).Forecast(g)
	behind, ahead := forecast.Chances(engine.Score{Centipawns: -500}), forecast.Chances(engine.Score{Centipawns: 500})
	if ahead.Wins[2] != 0 || behind.Wins[2] != 0 || ahead.Wins[0] <= behind.Wins[0] || ahead.Wins[1] >= behind.Wins[1] {
		t.Errorf("behind: %v; ahead: %v", behind, ahead)
	}
	mated := forecast.Chances(engine.Score{IsMate: true, Mate: -1})
	if mated.Wins[0] != 0 || mated.Wins[1] == 0 || mated.Draw == 0 {
		t.Errorf("facing mate: %v", mated)
	}
}
