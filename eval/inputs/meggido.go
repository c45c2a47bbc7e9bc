package inputs

import (
	game "oddboard/engine/meggido"
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
	"oddboard/internal/boolean"
)

// meggidoHand is the place after the cells. Each piece held counts once.
const meggidoHand = game.Cells

// Captured pieces come back, so the game has no phases.
var meggidoLayout = withOffsets(rectangle(nnue.Layout{Kinds: game.Kinds, Places: meggidoHand + 1, Phases: 1, Regions: meggidoRegions()},
	game.Files, game.Ranks, int(game.CellAt(0, 1))))

// meggidoRegions returns the ranks, the hand, and the blocks of three by three cells with their mirror images.
func meggidoRegions() [][]int {
	const block, across = 3, 3 // blocks from the edge to the centre
	regions := make([][]int, game.Ranks+game.Ranks/block*across)
	for rank := range game.Ranks {
		for file := range game.Files {
			for _, region := range []int{rank, game.Ranks + rank/block*across + min(file, game.Files-1-file)/block} {
				regions[region] = append(regions[region], int(game.CellAt(file, rank)))
			}
		}
	}
	return append(regions, []int{meggidoHand})
}

// Meggido is what a network sees of Har Meggido.
var Meggido = &Set{meggidoLayout, func(pos rules.Position) nnue.Follower { return meggidoFollower{pos.(*game.Position)} }}

type meggidoFollower struct{ pos *game.Position }

// meggidoFirsts holds each piece's input in the first place.
var meggidoFirsts = func() (firsts [256]nnue.Input) {
	for t := 1; t < len(firsts); t++ {
		firsts[t] = meggidoLayout.Input(game.Token(t).Army(), int(game.Token(t).Kind()), 0)
	}
	return firsts
}()

// meggidoInputIn returns that of a piece in a place, and zero for no piece.
func meggidoInputIn(piece game.Token, place uint16) nnue.Input {
	return meggidoFirsts[piece] + nnue.Input(place)*nnue.Input(boolean.Int(piece != 0))
}

func meggidoInput(piece game.Token, c rules.Cell) nnue.Input {
	return meggidoInputIn(piece, uint16(min(c, meggidoHand)))
}

func (f meggidoFollower) Active(list []nnue.Input) []nnue.Input {
	for c, piece := range f.pos.PiecesAt(f.pos.Ply(), 0, game.Ranks-1) {
		list = append(list, meggidoInput(piece, c))
		for army := range rules.Army(2) {
			if input := (window{army, f.pos.King(army)}).input(piece, c); input != 0 {
				list = append(list, input)
			}
		}
	}
	for army := range rules.Army(2) {
		for kind := range game.Kind(game.HandKinds) {
			for range f.pos.InHand(army, kind) {
				list = append(list, meggidoInput(game.NewToken(army, kind), rules.Hand))
			}
		}
	}
	return list
}

func (f meggidoFollower) Step(back int, s *nnue.Step) {
	ply := f.pos.Ply() - back
	s.Ply, s.Before, s.After, s.Turn = ply, f.pos.KeyAt(max(ply-1, 0)), f.pos.KeyAt(ply), f.pos.Turn()
	c := f.pos.ChangeAt(ply)
	s.Swaps = append(s.Swaps[:0], nnue.Swap{Off: meggidoInput(c.Lifted, c.From), On: meggidoInput(c.Placed, c.To)})
	if c.Captured != 0 {
		capture := nnue.Swap{Off: meggidoInput(c.Captured, c.To)}
		if kind, held := c.Captured.Held(); held {
			capture.On = meggidoInput(game.NewToken(c.Placed.Army(), kind), rules.Hand)
		}
		s.Swaps = append(s.Swaps, capture)
	}
	f.follow(rules.White, ply, s)
	f.follow(rules.Black, ply, s)
}
