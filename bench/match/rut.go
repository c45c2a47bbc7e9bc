package match

import (
	"fmt"
	"slices"
	"sync/atomic"

	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
)

// How many sets in a row each line-up may waste on repeats.
const (
	// Engines that nothing sets varying need only show that they do not: in so many passes through a
	// small book, or in so many sets of a larger.
	steadyPasses, steadySets = 2, 10
	// Where chance has a part, a new game may be rare and still come.
	chanceSets = 50
)

// rut finds that a match can only repeat itself. No engine says whether it plays alike each time, so
// that is judged from its games.
type rut struct {
	// firstReplay is the first set whose fixture this shard has had before, or zero if the book deals by chance.
	firstReplay int
	pass        int // this shard's sets before that
	lineups     int
	steady      bool // no clock, option or game so far suggests that the engines vary
	counted     int  // the sets that count
	wasted      int  // the sets in a row that did not count
	stuck       atomic.Bool
}

func newRut(s schedule, openings int, engines []player.Spec) *rut {
	r := &rut{firstReplay: lcm(s.period(openings), s.shard.Count), lineups: len(s.lineups)}
	r.pass = r.firstReplay / s.shard.Count
	r.steady = openings > 0 && !slices.ContainsFunc(engines, func(e player.Spec) bool {
		threads, set := e.Value(player.Threads)
		_, weakened := e.Value("Skill Level")
		return e.Limits.Timed() || set && threads != "1" || weakened
	})
	return r
}

// note takes in a completed set.
func (r *rut) note(set int, counts bool) {
	switch {
	case counts:
		r.counted++
		r.wasted, r.steady = 0, r.steady && r.counted <= r.pass
	case set >= r.firstReplay: // before that, a book may hold one opening many times and others after it
		r.wasted++
	}
}

// judge decides, for good, whether the sets so far show a rut.
func (r *rut) judge() {
	patience := max(r.pass, chanceSets*r.lineups)
	if r.steady {
		patience = min(steadyPasses*r.pass, steadySets*r.lineups)
	}
	if r.wasted >= patience {
		r.stuck.Store(true)
	}
}

// ends reports whether the match is to stop before a round. It is safe for concurrent use.
func (r *rut) ends(round standings.Round) bool {
	return r.stuck.Load() && round.Rotation == 0 && round.Set >= r.firstReplay
}

// explainRut says why a match has stopped short, if it has.
func (m *match) explainRut() string {
	played := m.summary().Played()
	if !m.rut.stuck.Load() || played == m.schedule.size() {
		return ""
	}
	subject, remedy := "match", "more openings, with --openings or --opening-moves"
	if m.Format == SelfPlay {
		subject, remedy = "survey", "a wider --spread or more --opening-moves"
	}
	return fmt.Sprintf("The %s stops after %s, since it can only repeat itself. New games need %s.\n", subject, standings.Count(played, "game"), remedy)
}
