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
