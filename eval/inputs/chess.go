package inputs

import (
	game "oddboard/engine/chess"
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
)

const chessPhases = 4

// Castling rights are not inputs, so the mirror image of a position is nearly as good as it is.
var (
	chessLayout = rectangle(nnue.Layout{Kinds: int(game.King), Places: game.Cells, Phases: chessPhases, KingBucket: chessBucket},
		game.Side, game.Side, game.Side)
	chessInputs = tabulate(chessLayout)
)

// chessBucket gives a bucket to each pair of cells on the first two ranks, one to the next two ranks, and one to the rest.
func chessBucket(place int) int {
	file, rank := place%game.Side, place/game.Side
	if rank < 2 {
		return 2*rank + file/2
	}
	return min(3+rank/2, 5)
}

// Chess is what a network sees of chess.
var Chess = &Set{chessLayout, func(pos rules.Position) nnue.Follower { return &chessFollower{pos: pos.(*game.Position)} }}

type chessFollower struct {
	pos *game.Position
	placements
}

func chessInput(b *game.Board, c rules.Cell) nnue.Input {
	army, kind := b.At(c)
	return chessInputs[army&1][kind&7][c&63]
}

func (f *chessFollower) Active(list []nnue.Input) []nnue.Input {
	b := f.pos.Board()
	for cells := b.Occupied(); cells != 0; cells = cells.Rest() {
		list = append(list, chessInput(b, cells.First()))
	}
	return list
}

func (f *chessFollower) Step(back int, s *nnue.Step) {
	before, after, ply := f.pos.MoveAt(back)
	if m, plain := after.Arrival(); plain && ply > 0 {
		_, placed := after.At(m.To())
		_, taken := before.At(m.To())
		s.Swaps = chessInputs.move(m, before.Turn(), uint8(placed), uint8(taken), s.Swaps)
	} else {
		s.Swaps = s.Swaps[:0]
		for cells := after.Changed(before); cells != 0; cells = cells.Rest() {
			s.Add(chessInput(before, cells.First()), chessInput(after, cells.First()))
		}
	}
	s.Ply, s.Before, s.After, s.Turn = ply, before.Key(), after.Key(), after.Turn()
	s.Kings[rules.White] = uint8(after.Pieces(rules.White, game.King).First())
	s.Kings[rules.Black] = uint8(after.Pieces(rules.Black, game.King).First())
	s.Phase = ChessPhase(after.Occupied().Count())
}

// ChessPhase returns that of a board with so many pieces.
func ChessPhase(pieces int) int { return min((pieces-1)>>3, chessPhases-1) }

func (f *chessFollower) Recall(slot int, swaps []nnue.Swap) []nnue.Swap {
	return f.replace(slot, f.pos.Board().Placement(), &chessInputs, swaps)
}
