package chess

import (
	game "oddboard/engine/chess"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
)

// The weights are in hundredths of a pawn.
var (
	material = [...]taper.Score{
		game.Pawn:   taper.Of(80, 110),
		game.Knight: taper.Of(335, 330),
		game.Bishop: taper.Of(345, 345),
		game.Rook:   taper.Of(460, 590),
		game.Queen:  taper.Of(1000, 1090),
		game.King:   0,
	}
	// centre is for each step, by file or by rank, from the edge toward the middle.
	centre = [...]taper.Score{
		game.Knight: taper.Of(8, 8),
		game.Bishop: taper.Of(3, 3),
		game.Queen:  taper.Of(0, 7),
		game.King:   taper.Of(0, 13),
	}
	// mobility is for each safe cell reached beyond the usual number.
	mobility      = [...]taper.Score{game.Knight: taper.Of(6, 6), game.Bishop: taper.Of(5, 6), game.Rook: taper.Of(3, 5), game.Queen: taper.Of(2, 4)}
	usualMobility = [...]int{game.Knight: 4, game.Bishop: 6, game.Rook: 6, game.Queen: 12}

	undeveloped = taper.Of(-12, 0)
	bishopPair  = taper.Of(28, 55)
	outpost     = taper.Of(24, 14)
	openFile    = taper.Of(32, 8)
	halfOpen    = taper.Of(14, 8)
	seventhRank = taper.Of(10, 20)

	attackedByPawn  = taper.Of(-50, -35)
	attackedByMinor = taper.Of(-35, -25)
	hanging         = taper.Of(-16, -16)

	// The tables of pawn terms are by rank.
	doubled   = taper.Of(-10, -22)
	isolated  = taper.Of(-9, -12)
	connected = [game.Side]taper.Score{1: taper.Of(3, 0), taper.Of(9, 6), taper.Of(11, 8), taper.Of(18, 17), taper.Of(35, 40), taper.Of(70, 70)}
	passed    = [game.Side]taper.Score{1: taper.Of(0, 8), taper.Of(0, 12), taper.Of(4, 28), taper.Of(20, 48), taper.Of(45, 90), taper.Of(85, 140)}
	// passerWeight scales what depends on the pieces: a free path, and the nearness of the Kings.
	passerWeight = [game.Side]int{3: 1, 2, 4, 6}
	freePath     = taper.Of(3, 10)
	ownKingFar   = taper.Of(0, -2)
	enemyKingFar = taper.Of(0, 4)

	// The King's own place counts in the middle game, as do the pawns on and beside its file.
	kingFile    = [game.Side]int{15, 30, 12, -15, -8, -8, 30, 18}
	kingAdvance = -22
	// shelter is by how many ranks ahead of the King the nearest own pawn is; the last is for none.
	shelter = [...]int{-8, 0, -8, -18, -28}

	// Danger to a King is counted in units, whose square is the penalty.
	zoneAttack = [...]int{game.Knight: 7, game.Bishop: 6, game.Rook: 6, game.Queen: 7}
	safeCheck  = [...]int{game.Knight: 18, game.Bishop: 11, game.Rook: 18, game.Queen: 14}
)

const (
	tempo     = 14
	fullPhase = 24 // a minor piece counts 1, a Rook 2 and a Queen 4
)

// placement holds each piece's worth on each cell, material included.
var placement = func() (values [2][game.King + 1][game.Cells]taper.Score) {
	for kind := game.Pawn; kind <= game.King; kind++ {
		for c := range game.Cells {
			value := material[kind] + placeValue(kind, c%game.Side, c/game.Side)
			values[rules.White][kind][c], values[rules.Black][kind][c^56] = value, value
		}
	}
	return values
}()

func placeValue(kind game.Kind, file, rank int) taper.Score {
	fileIn, rankIn := min(file, 7-file), min(rank, 7-rank)
	value := centre[kind].Times(fileIn + rankIn - 3)
	switch {
	case kind == game.Pawn:
		// Central pawns gain by advancing as far as the fifth rank; those on the wings do not.
		value += taper.Of(2*fileIn+(fileIn*fileIn-1)*min(rank-1, 3), 3*(rank-1))
	case kind == game.King:
		value += taper.Of(kingFile[file]+kingAdvance*min(rank, 4), 0)
	case kind == game.Rook && rank == 6:
		value += seventhRank
	case kind == game.Rook:
		value += taper.Of(4*fileIn-6, 0)
	case kind != game.Queen && rank == 0:
		value += undeveloped
	}
	return value
}
