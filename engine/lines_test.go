package engine_test

import (
	"slices"
	"testing"

	"oddboard/engine"
)

// lastLines returns what a front end is left showing: the last line of each rank, with the result as the first.
func lastLines(t *testing.T, e *engine.Engine, g *engine.Game, limits engine.Limits) []engine.Progress {
	t.Helper()
	lines := []engine.Progress{{}}
	result := start(t, e, g, limits, func(p engine.Progress) {
		if p.Rank > len(lines) {
			lines = append(lines, p)
		}
		lines[p.Rank-1] = p
	}).Wait()
	lines[0] = result.Progress
	return lines
}

func TestLinesStayDistinctAndInOrderWhereverASearchStops(t *testing.T) {
	e := engineWith(t, func(o *engine.Options) { o.MultiPV = 3 })
	for _, variant := range []string{"chess", "vesquj", "meggido", "fivequarters", "fivequarters-pawnless+teams"} {
		for nodes := uint64(1500); nodes <= 6000; nodes += 250 {
			e.Reset()
			lines := lastLines(t, e, gameAt(t, variant, ""), engine.Limits{Nodes: nodes})
			firsts := map[engine.Move]bool{}
			for i, line := range lines {
				firsts[line.Line[0]] = true
				if i > 0 && line.Score.Centipawns > lines[i-1].Score.Centipawns {
					t.Errorf("%s, %d nodes: line %d is out of order in %+v", variant, nodes, i+1, lines)
				}
			}
			if len(firsts) != 3 {
				t.Errorf("%s, %d nodes: the lines are %+v", variant, nodes, lines)
			}
		}
	}
}

func TestEveryMateIsFoundWithMultiPV(t *testing.T) {
	g := gameAt(t, "vesquj", "3p2/2s3/6/2S1b1/1M4/2P3 w - - 0 16")
	var mates []engine.Move
	for i, line := range lastLines(t, engineWith(t, func(o *engine.Options) { o.MultiPV = 50 }), g, engine.Limits{Mate: 3}) {
		if line.Score.IsMate && line.Score.Mate > 0 && line.Score.Mate <= 3 {
			mates = append(mates, line.Line[0])
			if end := checkLine(t, g, line.Line); len(mates) != i+1 || !end.Outcome().Over() {
				t.Errorf("line %d, %v, is out of order or does not end in mate", i+1, line.Line)
			}
		}
	}
	if slices.Sort(mates); !slices.Equal(mates, movesOf("b2b5 b2b6 b2d2")) {
		t.Errorf("the mates are %v", mates)
	}
}

func TestAScoreLeavesTheNoiseOut(t *testing.T) {
	weak, full := engineWith(t, func(o *engine.Options) { o.Skill = engine.MinSkill }), plainEngine(t)
	for _, variant := range []string{"chess", "vesquj", "meggido", "fivequarters+teams"} {
		g := gameAt(t, variant, "")
		for range 5 {
			weak.Reset()
			full.Reset()
			got := think(t, weak, g, engine.Limits{})
			want := think(t, full, g, engine.Limits{Depth: 1, Moves: []engine.Move{got.Best}})
			if got.Score != want.Score {
				t.Errorf("%s: %s scores %+v at the lowest level, and %+v without noise", variant, got.Best, got.Score, want.Score)
			}
		}
	}
}

func TestAParameterChangesTheSearch(t *testing.T) {
	e, g := plainEngine(t), gameAt(t, "chess", "")
	before := think(t, e, g, engine.Limits{Depth: 9}).Nodes
	if err := e.SetParameter("lmrslope", 16); err != nil {
		t.Fatal(err)
	}
	e.Reset()
	if after := think(t, e, g, engine.Limits{Depth: 9}).Nodes; after <= before {
		t.Errorf("gentler reductions take %d nodes, against %d", after, before)
	}
	if !slices.Contains(e.Parameters(g.Variant()), engine.Parameter{Name: "LMRSlope", Value: 16, Least: 16, Most: 128}) {
		t.Errorf("the parameters are %v", e.Parameters(g.Variant()))
	}
	if e.SetParameter("LMRSlope", 15) == nil || e.SetParameter("Slope", 16) == nil {
		t.Error("a bad value or name was taken")
	}
}
