package standings

import (
	"slices"

	"oddboard/bench/match/stats"
)

// Record is how an engine or a seat did.
type Record struct {
	Name     string `json:"name"`
	Games    int    `json:"games"`
	Wins     int    `json:"wins"`
	Draws    int    `json:"draws"` // first places shared
	Losses   int    `json:"losses"`
	Forfeits int    `json:"forfeits"`
	Places   []int  `json:"places"` // how often it came first, second and so on

	Score     Estimate `json:"score"` // its share of the wins
	MeanPlace Estimate `json:"mean_place"`
}

// tally gathers a Record.
type tally struct {
	counts        Record
	winPlies      int
	points, depth stats.Sample
}

func newTally(name string, players int) *tally {
	return &tally{counts: Record{Name: name, Places: make([]int, players)}}
}

func (t *tally) clone() *tally {
	clone := tally{t.counts, t.winPlies, t.points.Clone(), t.depth.Clone()}
	clone.counts.Places = slices.Clone(t.counts.Places)
	return &clone
}

// result is the end of a game.
type result struct {
	places      []int // by player
	termination Termination
	plies       int
}

// share is what a tally got from the seats it had in a set.
type share struct {
	seats         int
	points, depth float64 // depth is the place, from 0 for first to 1 for last
}

// Points returns a player's part of the win, which those who tie for first divide.
func Points(places []int, player int) float64 {
	ahead, level := rank(places, player)
	if ahead > 0 {
		return 0
	}
	return 1 / float64(level)
}

// rank counts the players ahead of one, and those level with it, itself included.
func rank(places []int, player int) (ahead, level int) {
	for _, place := range places {
		if place < places[player] {
			ahead++
		} else if place == places[player] {
			level++
		}
	}
	return ahead, level
}

// place counts one seat's result. Players who tie divide the places they fill.
func (t *tally) place(s share, r result, player int) share {
	ahead, level := rank(r.places, player)
	t.counts.Games++
	t.counts.Places[ahead]++
	switch {
	case ahead > 0:
		t.counts.Losses++
	case level > 1:
		t.counts.Draws++
	default:
		t.counts.Wins++
		t.winPlies += r.plies
	}
	if ahead == len(r.places)-1 && r.termination.IsForfeit() {
		t.counts.Forfeits++
	}
	s.seats++
	s.points += Points(r.places, player)
	s.depth += (float64(ahead) + float64(level-1)/2) / float64(len(r.places)-1)
	return s
}

func (t *tally) add(s share) {
	t.points.Add(s.seats, s.points, 1)
	t.depth.Add(s.seats, s.depth, 1)
}

func (t *tally) record() Record {
	r, players := t.counts, len(t.counts.Places)
	r.Score = NewEstimate(t.points.Mean())
	if players > 2 {
		r.Score = NewEstimate(t.points.Share())
	}
	r.MeanPlace = NewEstimate(t.depth.Mean().Map(func(depth float64) float64 { return 1 + depth*float64(players-1) }))
	return r
}
