package derived

import (
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
)

// Inputs returns a network's view of a game: each piece on its cell or in a hand, and the checks that
// each army has still to give, as pieces of one more kind in hand.
func Inputs(t *defined.Tables) *inputs.Set {
	layout := newLayout(t)
	table := inputTable(t, func(piece rules.Piece, place int) nnue.Input {
		return layout.Input(defined.ArmyOf(piece), defined.KindOf(piece)-1, place)
	})
	var checks [2]nnue.Input
	if t.Definition().CheckCounting {
		checks = [2]nnue.Input{layout.Input(rules.White, layout.Kinds-1, t.Places()-1), layout.Input(rules.Black, layout.Kinds-1, t.Places()-1)}
	}
	return &inputs.Set{Layout: layout, Follow: func(pos rules.Position) nnue.Follower {
		return &follower{pos: pos.(*defined.Position), table: table, places: t.Places(), checks: checks}
	}}
}

// inputTable returns that of a follower.
func inputTable(t *defined.Tables, input func(piece rules.Piece, place int) nnue.Input) []nnue.Input {
	table := make([]nnue.Input, 2*len(t.Kinds())*t.Places())
	for piece := range t.EachPiece {
		for place := range t.Places() {
			table[int(piece)*t.Places()+place] = input(piece, place)
		}
	}
	return table
}

// newLayout lets Black share White's weights if some turn of the board makes their rules the same.
// Otherwise Black sees the pieces in a second set of places.
func newLayout(t *defined.Tables) *nnue.Layout {
	def, places := t.Definition(), t.Places()
	reflection := func(files, ranks bool) func(int) int {
		return func(place int) int {
			c := place % places
			file, rank := c%def.Files, c/def.Files
			if files && rank < def.Ranks {
				file = def.Files - 1 - file
			}
			if ranks && rank < def.Ranks {
				rank = def.Ranks - 1 - rank
			}
			return place - c + rank*def.Files + file
		}
	}
	holds := func(image func(int) int, swapped bool) bool {
		return t.IsSymmetric(func(c rules.Cell) rules.Cell { return rules.Cell(image(int(c))) }, swapped)
	}
	layout := &nnue.Layout{Armies: 2, Kinds: len(t.Kinds()) - 1, Places: 2 * places, Phases: 1}
	if def.CheckCounting {
		layout.Kinds++
	}
	turn := func(place int) int { return (place + places) % (2 * places) }
	for _, image := range []func(int) int{reflection(true, true), reflection(false, true)} {
		if holds(image, true) {
			turn, layout.Places = image, places
		}
	}
	layout.Turn = func(viewer rules.Army, place int) int {
		if viewer == rules.White {
			return place
		}
		return turn(place)
	}
	if mirror := reflection(true, false); holds(mirror, false) {
		layout.Mirror = mirror
	}
	layout.Regions = regions(def.Files, def.Ranks, places, layout.Places)
	return layout
}

// regions returns each rank, and every block of two by two cells, in each set of places.
func regions(files, ranks, places, all int) (list [][]int) {
	for first := 0; first < all; first += places {
		for rank := range ranks {
			var whole []int
			for file := range files {
				c := first + rank*files + file
				if whole = append(whole, c); file > 0 && rank > 0 {
					list = append(list, []int{c, c - 1, c - files, c - files - 1})
				}
			}
			list = append(list, whole)
		}
	}
	return list
}

type follower struct {
	pos    *defined.Position
	table  []nnue.Input // by piece and place; zero for no piece
	places int
	checks [2]nnue.Input
}

func (f *follower) input(piece rules.Piece, place rules.Cell) nnue.Input {
	return f.table[int(piece)*f.places+int(place)]
}

func (f *follower) Active(list []nnue.Input) []nnue.Input {
	for piece, place := range f.pos.Pieces {
		list = append(list, f.input(piece, place))
	}
	for army, input := range f.checks {
		for range f.pos.Board().ChecksLeft(rules.Army(army)) {
			list = append(list, input)
		}
	}
	return list
}

func (f *follower) Step(back int, s *nnue.Step) {
	before, after, ply := f.pos.MoveAt(back)
	s.Swaps = s.Swaps[:0]
	for _, change := range after.Changes() {
		s.Add(f.input(change.Off, change.Place), f.input(change.On, change.Place))
	}
	if mover := before.Turn(); after.ChecksLeft(mover) < before.ChecksLeft(mover) {
		s.Add(f.checks[mover], 0)
	}
	s.Ply, s.Before, s.After, s.Turn = ply, before.Key(), after.Key(), after.Turn()
}
