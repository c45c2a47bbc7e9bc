package engine_test

import (
	"slices"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
)

var whiteWins, blackWins, drawn = []int{1, 2}, []int{2, 1}, []int{1, 1}

func TestPerpetualChase(t *testing.T) {
	for _, c := range []struct {
		what, variant, fen, cycle string
		want                      []int
	}{
		{"an undefended Cannon", "xiangqi", "3k5/9/9/9/9/c8/9/1R7/9/4K4 w", "b3a3 a5b5 a3b3 b5a5", blackWins},
		{"the same by Black", "xiangqi", "4k4/9/1r7/9/C8/9/9/9/9/3K5 b", "b8a8 a6b6 a8b8 b6a6", whiteWins},
		{"a defended Cannon", "xiangqi", "3k5/9/9/9/9/c1r6/9/1R7/9/4K4 w", "b3a3 a5b5 a3b3 b5a5", drawn},
		{"a defended Rook, by a Cannon", "xiangqi", "3k5/9/9/9/9/r1r6/PP7/9/1C7/4K4 w", "b2a2 a5b5 a2b2 b5a5", blackWins},
		{"a Rook that could take first", "xiangqi", "3k5/9/9/9/9/r8/9/1R7/9/4K4 w", "b3a3 a5b5 a3b3 b5a5", drawn},
		{"a Soldier across the river", "xiangqi", "3k5/9/9/9/9/p8/9/1R7/9/4K4 w", "b3a3 a5b5 a3b3 b5a5", blackWins},
		{"two pieces in turn", "xiangqi", "3k5/9/9/9/c8/1n7/9/1R7/9/4K4 w", "b3a3 d10d9 a3b3 d9d10", drawn},
		{"a game without the rule", "minixiangqi", "2k4/7/c6/7/1R5/7/3K3 w", "b3a3 a5b5 a3b3 b5a5", drawn},
	} {
		g := gameAt(t, c.variant, c.fen)
		play(t, g, movesOf(c.cycle+" "+c.cycle)...)
		if got := g.Outcome(); !slices.Equal(got.Places, c.want) || (got.Reason == rules.PerpetualChase) == slices.Equal(c.want, drawn) {
			t.Errorf("%s: %v, want %v", c.what, got, c.want)
		}
	}
}

func TestTheSearchKnowsAChaseThatBeganBeforeItsRoot(t *testing.T) {
	// Black is far behind, and can win at once by stepping aside once more.
	g := gameAt(t, "xiangqi", "3k5/9/9/9/9/c8/9/1R7/8R/4K4 w")
	play(t, g, movesOf("b3a3 a5b5 a3b3 b5a5 b3a3 a5b5 a3b3")...)
	if found := think(t, plainEngine(t), g, engine.Limits{Depth: 3}); found.Best != "b5a5" || found.Score.Centipawns < 1000 && found.Score.Mate <= 0 {
		t.Errorf("%s, %+v", found.Best, found.Score)
	}
}

func TestChecksAfterTheTenthDoNotCountTowardADrawInXiangqi(t *testing.T) {
	g := gameAt(t, "xiangqi", "3k5/9/9/9/9/9/9/9/9/R4K3 w - - 78 60")
	play(t, g, movesOf("a1a10 d10d9 a10a9 d9d8 a9a8 d8d9 a8d8 d9e9 d8d9 e9e8 d9d8 e8e9 d8e8 e9d9 e8e9 d9d10 e9e10 d10d9 e10d10 d9e9 d10e10 e9d9")...)
	if g.Outcome().Over() {
		t.Errorf("%s: %v", g.FEN(), g.Outcome())
	}
	play(t, g, movesOf("e10a10 d9d8")...)
	if g.Outcome().Reason != rules.MoveCount {
		t.Errorf("%s: %v", g.FEN(), g.Outcome())
	}
}

func TestImpasse(t *testing.T) {
	const white, black = "K+R+B6/+P+P+P+P+P+P+P+P1/9/9/9/9/9/9/8k", "K8/9/9/9/9/9/9/1+p+p+p+p+p+p+p+p/6+b+rk"
	for _, c := range []struct {
		what, fen string
		want      []int
	}{
		{"28 points", white + "[RB] w", whiteWins},
		{"27 points", white + "[RGGGG] w", nil},
		{"27 points for Black", black + "[rgggg] b", blackWins},
		{"26 points for Black", black + "[rggg] b", nil},
		{"out of turn", white + "[RB] b", nil},
		{"nine pieces", "K+R+B6/+P+P+P+P+P+P+P2/9/9/9/9/9/9/8k[RBGG] w", nil},
		{"in check", "K+R+B6/g+P+P+P+P+P+P+P+P/9/9/9/9/9/9/8k[RB] w", nil},
		{"the King outside", "1+R+B6/+P+P+P+P+P+P+P+P1/9/K8/9/9/9/9/8k[RB] w", nil},
	} {
		g := gameAt(t, "shogi", c.fen)
		if got := g.Outcome(); !slices.Equal(got.Places, c.want) || got.Over() && got.Reason != rules.Impasse || len(g.LegalMoves()) == 0 {
			t.Errorf("%s: %v with %d moves, want %v", c.what, got, len(g.LegalMoves()), c.want)
		}
	}
	// Only a tenth piece is lacking, and Black cannot check.
	g := gameAt(t, "shogi", "K+R+B6/+P+P+P+P+P+P+P2/9/9/9/9/9/9/8k[RBG] w")
	for _, limits := range []engine.Limits{{Depth: 4}, {Mate: 1}} {
		if found := think(t, plainEngine(t), g, limits); !found.Score.IsMate || found.Score.Mate != 1 {
			t.Errorf("%+v: %s, %+v", limits, found.Best, found.Score)
		}
	}
}
