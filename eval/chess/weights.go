package chess

import (
	_ "embed"

	game "oddboard/engine/chess"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
	"oddboard/eval/terms"
)

const fullPhase = 24 // a minor piece counts 1, a Rook 2 and a Queen 4

var (
	usualMobility = [...]int{game.Knight: 4, game.Bishop: 6, game.Rook: 6, game.Queen: 12}
	// passerWeight scales, by rank, what depends on the pieces: a free path, and the nearness of the Kings.
	passerWeight = [game.Side]int{3: 1, 2, 4, 6}
)

// weights are the terms, laid out for speed.
type weights struct {
	// placement holds each piece's worth on each cell, material included.
	placement [2][game.King + 1][game.Cells]taper.Score
	// mobility is for each safe cell reached beyond the usual number.
	mobility                                 [game.King]taper.Score
	bishopPair, outpost, openFile, halfOpen  taper.Score
	attackedByPawn, attackedByMinor, hanging taper.Score

	doubled, isolated                  taper.Score
	connected, passed                  [game.Side]taper.Score // by rank
	freePath, ownKingFar, enemyKingFar taper.Score

	// shelter is by how many ranks ahead of the King the nearest own pawn is; the last is for none.
	shelter [5]int
	// Danger to a King is counted in units, whose square is the penalty.
	zoneAttack, safeCheck [game.King]int
	tempo                 int
}

//go:embed terms.txt
var termsText string

// Tunable is the evaluation.
var Tunable = &terms.Tunable{
	Terms: terms.Parse(termsText),
	With: func(t terms.List) func(rules.Position) rules.Evaluator {
		w := newWeights(t)
		return func(pos rules.Position) rules.Evaluator { return &evaluator{pos: pos.(*game.Position), weights: w} }
	},
}

func newWeights(t terms.List) *weights {
	w := &weights{
		bishopPair: t.Score("bishop-pair"), outpost: t.Score("outpost"),
		openFile: t.Score("open-file"), halfOpen: t.Score("half-open-file"),
		attackedByPawn: t.Score("attacked-by-pawn"), attackedByMinor: t.Score("attacked-by-minor"), hanging: t.Score("hanging"),
		doubled: t.Score("doubled"), isolated: t.Score("isolated"),
		freePath: t.Score("free-path"), ownKingFar: t.Score("own-king-far"), enemyKingFar: t.Score("enemy-king-far"),
		tempo: t.Int("tempo"),
	}
	t.Scores("mobility", w.mobility[game.Knight:])
	t.Scores("connected", w.connected[1:game.Side-1])
	t.Scores("passed", w.passed[1:game.Side-1])
	t.Ints("shelter", w.shelter[:])
	t.Ints("danger-zone-attack", w.zoneAttack[game.Knight:])
	t.Ints("danger-safe-check", w.safeCheck[game.Knight:])

	material := [game.King + 1]taper.Score{game.Pawn: t.Score("pawn"), t.Score("knight"), t.Score("bishop"), t.Score("rook"), t.Score("queen")}
	var centre [game.King + 1]taper.Score // for each step, by file or by rank, from the edge toward the middle
	t.Scores("centre", centre[game.Knight:])
	for kind := game.Pawn; kind <= game.King; kind++ {
		for c := range game.Cells {
			file, rank := c%game.Side, c/game.Side
			value := material[kind] + centre[kind].Times(min(file, 7-file)+min(rank, 7-rank)-3) + placeValue(t, kind, file, rank)
			w.placement[rules.White][kind][c], w.placement[rules.Black][kind][c^56] = value, value
		}
	}
	return w
}

func placeValue(t terms.List, kind game.Kind, file, rank int) taper.Score {
	fileIn := min(file, 7-file)
	switch {
	case kind == game.Pawn:
		// Central pawns gain by advancing as far as the fifth rank; those on the wings do not.
		return t.Score("pawn-file").Times(fileIn) + t.Score("pawn-advance").Times(rank-1) +
			t.Score("central-pawn-advance").Times((fileIn*fileIn-1)*min(rank-1, 3))
	case kind == game.King:
		return taper.Of(t.Values("king-file", game.Side)[file], 0) + t.Score("king-advance").Times(min(rank, 4))
	case kind == game.Rook && rank == 6:
		return t.Score("seventh-rank")
	case kind == game.Rook:
		return t.Score("rook-file").Times(fileIn - 1)
	case kind != game.Queen && rank == 0:
		return t.Score("undeveloped")
	}
	return 0
}
