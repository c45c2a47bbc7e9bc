package betza

import (
	"cmp"
	"iter"
	"slices"
)

// Way is one path to one destination. Its steps count from where the piece stands, and never leave
// the rectangle between there and the destination.
type Way struct {
	To   Step
	Path []Step // the cells passed on the way, in order
	// Beyond is zero if the path must be empty. Otherwise exactly one piece must stand on it, at
	// most so many leaps short of the destination.
	Beyond          int
	Moves, Captures bool
	Initial         bool
}

// Ways yields the ways that fit on a board.
func (m Movement) Ways(files, ranks int) iter.Seq[Way] {
	return func(yield func(Way) bool) {
		for _, part := range m {
			t := tracer{Part: part, files: files, ranks: ranks}
			for _, step := range part.steps(part.directions, part.firstEdition) {
				t.ride(part.Leg, step, nil, part.Bend)
			}
			for _, way := range t.ways {
				if !yield(way) {
					return
				}
			}
		}
	}
}

// tracer collects the ways of one part.
type tracer struct {
	Part
	files, ranks int
	ways         []Way
}

// ride follows a leg from the end of a path, and any leg after it from each cell that it reaches.
func (t *tracer) ride(leg Leg, step Step, path []Step, next *Leg) {
	var at Step
	if len(path) > 0 {
		at = path[len(path)-1]
	}
	for count := 1; count <= leg.Range || t.Hop != NoHop && t.firstEdition; count++ {
		if t.Lame {
			path = appendPassed(slices.Clip(path), at, step)
		}
		at = at.plus(step)
		if abs(at.Right) >= t.files || abs(at.Forward) >= t.ranks {
			return
		}
		if next == nil || !t.MustBend {
			t.arrive(at, path)
		}
		path = append(slices.Clip(path), at)
		if next != nil {
			for _, turned := range next.outward(step) {
				t.ride(*next, turned, path, nil)
			}
		}
	}
}

func (t *tracer) arrive(to Step, path []Step) {
	way := Way{To: to, Path: path, Moves: t.Moves, Captures: t.captures(), Initial: t.Initial}
	switch t.Hop {
	case Cannon:
		way.Beyond = min(t.Range, len(path))
	case Grasshopper:
		way.Beyond = 1
	}
	if (t.Hop == NoHop || len(path) > 0) && (way.Moves || way.Captures) {
		t.ways = append(t.ways, way)
	}
}

func (p Part) captures() bool { return p.Captures && (!p.Initial || p.firstEdition) }

// Gait returns the displacements of the moves to an empty cell that fit on a board, whatever they need of the
// cells between: the initial ones, or the others. A hopper's include the next cell, as in Fairy-Stockfish.
func (m Movement) Gait(initial bool, files, ranks int) map[Step]bool {
	gait := map[Step]bool{}
	for w := range m.Ways(files+1, ranks+1) {
		if w.Moves && w.Initial == initial {
			gait[w.To] = true
			if w.Beyond > 0 {
				gait[w.Path[0]] = true
			}
		}
	}
	return gait
}

// appendPassed adds the cells on which a lame leap is blocked: it goes straight, and then diagonally.
func appendPassed(path []Step, at, leap Step) []Step {
	for left := leap; max(abs(left.Right), abs(left.Forward)) > 1; {
		var step Step
		if abs(left.Right) >= abs(left.Forward) {
			step.Right = cmp.Compare(left.Right, 0)
		}
		if abs(left.Forward) >= abs(left.Right) {
			step.Forward = cmp.Compare(left.Forward, 0)
		}
		at, left = at.plus(step), Step{left.Right - step.Right, left.Forward - step.Forward}
		path = append(path, at)
	}
	return path
}

func abs(n int) int { return max(n, -n) }
