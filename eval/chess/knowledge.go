package chess

import (
	"oddboard/engine/bitboard"
	game "oddboard/engine/chess"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
)

// knownWin is above what a network says of any ending that is not yet won, so the search heads for these.
const knownWin = 4000

// Endgame adds to a network what self-play at a few hundred nodes cannot teach it: how to mate, and
// which endings do not win.
func Endgame(pos rules.Position, network rules.Evaluator) rules.Evaluator {
	return &knowledge{pos.(*game.Position), network}
}

type knowledge struct {
	pos     *game.Position
	network rules.Evaluator
}

func (k *knowledge) Evaluate() int {
	const fewPieces = 7
	b := k.pos.Board()
	if b.Army(rules.White).Rest().Several() && b.Army(rules.Black).Rest().Several() && b.Occupied().Count() > fewPieces {
		return taper.Fade(k.network.Evaluate(), b.Quiet())
	}
	us, them := b.Turn(), b.Turn().Other()
	switch {
	case isKnownWin(b, us):
		return mating(b, us)
	case isKnownWin(b, them):
		return -mating(b, them)
	}
	value, leader := k.network.Evaluate(), us
	if value < 0 {
		leader = them
	}
	return taper.Fade(value/drawishness(b, leader), b.Quiet())
}

// isKnownWin reports whether an army has mating material against a bare King, or a Queen against a Rook.
func isKnownWin(b *game.Board, strong rules.Army) bool {
	defenders := b.Army(strong.Other()) &^ b.Both(game.King)
	if defenders != 0 {
		return !defenders.Several() && defenders&b.Both(game.Rook) != 0 && b.Pieces(strong, game.Queen) != 0
	}
	bishops := b.Both(game.Bishop)
	return b.Both(game.Queen)|b.Both(game.Rook) != 0 || bishops != 0 && b.Both(game.Knight) != 0 ||
		bishops&game.DarkCells != 0 && bishops&^game.DarkCells != 0
}

// mating scores a known win by the material, and by how far the defending King has been driven.
func mating(b *game.Board, strong rules.Army) int {
	const pawnWorth, phaseWorth, lastPlies = 100, 250, 20
	hunter, prey := b.Pieces(strong, game.King).First(), b.Pieces(strong.Other(), game.King).First()
	value := knownWin + pawnWorth*b.Both(game.Pawn).Count() + phaseWorth*(phaseOf(b, b.Army(strong))-3*phaseOf(b, b.Army(strong.Other())))
	value += 2*cornering(b, strong) + 25*fromCentre(prey) - 10*fromCentre(hunter)
	for knights := b.Both(game.Knight); knights != 0; knights = knights.Rest() {
		value -= 8 * distance(knights.First(), prey)
	}
	// Fading all along would swamp these small differences.
	return value * max(1, min(100-b.Quiet(), lastPlies)) / lastPlies
}

// fromCentre counts the files and ranks to the nearest of the four central cells.
func fromCentre(c rules.Cell) int {
	file, rank := int(c%game.Side), int(c/game.Side)
	return max(3-file, file-4) + max(3-rank, rank-4)
}

// drawishness returns by how much to divide the leader's edge, in an ending that seldom wins.
func drawishness(b *game.Board, leader rules.Army) int {
	pawns := b.Pieces(leader, game.Pawn)
	force, resistance := phaseOf(b, b.Army(leader)), phaseOf(b, b.Army(leader.Other()))
	knights, bishops := b.Pieces(leader, game.Knight), b.Pieces(leader, game.Bishop)
	sameColour := bishops&game.DarkCells == 0 || bishops&^game.DarkCells == 0
	switch {
	case pawns != 0 && force == bishops.Count() && holdsTheCorner(b, leader):
		return 32
	case pawns != 0:
		return 1
	case force <= 1, force == 2 && knights.Several(), force == bishops.Count() && sameColour:
		return 32
	case force-resistance <= 1:
		return 8
	}
	return 1
}

// holdsTheCorner reports whether all the leader's pawns are on one Rook's file, with the enemy King
// at the corner where they promote, and no Bishop to drive it out.
func holdsTheCorner(b *game.Board, leader rules.Army) bool {
	pawns := b.Pieces(leader, game.Pawn)
	file := pawns.First() % game.Side
	corner := file + rules.Cell(leader.Other())*(game.Cells-game.Side)
	colour := game.DarkCells
	if bitboard.Of(corner)&colour == 0 {
		colour = ^colour
	}
	return (file == 0 || file == game.Side-1) && pawns&^(game.FileA<<file) == 0 && b.Pieces(leader, game.Bishop)&colour == 0 &&
		distance(b.Pieces(leader.Other(), game.King).First(), corner) <= 1
}
