package inputs

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
)

const (
	// fivequartersHand is the place after the cells. Each piece held counts once.
	fivequartersHand = game.Cells

	// The pieces of no army.
	unowned      rules.Army = game.Armies
	neutralPiece            = 0
	theRing                 = 1
)

// The phase is the rule book and the number of living armies. There is no mirror image: it would reverse the turns.
var fivequartersLayout = &nnue.Layout{
	Armies: game.Armies, Kinds: game.Kinds, Unowned: 2, Places: lastThreat + 1, Relations: lastThreat - fivequartersHand,
	Phases: game.Books * game.Armies, Books: game.Books, Regions: fivequartersRegions(),
	Turn: turnFivequarters, PolicyRows: fivequartersPolicyRows,
}

func turnFivequarters(viewer rules.Army, place int) int {
	if place >= fivequartersHand {
		return place
	}
	seen, c := game.SeenBy(viewer, rules.Cell(place)), rules.Cell(0)
	for game.SquareOf(c) != seen {
		c++
	}
	return int(c)
}

// fivequartersRegions returns the ranks of each outer quarter, the centre, and each kind of threat from any rival.
func fivequartersRegions() [][]int {
	const depth = game.Side / 3
	regions := make([][]int, game.Armies*depth+1)
	for c := range rules.Cell(game.Cells) {
		region := len(regions) - 1
		for army := range rules.Army(game.Armies) {
			if rank := game.SeenBy(army, c).Rank; rank < depth {
				region = int(army)*depth + rank
			}
		}
		regions[region] = append(regions[region], int(c))
	}
	alike := func(first, count, apart int) {
		var region []int
		for i := range count {
			region = append(region, first+i*apart)
		}
		regions = append(regions, region)
	}
	alike(pressed, seats, 1)
	for _, first := range []int{0, seats} {
		for _, threat := range []int{checked, checkable, screened} {
			alike(threat+first, seats, 1)
		}
		for peril := range perils {
			alike(attacked+first*perils+peril, seats, perils)
		}
	}
	return regions
}

// Fivequarters is what a network sees of Fivequarters.
var Fivequarters = &Set{fivequartersLayout, func(pos rules.Position) nnue.Follower { return &fivequartersFollower{pos: pos.(*game.Position)} }}

type fivequartersFollower struct {
	pos     *game.Position
	threats threats
}

func fivequartersInput(b *game.Board, c rules.Cell) nnue.Input {
	switch piece := b.At(c); {
	case piece.Kind() != 0:
		return fivequartersLayout.Input(piece.Army(), int(piece.Kind()), int(c))
	case piece != 0:
		return fivequartersLayout.Input(unowned, neutralPiece, int(c))
	}
	return 0
}

func ringInput(b *game.Board) nnue.Input {
	if c, onBoard := b.Ring(); onBoard {
		return fivequartersLayout.Input(unowned, theRing, int(c))
	}
	return 0
}

// heldInputs yields each army's each kind of piece in hand, with its input.
func heldInputs(yield func(army rules.Army, kind game.Kind, input nnue.Input)) {
	for army := range rules.Army(game.Armies) {
		for _, kind := range game.HandKinds {
			yield(army, kind, fivequartersLayout.Input(army, int(kind), fivequartersHand))
		}
	}
}

func (f *fivequartersFollower) Active(list []nnue.Input) []nnue.Input {
	b := f.pos.Board()
	for cells := b.Occupied(); !cells.Empty(); cells = cells.Rest() {
		list = append(list, fivequartersInput(b, cells.First()))
	}
	heldInputs(func(army rules.Army, kind game.Kind, input nnue.Input) {
		for range b.InHand(army, kind) {
			list = append(list, input)
		}
	})
	if ring := ringInput(b); ring != 0 {
		list = append(list, ring)
	}
	// Where only Red has an ally the seats differ. A piece of no kind in Red's hand tells each army which is its own.
	if b.Ally(game.Red) != game.Red && b.Ally(game.Orange) == game.Orange {
		list = append(list, fivequartersLayout.Input(game.Red, 0, fivequartersHand))
	}
	return list
}

func (f *fivequartersFollower) Step(back int, s *nnue.Step) {
	before, after, ply := f.pos.MoveAt(back)
	s.Swaps = s.Swaps[:0]
	for cells := after.Changed(before); !cells.Empty(); cells = cells.Rest() {
		c := cells.First()
		s.Add(fivequartersInput(before, c), fivequartersInput(after, c))
	}
	s.Add(ringInput(before), ringInput(after))
	if !after.SameHands(before) {
		heldInputs(func(army rules.Army, kind game.Kind, input nnue.Input) {
			gained := after.InHand(army, kind) - before.InHand(army, kind)
			for range gained {
				s.Add(0, input)
			}
			for range -gained {
				s.Add(input, 0)
			}
		})
	}
	s.Ply, s.Before, s.After, s.Turn = ply, before.Key(), after.Key(), after.Turn()
	s.Phase = after.Book()*game.Armies + max(after.Living().Count()-1, 0)
}
