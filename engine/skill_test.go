package engine_test

import (
	"testing"

	"oddboard/engine"
	"oddboard/eval"
)

func TestEachSkillLevelSearchesNoLessThanTheOneBelow(t *testing.T) {
	e, below := engine.New(eval.For), 0
	think := func(g *engine.Game) engine.Result {
		e.Reset()
		search, err := e.Go(g, engine.Limits{Nodes: 50_000}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return search.Wait()
	}
	for level := engine.MinSkill; level <= engine.MaxSkill; level++ {
		options := engine.DefaultOptions()
		options.Skill = level
		if err := e.Configure(options); err != nil {
			t.Fatal(err)
		}
		result := think(gameAt(t, "vesquj", ""))
		if unlimited := result.Nodes >= 50_000; result.Depth < below || unlimited != (level == engine.MaxSkill) {
			t.Errorf("%s reaches depth %d in %d nodes; the level below reached %d", engine.SkillName(level), result.Depth, result.Nodes, below)
		}
		below = result.Depth
		if mate := think(gameAt(t, "chess", "", "f3", "e5", "g4")); mate.Best != "d8h4" {
			t.Errorf("%s passes up a mate in one for %s", engine.SkillName(level), mate.Best)
		}
	}
}

func TestExpertSearchesDeeperThanClubInAWidePosition(t *testing.T) {
	const fullHands = "2XX1ffmff5/cev1t3s2vvrc/4Q1sk1ba3d/dAe3g1g1aHehd/l1yQX1wm1w1n2l/p2p2ppp1p1pp1/j1p2p3p2j1p/2xVpy9/6y7T/7e7/14y/2J1P1P1P1P3J/PPPPTP1P1P1PPPP/L1q2W2MW2Y1L/DH1EA1GGA2EEHD/D1N1AS1KA1V3D/C1VV2M1S3V1C/R1B3F1FF1BBNR[QBBDEAYPPrbbnyyt] w - - 0 91"
	depthAt := func(level int) int {
		e, options := engine.New(eval.For), engine.DefaultOptions()
		options.Skill = level
		if err := e.Configure(options); err != nil {
			t.Fatal(err)
		}
		search, err := e.Go(gameAt(t, "meggido", fullHands), engine.Limits{Depth: 20}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return search.Wait().Depth
	}
	if club, expert := depthAt(4), depthAt(5); expert <= club {
		t.Errorf("Expert reaches depth %d, and Club %d", expert, club)
	}
}
