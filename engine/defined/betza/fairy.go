package betza

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Fairy-Stockfish does not follow each part of the notation. It pools a piece's destinations, and reaches
// them by any of the few kinds of rider that it has tables for, and that some part calls for. For most
// pieces that comes to the same. This file finds the others, so that their authors can be told.

// fairyPairs holds the pairs of directions that it knows.
const fairyPairs = "fr fl fs br bl bs rf rb rv lf lb lv fh bh rh lh hr hl"

// use is what a move is for. The ways of one use are pooled.
type use struct{ captures, initial bool }

var uses = [...]use{{}, {captures: true}, {initial: true}}

func (u use) covers(moves, captures, initial bool) bool {
	return initial == u.initial && (captures && u.captures || moves && !u.captures)
}

// DiffersFromFairy reports whether Fairy-Stockfish gives the piece other moves on a board.
func (m Movement) DiffersFromFairy(files, ranks int) bool {
	return slices.ContainsFunc(m, func(p Part) bool { return p.Bend != nil }) || slices.ContainsFunc(uses[:], func(u use) bool {
		var ours []Way
		for w := range m.Ways(files, ranks) {
			if u.covers(w.Moves, w.Captures, w.Initial) {
				ours = append(ours, w)
			}
		}
		return !maps.Equal(essence(ours), essence(m.fairyWays(u, files, ranks)))
	})
}

// essence returns the ways as text, without those that another makes needless.
func essence(ways []Way) map[string]bool {
	direct, hops := map[Step]bool{}, map[Step]int{}
	for _, w := range ways {
		direct[w.To], hops[w.To] = direct[w.To] || len(w.Path) == 0, max(hops[w.To], w.Beyond)
	}
	set := map[string]bool{}
	for _, w := range ways {
		if (len(w.Path) == 0 || !direct[w.To]) && (w.Beyond == 0 || w.Beyond == hops[w.To]) {
			set[fmt.Sprint(w.To, w.Path, w.Beyond)] = true
		}
	}
	return set
}

// stroke is a leap in one direction. Of the parts that have the same, it keeps only the last.
type stroke struct {
	Step
	rides, hops bool
}

func (m Movement) fairyWays(u use, files, ranks int) (ways []Way) {
	last := map[stroke]Part{}
	for _, p := range m {
		for _, step := range p.fairySteps() {
			if u.covers(p.Moves, p.Captures, p.Initial) {
				last[stroke{step, p.fairyRange > 0 && p.Hop == NoHop, p.Hop != NoHop}] = p
			}
		}
	}
	destinations, riders := map[Step]bool{}, map[string]bool{}
	for s, p := range last {
		reach := max(p.fairyRange, 1)
		if s.hops && p.counted { // a grasshopper is only a hopper whose range is 1
			p.Hop = Cannon
		}
		switch {
		case !s.rides && !s.hops && !p.Lame && abs(s.Right) < files && abs(s.Forward) < ranks:
			ways = append(ways, Way{To: s.Step})
		case p.fairyRange > 0 && max(abs(s.Right), abs(s.Forward)) > 2:
			continue
		case s.rides || s.hops || p.Lame:
			riders[s.fairyRider(p.Hop)] = true
		}
		for n := 1; n <= min(reach, max(files, ranks)); n++ {
			destinations[Step{n * s.Right, n * s.Forward}] = true
		}
	}
	pooled, _ := Parse(strings.Join(slices.Collect(maps.Keys(riders)), "")) // the notation is valid
	for w := range pooled.Ways(files, ranks) {
		if destinations[w.To] {
			ways = append(ways, w)
		}
	}
	return ways
}

// fairySteps leaves out the directions that it does not know.
func (p Part) fairySteps() []Step {
	splits := p.Atom != 'K' && leaps[p.Atom][0].short == 0
	known := slices.DeleteFunc(slices.Clone(p.directions), func(d direction) bool {
		return len(d) == 2 && !splits && !strings.Contains(fairyPairs, string(d))
	})
	if len(known) == 0 && len(p.directions) > 0 {
		return nil
	}
	return p.steps(known, false)
}

// fairyRider returns the notation of the table that it uses for a stroke which can be blocked, or "" if it has none.
func (s stroke) fairyRider(hop Hop) string {
	l := leap{max(abs(s.Right), abs(s.Forward)), min(abs(s.Right), abs(s.Forward))}
	line := map[Step]string{{1, 0}: "sR", {0, 1}: "vR", {1, 1}: "B"}[Step{abs(s.Right), abs(s.Forward)}]
	switch {
	case !s.rides && !s.hops:
		return map[leap]string{{2, 0}: "nD", {2, 1}: "nN", {2, 2}: "nA", {3, 2}: "nZ"}[l]
	case s.rides && l == leap{2, 1}:
		return "mNN"
	case line == "":
		return ""
	}
	return [...]string{NoHop: "m", Cannon: "p", Grasshopper: "g"}[hop] + line
}
