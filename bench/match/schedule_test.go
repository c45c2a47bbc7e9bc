package match

import (
	"fmt"
	"testing"
)

func TestLineups(t *testing.T) {
	for _, c := range []struct {
		engines, players int
		format           Format
		want             string
	}{
		{3, 2, RoundRobin, "[[0 1] [0 2] [1 2]]"},
		{3, 2, Gauntlet, "[[0 1] [0 2]]"},
		{2, 4, RoundRobin, "[[0 1 1 1]]"},
		{3, 3, RoundRobin, "[[0 1 2]]"},
		{4, 3, RoundRobin, "[[0 1 2] [0 1 3] [0 2 3] [1 2 3]]"},
		{3, 4, Gauntlet, "[[0 1 1 1] [0 2 2 2]]"},
		{3, 4, RoundRobin, "[[0 1 1 1] [0 2 2 2] [1 0 0 0] [1 2 2 2] [2 0 0 0] [2 1 1 1]]"},
	} {
		if got := fmt.Sprint(lineups(c.engines, c.players, c.format)); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestFourEnginesSitInEveryOrder(t *testing.T) {
	s := schedule{players: 4, setSize: 4, lineups: lineups(4, 4, RoundRobin), games: 24, shard: Shard{1, 1}}
	orders := map[string]bool{}
	for round := range s.rounds() {
		orders[fmt.Sprint(s.fixture(round).engines)] = true
	}
	if len(orders) != 24 {
		t.Errorf("24 games have %d orders", len(orders))
	}
}

func TestShardsPlayEachGameOnce(t *testing.T) {
	for players := 2; players <= 4; players++ {
		for games := 1; games < 30; games++ {
			for shards := 1; shards < 6; shards++ {
				times := make([]int, games)
				for index := range shards {
					s := schedule{players: players, setSize: players, games: games, shard: Shard{index + 1, shards}}
					for round := range s.rounds() {
						times[s.number(round)]++
					}
				}
				for game, n := range times {
					if n != 1 {
						t.Fatalf("%d players, %d games, %d shards: game %d is played %d times", players, games, shards, game, n)
					}
				}
			}
		}
	}
}
