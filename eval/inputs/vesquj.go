package inputs

import (
	"oddboard/engine/rules"
	game "oddboard/engine/vesquj"
	"oddboard/eval/nnue"
)

var (
	vesqujLayout = rectangle(nnue.Layout{Kinds: int(game.President), Places: game.Cells, Phases: 5, KingBucket: vesqujBucket},
		game.Side, game.Side, game.Side)
	vesqujInputs = tabulate(vesqujLayout)
)

// vesqujBucket gives each cell its own, since a President seldom moves and the game turns on mating it.
func vesqujBucket(place int) int { return place/game.Side*game.Side/2 + place%game.Side }

// VeSQuj is what a network sees of veSQuj.
var VeSQuj = &Set{vesqujLayout, func(pos rules.Position) nnue.Follower { return &vesqujFollower{pos: pos.(*game.Position)} }}

type vesqujFollower struct {
	pos *game.Position
	placements
}

func vesqujInput(b *game.Board, c rules.Cell) nnue.Input {
	army, kind := b.At(c)
	return vesqujInputs[army&1][kind&7][c&63]
}

func (f *vesqujFollower) Active(list []nnue.Input) []nnue.Input {
	b := f.pos.Board()
	for cells := b.Occupied(); cells != 0; cells = cells.Rest() {
		list = append(list, vesqujInput(b, cells.First()))
	}
	return list
}

// Step gives two swaps for any move, so the kernel's loop is never mispredicted.
func (f *vesqujFollower) Step(back int, s *nnue.Step) {
	before, after, ply := f.pos.MoveAt(back)
	s.Ply, s.Before, s.After, s.Turn = ply, before.Key(), after.Key(), after.Turn()
	s.Phase = int(vesqujPhases[after.Occupied().Count()&63])
	s.Kings[rules.White] = uint8(after.Pieces(rules.White, game.President).First())
	s.Kings[rules.Black] = uint8(after.Pieces(rules.Black, game.President).First())
	first, second := after.Changed(before)
	s.Swaps = s.Swaps[:2]
	swaps := (*[2]nnue.Swap)(s.Swaps)
	swaps[0].Off, swaps[0].On = vesqujInput(before, first), vesqujInput(after, first)
	swaps[1].Off, swaps[1].On = vesqujInput(before, second), vesqujInput(after, second)
}

// vesqujPhases is by the number of pieces: up to 8, then three more for each phase.
var vesqujPhases = func() (phases [64]uint8) {
	for pieces := range phases {
		phases[pieces] = uint8(min(max(pieces-6, 0)/3, vesqujLayout.Phases-1))
	}
	return phases
}()

func (f *vesqujFollower) Recall(slot int, swaps []nnue.Swap) []nnue.Swap {
	return f.replace(slot, f.pos.Board().Placement(), &vesqujInputs, swaps)
}
