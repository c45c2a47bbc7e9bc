package chess

import (
	game "oddboard/engine/chess"
	"oddboard/engine/rules"
)

// endgamePhase is the phase from which judgeEndgame applies.
const endgamePhase = 8

// judgeEndgame corrects White's value where material misleads: it shrinks edges that seldom win,
// and shows the way to mate a bare King.
func judgeEndgame(b *game.Board, value int) int {
	strong, sign := rules.White, 1
	if value < 0 {
		strong, sign = rules.Black, -1
	}
	weak := strong.Other()
	pawns := b.Pieces(strong, game.Pawn).Count()
	force, resistance := phaseOf(b, b.Army(strong)), phaseOf(b, b.Army(weak))
	bishops := b.Both(game.Bishop)
	onlyKnights := force == b.Pieces(strong, game.Knight).Count()
	switch {
	case pawns == 0 && (force <= 1 || force == 2 && onlyKnights):
		return value / 16
	case pawns == 0 && force-resistance <= 1:
		return value / 4
	case force == 1 && resistance == 1 && (bishops&game.DarkCells).Count() == 1 && (bishops&^game.DarkCells).Count() == 1:
		return value / 2
	case !b.Army(weak).Several() && force >= 2:
		return value + sign*cornering(b, strong)
	}
	return value * min(12+2*pawns+2*max(force-resistance, 0), 20) / 20
}

// cornering rewards closing in on a bare King. With a lone Bishop, only corners of its colour serve.
func cornering(b *game.Board, strong rules.Army) int {
	hunter, prey := b.Pieces(strong, game.King).First(), b.Pieces(strong.Other(), game.King).First()
	bonus := 200 - 15*distance(hunter, prey)
	if bishops := b.Both(game.Bishop); bishops.Count() == 1 && b.Both(game.Rook)|b.Both(game.Queen) == 0 {
		file, rank := int(prey%game.Side), int(prey/game.Side)
		if bishops&game.DarkCells == 0 {
			file = game.Side - 1 - file
		}
		bonus += 30 * max(file+rank-7, 7-file-rank)
	}
	return bonus
}
