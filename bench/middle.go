package bench

import (
	"context"

	"oddboard/engine"
	"oddboard/engine/odds"
)

// middleGames returns three positions from the engine's own play, so that they serve any game and both sides of
// a comparison. It plays as many plies as there are pieces, or until it sees a mate.
func middleGames(ctx context.Context, e *engine.Engine, v engine.Variant) ([]*engine.Game, error) {
	const nodes = 5000
	var played []*engine.Game
	for game, plies := engine.NewGame(v), odds.PiecesAtStart(v.Rules()); len(played) <= plies && !game.Outcome().Over(); {
		found, err := searchAfresh(ctx, e, game, engine.Limits{Nodes: nodes})
		if err != nil {
			return nil, err
		}
		if found.Score.IsMate {
			break
		}
		played = append(played, game.Clone())
		if err := game.Play(found.Best); err != nil {
			return nil, err
		}
	}
	if last := len(played) - 1; last > 0 {
		return []*engine.Game{played[last/2], played[last*3/4], played[last]}, nil
	}
	return nil, nil
}
