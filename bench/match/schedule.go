package match

import (
	"iter"
	"slices"

	"oddboard/bench/match/standings"
)

// schedule lays out the games. Each line-up plays a set on the first opening, then on the second,
// and so on. A shard takes whole sets, so that its own statistics are sound too.
type schedule struct {
	players int
	setSize int     // one game for each player, or a single game in self-play
	lineups [][]int // an engine for each player
	games   int     // in all shards
	shard   Shard
}

// fixture is a game to be played.
type fixture struct {
	round   standings.Round
	opening int
	engines []int // by player
}

func newSchedule(c Config) schedule {
	s := schedule{players: c.Variant.Players(), games: c.Games, shard: c.Shard}
	s.setSize, s.lineups = s.players, lineups(len(c.entrants()), s.players, c.Format)
	if c.Format == SelfPlay {
		s.setSize, s.lineups = 1, [][]int{make([]int, s.players)}
	}
	if cycle := len(s.lineups) * s.setSize; s.games == 0 && c.SPRT == nil {
		s.games = (shortMatch + cycle - 1) / cycle * cycle
	} else if s.games == 0 {
		s.games = longestTest
	}
	return s
}

// lineups gives a round robin every choice of different engines. Where there are too few for
// that, and in a gauntlet, one engine meets copies of another.
func lineups(engines, players int, format Format) (all [][]int) {
	if format == RoundRobin && engines >= players {
		return choices(nil, engines, players)
	}
	for lone := range engines {
		for copied := range engines {
			if copied != lone && (lone == 0 || format == RoundRobin && engines > 2) {
				all = append(all, append([]int{lone}, slices.Repeat([]int{copied}, players-1)...))
			}
		}
	}
	return all
}

// choices returns every rising list of a size that starts with chosen.
func choices(chosen []int, engines, size int) (all [][]int) {
	if len(chosen) == size {
		return [][]int{slices.Clone(chosen)}
	}
	for next := range engines {
		if len(chosen) == 0 || next > chosen[len(chosen)-1] {
			all = append(all, choices(append(chosen, next), engines, size)...)
		}
	}
	return all
}

func (s schedule) number(r standings.Round) int { return r.Set*s.setSize + r.Rotation }

func (s schedule) has(r standings.Round) bool {
	return r.Set < s.games && s.number(r) < s.games && r.Set%s.shard.Count == s.shard.Index-1
}

// rounds yields this shard's games in order.
func (s schedule) rounds() iter.Seq[standings.Round] {
	return func(yield func(standings.Round) bool) {
		for set := s.shard.Index - 1; set*s.setSize < s.games; set += s.shard.Count {
			for rotation := range s.setSize {
				if r := (standings.Round{Set: set, Rotation: rotation}); !s.has(r) || !yield(r) {
					return
				}
			}
		}
	}
}

func (s schedule) size() (games int) {
	for range s.rounds() {
		games++
	}
	return games
}

// period returns after how many sets every line-up has met every opening of a book, in each of its orders.
func (s schedule) period(openings int) int {
	orders := 1
	if rest := s.lineups[0][1:]; rest[0] != rest[len(rest)-1] { // copies of one engine have only one
		for n := range rest {
			orders *= n + 1
		}
	}
	return lcm(openings, orders) * len(s.lineups)
}

func lcm(a, b int) int {
	multiple := a
	for multiple%b != 0 {
		multiple += a
	}
	return multiple
}

func (s schedule) fixture(r standings.Round) fixture {
	f := fixture{round: r, opening: r.Set / len(s.lineups)}
	lineup := reorder(s.lineups[r.Set%len(s.lineups)], f.opening)
	for player := range s.players {
		f.engines = append(f.engines, lineup[r.Position(player, s.players)])
	}
	return f
}

// reorder steps through the orders of all but the first engine. Rotation alone would give each
// engine the same neighbours in every game.
func reorder(lineup []int, step int) []int {
	order, rest := []int{lineup[0]}, slices.Clone(lineup[1:])
	for len(rest) > 0 {
		i := step % len(rest)
		step /= len(rest)
		order = append(order, rest[i])
		rest = slices.Delete(rest, i, i+1)
	}
	return order
}
