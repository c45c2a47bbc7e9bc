package api

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"oddboard/engine"
)

// A table that is kept and played on must answer just as its saved form does.
func TestTheShelfAndTheTailChangeNoAnswer(t *testing.T) {
	for _, variant := range []string{"vesquj", "shogi", "fivequarters-pawnless+conference", "fivequarters-pawnless+ring"} {
		random, kept := rand.New(rand.NewPCG(34, 2)), testService()
		v, _ := engine.FindVariant(variant)
		last := post[update](t, kept, "new", map[string]any{"variant": variant, "levels": make([]int, v.Players()), "clock": "5+1"})
		for step := 0; step < 60 && !last.Game.Over; step++ {
			move := last.Position.Choices[random.IntN(len(last.Position.Choices))].Move
			if last.Position.Decision == engine.ToPropose {
				move = engine.Move(last.Position.Example)
			}
			route, request := "move", map[string]any{"game": last.Game.PGN, "move": move, "confirmed": true, "spent": 77 * step}
			if step%25 == 24 {
				route = "resign"
			} else if step%7 == 6 || step == 25 {
				route = "undo"
			}
			whole, fresh := post[update](t, kept, route, request), post[update](t, testService(), route, request)
			request["brief"] = true
			brief := post[update](t, kept, route, request)
			if brief.Game.IsTail {
				brief.Game.Nodes = slices.Concat(last.Game.Nodes[:brief.Game.Nodes[0].Ply], brief.Game.Nodes)
				brief.Game.IsTail, brief.Game.Steps = false, fresh.Game.Steps
			}
			if !reflect.DeepEqual(whole, fresh) || !reflect.DeepEqual(brief, fresh) {
				t.Fatalf("%s %s differs after\n%s", route, move, last.Game.PGN)
			}
			last = fresh
		}
	}
}
