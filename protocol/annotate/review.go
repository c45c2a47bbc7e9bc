package annotate

import (
	"context"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// DefaultNodes is the size of each search of a Review, unless a person asks for another.
const DefaultNodes = 100_000

// Finding is what the engine thinks of one move, proposal or vote. Its scores are for the player
// who made it, and as they stand before it is made.
type Finding struct {
	Score     engine.Score
	BestScore engine.Score
	Best      []engine.Move // the line that the engine would play
	Loss      float64       // in Chances
	Mark      pgn.NAG
}

// Judges reports whether one of a game's Moves is open to Review, as a null move and a departure are not.
func Judges(move engine.Move) bool { return move != engine.NullMove && !move.IsDeparture() }

// Review compares a legal move with the best one on a board. It clears the engine's memory first,
// so that with one thread and no limit of time the finding depends on nothing else. The engine must
// be at full strength, with a MultiPV of 1.
func Review(ctx context.Context, e *engine.Engine, board *engine.Game, move engine.Move, limits engine.Limits) (Finding, error) {
	e.Reset()
	best, err := search(ctx, e, board, limits)
	if err != nil {
		return Finding{}, err
	}
	f := Finding{Score: best.Score, BestScore: best.Score, Best: best.Line}
	if best.Best == move {
		return f, nil
	}
	// Only scores from one depth can be compared.
	limits.Moves, limits.Depth = []engine.Move{move}, max(best.Depth, 1)
	played, err := search(ctx, e, board, limits)
	if err != nil {
		return Finding{}, err
	}
	v, players := board.Variant(), playersLeft(board)
	f.Score = played.Score
	f.Loss = max(Chances(v, players, best.Score)-Chances(v, players, played.Score), 0)
	f.Mark = Judge(players, f.Loss)
	return f, nil
}

func search(ctx context.Context, e *engine.Engine, board *engine.Game, limits engine.Limits) (engine.Result, error) {
	s, err := e.Go(board, limits, nil)
	if err != nil {
		return engine.Result{}, err
	}
	defer context.AfterFunc(ctx, s.Stop)()
	return s.Wait(), ctx.Err()
}
