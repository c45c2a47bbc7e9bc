package bench

import (
	"context"

	"oddboard/engine"
	"oddboard/engine/odds"
)

// middleGames returns three positions from the engine's own play, so that they serve any game and both sides of
// a comparison. It plays as many plies as there are pieces, and again with longer searches if a mate comes early.
func middleGames(ctx context.Context, e *engine.Engine, v engine.Variant) (played []*engine.Game, err error) {
	const fewestNodes, mostNodes = 5000, 80_000
	plies := odds.PiecesAtStart(v.Rules())
	for nodes := uint64(fewestNodes); nodes <= mostNodes && len(played) <= plies/4 && err == nil; nodes *= 4 {
		played, err = playUntilMate(ctx, e, v, plies, nodes)
	}
	if last := len(played) - 1; last > 0 {
		return []*engine.Game{played[last/2], played[last*3/4], played[last]}, nil
	}
	return nil, err
}

// playUntilMate returns the positions of up to so many plies, before the first in which the search sees a mate.
func playUntilMate(ctx context.Context, e *engine.Engine, v engine.Variant, plies int, nodes uint64) (played []*engine.Game, err error) {
	for game := engine.NewGame(v); len(played) <= plies && !game.Outcome().Over(); {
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
	return played, nil
}
