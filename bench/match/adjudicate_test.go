package match

import (
	"slices"
	"testing"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/internal/testtool"
)

func TestTheDefaultRulesNameTheWinnerOfPlayingOn(t *testing.T) {
	testtool.Lengthy(t)
	for _, name := range []string{"vesquj", "meggido", "chess"} {
		for seed := range uint64(16) {
			e, board := engine.New(eval.For), engine.NewGame(must(engine.FindVariant(name)))
			j := newJudge(DefaultConfig().Adjudication, board)
			j.openingOver()
			var early verdict
			for !board.Outcome().Over() {
				found := must(e.Go(board, engine.Limits{Nodes: 400 + seed, Variety: seed + 1}, nil)).Wait()
				j.hear(board.Turn(), found.Best, &found.Score)
				must(0, board.Play(found.Best))
				if ruling, over := j.ruling(); over && early.places == nil {
					early = ruling
				}
			}
			if early.details == "decisive scores" && !slices.Equal(early.places, board.Outcome().Places) {
				t.Errorf("%s, game %d: adjudicated %v, but it ends %v", name, seed, early.places, board.Outcome().Places)
			}
		}
	}
}

func TestAMatchKeepsTheDefaultThatItBeganWith(t *testing.T) {
	c, _ := mocks(t, "chess", "score0", "score0")
	c.Games, c.Resume, c.Adjudication.Draw = 1, true, formerDraw
	play(t, c)
	c.Games, c.Adjudication.Draw = 2, defaultDraw
	if _, games := play(t, c); len(games) != 2 || games[1].Tag(adjudicationTag) != games[0].Tag(adjudicationTag) {
		t.Error(games)
	}
}
