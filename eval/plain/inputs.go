package plain

import (
	"oddboard/engine/rules"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
)

// Inputs returns a network's view of a game: each piece on its square or in a hand. Of two armies
// the second sees the board turned over. Nothing is assumed of left and right, or of the seats of more armies.
func Inputs(v *rules.Variant) *inputs.Set {
	b := newBoard(v)
	layout := &nnue.Layout{
		Armies: len(v.Seats), Kinds: len(b.guide.Pieces), Places: b.hand() + 1, Phases: 1,
		Turn: func(viewer rules.Army, place int) int {
			if len(v.Seats) > 2 || viewer == rules.White || place == b.hand() {
				return place
			}
			sq := b.square(place)
			return (v.Ranks-1-sq.Rank)*v.Files + sq.File
		},
	}
	return &inputs.Set{Layout: layout, Follow: func(pos rules.Position) nnue.Follower { return follower{b, layout, pos} }}
}

type follower struct {
	*board
	layout *nnue.Layout
	pos    rules.Position
}

func (f follower) Active(list []nnue.Input) []nnue.Input {
	f.visitPieces(f.pos, func(army rules.Army, kind, place int) { list = append(list, f.layout.Input(army, kind, place)) })
	return list
}

// Step tells of no move, so the accumulator is summed afresh for each position.
func (f follower) Step(_ int, s *nnue.Step) { s.Ply, s.Turn = 0, f.pos.State().Turn }
