package table_test

import (
	"reflect"
	"slices"
	"testing"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/internal/testtool"
	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

func assess(t *testing.T, game *table.Table, e *engine.Engine) table.Score {
	t.Helper()
	score, err := game.Assess(t.Context(), e)
	return must(t, score, err)
}

// playOut has an engine play every side by short searches, as the boards' players do.
func playOut(t *testing.T, game *table.Table, variant string, nodes uint64) {
	t.Helper()
	v, err := engine.FindVariant(variant)
	e, board, options := engine.New(eval.For), engine.NewGame(must(t, v, err)), engine.DefaultOptions()
	options.Enterprise = true
	must(t, 0, e.Configure(options))
	for !board.Outcome().Over() {
		search, err := e.Go(board, engine.Limits{Nodes: nodes}, nil)
		move := must(t, search, err).Wait().Best
		must(t, 0, board.Play(move))
		play(t, game, 0, move)
	}
}

func TestFourEnginesAreNotExpectedToDraw(t *testing.T) {
	e := engine.New(eval.For)
	if c := assess(t, sit(t, "fivequarters", "", ""), e).Chances; c.Draw > 0.15 || c.Draw > slices.Min(c.Wins) {
		t.Errorf("at the start: %+v", c)
	}
	if c := assess(t, sit(t, "fivequarters", "3gK/4/4/4/12/12/12/12/4/4/4/rK3 r", ""), e).Chances; c.Draw != 1 {
		t.Errorf("King against King: %+v", c)
	}
}

func TestNoMateIsReadAsPawns(t *testing.T) {
	testtool.Lengthy(t)
	e, game := engine.New(eval.For), sit(t, "fivequarters-pawnless", "", "")
	playOut(t, game, "fivequarters-pawnless", 300)
	end, highest := game.Plies(), 0.0
	winner := slices.Index(assess(t, game, e).Chances.Wins, 1)
	if winner < 0 {
		t.Fatal("the game has no winner")
	}
	for ply := end - 24; ply < end; ply++ {
		must(t, 0, game.GotoPly(ply))
		score := assess(t, game, e)
		if chance := score.Chances.Wins[winner]; highest > 0.99 && chance < 0.8 || max(score.Centipawns, -score.Centipawns) > 3000 {
			t.Errorf("ply %d of %d: %v, with a chance of %.2f after %.2f", ply, end, score, chance, highest)
		}
		highest = max(highest, score.Chances.Wins[winner])
	}
}

func TestMarksAndGraphAgreeAndRepeat(t *testing.T) {
	testtool.Lengthy(t)
	e, marks := engine.New(eval.For), 0
	for _, nodes := range []uint64{30, 60} {
		game := sit(t, "vesquj", "", "")
		playOut(t, game, "vesquj", nodes)
		var before table.Score
		for ply := range min(game.Plies(), 14) {
			must(t, 0, game.GotoPly(ply))
			mark, _, err := game.Review(t.Context(), e)
			score, mover := assess(t, game, e), (ply+1)%2
			if again := assess(t, game, e); !reflect.DeepEqual(again, score) {
				t.Errorf("ply %d is graphed as %+v, and then as %+v", ply, score, again)
			}
			if must(t, mark, err) != pgn.NoMark {
				marks++
				least := map[pgn.NAG]float64{pgn.Dubious: 0.05, pgn.Mistake: 0.1, pgn.Blunder: 0.15}[mark]
				if loss := before.Chances.Wins[mover] - score.Chances.Wins[mover] + (before.Chances.Draw-score.Chances.Draw)/2; loss < least-1e-9 {
					t.Errorf("ply %d is marked %v, but the graph shows a loss of %.2f", ply, mark, loss)
				}
			}
			before = score
		}
	}
	if marks == 0 {
		t.Error("no move was marked")
	}
}

func TestAdviceIsScoredAsTheTablesPlayersWouldScoreIt(t *testing.T) {
	v, err := engine.FindVariant("fivequarters")
	e, board, options := engine.New(eval.For), engine.NewGame(must(t, v, err)), engine.DefaultOptions()
	lead := engine.Score{Centipawns: 100}
	restated, chances := e.Forecast(board).Among(true, lead)
	options.Enterprise = true
	must(t, 0, e.Configure(options))
	if want := e.Forecast(board).Chances(restated); restated.Centipawns <= lead.Centipawns || !reflect.DeepEqual(chances, want) {
		t.Errorf("a careful +1.00 comes to %+v and %+v; want more, and %+v", restated, chances, want)
	}
	if back, _ := e.Forecast(board).Among(false, restated); back != lead {
		t.Errorf("it comes back as %+v", back)
	}
}
