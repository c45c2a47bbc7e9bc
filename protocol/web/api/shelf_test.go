package api

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/protocol/table"
)

// longGame plays at random, until a game lasts so long.
func longGame(t testing.TB, variant string, plies int) *table.Table {
	t.Helper()
	v, err := engine.FindVariant(variant)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(34, 1))
	for {
		game, err := table.New(table.Setup{Variant: v, Levels: make([]table.Level, v.Players()), Control: table.Control{Base: time.Hour}})
		for err == nil && game.Plies() < plies && !game.Outcome().Over() {
			choices := game.Board().Choices()
			if safe := slices.DeleteFunc(slices.Clone(choices), func(c engine.Choice) bool { return c.Peril != "" }); len(safe) > 0 {
				choices = safe
			}
			err = game.Play(choices[random.IntN(len(choices))].Move, 0)
		}
		if err != nil {
			t.Fatal(err)
		}
		if !game.Outcome().Over() {
			return game
		}
	}
}

func BenchmarkLongGames(b *testing.B) {
	for _, c := range []struct {
		variant string
		plies   int
	}{{"vesquj", 2}, {"meggido", 400}, {"fivequarters", 1000}} {
		game, routes := longGame(b, c.variant, c.plies), testService().Routes()
		for route, request := range map[string]map[string]any{
			"show": {"game": game.PGN(), "ply": c.plies - 1},
			"move": {"game": game.PGN(), "move": game.Board().Choices()[0].Move, "confirmed": true, "brief": true},
		} {
			b.Run(c.variant+"/"+route, func(b *testing.B) {
				body, _ := json.Marshal(request)
				for b.Loop() {
					if err := routes[route].Answer(&Request{Context: b.Context(), Body: body, Send: func(value any) {
						answer, _ := json.Marshal(value)
						b.ReportMetric(float64(len(answer)), "bytes")
					}}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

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
